/* The .map files of the Moving AI pathfinding benchmarks. Texts are decoded already. */
#pragma once

#include "io/base/opened-map.h"

gboolean gs_moving_ai_recognise (const char *text);
GsOpenedMap *gs_moving_ai_read (const char *text, const GsMapSource *source, GError **error);
