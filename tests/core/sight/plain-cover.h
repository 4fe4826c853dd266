/* The plain reading of the rule: every pair of corners, really shifted, against every side. */
#pragma once

#include "core/sight/cover.h"

GsCoverGrade find_cover_plainly (const GsMap *map, GsCell attacker, GsCell target);
