/* Sight and cover, in words and in the user's locale. */
#pragma once

#include "core/answer/card.h"
#include "core/sight/cover.h"

/* "Sight is clear" */
const char *gs_sight_verdict_to_display (const GsMap *map, GsSightVerdict verdict);

/* Of a stopped @ray: "Heavy Woods", or "Level 3 ground". */
char *gs_blocker_to_display (const GsMap *map, const GsSightRay *ray);

/* "Obscured: 2 points (limit 3)". NULL when nothing obscures. */
char *gs_obscuring_to_display (const GsMap *map, const GsSight *sight);

/* "Half cover, +2", with the bonus that the map gives; or "No cover". */
char *gs_cover_to_display (const GsMap *map, const GsCover *cover);

/* The short verdict on a target: its cover as above, or "Out of sight". @cover is NULL on a map
 * without a rule on it, and a target that is seen is then "In sight". */
char *gs_sight_summarise (const GsMap *map, const GsSight *sight, const GsCover *cover);

/* "2 of 4 lines stopped (Wall)", or "Stands in Water" */
char *gs_cover_explain (const GsMap *map, const GsCover *cover);

/* The Sight card. @cover is NULL on a map without a rule on it. */
GsResultText gs_sight_card_describe (const GsMap *map, const GsSight *sight, const GsCover *cover);
