/* Triangles. A cell points up when column + row is even. Corners count from (column, 3 row):
 *
 *          0,-2          -1,-2 ______ 1,-2
 *           /\  up             \    /
 *          /  \  centre 0,0     \  /  down, centre 0,-1
 *    -1,1 /____\ 1,1             \/ 0,1
 *
 * The grid lines cut the plane into three families of lanes: rows, falling and rising. A step
 * changes exactly one lane by one, which gives both the distance and the cell under a point.
 */
#include "core/grid/tiling-private.h"

#include <math.h>

static const GsCell steps[2][3] = {
  { { 1, 0 }, { 0, 1 }, { -1, 0 } },
  { { 1, 0 }, { -1, 0 }, { 0, -1 } },
};

static const GsLatticePoint corners[2][3] = {
  { { 0, -2 }, { 1, 1 }, { -1, 1 } },
  { { 1, -2 }, { 0, 1 }, { -1, -2 } },
};

static gboolean
points_down (GsCell cell)
{
  return ((cell.column + cell.row) & 1) != 0;
}

static gint64
falling_lane (GsCell cell)
{
  return gs_floor_div (cell.column - cell.row + 1, 2);
}

static gint64
rising_lane (GsCell cell)
{
  return gs_floor_div (cell.column + cell.row, 2);
}

static GsCell
triangle_neighbour (const GsTiling *self, GsCell cell, int side)
{
  const GsCell step = steps[points_down (cell)][side];

  return (GsCell){ cell.column + step.column, cell.row + step.row };
}

static GsLatticePoint
triangle_centre (const GsTiling *self, GsCell cell)
{
  return (GsLatticePoint){ cell.column, 3 * cell.row - points_down (cell) };
}

static GsLatticePoint
triangle_corner (const GsTiling *self, GsCell cell, int corner)
{
  const GsLatticePoint reach = corners[points_down (cell)][corner % 3];

  return (GsLatticePoint){ cell.column + reach.x, 3 * cell.row + reach.y };
}

static gint64
triangle_sides_between (const GsTiling *self, GsCell a, GsCell b)
{
  return ABS (a.row - b.row) + ABS (falling_lane (a) - falling_lane (b))
         + ABS (rising_lane (a) - rising_lane (b));
}

static GsCell
triangle_cell_at (const GsTiling *self, double x, double y)
{
  const double rows = (y + 2) / 3;
  const double falling = floor ((x - rows) / 2) + 1;
  const double rising = floor ((x + rows) / 2);

  return (GsCell){ (gint64) (falling + rising), (gint64) floor (rows) };
}

const GsTiling gs_triangle_tiling = {
  .grid = GS_GRID_TRIANGLE,
  .n_sides = 3,
  .lattice_unit = { GS_SQRT3 / 2, 0.5 },
  .pitch = { GS_SQRT3 / 2, 1.5 },
  .neighbour = triangle_neighbour,
  .centre = triangle_centre,
  .corner = triangle_corner,
  .sides_between = triangle_sides_between,
  .cell_at = triangle_cell_at,
};
