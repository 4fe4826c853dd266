/* The map of the benchmarks. */
#pragma once

#include "core/map/scenario.h"

/* @side x @side cells with the standard costs at random and one in ten blocked, under @options as
 * scenario_set() takes them. The start and the target are in opposite corners, which are clear. */
GsScenario *big_scenario_new (gint64 side, const char *options);
