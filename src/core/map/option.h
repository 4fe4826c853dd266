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

/* Whether they agree in every line of the table that is theirs. */
gboolean gs_map_same_options (const GsMap *a, const GsMap *b);
gboolean gs_mover_same_options (const GsMover *a, const GsMover *b);

/* Reads "6 m", or a number alone, as a length in the map's unit. */
gboolean gs_map_parse_length (const GsMap *self, const char *text, GsAmount *length,
                              GError **error);

/* Reads points per turn: a number, or a length, of which each cell is a point. */
gboolean gs_map_parse_points (const GsMap *self, const char *text, GsAmount *points,
                              GError **error);

/* Makes @terrain the ground. A ground that was only made to carry a typed cost goes. */
void gs_map_set_ground (GsMap *self, guint16 terrain);
