/* A setting whose field is an int, 0xRRGGBB; or -1 where it may be, and is, left empty. */
#pragma once

#include "core/base/setting.h"

#define GS_AS_COLOUR                                                                               \
  .placeholder = "#RRGGBB", GS_AS_TEXT (gs_setting_parse_colour, gs_setting_format_colour)

/* Also reads "#f00", digits without the sign, and the names of the plainest colours. */
gboolean gs_setting_parse_colour (const GsSetting *self, gpointer holder, const char *text,
                                  GError **error);
char *gs_setting_format_colour (const GsSetting *self, gconstpointer holder);
