/* The rules of one step, read straight off the map, for brute.c. */
#pragma once

#include "brute-pieces.h"

typedef struct
{
  double price; /* below 0 if it cannot be taken */
  gboolean ends_turn;
  gboolean ends_under;
  gboolean lands;
  gboolean is_uneven;
} BruteStep;

/* Of whatever is at the start, with its own cell at @from. @count is of the diagonals before. */
BruteStep brute_step (const GsScenario *scenario, GsCell from, gboolean is_under, GsCell to,
                      int count);

/* The price of a step with no regard to pieces, or -1 if it cannot be taken. */
double brute_price (const GsScenario *scenario, GsCell from, GsCell to, int count);

const GsPace *brute_get_pace (const GsScenario *scenario);
gboolean brute_is_per_turn (const GsScenario *scenario);
gboolean brute_is_diagonal (const GsMap *map, GsCell from, GsCell to);

/* Whatever is at the start, with its own cell at @cell.
 * Then the cells that it covers on its way, and whether it can enter them all. */
GsPlace brute_move_piece (const GsScenario *scenario, GsCell cell);
GsFootprint brute_place_mover (const GsScenario *scenario, GsCell cell);
gboolean brute_can_stand (const GsScenario *scenario, GsCell cell);
