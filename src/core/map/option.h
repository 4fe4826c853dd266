/* The settings of a map and its mover, shared by the sidebar, the command line, files and presets.
 */
#pragma once

#include "core/base/setting.h"
#include "core/map/scenario.h"

/* Their owner is a GsScenario. */
extern const GsSetting gs_scenario_settings[];

/* On failure nothing changes. The error gives the cause; the caller names the field. */
gboolean gs_scenario_set_option (GsScenario *self, const char *key, const char *text,
                                 GError **error);
char *gs_scenario_get_option (const GsScenario *self, const char *key);

/* Whether they agree in every line of the table. Both may lack a map, or a mover, and its lines. */
gboolean gs_scenario_same_options (const GsScenario *a, const GsScenario *b);
