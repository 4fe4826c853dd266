#include "cli/report.h"

#include "cli/command.h"
#include "core/base/amount-text.h"

#define PRINT_SIZE 65536
#define GUTTER 2

GsReport
gs_report_begin (const GsMap *map, gboolean is_json)
{
  GsReport report = { map, is_json, { g_string_new (NULL) } };

  gs_report_open (&report, NULL, '{');
  return report;
}

/* Prints what it holds, if that is more than @kept bytes. Returns the text to go on with. */
static GString *
print (GsReport *self, gsize kept)
{
  GString *text = self->writer.json;

  if (text->len <= kept)
    return text;
  if (self->error == NULL)
    gs_command_print (text->str, text->len, NULL, &self->error);
  return g_string_truncate (text, 0);
}

gboolean
gs_report_end (GsReport *self, GError **error)
{
  gs_report_close (self, '}');
  g_string_append (self->writer.json, self->is_json ? "\n" : "");
  g_string_free (print (self, 0), TRUE);
  if (self->error == NULL)
    return TRUE;
  g_propagate_error (error, self->error);
  return FALSE;
}

/* Returns the text, for the value to be appended. */
static GString *
begin_value (GsReport *self, const char *key)
{
  print (self, PRINT_SIZE);
  return gs_json_begin_line (&self->writer, key);
}

void
gs_report_open (GsReport *self, const char *key, char bracket)
{
  if (self->is_json)
    gs_json_open_inline (&self->writer, key, bracket);
}

void
gs_report_close (GsReport *self, char bracket)
{
  if (self->is_json)
    gs_json_close (&self->writer, bracket);
}

void
gs_report_literal (GsReport *self, const char *key, const char *json)
{
  if (self->is_json)
    g_string_append (begin_value (self, key), json != NULL ? json : "null");
}

void
gs_report_string (GsReport *self, const char *key, const char *text)
{
  if (text == NULL)
    gs_report_literal (self, key, NULL);
  else if (self->is_json)
    gs_json_append_string (begin_value (self, key), text);
}

void
gs_report_flag (GsReport *self, const char *key, gboolean flag)
{
  gs_report_literal (self, key, flag ? "true" : "false");
}

void
gs_report_count (GsReport *self, const char *key, gint64 count)
{
  if (self->is_json)
    g_string_append_printf (begin_value (self, key), "%" G_GINT64_FORMAT, count);
}

void
gs_report_cell (GsReport *self, const char *key, GsCell cell)
{
  g_autofree char *text = self->is_json ? gs_map_cell_to_text (self->map, cell) : NULL;

  gs_report_string (self, key, text);
}

void
gs_report_amount (GsReport *self, const char *key, gboolean is_known, GsAmount amount)
{
  g_autofree char *number = self->is_json && is_known ? gs_amount_to_decimal (amount) : NULL;

  gs_report_literal (self, key, number);
}

void
gs_report_number (GsReport *self, const char *key, const char *format, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  gs_report_literal (self, key, g_ascii_formatd (digits, sizeof digits, format, number));
}

void
gs_report_line (GsReport *self, const char *format, ...)
{
  va_list arguments;

  if (self->is_json)
    return;
  va_start (arguments, format);
  g_string_append_vprintf (print (self, PRINT_SIZE), format, arguments);
  va_end (arguments);
  if (!g_str_has_suffix (format, "\n"))
    g_string_append_c (self->writer.json, '\n');
}

/* In the columns of a terminal. */
static int
measure_text (const char *text)
{
  int width = 0;

  for (const char *next = text; *next != '\0'; next = g_utf8_next_char (next))
    if (!g_unichar_iszerowidth (g_utf8_get_char (next)))
      width += 1 + g_unichar_iswide (g_utf8_get_char (next));
  return width;
}

void
gs_report_table (GsReport *self, const GPtrArray *texts, guint n_columns)
{
  g_autofree int *widths = g_new0 (int, n_columns);

  for (guint i = 0; i < texts->len; i++)
    widths[i % n_columns] = MAX (widths[i % n_columns], measure_text (texts->pdata[i]));
  for (guint i = 0; i < texts->len && !self->is_json; i++)
    {
      const char *text = texts->pdata[i];
      const int room = widths[i % n_columns] - measure_text (text);

      if (i % n_columns == 0)
        g_string_append_printf (self->writer.json, "%s%*s", text, room, "");
      else
        g_string_append_printf (self->writer.json, "%*s%s", room + GUTTER, "", text);
      if ((i + 1) % n_columns == 0)
        g_string_append_c (self->writer.json, '\n');
    }
}
