/* Squares, centred on lattice point (2 column, 2 row).
 *
 *    -1,-1 +---+ 1,-1
 *          |   |
 *     -1,1 +---+ 1,1
 */
#include "core/grid/tiling-private.h"

#include <math.h>

/* Not GsCell, which GCC would add through memory, at several times the cost. */
static const gint8 steps[][2] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
static const GsLatticePoint corners[] = { { 1, -1 }, { 1, 1 }, { -1, 1 }, { -1, -1 } };

static GsCell
square_neighbour (const GsTiling *self, GsCell cell, int side)
{
  return (GsCell){ cell.column + steps[side][0], cell.row + steps[side][1] };
}

static GsLatticePoint
square_centre (const GsTiling *self, GsCell cell)
{
  return (GsLatticePoint){ 2 * cell.column, 2 * cell.row };
}

static GsLatticePoint
square_corner (const GsTiling *self, GsCell cell, int corner)
{
  const GsLatticePoint reach = corners[corner % 4];

  return (GsLatticePoint){ 2 * cell.column + reach.x, 2 * cell.row + reach.y };
}

static gint64
square_sides_between (const GsTiling *self, GsCell a, GsCell b)
{
  return ABS (a.column - b.column) + ABS (a.row - b.row);
}

static GsCell
square_cell_at (const GsTiling *self, double x, double y)
{
  return (GsCell){ (gint64) floor ((x + 1) / 2), (gint64) floor ((y + 1) / 2) };
}

const GsTiling gs_square_tiling = {
  .grid = GS_GRID_SQUARE,
  .n_sides = 4,
  .has_diagonals = TRUE,
  .lattice_unit = { 0.5, 0.5 },
  .pitch = { 1, 1 },
  .neighbour = square_neighbour,
  .centre = square_centre,
  .corner = square_corner,
  .sides_between = square_sides_between,
  .cell_at = square_cell_at,
};
