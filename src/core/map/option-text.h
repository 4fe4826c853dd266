/* How the settings of option.c that are no plain number or choice are read and spelt. */
#pragma once

#include "core/base/setting.h"

gboolean gs_option_parse_bounds (const GsSetting *self, gpointer owner, const char *text,
                                 GError **error);
char *gs_option_format_bounds (const GsSetting *self, gconstpointer owner);
gboolean gs_option_parse_size (const GsSetting *self, gpointer holder, const char *text,
                               GError **error);
char *gs_option_format_size (const GsSetting *self, gconstpointer holder);
gboolean gs_option_parse_second_unit (const GsSetting *self, gpointer holder, const char *text,
                                      GError **error);
gboolean gs_option_parse_turn_word (const GsSetting *self, gpointer holder, const char *text,
                                    GError **error);
char *gs_option_format_text (const GsSetting *self, gconstpointer holder);
gboolean gs_option_parse_ground (const GsSetting *self, gpointer holder, const char *text,
                                 GError **error);
char *gs_option_format_ground (const GsSetting *self, gconstpointer holder);
gboolean gs_option_parse_max_climb (const GsSetting *self, gpointer holder, const char *text,
                                    GError **error);
char *gs_option_format_max_climb (const GsSetting *self, gconstpointer holder);
gboolean gs_option_parse_bands (const GsSetting *self, gpointer holder, const char *text,
                                GError **error);
char *gs_option_format_bands (const GsSetting *self, gconstpointer holder);
gboolean gs_option_parse_level_size (const GsSetting *self, gpointer holder, const char *text,
                                     GError **error);
char *gs_option_format_level_size (const GsSetting *self, gconstpointer holder);
gboolean gs_option_parse_points (const GsSetting *self, gpointer owner, const char *text,
                                 GError **error);
char *gs_option_format_points (const GsSetting *self, gconstpointer owner);
gboolean gs_option_parse_pace (const GsSetting *self, gpointer holder, const char *text,
                               GError **error);
char *gs_option_format_pace (const GsSetting *self, gconstpointer holder);
