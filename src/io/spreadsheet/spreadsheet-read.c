#include "config.h"

#include "io/spreadsheet/spreadsheet.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "io/base/draft.h"
#include "io/spreadsheet/excerpt.h"
#include "io/spreadsheet/grid.h"
#include "io/spreadsheet/judge.h"
#include "io/spreadsheet/list.h"
#include "io/spreadsheet/own-sheet.h"

#include <glib/gi18n.h>

#define FEWEST_UNKNOWN_WORDS 3 /* in every line, for them to be fields and not one name */

/* Spaces are also in names and in "1 1/2", so they separate only where whole lines make no sense.
 */
static gboolean
is_spaced (const GsSheet *sheet)
{
  GsCsvCursor cursor = sheet->top;
  g_autoptr (GArray) whole = gs_sample_new (cursor);

  cursor.separator = ' ';

  g_autoptr (GArray) split = gs_sample_new (cursor);
  const guint n_rows = MIN (whole->len, split->len);
  guint n_known = 0, n_alike = 0;

  for (guint row = 0; row < n_rows; row++)
    {
      const guint n_words = gs_sample_count (split, row);
      const char *line = gs_sample_get (whole, row, 1);
      gboolean is_known = n_words > 1;
      GsAmount cost;

      if (gs_glossary_find (sheet->glossary, line) != 0 || gs_cost_parse (line, FALSE, &cost, NULL))
        continue;
      for (guint column = 1; column <= n_words && is_known; column++)
        is_known = !gs_glossary_is_unknown (sheet->glossary, gs_sample_get (split, row, column));
      n_known += is_known;
      n_alike += n_words >= FEWEST_UNKNOWN_WORDS && n_words == gs_sample_count (split, 0);
    }
  return 2 * n_known > n_rows || (n_rows > 1 && n_alike == n_rows);
}

static gboolean
read_foreign (GsSheet *sheet, GError **error)
{
  sheet->opened->layout_is_guessed = TRUE;
  sheet->top.folds_digits = TRUE;
  if (sheet->top.has_no_separator && is_spaced (sheet))
    sheet->top.separator = ' ';

  g_autoptr (GArray) sample = gs_sample_new (sheet->top);
  GsListShape shape = gs_list_find_shape (sample, sheet->glossary);

  if (sheet->choices->has_kind)
    shape.verdict = sheet->choices->kind == GS_SHEET_LIST ? GS_LIST_SURE : GS_LIST_UNLIKELY;
  else if (gs_sheet_choices_have_columns (sheet->choices))
    shape.verdict = GS_LIST_SURE;
  gs_sheet_describe_columns (sheet->reading, &shape);

  if (shape.verdict == GS_LIST_SURE)
    return gs_list_read (sheet, &shape, error);
  if (shape.verdict == GS_LIST_DOUBTFUL)
    return gs_sheet_ask_if_list (
        sheet, gs_list_get_first_line (&shape),
        _ ("The sheet could have a row for each cell, or a field for each."), error);
  if (shape.verdict == GS_LIST_POSSIBLE)
    gs_opened_map_warn (sheet->opened, _ ("Each field was taken for a cell, although the first "
                                          "two columns look like columns and rows."));
  return gs_grid_read (sheet, sample, error);
}

/* Whether another choice could mend it. A fault in a plain grid can only be mended in the file. */
static gboolean
can_be_asked (const GsSheet *sheet, const GError *failure)
{
  return sheet->source->can_ask && failure->domain == GS_ERROR
         && (sheet->reading->kind != GS_SHEET_GRID || sheet->reading->answers[0].title != NULL
             || sheet->choices->has_kind || sheet->choices->first_line != 0);
}

GsOpenedMap *
gs_spreadsheet_read (const char *text, const GsMapSource *source, GError **error)
{
  g_return_val_if_fail (text != NULL && source != NULL, NULL);

  g_autoptr (GsOpenedMap) opened =
      gs_opened_map_new_blank (source->base, GS_MAP_FORMAT_SPREADSHEET);
  g_autoptr (GsSheetReading) reading = gs_sheet_reading_new ();
  g_autoptr (GsGlossary) glossary = gs_glossary_new (opened, source->base->map->terrains);
  g_autoptr (GError) failure = NULL;
  GsSheet sheet = { .source = source,
                    .choices = &source->sheet,
                    .opened = opened,
                    .map = opened->scenario->map,
                    .reading = reading,
                    .glossary = glossary,
                    .top = gs_csv_start (text) };

  gs_csv_skip_to_line (&sheet.top, source->sheet.first_line);
  reading->first_line = sheet.top.line;

  const gboolean has_heading = gs_heading_find (&sheet.top);

  if (has_heading ? gs_grid_read_own (&sheet, &failure) : read_foreign (&sheet, &failure))
    {
      gs_glossary_warn_of_guesses (glossary);
      gs_extend_paces (opened->scenario, source->base->map, NULL);
    }
  else if (has_heading || !can_be_asked (&sheet, failure))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }
  else
    {
      gs_opened_map_free (opened);
      opened = gs_opened_map_new_blank (source->base, GS_MAP_FORMAT_SPREADSHEET);
      gs_scenario_set_bounds (opened->scenario, (GsBox){ { 0, 0 }, { 0, 0 } }, NULL);
      reading->question = g_strdup (failure->message);
    }
  if (!has_heading)
    opened->sheet = g_steal_pointer (&reading);
  return g_steal_pointer (&opened);
}

gboolean
gs_spreadsheet_is_list (const char *text)
{
  g_return_val_if_fail (text != NULL, FALSE);

  const GsCsvCursor cursor = gs_csv_start (text);
  g_autoptr (GsOpenedMap) blank = gs_opened_map_new (gs_scenario_new (), GS_MAP_FORMAT_SPREADSHEET);
  g_autoptr (GsGlossary) glossary = gs_glossary_new (blank, blank->scenario->map->terrains);
  g_autoptr (GArray) sample = gs_sample_new (cursor);

  return !cursor.has_no_separator
         && gs_list_find_shape (sample, glossary).verdict >= GS_LIST_DOUBTFUL;
}
