/* Colours in files. */
#pragma once

#include <glib.h>

/* Reads "#a5cf98" into 0xRRGGBB. */
gboolean gs_colour_parse (const char *text, guint32 *colour, GError **error);
