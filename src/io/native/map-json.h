/* The .gridstep format, which docs/formats.md describes. */
#pragma once

#include "core/map/scenario.h"

GBytes *gs_scenario_to_json (const GsScenario *scenario);

/* The same for its overlays alone. A failure may leave them half read. */
GBytes *gs_scenario_overlays_to_json (const GsScenario *scenario);
gboolean gs_scenario_read_overlays (GsScenario *scenario, GBytes *json, GError **error);

/* Errors name the line or the member, and the cause. */
GsScenario *gs_scenario_from_json (GBytes *json, GError **error);

/* The same, decoded already. */
GsScenario *gs_scenario_from_json_text (const char *text, GError **error);

/* A preset's file has the rules and stops of @scenario, a @name, and perhaps a @description. */
GBytes *gs_scenario_to_preset_json (const GsScenario *scenario, const char *name,
                                    const char *description);

/* @name and @description become NULL where the file has none. Free them even after an error. */
GsScenario *gs_scenario_from_preset_json (const char *text, char **name, char **description,
                                          GError **error);
