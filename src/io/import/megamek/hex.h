/* What the entries of one hex, such as "woods:2;road:1:9", mean to a walking 'Mech. */
#pragma once

#include "core/map/palette.h"

#define GS_EXITS_ALL 0x3f       /* a bit for each side, from 1 for north, clockwise */
#define GS_EXITS_AUTOMATIC 0x40 /* none are given: it joins the neighbours that are like it */
#define GS_EXITS_PRESENT 0x80

/* What a step along a road, a bridge or pavement depends on. */
typedef struct
{
  guint8 road;   /* exits, or 0 where there is none */
  guint8 bridge; /* the same */
  guint8 is_paved : 1;
  guint8 is_hard_going : 1;
  guint8 is_closed : 1; /* no road makes it cheaper to enter */
} GsHexWays;

typedef struct
{
  GsTerrain terrain; /* owns its name, which is NULL for a clear hex */
  GsHexWays ways;
  guint16 id; /* of the terrain, for the caller to set */
} GsHex;

/* NULL where a height or a depth is past the limit. */
GsHex *gs_hex_parse (const char *entries, GError **error);
void gs_hex_free (GsHex *self);
