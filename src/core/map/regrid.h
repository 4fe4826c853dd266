/* Lays a whole map out on another grid. */
#pragma once

#include "core/map/map.h"

/* A new map. Between hex grids, an endless map in axial, cube or doubled notation keeps its axial
 * coordinates. In every other case cells keep the column and row that users see, and an edge
 * feature is dropped if its two cells no longer touch. Fails if the bounds would pass the limit on
 * cells.
 *
 * Under a picture, another @rows_up leaves everything where it lies and changes the numbers. */
GsMap *gs_map_regrid (const GsMap *self, GsGrid grid, GsStagger stagger, gboolean rows_up,
                      GError **error);

/* Where @cell of @from lies in @to, which is @from or was made of it by gs_map_regrid(). */
GsCell gs_map_follow_cell (const GsMap *from, const GsMap *to, GsCell cell);

/* "3 edges have no place on this grid", and the like of pieces; or NULL if all is well. */
char *gs_map_describe_regrid_loss (const GsMap *before, const GsMap *after);
