/* The smallest block of cells that repeats straight across and straight down. */
#pragma once

#include "core/grid/tiling.h"

typedef struct
{
  int columns; /* 1 or 2, like the rows */
  int rows;
  GsPoint size; /* in map units */
} GsPeriod;

/* Whether @cell is cell 0,0 moved along one axis, and not turned. */
static inline gboolean
gs_tiling_repeats_at (const GsTiling *tiling, GsCell cell)
{
  const GsCell origin = { 0, 0 };
  const GsLatticePoint centre = tiling->centre (tiling, cell);
  const GsLatticePoint corner = tiling->corner (tiling, cell, 0);
  const GsLatticePoint home = tiling->corner (tiling, origin, 0);

  return (centre.x == 0 || centre.y == 0) && corner.x - home.x == centre.x
         && corner.y - home.y == centre.y;
}

static inline GsPeriod
gs_tiling_get_period (const GsTiling *tiling)
{
  const int columns = gs_tiling_repeats_at (tiling, (GsCell){ 1, 0 }) ? 1 : 2;
  const int rows = gs_tiling_repeats_at (tiling, (GsCell){ 0, 1 }) ? 1 : 2;

  return (GsPeriod){ columns, rows, { columns * tiling->pitch.x, rows * tiling->pitch.y } };
}
