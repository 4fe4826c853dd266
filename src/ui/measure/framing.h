/* Where the map's view goes, to show all of the map or one of its cells. */
#pragma once

#include "core/map/scenario.h"
#include "paint/base/viewport.h"

#define GS_LEAST_MAP_SCALE 5e-8 /* fits the farthest cells into a small window */
#define GS_MOST_MAP_SCALE 400.0

/* The bounds, or else all that is painted and the markers; and the picture, or only that. */
void gs_frame_map (GsViewport *viewport, const GsScenario *scenario, double text_scale,
                   gboolean is_for_picture);

/* Whether all of that is in view. */
gboolean gs_frame_shows_map (const GsViewport *viewport, const GsScenario *scenario);

/* These return FALSE if all is in view already. The second shows the stops that are not as @before.
 */
gboolean gs_frame_cursor (GsViewport *viewport, const GsMap *map, GsCell cell);
gboolean gs_frame_moved_stops (GsViewport *viewport, const GsScenario *scenario,
                               const GArray *before, GsCell *last_moved);
