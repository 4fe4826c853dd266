/* What is in the way of a line of sight, in words and in the user's locale. */
#pragma once

#include "core/sight/sight.h"

/* "Sight is clear" */
const char *gs_sight_verdict_to_display (const GsMap *map, GsSightVerdict verdict);

/* Of a stopped @ray: "Heavy Woods", or "Level 3 ground". */
char *gs_blocker_to_display (const GsMap *map, const GsSightRay *ray);

/* "Wall between 0,0 and 1,0", for each line that has a blocker of its own. NULL for none. */
char *gs_blockers_to_display (const GsMap *map, const GsSight *sight);

/* "Obscured: 2 points (limit 3)". NULL when nothing obscures. */
char *gs_obscuring_to_display (const GsMap *map, const GsSight *sight);
