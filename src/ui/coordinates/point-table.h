/* A table that scrolls through all points of a grid, and holds only those in sight.
 *
 * GtkListView counts its height in pixels, in an int, which 100,000,000 rows overflow. This counts
 * in rows. The signal "selected", without arguments, comes when the selection changes.
 */
#pragma once

#include "core/points/point-grid.h"

#include <adwaita.h>

#define GS_TYPE_POINT_TABLE (gs_point_table_get_type ())
G_DECLARE_FINAL_TYPE (GsPointTable, gs_point_table, GS, POINT_TABLE, GtkBox)

/* The selection stays for as long as it means the same column and row. */
void gs_point_table_set_grid (GsPointTable *self, const GsPointGrid *grid);

/* A position in the grid's list, or -1 for none. Selecting scrolls to the row. */
gint64 gs_point_table_get_selected (GsPointTable *self);
void gs_point_table_select (GsPointTable *self, gint64 position);
