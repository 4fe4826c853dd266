/* Units of length. A unit is its symbol; a word of the user's own is never converted. */
#pragma once

#include "core/base/amount.h"

/* The symbols that convert, NULL-terminated. */
const char *const *gs_unit_list (void);

gboolean gs_unit_is_known (const char *unit);

/* FALSE when either unit is a word of the user's own and they differ. */
gboolean gs_unit_convert (GsAmount length, const char *from, const char *to, GsAmount *converted);

/* Reads a positive length such as "5ft" or "1 1/2 leagues". @unit is "" when there is none, and
 * the symbol when a known unit is spelt out. */
gboolean gs_length_parse (const char *text, GsAmount *length, char **unit, GError **error);

/* "20 ft", in the user's locale. */
char *gs_length_to_display (GsAmount length, const char *unit);
