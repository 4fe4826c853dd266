/* The fast path for legs that no paint bears on: arrivals by formula, at any distance. */
#pragma once

#include "core/search/trail.h"

/* Whether the rules have a formula for all the legs between the stops of @map. */
gboolean gs_open_ground_has_formula (const GsMap *map, const GsTariff *tariff);

/* Whether all terrain that is cheaper than the ground lies too far from a leg to be of use. */
gboolean gs_open_ground_is_cheapest (const GsMap *map, const GsTariff *tariff, GsCell from,
                                     GsCell to);

/* The trails that a search would find, or NULL where paint may be in the way, or when stopped. */
GPtrArray *gs_open_ground_walk (const GsLeg *leg, const GsStopFlag *stop);
