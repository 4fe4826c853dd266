#include "core/map/transform.h"

#include <math.h>

GsPoint
gs_transform_apply (const GsTransform *self, GsPoint point)
{
  return (GsPoint){ self->xx * point.x + self->xy * point.y + self->x0,
                    self->yx * point.x + self->yy * point.y + self->y0 };
}

double
gs_transform_get_determinant (const GsTransform *self)
{
  return self->xx * self->yy - self->xy * self->yx;
}

gboolean
gs_transform_invert (const GsTransform *self, GsTransform *inverse)
{
  const double determinant = gs_transform_get_determinant (self);

  if (!isnormal (determinant))
    return FALSE;

  GsTransform result = {
    .xx = self->yy / determinant,
    .yx = -self->yx / determinant,
    .xy = -self->xy / determinant,
    .yy = self->xx / determinant,
  };
  const GsPoint shift = gs_transform_apply (&result, (GsPoint){ self->x0, self->y0 });

  result.x0 = -shift.x;
  result.y0 = -shift.y;
  *inverse = result;
  return isfinite (shift.x) && isfinite (shift.y);
}

void
gs_transform_turn_about (GsTransform *self, GsPoint pivot, double factor, double radians)
{
  const double a = factor * cos (radians);
  const double b = factor * sin (radians);
  const GsPoint origin = { self->x0 - pivot.x, self->y0 - pivot.y };

  *self = (GsTransform){
    .xx = a * self->xx - b * self->yx,
    .yx = b * self->xx + a * self->yx,
    .xy = a * self->xy - b * self->yy,
    .yy = b * self->xy + a * self->yy,
    .x0 = a * origin.x - b * origin.y + pivot.x,
    .y0 = b * origin.x + a * origin.y + pivot.y,
  };
}

void
gs_transform_rectangle (const GsTransform *self, GsPoint *min, GsPoint *max)
{
  const GsPoint corners[] = { *min, { max->x, min->y }, *max, { min->x, max->y } };

  *min = *max = gs_transform_apply (self, corners[0]);
  for (gsize i = 1; i < G_N_ELEMENTS (corners); i++)
    gs_bounds_include (min, max, gs_transform_apply (self, corners[i]));
}
