/* What the entries of one hex, such as "woods:2;road:1:9", mean to a walking 'Mech. */
#pragma once

#include "io/base/draft.h"

#define GS_EXITS_ALL 0x3f       /* a bit for each side, from 1 for north, clockwise */
#define GS_EXITS_AUTOMATIC 0x40 /* none are given: it joins the neighbours that are like it */
#define GS_EXITS_PRESENT 0x80

typedef struct
{
  guint16 terrain; /* 0 for a clear hex */

  /* What a step along a road, a bridge or pavement depends on. */
  guint8 road;   /* exits, or 0 where there is none */
  guint8 bridge; /* the same */
  guint8 is_paved : 1;
  guint8 is_hard_going : 1;
  guint8 is_closed : 1; /* no road makes it cheaper to enter */
} GsHex;

/* Adds its terrain to @draft if need be. Fails past the limits on terrains, heights and depths. */
gboolean gs_hex_read (GsDraft *draft, const char *entries, GsHex *hex, GError **error);
