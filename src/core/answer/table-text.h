/* A table of places in the terms of its map, and in the user's locale. Where moves are not told in
 * points, distances and costs are lengths.
 */
#pragma once

#include "core/answer/place-table.h"

/* The map's unit, where @figure is a length; otherwise NULL. */
const char *gs_figure_get_unit (const GsScenario *scenario, GsFigure figure);

/* What turns the table's cells or points into that unit; without one, 1. */
GsAmount gs_figure_get_scale (const GsScenario *scenario, GsFigure figure);

/* The entry with its distance and cost multiplied by @scale. */
GsTableEntry gs_place_table_get_scaled (const GsPlaceTable *table, guint from, guint to,
                                        GsAmount scale);

/* "Distance", "Cost" or "Days". */
char *gs_figure_to_title (const GsScenario *scenario, GsFigure figure);

/* What heads the table of @figure: "Days, from row to column · On Foot". */
char *gs_figure_describe (const GsScenario *scenario, GsFigure figure);
