/* Text as editors and spreadsheets save it. */
#pragma once

#include <glib.h>

/* Reads UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, and failing those
 * Windows-1252. The result is UTF-8 without the mark, and its lines end in "\n" alone.
 * Refuses binary data. */
GString *gs_text_decode (GBytes *bytes, GError **error);

/* The line that @position is on, counting from 1. */
gsize gs_text_find_line (const char *text, const char *position);

/* Puts "Line 3: " before the message, and returns FALSE. */
gboolean gs_blame_line (GError **error, gsize line);
