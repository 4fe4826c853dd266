/* How the cells of a list are laid and numbered: what its key and its spare columns tell. */
#pragma once

#include "io/spreadsheet/list-row.h"

/* Sets as much of the map's grid, numbering and scale as they tell, and whether the list is
 * Gridstep's own. Returns whether that has @start, the numbers of the cell that its distances are
 * from. This may go through all rows, since the layout must be known before any cell is painted. */
gboolean gs_list_find_layout (GsListRow *row, const GsListShape *shape, GsCell *start);
