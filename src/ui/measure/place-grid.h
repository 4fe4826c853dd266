/* One figure of a table of places, whose names stay in view as it scrolls. It draws only what can
 * be seen, where a table of labels would need 40,000. Its parent is a GtkViewport, and it must be
 * redrawn when that scrolls.
 *
 * "activated" comes with the row and the column, when a figure is clicked or gets Enter.
 */
#pragma once

#include "core/answer/table-text.h"

#include <gtk/gtk.h>

#define GS_TYPE_PLACE_GRID (gs_place_grid_get_type ())
G_DECLARE_FINAL_TYPE (GsPlaceGrid, gs_place_grid, GS, PLACE_GRID, GtkWidget)

/* @table has at least one place. See gs_figure_get_scale(). */
void gs_place_grid_show (GsPlaceGrid *self, GsPlaceTable *table, GsFigure figure, GsAmount scale);

/* Marks the figure of the way between two cells, if it has one. */
void gs_place_grid_mark (GsPlaceGrid *self, GsCell from, GsCell to);
