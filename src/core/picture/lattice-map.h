/* Makes the map's grid the one that was found in its picture. */
#pragma once

#include "core/map/scenario.h"
#include "core/picture/lattice.h"

/* Changes the grid, and moves the picture under it so that its top left cell is 1,1. A map on which
 * nothing is painted is bounded to the cells whose centres lie in the picture. Fails, perhaps
 * halfway, if those are none or too many. */
gboolean gs_scenario_take_lattice (GsScenario *self, const GsLattice *lattice, GError **error);

/* Moves picture, bounds and stops together, so that what was cell @from is cell @to. Hexes change
 * their stagger if they must. Paint stays where it is. */
gboolean gs_scenario_renumber (GsScenario *self, GsCell from, GsCell to, GError **error);

/* Pushes the other rows or columns of hexes aside, while @pivot stays on its spot of the picture.
 */
gboolean gs_scenario_restagger (GsScenario *self, GsStagger stagger, GsCell pivot, GError **error);
