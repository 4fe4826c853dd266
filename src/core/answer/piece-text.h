/* What pieces and heights add to the words of an answer. */
#pragma once

#include "core/answer/range.h"
#include "core/search/route.h"

/* The name of the piece on @cell, or else its coordinates. */
char *gs_stop_to_display (const GsMap *map, GsCell cell);

/* Takes the @working of a gap's flat distance, and tells how its rise joins that. */
char *gs_gap_explain_rise (const GsMap *map, const GsGap *gap, char *working);

/* Whether the start is beside its target already, in height too. */
gboolean gs_route_starts_adjacent (const GsScenario *scenario, const GsRoute *route);

/* For a route that would end beside its target: "Ends next to Ogre", "Already below Eagle" or "No
 * way leads next to Ogre". */
char *gs_route_end_to_display (const GsScenario *scenario, const GsRoute *route);
