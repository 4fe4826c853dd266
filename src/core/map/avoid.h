/* The list of what a journey avoids. It holds names of terrains, or parts of joined names such as
 * "Red zone + No fuel", as the palette spells them and in its order. See gs_mover_avoids(). */
#pragma once

#include "core/base/setting.h"
#include "core/map/scenario.h"

/* Makes its list those of @names, in any letter case, that @terrains has. */
void gs_mover_set_avoided (GsMover *self, const GsPalette *terrains, const char *const *names);

/* The same for @names together with those that it avoids already. */
void gs_mover_add_avoided (GsMover *self, const GsPalette *terrains, const char *const *names);

/* A terrain that has another name in @after stays avoided, and names that are gone are dropped. */
void gs_mover_follow_terrains (GsMover *self, const GsPalette *before, const GsPalette *after);

/* Adds one name, or several between commas. Refuses any that no terrain has. */
gboolean gs_scenario_avoid (GsScenario *self, const char *text, GError **error);

/* The parts of the names of the terrains on the map where a turn could end. A joined name is among
 * them only if it is avoided as a whole. */
GStrv gs_scenario_list_avoidable (const GsScenario *self);

/* Of a GsScenario: "none", or the whole list as for gs_scenario_avoid(). */
gboolean gs_setting_parse_avoided (const GsSetting *self, gpointer owner, const char *text,
                                   GError **error);
char *gs_setting_format_avoided (const GsSetting *self, gconstpointer owner);
