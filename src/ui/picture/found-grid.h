/* Looks for the grid in the map's picture off the main thread, lays the map on what it finds, and
 * offers to double, halve, number and accept that.
 *
 * The signal "gave-up" comes with the reason why there is no grid to offer.
 */
#pragma once

#include "ui/picture/calibrate-tool.h"

#include <adwaita.h>

#define GS_TYPE_FOUND_GRID (gs_found_grid_get_type ())
G_DECLARE_FINAL_TYPE (GsFoundGrid, gs_found_grid, GS, FOUND_GRID, GtkBox)

/* It is at work while the method of @tool is GS_CALIBRATE_BY_ITSELF. Another method takes back what
 * it did, unless the map has been edited since. */
void gs_found_grid_set_tool (GsFoundGrid *self, GsCalibrateTool *tool);
