/* The .gridstep format, which docs/formats.md describes. */
#pragma once

#include "core/map.h"

#define GS_FORMAT_VERSION 1

GBytes *gs_map_to_json (const GsMap *map);

/* Errors name the line or the member, and the cause. */
GsMap *gs_map_from_json (GBytes *json, GError **error);
