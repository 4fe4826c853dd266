#include "core/grid/tiling-private.h"

#include "core/base/error.h"

#include <math.h>

/* Far past any cell, yet small enough that sums of coordinates cannot overflow. */
#define FARTHEST_PICK 1e12

const GsTiling *
gs_tiling_get (GsGrid grid, GsStagger stagger)
{
  switch (grid)
    {
    case GS_GRID_HEX_POINTY:
      return &gs_pointy_tilings[stagger];
    case GS_GRID_HEX_FLAT:
      return &gs_flat_tilings[stagger];
    case GS_GRID_SQUARE:
      return &gs_square_tiling;
    case GS_GRID_TRIANGLE:
      return &gs_triangle_tiling;
    }
  g_assert_not_reached ();
}

GsPoint
gs_tiling_lattice_to_point (const GsTiling *self, GsLatticePoint point)
{
  return (GsPoint){ (double) point.x * self->lattice_unit.x,
                    (double) point.y * self->lattice_unit.y };
}

GsPoint
gs_tiling_centre_point (const GsTiling *self, GsCell cell)
{
  return gs_tiling_lattice_to_point (self, self->centre (self, cell));
}

GsPoint
gs_tiling_corner_point (const GsTiling *self, GsCell cell, int corner)
{
  return gs_tiling_lattice_to_point (self, self->corner (self, cell, corner));
}

GsCell
gs_tiling_pick (const GsTiling *self, GsPoint point)
{
  return self->cell_at (self, CLAMP (point.x, -FARTHEST_PICK, FARTHEST_PICK) / self->lattice_unit.x,
                        CLAMP (point.y, -FARTHEST_PICK, FARTHEST_PICK) / self->lattice_unit.y);
}

int
gs_tiling_side_toward (const GsTiling *self, GsCell cell, GsCell other)
{
  for (int side = 0; side < self->n_sides; side++)
    if (gs_cell_equal (self->neighbour (self, cell, side), other))
      return side;
  return -1;
}

int
gs_tiling_nearest_side (const GsTiling *self, GsCell cell, GsPoint point)
{
  double least = INFINITY;
  int nearest = 0;

  for (int side = 0; side < self->n_sides; side++)
    {
      const GsPoint beyond = gs_tiling_centre_point (self, self->neighbour (self, cell, side));
      const double gap = gs_point_distance (beyond, point);

      if (gap < least)
        {
          least = gap;
          nearest = side;
        }
    }
  return nearest;
}

gint64
gs_tiling_moves_between (const GsTiling *self, GsCell a, GsCell b)
{
  if (self->has_diagonals)
    return MAX (ABS (a.column - b.column), ABS (a.row - b.row));
  return self->sides_between (self, a, b);
}

gboolean
gs_tiling_is_within_limit (const GsTiling *self, GsCell cell)
{
  const GsBox safe = gs_box_grow ((GsBox){ 0 }, 2 * (gint64) GS_MAX_STEPS);

  return gs_box_contains (safe, cell)
         && gs_tiling_moves_between (self, (GsCell){ 0, 0 }, cell) <= GS_MAX_STEPS;
}

GsBox
gs_tiling_cover (const GsTiling *self, GsPoint min, GsPoint max)
{
  return gs_box_grow ((GsBox){ gs_tiling_pick (self, min), gs_tiling_pick (self, max) }, 1);
}

void
gs_tiling_measure_box (const GsTiling *self, GsBox box, GsPoint *min, GsPoint *max)
{
  /* The tiling repeats after two cells, so the 2 x 2 blocks at the ends reach farthest. */
  const GsCell ends[] = { box.first, { box.last.column - 1, box.last.row - 1 } };

  *min = (GsPoint){ INFINITY, INFINITY };
  *max = (GsPoint){ -INFINITY, -INFINITY };
  for (int i = 0; i < 8; i++)
    {
      const GsCell cell = { ends[i / 4].column + i % 2, ends[i / 4].row + i / 2 % 2 };

      for (int corner = 0; corner < self->n_sides && gs_box_contains (box, cell); corner++)
        gs_bounds_include (min, max, gs_tiling_corner_point (self, cell, corner));
    }
}
