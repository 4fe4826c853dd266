/* What a terrain probably costs and looks like, going by its name alone. */
#pragma once

#include "core/map/palette.h"

/* Sets all of @terrain but its name: from the entry of @known that has the name, or else from the
 * English words in it. FALSE, changing nothing, if the name says nothing. */
gboolean gs_terrain_guess (GsTerrain *terrain, const GsPalette *known);

/* The kind of ground that the guess takes @name for, by its mark: trees for "LightJungle_02". */
GsTerrainMark gs_guess_kind (const char *name);
