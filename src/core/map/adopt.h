/* Plays a map by another game's rules. */
#pragma once

#include "core/map/scenario.h"

/* A copy of @preset with the artwork of @self, if it has any. A map with artwork also keeps its
 * bounds and markers, and its layout and numbering unless the game needs cells of another shape:
 * those describe the drawing, not the game.
 *
 * Terrains and edge features take the preset's values where it has their name, but keep what the
 * user changed from @origin, the rules that the map started with; a NULL @origin resets that too.
 * The others join the palette if they are painted or are the user's own, and paces and what is
 * avoided fare alike. The start keeps its facing. */
GsScenario *gs_scenario_adopt_rules (const GsScenario *self, const GsScenario *origin,
                                     const GsScenario *preset, GError **error);

/* How many terrains and edge features, and how many paces, the user has added or changed since
 * @origin. */
guint gs_map_count_own_entries (const GsMap *self, const GsMap *origin);
guint gs_scenario_count_own_paces (const GsScenario *self, const GsScenario *origin);

/* Whether @self plays as @preset says. What describes its drawing, as above, does not count,
 * nor does the choice among its paces. */
gboolean gs_scenario_follows_rules (const GsScenario *self, const GsScenario *preset);
