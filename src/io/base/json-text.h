/* Writes JSON as text, one entry to a line, so that a change makes a small diff and no tree is
 * built for a large map.
 */
#pragma once

#include <glib.h>

/* Appends @text in quotes. */
void gs_json_append_string (GString *json, const char *text);

typedef struct
{
  GString *json;
  int depth;
  gboolean is_empty; /* nothing is in the innermost list or object yet */
} GsJsonWriter;

#define gs_json_writer_need_version(writer, version)

/* These open and close the outermost object. */
void gs_json_writer_init (GsJsonWriter *self);
GBytes *gs_json_writer_finish (GsJsonWriter *self);

/* Starts a line, to which the caller appends one value. In all of these, @key is NULL in a list. */
GString *gs_json_begin_line (GsJsonWriter *self, const char *key);

void gs_json_open (GsJsonWriter *self, const char *key, char bracket);
void gs_json_close (GsJsonWriter *self, char bracket);
void gs_json_write_string (GsJsonWriter *self, const char *key, const char *text);
void gs_json_write_count (GsJsonWriter *self, const char *key, int count);
void gs_json_write_double (GsJsonWriter *self, const char *key, double number);

/* For long text that needs no escapes. */
void gs_json_write_plain (GsJsonWriter *self, const char *key, const char *text);
