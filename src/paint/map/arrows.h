/* The arrows that show which way the start and the pieces face. In pixels. */
#pragma once

#include "paint/map/pass.h"

typedef struct
{
  GsDisc head;       /* holds the arrow */
  GsPoint direction; /* one pixel long */
} GsArrow;

/* On the rim of the marker or the token @owner. */
GsArrow gs_arrow_make (const GsPass *pass, GsDisc owner, GsFacing facing);

/* That of the piece on @cell, or else of the start, in a scene that has facing. */
GsArrow gs_arrow_locate (const GsPass *pass, GsCell cell);

/* Whether the painter draws it: a piece's once it has a facing, and the start's with its marker. */
gboolean gs_arrow_is_shown (const GsPass *pass, GsCell cell);

void gs_arrow_trace (cairo_t *cr, GsArrow arrow);
void gs_arrow_draw (const GsPass *pass, GsArrow arrow, GsColour colour, gboolean is_hollow);

/* In its owner's colour, and hollow unless the facing is given. */
void gs_draw_arrow_of (const GsPass *pass, GsCell cell);
void gs_draw_arrows (const GsPass *pass);
