/* A territory in words, in the user's locale. */
#pragma once

#include "core/answer/territory.h"

/* "Red: 412", or "From 2,4: 23". */
char *gs_rival_share_to_display (const GsRival *rival);

/* "Red: 412 · Blue: 398 · 31 contested" */
char *gs_territory_shares_to_display (const GsTerritory *territory);

/* "Mine: Red by 2 MP", "Well: a tie", "Isle: only Blue" or "Vault: nobody". */
char *gs_race_to_display (const GsTerritory *territory, const GsRace *race,
                          const GsScenario *scenario);
