/* How the map's lines of gs_scenario_settings read and spell their values. A holder is the GsMap,
 * and an owner the GsScenario. */
#pragma once

#include "core/base/setting.h"

/* "endless", or "16x17" with an optional first cell: "16x17@1,1". */
gboolean gs_setting_parse_bounds (const GsSetting *self, gpointer owner, const char *text,
                                  GError **error);
char *gs_setting_format_bounds (const GsSetting *self, gconstpointer owner);

/* Lengths. A unit that comes with the size of a cell becomes the map's. */
gboolean gs_setting_parse_cell_size (const GsSetting *self, gpointer holder, const char *text,
                                     GError **error);
gboolean gs_setting_parse_level_size (const GsSetting *self, gpointer holder, const char *text,
                                      GError **error);
char *gs_setting_format_map_length (const GsSetting *self, gconstpointer holder);

gboolean gs_setting_parse_second_unit (const GsSetting *self, gpointer holder, const char *text,
                                       GError **error);

/* A cost, or the name of a terrain. */
gboolean gs_setting_parse_ground (const GsSetting *self, gpointer holder, const char *text,
                                  GError **error);
char *gs_setting_format_ground (const GsSetting *self, gconstpointer holder);
