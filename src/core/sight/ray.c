#include "core/sight/ray.h"

GsSpot
gs_spot_at_centre (const GsTiling *tiling, GsCell cell)
{
  return (GsSpot){ cell, gs_lattice_refine (tiling->centre (tiling, cell)) };
}

GsSpot
gs_spot_at_corner (const GsTiling *tiling, GsCell cell, int corner)
{
  const GsLatticePoint point = tiling->corner (tiling, cell, corner);
  const GsLatticePoint outward = gs_lattice_subtract (point, tiling->centre (tiling, cell));

  return (GsSpot){ cell, gs_lattice_subtract (gs_lattice_refine (point), outward) };
}

GsSegment
gs_segment_of_side (const GsTiling *tiling, GsCell cell, int side)
{
  return (GsSegment){ gs_lattice_refine (tiling->corner (tiling, cell, side)),
                      gs_lattice_refine (tiling->corner (tiling, cell, side + 1)) };
}

static void
measure_shape (const GsRay *self, GsCell cell, GsRayShape *shape)
{
  const GsTiling *tiling = self->tiling;
  const GsLatticePoint centre = tiling->centre (tiling, cell);

  for (int i = 0; i <= tiling->n_sides; i++)
    {
      shape->corners[i] =
          gs_lattice_refine (gs_lattice_subtract (tiling->corner (tiling, cell, i), centre));
      shape->asides[i] = gs_lattice_cross (self->span, shape->corners[i]);
    }
}

void
gs_ray_aim (GsRay *self, const GsTiling *tiling, GsSpot from, GsSpot to, GsShift shift)
{
  self->tiling = tiling;
  self->start = from.point;
  self->span = gs_lattice_subtract (to.point, from.point);
  self->shift = shift;
  self->cell = from.cell;
  self->offset = gs_lattice_subtract (gs_spot_at_centre (tiling, from.cell).point, from.point);
  self->has_met_corner = FALSE;
  self->shape = 0;
  measure_shape (self, from.cell, &self->shapes[0]);
  measure_shape (self, tiling->neighbour (tiling, from.cell, 0), &self->shapes[1]);
}

int
gs_ray_advance (GsRay *self)
{
  const GsRayShape *shape = &self->shapes[self->shape];
  const GsWide line = gs_lattice_cross (self->offset, self->span);
  const GsWide least_on_right = line + (self->shift == GS_SHIFT_RIGHT);
  int side = 0;

  /* Corners run clockwise, so the way out has its first corner on the left. */
  while (side < self->tiling->n_sides - 1
         && (shape->asides[side] >= least_on_right || shape->asides[side + 1] < least_on_right))
    side++;

  self->has_met_corner |= shape->asides[side] == line || shape->asides[side + 1] == line;

  /* The next centre mirrors this one in the middle of the side. */
  self->offset.x += shape->corners[side].x + shape->corners[side + 1].x;
  self->offset.y += shape->corners[side].y + shape->corners[side + 1].y;
  self->shape = 1 - self->shape;
  self->cell = self->tiling->neighbour (self->tiling, self->cell, side);
  return side;
}

static double
measure_aside (const GsRay *self, GsLatticePoint point)
{
  return (double) gs_lattice_cross (self->span, gs_lattice_subtract (point, self->start));
}

GsPoint
gs_fine_point_locate (const GsTiling *tiling, GsLatticePoint point)
{
  return (GsPoint){ (double) point.x / GS_SPOT_SCALE * tiling->lattice_unit.x,
                    (double) point.y / GS_SPOT_SCALE * tiling->lattice_unit.y };
}

GsPoint
gs_ray_find_crossing (const GsRay *self, GsSegment segment)
{
  const double left = measure_aside (self, segment.from);
  const double right = measure_aside (self, segment.to);

  return gs_point_between (gs_fine_point_locate (self->tiling, segment.from),
                           gs_fine_point_locate (self->tiling, segment.to), left / (left - right));
}
