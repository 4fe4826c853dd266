/* The grid's lines or dots, and the map's border. */
#pragma once

#include "paint/map/pass.h"

/* Keeps one period of the lines from frame to frame, which it copies across them. */
typedef struct _GsGridPainter GsGridPainter;

GsGridPainter *gs_grid_painter_new (void);
void gs_grid_painter_free (GsGridPainter *self);

/* Draws nothing far out. */
void gs_grid_painter_draw (GsGridPainter *self, const GsPass *pass, GsGridStyle style);

/* Whether it copies that pattern. Otherwise, and in any but the usual style, it draws a path. */
gboolean gs_grid_pattern_suits (const GsPass *pass);

void gs_draw_border (const GsPass *pass);
