/* Plain shapes, in pixels, that know nothing of the map. */
#pragma once

#include "core/grid/cell.h"

#include <cairo.h>

/* Cuts a line down to the rectangle from @min to @max. FALSE when nothing is left. */
gboolean gs_clip_line (GsPoint *from, GsPoint *to, GsPoint min, GsPoint max);

void gs_trace_circle (cairo_t *cr, GsPoint centre, double radius);
void gs_trace_rounded_box (cairo_t *cr, GsPoint min, GsPoint max, double radius);
