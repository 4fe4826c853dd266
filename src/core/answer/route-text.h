/* What a route pays for, in words and in the user's locale. */
#pragma once

#include "core/map/map.h"
#include "core/search/route.h"

/* "3 Road hexes × ⅔ + 1 Clear hex + 1 River crossing × 2", which adds up to the route's cost. */
char *gs_route_explain_cost (const GsRoute *route, const GsMap *map);
