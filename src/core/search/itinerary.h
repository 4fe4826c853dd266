/* Turns a trail into the figures that people read. */
#pragma once

#include "core/search/route.h"
#include "core/search/trail.h"

GsRoute *gs_route_new_from_trail (const GsMap *map, const GsTariff *tariff, const GsTrail *trail);
GsRoute *gs_route_new_without_way (GsRouteOutcome outcome);
