/* The movement rules read straight off the map and tried every way, in floating point. It shares
 * nothing with the search. */
#pragma once

#include "brute-ends.h"

#define BRUTE_EPSILON 1e-7

typedef struct
{
  gboolean is_found;
  gint64 turns;
  double cost;
  int sides; /* the fewest that such a route crosses */
} BruteAnswer;

/* Whether one leap gets from @from to @to, though it may not be able to land. */
gboolean brute_can_leap (const GsScenario *scenario, GsCell from, GsCell to);

/* The cell that is faced from @cell. */
GsCell brute_face (const GsMap *map, GsCell cell, GsFacing facing);

/* The best way through the stops that stays within @box, over all placements of a piece. */
BruteAnswer brute_route (const GsScenario *scenario, GsBox box);

/* The same, to where the mover covers the target and may stay. */
BruteAnswer brute_reach (const GsScenario *scenario, GsBox box);
