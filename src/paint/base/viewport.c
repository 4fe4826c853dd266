#include "paint/base/viewport.h"

#include <math.h>

GsPoint
gs_viewport_point_to_pixel (const GsViewport *self, GsPoint point)
{
  return (GsPoint){ (point.x - self->centre.x) * self->scale + self->width / 2,
                    (point.y - self->centre.y) * self->scale + self->height / 2 };
}

GsPoint
gs_viewport_pixel_to_point (const GsViewport *self, GsPoint pixel)
{
  return (GsPoint){ (pixel.x - self->width / 2) / self->scale + self->centre.x,
                    (pixel.y - self->height / 2) / self->scale + self->centre.y };
}

void
gs_viewport_pan (GsViewport *self, double dx, double dy)
{
  g_return_if_fail (self != NULL && self->scale > 0);

  self->centre.x -= dx / self->scale;
  self->centre.y -= dy / self->scale;
}

/* The pixels of @length that a margin on both ends leaves, which is always half of them or more. */
static double
inner_length (double length, double margin)
{
  return fmax (fmax (length - 2 * margin, length / 2), 1);
}

void
gs_viewport_fit (GsViewport *self, GsPoint min, GsPoint max, double margin, double max_scale)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (max_scale > 0);

  self->centre = (GsPoint){ (min.x + max.x) / 2, (min.y + max.y) / 2 };
  self->scale = max_scale;
  if (max.x > min.x)
    self->scale = fmin (self->scale, inner_length (self->width, margin) / (max.x - min.x));
  if (max.y > min.y)
    self->scale = fmin (self->scale, inner_length (self->height, margin) / (max.y - min.y));
}

gboolean
gs_viewport_reveal (GsViewport *self, GsPoint point, double margin)
{
  g_return_val_if_fail (self != NULL && self->scale > 0, FALSE);

  const GsPoint before = self->centre;
  const double reach_x = inner_length (self->width, margin) / 2 / self->scale;
  const double reach_y = inner_length (self->height, margin) / 2 / self->scale;

  self->centre.x = CLAMP (self->centre.x, point.x - reach_x, point.x + reach_x);
  self->centre.y = CLAMP (self->centre.y, point.y - reach_y, point.y + reach_y);
  return gs_point_distance (before, self->centre) > 0;
}

GsBox
gs_viewport_cover (const GsViewport *self, const GsTiling *tiling)
{
  g_return_val_if_fail (self != NULL, GS_BOX_EMPTY);
  g_return_val_if_fail (tiling != NULL, GS_BOX_EMPTY);

  const GsPoint far_corner = { self->width, self->height };

  return gs_tiling_cover (tiling, gs_viewport_pixel_to_point (self, (GsPoint){ 0, 0 }),
                          gs_viewport_pixel_to_point (self, far_corner));
}
