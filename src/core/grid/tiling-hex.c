/* Hexes. The arithmetic is done in axial coordinates, where the stagger plays no part.
 *
 *   pointy: centre (2q + r, 3r)         flat: centre (3q, q + 2r)
 *
 *          0,-2                           -1,-1 _____ 1,-1
 *    -1,-1 /   \ 1,-1                     -2,0 /     \ 2,0
 *     -1,1 \   / 1,1                           \_____/
 *           0,2                            -1,1       1,1
 */
#include "core/grid/tiling-private.h"

#include <math.h>

static const GsAxial steps[] = { { 1, 0 }, { 0, 1 }, { -1, 1 }, { -1, 0 }, { 0, -1 }, { 1, -1 } };

static const GsLatticePoint pointy_corners[] = { { 1, -1 }, { 1, 1 },   { 0, 2 },
                                                 { -1, 1 }, { -1, -1 }, { 0, -2 } };

static const GsLatticePoint flat_corners[] = { { 2, 0 },  { 1, 1 },   { -1, 1 },
                                               { -2, 0 }, { -1, -1 }, { 1, -1 } };

static gboolean
is_flat (const GsTiling *self)
{
  return self->grid == GS_GRID_HEX_FLAT;
}

/* How far the axial axis has slanted away from the offset one by row or column @index. */
static gint64
slant (const GsTiling *self, gint64 index)
{
  return gs_floor_div (index + (self->stagger == GS_STAGGER_EVEN), 2);
}

GsAxial
gs_cell_to_axial (const GsTiling *tiling, GsCell cell)
{
  if (is_flat (tiling))
    return (GsAxial){ cell.column, cell.row - slant (tiling, cell.column) };
  return (GsAxial){ cell.column - slant (tiling, cell.row), cell.row };
}

GsCell
gs_axial_to_cell (const GsTiling *tiling, GsAxial axial)
{
  if (is_flat (tiling))
    return (GsCell){ axial.q, axial.r + slant (tiling, axial.q) };
  return (GsCell){ axial.q + slant (tiling, axial.r), axial.r };
}

static GsCell
hex_neighbour (const GsTiling *self, GsCell cell, int side)
{
  const GsAxial axial = gs_cell_to_axial (self, cell);

  return gs_axial_to_cell (self, (GsAxial){ axial.q + steps[side].q, axial.r + steps[side].r });
}

static GsLatticePoint
hex_centre (const GsTiling *self, GsCell cell)
{
  const GsAxial axial = gs_cell_to_axial (self, cell);

  if (is_flat (self))
    return (GsLatticePoint){ 3 * axial.q, axial.q + 2 * axial.r };
  return (GsLatticePoint){ 2 * axial.q + axial.r, 3 * axial.r };
}

static GsLatticePoint
hex_corner (const GsTiling *self, GsCell cell, int corner)
{
  const GsLatticePoint centre = hex_centre (self, cell);
  const GsLatticePoint reach = (is_flat (self) ? flat_corners : pointy_corners)[corner % 6];

  return (GsLatticePoint){ centre.x + reach.x, centre.y + reach.y };
}

static gint64
hex_sides_between (const GsTiling *self, GsCell a, GsCell b)
{
  const GsAxial from = gs_cell_to_axial (self, a);
  const GsAxial to = gs_cell_to_axial (self, b);
  const gint64 q = to.q - from.q;
  const gint64 r = to.r - from.r;

  return (ABS (q) + ABS (r) + ABS (q + r)) / 2;
}

/* Rounds all three cube coordinates, and lets the two that moved least decide. */
static GsAxial
round_axial (double q, double r)
{
  const double s = -q - r;
  const double q_error = fabs (round (q) - q);
  const double r_error = fabs (round (r) - r);
  const double s_error = fabs (round (s) - s);

  if (q_error > r_error && q_error > s_error)
    return (GsAxial){ -llround (r) - llround (s), llround (r) };
  if (r_error > s_error)
    return (GsAxial){ llround (q), -llround (q) - llround (s) };
  return (GsAxial){ llround (q), llround (r) };
}

static GsCell
hex_cell_at (const GsTiling *self, double x, double y)
{
  if (is_flat (self))
    return gs_axial_to_cell (self, round_axial (x / 3, (y - x / 3) / 2));
  return gs_axial_to_cell (self, round_axial ((x - y / 3) / 2, y / 3));
}

#define HEX_SHAPE                                                                                  \
  .n_sides = 6, .is_staggered = TRUE, .neighbour = hex_neighbour, .centre = hex_centre,            \
  .corner = hex_corner, .sides_between = hex_sides_between, .cell_at = hex_cell_at
#define POINTY_SHAPE                                                                               \
  .grid = GS_GRID_HEX_POINTY, .lattice_unit = { 0.5, GS_SQRT3 / 6 }, .pitch = { 1, GS_SQRT3 / 2 }
#define FLAT_SHAPE                                                                                 \
  .grid = GS_GRID_HEX_FLAT, .lattice_unit = { GS_SQRT3 / 6, 0.5 }, .pitch = { GS_SQRT3 / 2, 1 }

const GsTiling gs_pointy_tilings[] = {
  { HEX_SHAPE, POINTY_SHAPE, .stagger = GS_STAGGER_ODD },
  { HEX_SHAPE, POINTY_SHAPE, .stagger = GS_STAGGER_EVEN },
};

const GsTiling gs_flat_tilings[] = {
  { HEX_SHAPE, FLAT_SHAPE, .stagger = GS_STAGGER_ODD },
  { HEX_SHAPE, FLAT_SHAPE, .stagger = GS_STAGGER_EVEN },
};
