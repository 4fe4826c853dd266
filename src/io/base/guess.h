/* What a terrain probably costs and looks like, going by its name alone. */
#pragma once

#include "core/map/palette.h"

/* Sets all of @terrain but its name: from the entry of @known that has the name, or else from the
 * English words in it. FALSE, changing nothing, if the name says nothing. */
gboolean gs_terrain_guess (GsTerrain *terrain, const GsPalette *known);
