/* Turns a path into the figures that people read. */
#pragma once

#include "core/search/path.h"
#include "core/search/route.h"

GsRoute *gs_route_new_from_path (const GsPrices *prices, GsCell start, const GsPath *path);
GsRoute *gs_route_new_without_way (GsRouteOutcome outcome);
