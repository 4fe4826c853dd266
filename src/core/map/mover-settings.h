/* How the mover's lines of gs_scenario_settings read and spell their values. A holder is the
 * GsMover, and an owner the GsScenario. */
#pragma once

#include "core/base/setting.h"

gboolean gs_setting_parse_turn_word (const GsSetting *self, gpointer holder, const char *text,
                                     GError **error);

/* A number of levels, or "none". */
gboolean gs_setting_parse_max_climb (const GsSetting *self, gpointer holder, const char *text,
                                     GError **error);
char *gs_setting_format_max_climb (const GsSetting *self, gconstpointer holder);

/* Of the pace in force. Once it is given points, it is no longer a multiple of the first. */
gboolean gs_setting_parse_points (const GsSetting *self, gpointer owner, const char *text,
                                  GError **error);
char *gs_setting_format_points (const GsSetting *self, gconstpointer owner);

/* A name, or nothing for the first. */
gboolean gs_setting_parse_pace (const GsSetting *self, gpointer holder, const char *text,
                                GError **error);
char *gs_setting_format_pace (const GsSetting *self, gconstpointer holder);

/* Refuses one that the grid lacks. */
gboolean gs_setting_parse_start_facing (const GsSetting *self, gpointer owner, const char *text,
                                        GError **error);
char *gs_setting_format_start_facing (const GsSetting *self, gconstpointer owner);
