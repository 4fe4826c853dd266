/* Text as editors and spreadsheets save it. */
#pragma once

#include <glib.h>

/* How a text was read. */
typedef struct
{
  const char *encoding; /* static; NULL for sound Unicode, which leaves no doubt */
  gboolean is_guess;
  gsize damaged_line; /* of the first stray byte in UTF-8, or 0 */
} GsTextReading;

/* Whether the system knows @encoding. */
gboolean gs_text_check_encoding (const char *encoding, GError **error);

/* Text to parse: UTF-8 without a byte-order mark, whose lines end in "\n" alone. Refuses binary
 * data. With a NULL @encoding it goes by the mark, or else is UTF-8, or else Windows-1252. Tell the
 * user of @reading, which may be NULL. */
char *gs_text_decode (GBytes *bytes, const char *encoding, GsTextReading *reading, GError **error);

/* A sentence, or NULL for sound Unicode. */
char *gs_text_reading_describe (const GsTextReading *self);

/* The line that @position is on, counting from 1. */
gsize gs_text_find_line (const char *text, const char *position);

/* Puts "Line 3: " before the message, and returns FALSE. */
gboolean gs_blame_line (GError **error, gsize line);
