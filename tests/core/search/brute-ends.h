/* Where a turn and a route may end, read straight off the map, for brute.c. */
#pragma once

#include "brute-step.h"

/* Whether another piece keeps a turn from ending at @cell. */
gboolean brute_meets_piece (const GsScenario *scenario, GsCell cell);

/* Whether a turn may end with the mover's own cell at @cell, and whether that is then in reach. */
gboolean brute_may_halt (const GsScenario *scenario, GsCell cell);
gboolean brute_may_stay (const GsScenario *scenario, GsCell cell);

/* The other piece that the route has to get within reach of, or NULL. */
const GsPlace *brute_find_target (const GsScenario *scenario);

/* What a climb of @rise cells adds to the mover's altitude, if it ends over @cell. */
int brute_get_lift (const GsScenario *scenario, GsCell cell, int rise);

/* Whether the route may end with the mover's own cell at @cell, after a climb of @rise cells. */
gboolean brute_ends_route (const GsScenario *scenario, GsCell cell, int rise);

/* Whether a route includes the climb or dive. */
gboolean brute_changes_height (const GsScenario *scenario);
