/* A list row in which a terrain or an edge feature is edited: colour, name, cost and both flags.
 *
 * The signal "edited", without arguments, comes on each change by the user that leaves the entry
 * sound. A bad value is marked in the row and goes no further.
 */
#pragma once

#include "core/palette.h"

#include <adwaita.h>

#define GS_TYPE_TERRAIN_ROW (gs_terrain_row_get_type ())
G_DECLARE_FINAL_TYPE (GsTerrainRow, gs_terrain_row, GS, TERRAIN_ROW, AdwBin)

/* Goes into a GtkListBox or a list view's item. */
GtkWidget *gs_terrain_row_new (gboolean is_edge);

void gs_terrain_row_set_entry (GsTerrainRow *self, const GsTerrain *entry);

/* The last sound values. Good until the row next changes. */
const GsTerrain *gs_terrain_row_get_entry (GsTerrainRow *self);

void gs_terrain_row_add_suffix (GsTerrainRow *self, GtkWidget *widget);
