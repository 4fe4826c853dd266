/* The sidebar of the Coordinates page. It remembers its inputs for the next start.
 *
 * The signal "changed", without arguments, comes after each edit.
 */
#pragma once

#include "core/points/point-grid.h"

#include <adwaita.h>

#define GS_TYPE_GRID_INPUTS (gs_grid_inputs_get_type ())
G_DECLARE_FINAL_TYPE (GsGridInputs, gs_grid_inputs, GS, GRID_INPUTS, GtkBox)

/* Borrowed until the next edit. NULL while an input is bad. */
const GsPointGrid *gs_grid_inputs_get_grid (GsGridInputs *self);

/* "Side: Must be above 0" for the first bad input, or NULL. */
const char *gs_grid_inputs_get_problem (GsGridInputs *self);
