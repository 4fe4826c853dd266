/* The terrains that a map uses, the commonest first, each with its count and editable.
 *
 * Rows are made a few at a time, and a long list can be searched. The signal "edited", without
 * arguments, comes after each change to the map's palette.
 */
#pragma once

#include "core/map/map.h"

#include <adwaita.h>

#define GS_TYPE_TERRAIN_LIST (gs_terrain_list_get_type ())
G_DECLARE_FINAL_TYPE (GsTerrainList, gs_terrain_list, GS, TERRAIN_LIST, AdwPreferencesGroup)

/* Writes to the palette of @map, which must outlive the list. */
GtkWidget *gs_terrain_list_new (GsMap *map);
