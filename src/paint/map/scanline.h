/* Where a line of pixels crosses the cells of a tiling.
 *
 *     \   /\   /\   /      A line meets one or two cells in each period of the tiling, and
 *    --\-/--\-/--\-/--     then the same again, one period further on.
 *       |    |    |
 */
#pragma once

#include "paint/base/viewport.h"
#include "paint/map/period.h"

#define GS_MAX_SPANS 2

typedef struct
{
  GsCell cell;
  double end;   /* the x at which the line leaves the cell */
  double slope; /* how far that moves from one line to the next, without its sign */
} GsSpan;

typedef struct
{
  GsSpan spans[GS_MAX_SPANS]; /* from left to right */
  int n_spans;
} GsScanline;

/* The spans at the height @y of @viewport, in the period that starts with @column. */
GsScanline gs_scanline_find (const GsTiling *tiling, GsPeriod period, const GsViewport *viewport,
                             gint64 column, double y);
