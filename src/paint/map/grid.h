/* Two ways to draw the grid's lines, which give the same picture. Neither is for far out. */
#pragma once

#include "paint/map/pass.h"

typedef struct
{
  GsColour colour;
  double width;
} GsGridLine;

/* It fades as the cells get small. */
GsGridLine gs_grid_get_line (const GsPass *pass);

/* What goes under that line on a picture, so that one of the two shows on any colour. */
GsGridLine gs_grid_get_halo (const GsPass *pass);

/* As one path, along the sides of the pass's cells that lie on its map, or of all if it has none.
 */
void gs_draw_grid_plainly (const GsPass *pass, GsGridLine line);

/* The same, or its dots, as the user chose. */
void gs_draw_grid_in_style (const GsPass *pass, GsGridStyle style);

/* One period of the lines, drawn once and then copied across the frame. */
typedef struct _GsGridPattern GsGridPattern;

GsGridPattern *gs_grid_pattern_new (void);
void gs_grid_pattern_free (GsGridPattern *self);

gboolean gs_grid_pattern_suits (const GsPass *pass);
void gs_grid_pattern_draw (GsGridPattern *self, const GsPass *pass, GsGridLine line);
