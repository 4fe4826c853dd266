#include "io/base/json-text.h"

#include "io/base/json-load.h"

static gboolean
is_plain_ascii (const char *text)
{
  while (*text >= ' ' && *text <= '~' && *text != '"' && *text != '\\')
    text++;
  return *text == '\0';
}

void
gs_json_append_string (GString *json, const char *text)
{
  g_return_if_fail (json != NULL && text != NULL);

  /* Keys, most names and a picture's megabytes of Base64 need no escapes, and so no copies. */
  if (is_plain_ascii (text))
    {
      g_string_append_c (g_string_append (g_string_append_c (json, '"'), text), '"');
      return;
    }

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (json_t) string = json_string_nocheck (valid);
  g_autofree char *quoted = json_dumps (string, JSON_ENCODE_ANY);

  g_string_append (json, quoted);
}

/* Starts the line of an entry or of a closing bracket, unless all is on one line here. */
static void
break_line (GsJsonWriter *self, int indent)
{
  if (self->inline_depth == 0 && self->depth > 0)
    g_string_append_printf (self->json, "\n%*s", 2 * indent, "");
}

GString *
gs_json_begin_line (GsJsonWriter *self, const char *key)
{
  if (self->has_entries && self->depth > 0)
    g_string_append (self->json, self->inline_depth > 0 ? ", " : ",");
  break_line (self, self->depth);
  if (key != NULL)
    {
      gs_json_append_string (self->json, key);
      g_string_append (self->json, ": ");
    }
  self->has_entries = TRUE;
  return self->json;
}

void
gs_json_open (GsJsonWriter *self, const char *key, char bracket)
{
  g_string_append_c (gs_json_begin_line (self, key), bracket);
  self->depth++;
  self->has_entries = FALSE;
}

void
gs_json_open_inline (GsJsonWriter *self, const char *key, char bracket)
{
  gs_json_open (self, key, bracket);
  if (self->inline_depth == 0)
    self->inline_depth = self->depth;
}

void
gs_json_close (GsJsonWriter *self, char bracket)
{
  if (self->has_entries)
    break_line (self, self->depth - 1);
  g_string_append_c (self->json, bracket);
  if (self->inline_depth == self->depth)
    self->inline_depth = 0;
  self->depth--;
  self->has_entries = TRUE;
}

void
gs_json_write_string (GsJsonWriter *self, const char *key, const char *text)
{
  gs_json_append_string (gs_json_begin_line (self, key), text);
}

void
gs_json_write_count (GsJsonWriter *self, const char *key, gint64 count)
{
  g_string_append_printf (gs_json_begin_line (self, key), "%" G_GINT64_FORMAT, count);
}

void
gs_json_write_double (GsJsonWriter *self, const char *key, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (gs_json_begin_line (self, key), g_ascii_dtostr (digits, sizeof digits, number));
}
