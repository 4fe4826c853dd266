/* The map of the benchmarks. */
#pragma once

#include "core/map.h"

/* @side x @side cells with the standard costs at random and one in ten blocked, under @options as
 * map_set() takes them. The start and the target are in opposite corners, which are clear. */
GsMap *big_map_new (gint64 side, const char *options);
