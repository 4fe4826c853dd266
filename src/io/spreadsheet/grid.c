#include "config.h"

#include "io/spreadsheet/grid.h"

#include "io/base/draft.h"
#include "io/base/layer-rows.h"
#include "io/base/text-decode.h"
#include "io/spreadsheet/grid-margins.h"
#include "io/spreadsheet/judge.h"
#include "io/spreadsheet/own-sheet.h"

#include <glib/gi18n.h>

typedef struct
{
  GsSheet *sheet;
  GString *field;
  gboolean has_heading;
  GsMargins margins;
  gint64 columns;
  gint64 rows;
  gsize last_line; /* where the last of them begins */
  gboolean is_ragged;
} Grid;

/* Whether the sheet says how far it reaches, so that empty fields beyond are only padding. */
static gboolean
is_framed (const Grid *grid)
{
  return grid->has_heading || grid->sheet->reading->kind == GS_SHEET_NUMBERED;
}

/* Takes a row, and returns how many cells it has: 0 for a blank line. */
static gint64
measure_row (const Grid *grid, GsCsvCursor *cursor)
{
  gint64 n_fields = 0, last_filled = 0;

  while (n_fields <= GS_MAX_CELLS && gs_csv_next_field (cursor, grid->field))
    {
      n_fields++;
      if (grid->field->len > 0)
        last_filled = n_fields;
    }
  if (last_filled > 0 && grid->sheet->reading->kind == GS_SHEET_NUMBERED)
    return MAX (last_filled - grid->margins.has_side, MAX (grid->margins.n_columns, 1));
  return (is_framed (grid) || n_fields == 1) && !cursor->is_in_row ? last_filled : n_fields;
}

/* Moves to the next row. Beside a margin, one without a number is only a gap. */
static gboolean
next_row (const Grid *grid, GsCsvCursor *cursor)
{
  while (gs_csv_next_row (cursor))
    {
      GsCsvCursor ahead = *cursor;

      if (!grid->margins.has_side || measure_row (grid, &ahead) != 0)
        return TRUE;
      *cursor = ahead;
    }
  return FALSE;
}

static GsBox
get_box (const Grid *grid)
{
  return (GsBox){ grid->margins.first,
                  { grid->margins.first.column + grid->columns - 1,
                    grid->margins.first.row + grid->rows - 1 } };
}

static gboolean
check_size (const Grid *grid, GError **error)
{
  return gs_map_set_bounds (grid->sheet->map, get_box (grid), error)
         && gs_check_file_chunks (((grid->columns - 1) / GS_CHUNK_SIZE + 1)
                                      * ((grid->rows - 1) / GS_CHUNK_SIZE + 1),
                                  error);
}

/* Whether the row at @cursor is one unknown phrase under a grid, as a credit or a key is. */
static gboolean
is_note (const Grid *grid, GsCsvCursor cursor)
{
  if (grid->has_heading || grid->columns < 2 || !gs_csv_next_field (&cursor, grid->field)
      || strchr (grid->field->str, ' ') == strrchr (grid->field->str, ' ')
      || !gs_glossary_is_unknown (grid->sheet->glossary, grid->field->str))
    return FALSE;
  while (gs_csv_next_field (&cursor, grid->field))
    if (grid->field->len > 0)
      return FALSE;
  return TRUE;
}

/* Sets the bounds, so that a sheet past the limits is refused before any cell is painted. */
static gboolean
measure (Grid *grid, GError **error)
{
  GsCsvCursor cursor = grid->sheet->top;
  gsize first_gap = 0, first_note = 0;

  for (gint64 row = 1; next_row (grid, &cursor); row++)
    {
      const gsize line = cursor.line;
      const gboolean is_aside = is_note (grid, cursor);
      const gint64 columns = measure_row (grid, &cursor);

      if (is_aside && first_note == 0)
        first_note = line;
      if (cursor.unclosed_line != 0)
        return gs_fail (error, GS_ERROR_FORMAT, _ ("A quote is opened and never closed"))
               || gs_blame_line (error, cursor.unclosed_line);
      if (grid->margins.n_columns > 0 && columns > grid->margins.n_columns)
        return gs_fail (error, GS_ERROR_FORMAT, _ ("The row is longer than the margin above it"))
               || gs_blame_line (error, line);
      if (columns == 0 || is_aside)
        continue;
      first_note = 0;
      grid->last_line = line;
      if (first_gap == 0 && row > grid->rows + 1)
        first_gap = line - (gsize) (row - grid->rows - 1);
      grid->is_ragged |= grid->columns != 0 && columns != grid->columns;
      grid->columns = MAX (grid->columns, columns);
      grid->rows = row;
      if (!check_size (grid, error))
        return gs_blame_line (error, line);
    }
  if (first_note != 0)
    gs_opened_map_warn (grid->sheet->opened, _ ("From line %lu on, the sheet was taken for notes."),
                        (gulong) first_note);
  if (first_gap != 0)
    gs_opened_map_warn (grid->sheet->opened,
                        _ ("Line %lu is empty, and was taken for a row of ground."),
                        (gulong) first_gap);
  return grid->rows > 0 || gs_fail (error, GS_ERROR_FORMAT, _ ("The file has no cells in it"));
}

static gboolean
read_row (Grid *grid, GsCsvCursor *cursor, gint64 row, guint16 *values, GError **error)
{
  next_row (grid, cursor);

  const gsize line = cursor->line;

  if (grid->margins.has_side && gs_csv_next_field (cursor, grid->field)
      && !gs_margins_check_side (&grid->margins, grid->sheet->map, grid->field->str, row, error))
    return gs_blame_line (error, line);
  g_string_truncate (grid->field, 0);
  for (gint64 column = 0; gs_csv_next_field (cursor, grid->field) || column < grid->columns;
       column++, g_string_truncate (grid->field, 0))
    {
      guint16 terrain = 0;

      if (grid->field->len > 0)
        terrain = gs_glossary_resolve (grid->sheet->glossary, grid->field->str, "", line, error);
      if (grid->field->len > 0 && terrain == 0)
        {
          /* Translators: the cause of an error follows. */
          g_prefix_error (error, _ ("Line %lu, field %lu: "), (gulong) line,
                          (gulong) (column + 1 + grid->margins.has_side));
          return FALSE;
        }
      if (column < grid->columns)
        values[column] = grid->has_heading && terrain == grid->sheet->map->ground ? 0 : terrain;
    }
  return TRUE;
}

/* Around a sheet that is filled in, an empty margin is more likely stray separators than ground. */
static void
warn_of_margin (const Grid *grid)
{
  const GsMap *map = grid->sheet->map;
  const GsBox filled = gs_layer_get_extent (map->cells);
  const gboolean is_dense = 4 * gs_layer_count (map->cells) > 3 * gs_box_count (filled);

  if (!is_framed (grid) && is_dense && gs_cell_equal (filled.first, grid->margins.first)
      && !gs_box_equal (filled, map->bounds))
    gs_opened_map_warn (grid->sheet->opened,
                        _ ("The empty fields to the right of the grid or below it "
                           "were taken for ground."));
}

static gboolean
paint (Grid *grid, GError **error)
{
  g_autofree guint16 *values = g_new0 (guint16, grid->columns);
  GsCsvCursor cursor = grid->sheet->top;

  for (GsCell cell = grid->margins.first; cell.row < grid->margins.first.row + grid->rows;
       cell.row++)
    {
      if (g_cancellable_set_error_if_cancelled (grid->sheet->source->cancellable, error)
          || !read_row (grid, &cursor, cell.row, values, error))
        return FALSE;
      gs_layer_set_run (grid->sheet->map->cells, cell, grid->columns, values);
    }
  warn_of_margin (grid);
  gs_place_markers_in_corners (grid->sheet->opened->scenario);
  return TRUE;
}

gboolean
gs_grid_read (GsSheet *sheet, GArray *sample, GError **error)
{
  g_return_val_if_fail (sheet != NULL && sample != NULL, FALSE);

  const GsSheetChoices *choices = &sheet->source->sheet;
  g_autoptr (GString) field = g_string_new (NULL);
  Grid grid = { sheet, field };

  sheet->reading->kind = choices->kind;
  if (!gs_margins_read (sheet, sample, &grid.margins, error) || !measure (&grid, error))
    return FALSE;

  while (sample->len > 0
         && gs_sample_get_row (sample, sample->len - 1)->start.line > grid.last_line)
    g_array_set_size (sample, sample->len - 1);

  const gboolean is_block = grid.columns > 1 && grid.rows > 1 && !grid.is_ragged;

  if (!choices->has_kind
      && !gs_judge_grid (sheet, sample, 1 + grid.margins.has_side, is_block, error))
    return FALSE;
  if (gs_sample_has_codes (sample, 0, 1 + grid.margins.has_side, G_MAXUINT))
    gs_glossary_use_codes (sheet->glossary);
  return paint (&grid, error);
}

gboolean
gs_grid_read_own (GsSheet *sheet, GError **error)
{
  g_return_val_if_fail (sheet != NULL, FALSE);

  const gsize line = sheet->top.line;
  g_autoptr (GString) field = g_string_new (NULL);
  Grid grid = { sheet, field, .has_heading = TRUE };

  if (!gs_heading_read (&sheet->top, sheet->opened->scenario, sheet->glossary, &grid.margins.first,
                        error))
    return gs_blame_line (error, line);
  return measure (&grid, error) && paint (&grid, error);
}
