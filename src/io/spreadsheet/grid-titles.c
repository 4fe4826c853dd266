#include "config.h"

#include "io/spreadsheet/grid-titles.h"

#include "io/base/draft.h"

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

  /* A spreadsheet pads a one-word title with empty fields, just as it does a row. */
  return is_phrase || n_fields == 1 ? LINE_TITLE : LINE_TITLE_OR_ROW;
}

gboolean
gs_titles_skip (GsSheet *sheet, GError **error)
{
  g_return_val_if_fail (sheet != NULL, FALSE);

  g_autoptr (GString) text = g_string_new (NULL);
  GsCsvCursor ahead = sheet->top;

  for (int n_titles = 0; n_titles < MAX_TITLES && gs_csv_next_row (&ahead); sheet->top = ahead)
    {
      const gsize line = ahead.line;
      const LineKind kind = classify_line (&ahead, sheet->glossary, text);

      if (kind == LINE_ROW || (kind == LINE_EMPTY_FIELDS && n_titles == 0))
        return TRUE;
      if (kind == LINE_BLANK)
        continue;

      g_autofree char *shown = gs_shorten_text (text->str);
      g_autofree char *question =
          kind == LINE_EMPTY_FIELDS
              ? g_strdup (_ ("An empty row under a title could be a gap or a row of ground."))
              : g_strdup_printf (_ ("“%s” could be a title or a terrain."), shown);

      n_titles++;
      if (kind == LINE_TITLE)
        gs_opened_map_warn (sheet->opened, _ ("Line %lu: “%s” was taken for a title and left out."),
                            (gulong) line, shown);
      else if (!gs_sheet_ask (sheet, line, question,
                              (GsSheetAnswer){ _ ("Leave It Out"), .first_line = line + 1 },
                              (GsSheetAnswer){ _ ("Read It as Cells"), .first_line = line }, error))
        return FALSE;
    }
  return TRUE;
}
