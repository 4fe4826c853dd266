/* The movement rules read straight off the map and tried every way, in floating point. It shares
 * nothing with the search. */
#pragma once

#include "brute-step.h"

#define BRUTE_EPSILON 1e-7

typedef struct
{
  gboolean is_found;
  gint64 turns;
  double cost;
  int sides; /* the fewest that such a route crosses */
} BruteAnswer;

/* Whether a turn may end with the mover's own cell at @cell, and whether that is then in reach. */
gboolean brute_may_halt (const GsScenario *scenario, GsCell cell);
gboolean brute_may_stay (const GsScenario *scenario, GsCell cell);

/* The other piece that the route has to get within reach of, or NULL. */
const GsPlace *brute_find_target (const GsScenario *scenario);

/* What a climb of @rise cells adds to the mover's altitude, if it ends over @cell. */
int brute_get_lift (const GsScenario *scenario, GsCell cell, int rise);

/* Whether the route may end with the mover's own cell at @cell, after a climb of @rise cells. */
gboolean brute_ends_route (const GsScenario *scenario, GsCell cell, int rise);

/* Whether one leap gets from @from to @to, though it may not be able to land. */
gboolean brute_can_leap (const GsScenario *scenario, GsCell from, GsCell to);

/* The cell that is faced from @cell. */
GsCell brute_face (const GsMap *map, GsCell cell, GsFacing facing);

/* The best way through the stops that stays within @box, over all placements of a piece. */
BruteAnswer brute_route (const GsScenario *scenario, GsBox box);

/* The same, to where the mover covers the target and may stay. */
BruteAnswer brute_reach (const GsScenario *scenario, GsBox box);
