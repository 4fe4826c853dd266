/* The smallest block of cells that repeats straight across and straight down. */
#pragma once

#include "core/grid/tiling.h"

typedef struct
{
  int columns; /* 1 or 2, like the rows */
  int rows;
  GsPoint size; /* in map units */
} GsPeriod;

/* Flat hexes are staggered by column and pointy ones by row, and triangles alternate both ways. */
static inline GsPeriod
gs_tiling_get_period (const GsTiling *tiling)
{
  const int columns = tiling->grid == GS_GRID_HEX_FLAT || tiling->grid == GS_GRID_TRIANGLE ? 2 : 1;
  const int rows = tiling->grid == GS_GRID_HEX_POINTY || tiling->grid == GS_GRID_TRIANGLE ? 2 : 1;

  return (GsPeriod){ columns, rows, { columns * tiling->pitch.x, rows * tiling->pitch.y } };
}
