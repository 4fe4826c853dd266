/* How the rivals of a territory are told apart: as teams are, by a colour and a shape. */
#pragma once

#include "core/answer/territory.h"
#include "paint/map/teams.h"

/* A GsTeam for each rival, in their order, with its name borrowed. A team keeps its own style, and
 * so does a piece whose team's style is free. */
GArray *gs_territory_list_styles (const GsTerritory *territory, const GsMap *map);
