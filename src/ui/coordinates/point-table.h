/* A table of a grid's first million points.
 *
 * The signal "selected" has the position of the selected point, or -1, as a gint64.
 */
#pragma once

#include "core/points/pattern.h"

#include <adwaita.h>

#define GS_TYPE_POINT_TABLE (gs_point_table_get_type ())
G_DECLARE_FINAL_TYPE (GsPointTable, gs_point_table, GS, POINT_TABLE, GtkBox)

/* The selection stays for as long as it means the same column and row. */
void gs_point_table_set_pattern (GsPointTable *self, GsPattern *pattern);

/* A position in the grid's list, or -1 for none. Selecting scrolls to its row, if it has one. */
void gs_point_table_select (GsPointTable *self, gint64 position);

/* Puts the marked rows on the clipboard, with tabs between their fields. FALSE if none is marked.
 */
gboolean gs_point_table_copy (GsPointTable *self);
