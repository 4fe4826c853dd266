/* The movement rules read straight off the map and tried every way, in floating point. It shares
 * nothing with the search. */
#pragma once

#include "core/map.h"

#define BRUTE_EPSILON 1e-7

typedef struct
{
  gboolean is_found;
  gint64 turns;
  double spent; /* per turn: in the last one */
  double cost;  /* pooled */
} BruteAnswer;

/* The price of one step, or -1 if it cannot be taken. @count is of the diagonals before it. */
double brute_price (const GsMap *map, GsCell from, GsCell to, int count);

/* The best way through the map's stops that stays within @box. */
BruteAnswer brute_route (const GsMap *map, GsBox box);
