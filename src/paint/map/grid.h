/* Two ways to draw the grid's lines, which give the same picture. Neither is for far out. */
#pragma once

#include "paint/map/pass.h"

/* As one path. */
void gs_draw_grid_plainly (const GsPass *pass);

/* Lines fade as the cells get small. */
GsColour gs_grid_get_colour (const GsPass *pass);
double gs_grid_get_width (const GsPass *pass);

/* Strokes the sides of the frame's cells that lie on its map, or of all if it has none. */
void gs_grid_stroke (const GsPass *pass, GsColour colour, double width);

/* One period of the lines, drawn once and then copied across the frame. */
typedef struct _GsGridPattern GsGridPattern;

GsGridPattern *gs_grid_pattern_new (void);
void gs_grid_pattern_free (GsGridPattern *self);

gboolean gs_grid_pattern_suits (const GsPass *pass);
void gs_grid_pattern_draw (GsGridPattern *self, const GsPass *pass);
