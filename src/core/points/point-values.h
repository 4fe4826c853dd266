/* How the values of gs_point_settings are read and written. Their holder is a GsPointGrid. */
#pragma once

#include "core/base/setting.h"

gboolean gs_point_parse_length (const GsSetting *self, gpointer holder, const char *text,
                                GError **error);
char *gs_point_format_length (const GsSetting *self, gconstpointer holder);

gboolean gs_point_parse_size (const GsSetting *self, gpointer holder, const char *text,
                              GError **error);
char *gs_point_format_size (const GsSetting *self, gconstpointer holder);

gboolean gs_point_parse_unit (const GsSetting *self, gpointer holder, const char *text,
                              GError **error);
char *gs_point_format_unit (const GsSetting *self, gconstpointer holder);

gboolean gs_point_parse_origin (const GsSetting *self, gpointer holder, const char *text,
                                GError **error);
char *gs_point_format_origin (const GsSetting *self, gconstpointer holder);

gboolean gs_point_parse_extent (const GsSetting *self, gpointer holder, const char *text,
                                GError **error);
char *gs_point_format_extent (const GsSetting *self, gconstpointer holder);

gboolean gs_point_parse_crs (const GsSetting *self, gpointer holder, const char *text,
                             GError **error);
char *gs_point_format_crs (const GsSetting *self, gconstpointer holder);

gboolean gs_point_parse_line_width (const GsSetting *self, gpointer holder, const char *text,
                                    GError **error);
char *gs_point_format_line_width (const GsSetting *self, gconstpointer holder);

/* These are written as lengths are. The first takes 0, and no text for it. */
gboolean gs_point_parse_optional (const GsSetting *self, gpointer holder, const char *text,
                                  GError **error);
gboolean gs_point_parse_angle (const GsSetting *self, gpointer holder, const char *text,
                               GError **error);
