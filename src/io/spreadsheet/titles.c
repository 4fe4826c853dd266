#include "config.h"

#include "io/spreadsheet/titles.h"

#include "io/base/file-text.h"
#include "io/spreadsheet/judge.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_TITLES 10

/* The most fields in a row below the first, or 0 if one of them is @word. */
static guint
measure_rest (const GArray *sample, const char *word)
{
  guint widest = 0;

  for (guint row = 1; row < sample->len; row++)
    {
      for (guint column = 1; column <= gs_sample_count (sample, row); column++)
        if (g_ascii_strcasecmp (gs_sample_get (sample, row, column), word) == 0)
          return 0;
      widest = MAX (widest, gs_sample_get_row (sample, row)->width);
    }
  return widest;
}

/* A title is an unknown word that no cell repeats, or a phrase, on a line narrower than the grid.
 * But a spreadsheet pads a one-word title with empty fields, just as it does a row. */
static gboolean
may_be_title (const GArray *sample, const GsGlossary *glossary, gboolean *is_sure)
{
  const GsSampleRow *row = gs_sample_get_row (sample, 0);
  const char *text = gs_sample_get (sample, 0, 1);
  const gboolean is_phrase = strpbrk (text, " :") != NULL;

  if (*text == '\0' || row->end.unclosed_line != 0 || !gs_glossary_is_unknown (glossary, text)
      || (row->fields->len > 1 && !is_phrase))
    return FALSE;

  const guint width = measure_rest (sample, text);
  guint n_filled = 0, n_known = 0;

  for (guint column = 1; column <= row->fields->len; column++)
    {
      const char *field = gs_sample_get (sample, 0, column);

      n_filled += *field != '\0';
      n_known += !gs_glossary_is_unknown (glossary, field);
    }
  *is_sure = n_known == 0 && (is_phrase || row->width == 1);
  return width > 0 && n_filled < MAX (width, is_phrase ? 2 : 1)
         && (n_known == 0 || row->width < width);
}

static gboolean
ask_if_title (GsSheet *sheet, const char *question, GError **error)
{
  const gsize line = sheet->top.line;

  return gs_sheet_ask (sheet, line, question,
                       (GsSheetAnswer){ _ ("Leave It Out"), { .first_line = line + 1 } },
                       (GsSheetAnswer){ _ ("Read It as Cells"), { .first_line = line } }, error);
}

gboolean
gs_sheet_skip_titles (GsSheet *sheet, GArray *sample, GError **error)
{
  GsCsvCursor *top = &sheet->top;
  gboolean is_sure = FALSE;

  for (int n_titles = 0; n_titles < MAX_TITLES && sample->len > 0; n_titles++)
    {
      while (top->next[strspn (top->next, top->separator == '\t' ? " " : " \t")] == '\n')
        gs_csv_skip_to_line (top, top->line + 1);
      if (top->line < gs_sample_get_row (sample, 0)->start.line && !top->is_fenced)
        return n_titles == 0
               || ask_if_title (sheet,
                                _ ("An empty row under a title could be a gap or a row of ground."),
                                error);
      if (!may_be_title (sample, sheet->glossary, &is_sure))
        break;

      g_autofree char *shown = gs_shorten_text (gs_sample_get (sample, 0, 1));
      g_autofree char *question =
          g_strdup_printf (_ ("“%s” could be a title or a terrain."), shown);

      if (!is_sure)
        return ask_if_title (sheet, question, error);
      gs_opened_map_warn (sheet->opened, _ ("Line %lu: “%s” was taken for a title and left out."),
                          (gulong) top->line, shown);
      *top = gs_sample_get_row (sample, 0)->end;
      g_array_remove_index (sample, 0);
    }
  return TRUE;
}
