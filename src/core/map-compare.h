/* What two maps have in common. All are quick between a map and a lightly edited copy of it. */
#pragma once

#include "core/map.h"

/* Tiling, bounds, palettes, ground, cells and edges: all that route and sight look at. */
gboolean gs_map_same_terrain (const GsMap *a, const GsMap *b);
gboolean gs_map_same_movement (const GsMap *a, const GsMap *b);
gboolean gs_map_same_stops (const GsMap *a, const GsMap *b);

/* Painted cells, edges, names and picture. */
gboolean gs_map_same_artwork (const GsMap *a, const GsMap *b);

/* All that a preset sets, the markers aside: every option, the bands and the palettes. */
gboolean gs_map_same_rules (const GsMap *a, const GsMap *b);

gboolean gs_map_equal (const GsMap *a, const GsMap *b);

/* About how much memory @self holds that it does not share with @other. */
gsize gs_map_count_own_bytes (const GsMap *self, const GsMap *other);
