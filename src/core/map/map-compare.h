/* What two maps or scenarios have in common. All are quick between one and a lightly edited copy.
 */
#pragma once

#include "core/map/scenario.h"

/* Painted cells, edges, names and picture. */
gboolean gs_map_same_artwork (const GsMap *a, const GsMap *b);

gboolean gs_map_equal (const GsMap *a, const GsMap *b);
gboolean gs_mover_equal (const GsMover *a, const GsMover *b);

/* All that a preset sets, the stops aside: every option, the bands and the palettes. */
gboolean gs_scenario_same_rules (const GsScenario *a, const GsScenario *b);

/* The overlays do not count: they are a way of looking at it. */
gboolean gs_scenario_equal (const GsScenario *a, const GsScenario *b);

/* About how much memory @self holds that it does not share with @other. */
gsize gs_map_count_own_bytes (const GsMap *self, const GsMap *other);
