/* Writes JSON as text, one entry to a line, so that a change makes a small diff and no tree is
 * built for a large map.
 */
#pragma once

#include <glib.h>

/* Appends @text in quotes. */
void gs_json_append_string (GString *json, const char *text);

/* Starts as { string }. It only ever appends, so the caller may take text out as it goes. */
typedef struct
{
  GString *json;
  int depth;
  int inline_depth;     /* of the outermost open list or object that is on one line, or 0 */
  gboolean has_entries; /* the innermost one has */
} GsJsonWriter;

/* Starts an entry, to which the caller appends one value. In all of these, @key is NULL in a list
 * and for the outermost value. */
GString *gs_json_begin_line (GsJsonWriter *self, const char *key);

void gs_json_open (GsJsonWriter *self, const char *key, char bracket);

/* The same, but all that it holds is on one line: {"a": 1, "b": [2, 3]}. */
void gs_json_open_inline (GsJsonWriter *self, const char *key, char bracket);

void gs_json_close (GsJsonWriter *self, char bracket);
void gs_json_write_string (GsJsonWriter *self, const char *key, const char *text);
void gs_json_write_count (GsJsonWriter *self, const char *key, gint64 count);
void gs_json_write_double (GsJsonWriter *self, const char *key, double number);
