/* A line of sight seen from the side: the ground and what stands on it, from eye to eye. */
#pragma once

#include "core/sight/sight.h"
#include "paint/base/theme.h"

/* Fills a rectangle of @size at the origin, but for its background. @sight is one on @map.
 * @text_scale is 1 for text of the usual size. */
void gs_profile_draw (cairo_t *cr, const GsMap *map, const GsSight *sight, GsPoint size,
                      const GsTheme *theme, double text_scale);
