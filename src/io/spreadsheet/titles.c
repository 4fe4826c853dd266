#include "config.h"

#include "io/spreadsheet/titles.h"

#include "core/error.h"
#include "io/store/text-decode.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_TITLES 10

typedef enum
{
  LINE_BLANK,
  LINE_EMPTY_FIELDS,
  LINE_TITLE,
  LINE_TITLE_OR_ROW,
  LINE_ROW,
} LineKind;

/* The most fields in any row from @cursor on, or 0 if one of them is @word. */
static gsize
measure_rest (GsCsvCursor cursor, const char *word)
{
  g_autoptr (GString) field = g_string_new (NULL);
  gsize widest = 0;

  while (gs_csv_next_row (&cursor))
    for (gsize count = 1; gs_csv_next_field (&cursor, field); count++)
      {
        if (g_ascii_strcasecmp (field->str, word) == 0)
          return 0;
        widest = MAX (widest, count);
      }
  return widest;
}

/* Takes the line at @cursor, and puts its first field in @text. */
static LineKind
classify_line (GsCsvCursor *cursor, const GsGlossary *glossary, GString *text)
{
  g_autoptr (GString) field = g_string_new (NULL);
  gsize n_fields = 1, n_filled = 0, n_known = 0;

  gs_csv_next_field (cursor, text);
  for (; gs_csv_next_field (cursor, field); n_fields++)
    {
      n_filled += field->len > 0;
      if (field->len > 0 && n_known == 0)
        n_known += !gs_glossary_is_unknown (glossary, field->str);
    }
  if (text->len == 0 && n_filled == 0)
    return n_fields == 1 ? LINE_BLANK : LINE_EMPTY_FIELDS;
  if (text->len == 0 || cursor->unclosed_line != 0 || !gs_glossary_is_unknown (glossary, text->str))
    return LINE_ROW;

  const gboolean is_phrase = strpbrk (text->str, " :") != NULL;
  const gsize width = n_filled == 0 || is_phrase ? measure_rest (*cursor, text->str) : 0;

  if (width == 0 || n_filled + 1 >= MAX (width, is_phrase ? 2 : 1))
    return LINE_ROW;
  if (n_known > 0)
    return n_fields < width ? LINE_TITLE_OR_ROW : LINE_ROW;
  if (is_phrase || n_fields == 1)
    return LINE_TITLE;

  /* A spreadsheet pads a one-word title with empty fields, just as it does a row. */
  return g_unichar_isupper (g_utf8_get_char (text->str)) ? LINE_TITLE_OR_ROW : LINE_ROW;
}

gboolean
gs_titles_skip (GsCsvCursor *cursor, const GsGlossary *glossary, GsOpenedMap *opened,
                GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GsCsvCursor ahead = *cursor;

  for (int n_titles = 0; n_titles < MAX_TITLES && gs_csv_next_row (&ahead); *cursor = ahead)
    {
      const LineKind kind = classify_line (&ahead, glossary, text);

      if (kind == LINE_ROW || (kind == LINE_EMPTY_FIELDS && n_titles == 0))
        return TRUE;
      if (kind == LINE_TITLE)
        {
          gs_opened_map_warn (opened, _ ("Line %lu: “%s” was taken for a title and left out."),
                              (gulong) cursor->line, text->str);
          n_titles++;
        }
      else if (kind == LINE_TITLE_OR_ROW)
        return gs_fail (error, GS_ERROR_FORMAT,
                        _ ("“%s” could be a title or a terrain. Delete the line, or put an "
                           "apostrophe before the terrain’s name."),
                        text->str)
               || gs_blame_line (error, cursor->line);
      else if (kind == LINE_EMPTY_FIELDS)
        return gs_fail (error, GS_ERROR_FORMAT,
                        _ ("An empty row under a title could be a gap or a row of ground. Delete "
                           "the gap, or the title."))
               || gs_blame_line (error, cursor->line);
    }
  return TRUE;
}
