/* A list row in which a terrain or an edge feature is edited: colour, mark, name, cost and flags.
 * The settings that need a line of help unfold below it.
 *
 * The signal "edited", without arguments, comes on each change by the user. A bad name or cost is
 * marked in the row, and the entry has the one from before that edit; the rest still counts.
 */
#pragma once

#include "core/map/palette.h"

#include <adwaita.h>

#define GS_TYPE_TERRAIN_ROW (gs_terrain_row_get_type ())
G_DECLARE_FINAL_TYPE (GsTerrainRow, gs_terrain_row, GS, TERRAIN_ROW, AdwPreferencesRow)

/* @suffix goes at the end of the row. */
GsTerrainRow *gs_terrain_row_new (gboolean is_edge, GtkWidget *suffix);

void gs_terrain_row_set_entry (GsTerrainRow *self, const GsTerrain *entry);

/* The last sound values. Good until the row next changes. */
const GsTerrain *gs_terrain_row_get_entry (GsTerrainRow *self);

void gs_terrain_row_focus_name (GsTerrainRow *self);
