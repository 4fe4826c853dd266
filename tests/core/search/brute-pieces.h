/* The rules on other pieces, read straight off the map, for brute.c. */
#pragma once

#include "core/map/pieces.h"
#include "core/map/scenario.h"

typedef enum
{
  BRUTE_ALLY = 1 << 0,
  BRUTE_BARRING_FOE = 1 << 1,
  BRUTE_PASSABLE_FOE = 1 << 2,
} BruteCompany;

#define BRUTE_FOE (BRUTE_BARRING_FOE | BRUTE_PASSABLE_FOE)

/* The piece at the start, or NULL. */
const GsPlace *brute_find_mover (const GsScenario *scenario);

/* Whom it meets on @cells, @rise cells above its own altitude. */
BruteCompany brute_meet_pieces (const GsScenario *scenario, const GsFootprint *cells, int rise);

/* Whether @a, over @from, and @b, over @to, share any height. */
gboolean brute_are_level (const GsMap *map, const GsPlace *a, GsCell from, const GsPlace *b,
                          GsCell to);

/* The cost of a way that is @flat across and @rise up or down. */
double brute_join (GsHeightDistance rule, double flat, int rise);

gboolean brute_reaches (const GsMap *map, const GsPlace *piece, const GsPlace *other);
