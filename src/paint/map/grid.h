/* The grid's lines or dots, and the map's border. */
#pragma once

#include "paint/map/pass.h"

/* One period of the lines, in device pixels. That is not a whole number of them, and scaling a tile
 * would blur it. So the tile is drawn at several offsets within a pixel, and each copy takes the
 * one that fits its place. */
typedef struct
{
  const GsTiling *tiling;
  double scale;
  double line_width;
  cairo_surface_t *tiles; /* side by side, in a row and a column for each offset */
} GsGridPattern;

/* Keeps that from frame to frame, and copies it across them. All zero to begin with. */
typedef struct
{
  GsGridPattern lines;
  GsGridPattern halos;
} GsGridPainter;

void gs_grid_painter_clear (GsGridPainter *self);

/* Draws nothing far out. */
void gs_grid_painter_draw (GsGridPainter *self, const GsPass *pass, GsGridStyle style);

/* Whether it copies that pattern. Otherwise, and in any but the usual style, it draws a path. */
gboolean gs_grid_pattern_suits (const GsPass *pass);

void gs_draw_border (const GsPass *pass);
