/* What becomes of a map's paces under another game's rules. */
#pragma once

#include "core/map/scenario.h"

/* Adds the paces of @own to @self, which is a copy of the mover of @preset.
 *
 * A pace that the user has added or changed since @origin is kept as it is, and so is one that the
 * preset lacks and a piece goes at. A NULL @origin takes back the changes to the preset's own.
 * Those keep what their namesakes say of the terrains and ways that the preset lacks. */
gboolean gs_mover_adopt_paces (GsMover *self, const GsScenario *own, const GsScenario *origin,
                               const GsScenario *preset, GError **error);

/* How many paces the user has added or changed since @origin. */
guint gs_scenario_count_own_paces (const GsScenario *self, const GsScenario *origin);
