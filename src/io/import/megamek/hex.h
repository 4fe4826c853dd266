/* One hex of a MegaMek board, from its list of terrain entries. */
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
  guint8 is_closed : 1; /* no road makes it cheaper to enter */
} GsMegamekHex;

/* What the @entries of one hex, such as "woods:2;road:1:9", mean to a walking 'Mech. Adds its
 * terrain to @draft if need be. */
gboolean gs_megamek_read_hex (GsDraft *draft, const char *entries, GsMegamekHex *hex,
                              GError **error);
