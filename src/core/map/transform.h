/* Affine maps of the plane. */
#pragma once

#include "core/grid/cell.h"

/* x' = xx x + xy y + x0, and y' = yx x + yy y + y0. */
typedef struct
{
  double xx, yx, xy, yy, x0, y0;
} GsTransform;

GsPoint gs_transform_apply (const GsTransform *self, GsPoint point);

/* How areas grow. Negative for a mirror image. */
double gs_transform_get_determinant (const GsTransform *self);

/* FALSE if @self flattens the plane or is not finite. */
gboolean gs_transform_invert (const GsTransform *self, GsTransform *inverse);

/* Follows @self with a scaling by @factor and a clockwise turn by @radians, both about @pivot. */
void gs_transform_turn_about (GsTransform *self, GsPoint pivot, double factor, double radians);

/* The upright rectangle around the image of the one from @min to @max. Writes to both. */
void gs_transform_rectangle (const GsTransform *self, GsPoint *min, GsPoint *max);
