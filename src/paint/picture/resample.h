/* The fast way to draw a picture on pixels. cairo takes nearly twice as long to turn one. */
#pragma once

#include "core/map/transform.h"
#include "paint/picture/pyramid.h"

#include <cairo.h>

/* Does what cairo_paint_with_alpha() would with @level as a bilinear source, whose pixel @first is
 * at the origin of user space. The target of @cr must be an image surface. */
void gs_resample_paint (cairo_t *cr, const GsPyramidLevel *level, GsCell first, double opacity);
