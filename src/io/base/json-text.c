#include "io/base/json-text.h"

#include "io/base/json-load.h"

static int
append_piece (const char *piece, size_t length, void *json)
{
  g_string_append_len (json, piece, (gssize) length);
  return 0;
}

void
gs_json_append_string (GString *json, const char *text)
{
  g_return_if_fail (json != NULL && text != NULL);

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (json_t) string = json_string_nocheck (valid);

  json_dump_callback (string, append_piece, json, JSON_ENCODE_ANY);
}

void
gs_json_writer_init (GsJsonWriter *self)
{
  g_return_if_fail (self != NULL);

  *self = (GsJsonWriter){ .json = g_string_new ("{"), .depth = 1, .is_empty = TRUE };
}

GBytes *
gs_json_writer_finish (GsJsonWriter *self)
{
  g_return_val_if_fail (self != NULL && self->depth == 1, NULL);

  gs_json_close (self, '}');
  return g_string_free_to_bytes (g_string_append_c (g_steal_pointer (&self->json), '\n'));
}

GString *
gs_json_begin_line (GsJsonWriter *self, const char *key)
{
  g_string_append_printf (self->json, "%s\n%*s", self->is_empty ? "" : ",", 2 * self->depth, "");
  if (key != NULL)
    g_string_append_printf (self->json, "\"%s\": ", key);
  self->is_empty = FALSE;
  return self->json;
}

void
gs_json_open (GsJsonWriter *self, const char *key, char bracket)
{
  g_string_append_c (gs_json_begin_line (self, key), bracket);
  self->depth++;
  self->is_empty = TRUE;
}

void
gs_json_close (GsJsonWriter *self, char bracket)
{
  self->depth--;
  if (!self->is_empty)
    g_string_append_printf (self->json, "\n%*s", 2 * self->depth, "");
  g_string_append_c (self->json, bracket);
  self->is_empty = FALSE;
}

void
gs_json_write_string (GsJsonWriter *self, const char *key, const char *text)
{
  gs_json_append_string (gs_json_begin_line (self, key), text);
}

void
gs_json_write_count (GsJsonWriter *self, const char *key, int count)
{
  g_string_append_printf (gs_json_begin_line (self, key), "%d", count);
}

void
gs_json_write_double (GsJsonWriter *self, const char *key, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (gs_json_begin_line (self, key), g_ascii_dtostr (digits, sizeof digits, number));
}

void
gs_json_write_plain (GsJsonWriter *self, const char *key, const char *text)
{
  g_string_append (g_string_append_c (gs_json_begin_line (self, key), '"'), text);
  g_string_append_c (self->json, '"');
}
