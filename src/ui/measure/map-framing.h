/* Which part of a map is worth showing. */
#pragma once

#include "core/map/scenario.h"
#include "paint/base/viewport.h"

#define GS_LEAST_MAP_SCALE 5e-8 /* fits the farthest cells into a small window */
#define GS_MOST_MAP_SCALE 400.0

/* The bounds, or else all that is painted and the markers; with @picture_only, just the picture. */
void gs_frame_map (GsViewport *viewport, const GsScenario *scenario, gboolean picture_only,
                   double text_scale);

/* Brings @cell into view, with all markers if they fit legibly. FALSE if it was in view. */
gboolean gs_frame_marker (GsViewport *viewport, const GsScenario *scenario, GsCell cell);

/* Pans as little as will show @cell whole. FALSE if it was in view. */
gboolean gs_frame_cursor (GsViewport *viewport, const GsMap *map, GsCell cell);
