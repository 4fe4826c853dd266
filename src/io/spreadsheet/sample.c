#include "io/spreadsheet/sample.h"

#include <math.h>
#include <string.h>

#define SAMPLE_ROWS 500
#define SAMPLE_FIELDS 100000
#define WORDS_OF_SENTENCE 6
#define WORDS_BEFORE_STOP 3

static void
clear_row (gpointer data)
{
  GsSampleRow *row = data;

  g_ptr_array_unref (row->fields);
}

GArray *
gs_sample_new (GsCsvCursor cursor)
{
  GArray *sample = g_array_new (FALSE, FALSE, sizeof (GsSampleRow));
  g_autoptr (GString) field = g_string_new (NULL);

  g_array_set_clear_func (sample, clear_row);
  for (guint n_fields = 0;
       sample->len < SAMPLE_ROWS && n_fields < SAMPLE_FIELDS && gs_csv_next_row (&cursor);)
    {
      GsSampleRow row = { cursor, .fields = g_ptr_array_new_with_free_func (g_free) };
      guint n_kept = 0;

      for (; n_fields < SAMPLE_FIELDS && gs_csv_next_field (&cursor, field); n_fields++)
        {
          g_ptr_array_add (row.fields, g_strdup (field->str));
          n_kept = field->len > 0 ? row.fields->len : n_kept;
        }
      row.end = cursor;
      row.width = row.fields->len;
      g_ptr_array_set_size (row.fields, (int) n_kept);
      if (n_kept > 0)
        g_array_append_val (sample, row);
      else
        clear_row (&row);
    }
  return sample;
}

const char *
gs_sample_get (const GArray *sample, guint row, guint column)
{
  const GPtrArray *fields = gs_sample_get_row (sample, row)->fields;

  return column >= 1 && column <= fields->len ? fields->pdata[column - 1] : "";
}

gboolean
gs_field_is_sentence (const char *field)
{
  guint n_words = 0;

  for (const char *c = field; *c != '\0'; c = g_utf8_next_char (c))
    n_words += (c == field || c[-1] == ' ') && g_unichar_isalpha (g_utf8_get_char (c));
  return n_words >= WORDS_OF_SENTENCE
         || (n_words >= WORDS_BEFORE_STOP && strchr (".!?", field[strlen (field) - 1]) != NULL);
}

gboolean
gs_field_to_whole (const char *field, gint64 *number)
{
  const double farthest = 1e12; /* past the limit, yet safe to add to */
  const char *text = field + (*field == GS_TEXT_MARK);
  char *end = NULL;
  const double value = g_ascii_strtod (text, &end);

  /* 1.000 may be a thousand. */
  if (end == text || *end != '\0' || text[strspn (text, "0123456789+-.eE")] != '\0'
      || value != floor (value) || fabs (value) > farthest || g_str_has_suffix (text, ".000"))
    return FALSE;
  *number = (gint64) value;
  return TRUE;
}
