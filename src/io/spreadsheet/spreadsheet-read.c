#include "config.h"

#include "io/spreadsheet/spreadsheet.h"

#include "core/base/error.h"
#include "io/base/text-decode.h"
#include "io/spreadsheet/grid.h"
#include "io/spreadsheet/heading.h"
#include "io/spreadsheet/list.h"

#include <glib/gi18n.h>

#define FEWEST_UNKNOWN_WORDS 3 /* in every line, for them to be fields and not one name */

static GsOpenedMap *
new_blank_map (const GsScenario *base)
{
  GsScenario *scenario = gs_scenario_copy_rules (base);
  GsMap *map = scenario->map;

  map->notation = GS_NOTATION_OFFSET;
  map->rows_up = FALSE;
  map->bounds = GS_BOX_EMPTY;
  gs_stops_clear_waypoints (scenario->stops);
  return gs_opened_map_new (scenario, GS_MAP_FORMAT_SPREADSHEET);
}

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
      const guint n_words = gs_sample_get_row (split, row)->fields->len;
      gboolean is_known = n_words > 1;

      if (gs_glossary_understands (sheet->glossary, gs_sample_get (whole, row, 1)))
        continue;
      for (guint column = 1; column <= n_words && is_known; column++)
        is_known = !gs_glossary_is_unknown (sheet->glossary, gs_sample_get (split, row, column));
      n_known += is_known;
      n_alike +=
          n_words >= FEWEST_UNKNOWN_WORDS && n_words == gs_sample_get_row (split, 0)->fields->len;
    }
  return 2 * n_known > n_rows || (n_rows > 1 && n_alike == n_rows);
}

static gboolean
read_sheet (GsSheet *sheet, gboolean *has_heading, GError **error)
{
  const GsSheetChoices *choices = &sheet->source->sheet;

  gs_csv_skip_to_line (&sheet->top, choices->first_line);
  sheet->reading->first_line = sheet->top.line;
  *has_heading = gs_heading_find (&sheet->top);
  if (*has_heading)
    return gs_grid_read_own (sheet, error);
  sheet->top.folds_digits = TRUE;
  if (sheet->top.has_no_separator && is_spaced (sheet))
    sheet->top.separator = ' ';

  const gboolean is_chosen = choices->has_kind || gs_sheet_choices_have_columns (choices);

  if (choices->has_kind && choices->kind != GS_SHEET_LIST)
    return gs_grid_read (sheet, error);

  g_autoptr (GArray) sample = gs_sample_new (sheet->top);
  const GsListShape shape = gs_list_find_shape (sample, sheet->glossary);

  if (!is_chosen && shape.verdict == GS_LIST_UNLIKELY)
    return gs_grid_read (sheet, error);
  if (!is_chosen && shape.verdict == GS_LIST_POSSIBLE)
    {
      gs_opened_map_warn (sheet->opened, _ ("Each field was taken for a cell, although the first "
                                            "two columns look like columns and rows."));
      return gs_grid_read (sheet, error);
    }
  if (!is_chosen && shape.verdict == GS_LIST_DOUBTFUL
      && !gs_sheet_ask_kind (
          sheet,
          gs_sample_get_row (sample, shape.first_row - (shape.has_header ? 1 : 0))->start.line,
          _ ("The sheet could have a row for each cell, or a field for each."), GS_SHEET_LIST,
          error))
    return FALSE;
  return gs_list_read (sheet, sample, &shape, error);
}

/* A stand-in, so that the choices that led to @failure can be shown and changed. */
static GsOpenedMap *
ask_about (const GsMapSource *source, GsSheetReading *reading, const GError *failure)
{
  GsOpenedMap *opened = new_blank_map (source->base);

  gs_scenario_set_bounds (opened->scenario, (GsBox){ { 0, 0 }, { 0, 0 } }, NULL);
  if (reading->question == NULL)
    reading->question = g_strdup (failure->message);
  return opened;
}

GsOpenedMap *
gs_spreadsheet_read (const GsMapSource *source, GError **error)
{
  g_return_val_if_fail (source != NULL, NULL);

  g_autoptr (GString) text = gs_text_decode (source->bytes, error);

  if (text == NULL)
    return NULL;

  g_autoptr (GsOpenedMap) opened = new_blank_map (source->base);
  g_autoptr (GsSheetReading) reading = gs_sheet_reading_new ();
  g_autoptr (GsGlossary) glossary = gs_glossary_new (opened);
  g_autoptr (GError) failure = NULL;
  GsSheet sheet = { source,  opened,   opened->scenario->map,
                    reading, glossary, gs_csv_start (text->str) };
  gboolean has_heading = FALSE;

  if (!read_sheet (&sheet, &has_heading, &failure))
    {
      if (!source->can_ask || failure->domain != GS_ERROR
          || (reading->kind == GS_SHEET_GRID && reading->question == NULL && !source->sheet.has_kind
              && source->sheet.first_line == 0))
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return NULL;
        }
      gs_opened_map_free (opened);
      opened = ask_about (source, reading, failure);
    }
  if (!has_heading)
    opened->sheet = g_steal_pointer (&reading);
  return g_steal_pointer (&opened);
}

gboolean
gs_spreadsheet_is_list (GBytes *bytes)
{
  g_return_val_if_fail (bytes != NULL, FALSE);

  g_autoptr (GString) text = gs_text_decode (bytes, NULL);

  if (text == NULL)
    return FALSE;

  const GsCsvCursor cursor = gs_csv_start (text->str);
  g_autoptr (GsOpenedMap) blank = gs_opened_map_new (gs_scenario_new (), GS_MAP_FORMAT_SPREADSHEET);
  g_autoptr (GsGlossary) glossary = gs_glossary_new (blank);
  g_autoptr (GArray) sample = gs_sample_new (cursor);

  return !cursor.has_no_separator
         && gs_list_find_shape (sample, glossary).verdict >= GS_LIST_DOUBTFUL;
}
