/* The .gridstep format. */
#pragma once

#include "core/map.h"

GBytes *gs_map_to_json (const GsMap *map);
GsMap *gs_map_from_json (GBytes *json, GError **error);
