#include "core/sight/ray.h"

GsRay
gs_ray_aim (const GsTiling *tiling, GsCell from, GsCell to, GsShift shift)
{
  const GsLatticePoint start = tiling->centre (tiling, from);

  return (GsRay){ tiling, start, gs_lattice_subtract (tiling->centre (tiling, to), start), shift,
                  from };
}

static GsWide
measure_corner (const GsRay *self, GsCell cell, int corner)
{
  const GsLatticePoint point = self->tiling->corner (self->tiling, cell, corner);

  return gs_lattice_cross (self->span, gs_lattice_subtract (point, self->start));
}

static gboolean
has_corner_on_right (const GsRay *self, int corner)
{
  const GsWide aside = measure_corner (self, self->cell, corner);

  return aside > 0 || (aside == 0 && self->shift == GS_SHIFT_LEFT);
}

int
gs_ray_advance (GsRay *self)
{
  gboolean was_on_right = has_corner_on_right (self, 0);
  int side = 0;

  /* Corners run clockwise, so the way out has its first corner on the left. */
  for (; side < self->tiling->n_sides - 1; side++)
    {
      const gboolean is_on_right = has_corner_on_right (self, side + 1);

      if (is_on_right && !was_on_right)
        break;
      was_on_right = is_on_right;
    }
  self->cell = self->tiling->neighbour (self->tiling, self->cell, side);
  return side;
}

GsPoint
gs_ray_find_crossing (const GsRay *self, GsCell cell, int side)
{
  const double left = (double) measure_corner (self, cell, side);
  const double right = (double) measure_corner (self, cell, side + 1);
  const double share = left / (left - right);
  const GsPoint a = gs_tiling_corner_point (self->tiling, cell, side);
  const GsPoint b = gs_tiling_corner_point (self->tiling, cell, side + 1);

  return (GsPoint){ a.x + share * (b.x - a.x), a.y + share * (b.y - a.y) };
}
