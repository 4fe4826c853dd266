/* Maps with a little of everything, from the test's seed. */
#pragma once

#include "core/map.h"

GsMap *gs_test_random_map (void);
