/* Maps with a little of everything, from the test's seed. */
#pragma once

#include "core/map/scenario.h"

GsScenario *gs_test_random_scenario (void);
