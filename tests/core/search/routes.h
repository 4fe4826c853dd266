/* What the tests of routes share. */
#pragma once

#include "core/map/scenario.h"
#include "core/search/route.h"

/* With a new router. It must not be refused. */
GsRoute *find_route (const GsScenario *scenario);

/* Walks the route step by step, and checks every figure of it against the map. */
void assert_route_adds_up (const GsScenario *scenario, const GsRoute *route);

void assert_same_route (const GsRoute *a, const GsRoute *b);

/* How many it crosses, of which a diagonal has two. */
int count_sides (const GsMap *map, const GsRoute *route);
