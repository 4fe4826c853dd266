/* Which way a mover or a piece faces: toward one neighbour, named by the compass with north up. */
#pragma once

#include "core/map/map.h"

/* All of them on squares with diagonals, four without, six on hexes and none on triangles. */
int gs_map_count_facings (const GsMap *self);

/* The direction of the faced cell, as for gs_take_step(); -1 for a facing that the grid lacks. */
int gs_facing_to_direction (const GsMap *map, GsFacing facing);
GsFacing gs_facing_from_direction (const GsMap *map, int direction);

/* The facing so many @sides further clockwise. It must be one that the grid has. */
GsFacing gs_facing_turn (const GsMap *map, GsFacing facing, int sides);

/* One map unit long, toward the faced cell; where the grid lacks that, toward the compass point. */
GsPoint gs_facing_to_vector (const GsMap *map, GsFacing facing);

/* The facing of the grid that is nearest to @vector; GS_FACING_ANY on triangles. */
GsFacing gs_facing_find_nearest (const GsMap *map, GsPoint vector);

/* Refuses one that the grid lacks, and names those that it has. */
gboolean gs_facing_check (const GsMap *map, GsFacing facing, GError **error);
