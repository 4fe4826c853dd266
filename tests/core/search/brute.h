/* The movement rules read straight off the map and tried every way, in floating point. It shares
 * nothing with the search. */
#pragma once

#include "core/map/scenario.h"

#define BRUTE_EPSILON 1e-7

typedef struct
{
  gboolean is_found;
  gint64 turns;
  double cost;
  int sides; /* the fewest that such a route crosses */
} BruteAnswer;

/* The price of one step, or -1 if it cannot be taken. @count is of the diagonals before it. */
double brute_price (const GsScenario *scenario, GsCell from, GsCell to, int count);

/* The best way through the stops that stays within @box, over all placements of a piece. */
BruteAnswer brute_route (const GsScenario *scenario, GsBox box);
