/* The plain reading of the rule: every pair of corners or centres, really shifted, against every
 * side. */
#pragma once

#include "core/sight/cover.h"

/* The height of its level, in cells. */
double find_ground_plainly (const GsMap *map, GsCell cell);

GsCoverGrade find_cover_plainly (const GsMap *map, GsCell attacker, GsCell target);
