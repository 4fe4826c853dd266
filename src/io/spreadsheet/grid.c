#include "config.h"

#include "io/spreadsheet/grid.h"

#include "core/grid/label.h"
#include "io/base/draft.h"
#include "io/base/layer-rows.h"
#include "io/base/text-decode.h"
#include "io/spreadsheet/judge.h"
#include "io/spreadsheet/own-sheet.h"
#include "io/spreadsheet/titles.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_LETTERS 3
#define FEWEST_ALONE 3 /* numbers in a row, for one margin without the other to be suspected */

/* Fields that count up or down by one. */
typedef struct
{
  gint64 first;
  gint64 step;
  gint64 length;
  gboolean has_letters;
  gboolean is_broken;
} Run;

typedef struct
{
  GsSheet *sheet;
  GString *field;
  gboolean has_heading;
  Run top; /* the margins, of length 0 where there is none */
  Run side;
  gboolean has_side;
  GsCell first;
  gint64 columns;
  gint64 rows;
  gsize last_line; /* where the last of them begins */
  gboolean is_ragged;
} Grid;

static gboolean
read_number (const char *field, gboolean has_letters, gint64 *number)
{
  if (!has_letters)
    return gs_field_to_whole (field, number);

  g_autofree char *label = g_strconcat (field, "1", NULL);
  gint64 row = 0;

  return strlen (field) <= MAX_LETTERS && gs_label_parse (GS_LABELS_LETTERS, label, number, &row)
         && row == 1;
}

static void
extend (Run *run, const char *field)
{
  gint64 number = 0;

  if (run->length == 0)
    run->has_letters = g_ascii_isalpha (*field);
  run->is_broken |= !read_number (field, run->has_letters, &number);
  if (run->length == 0)
    run->first = number;
  else if (run->length == 1)
    run->step = number < run->first ? -1 : 1;
  run->is_broken |= number != run->first + run->step * run->length++;
}

/* Along the first row, or else down the first column, less @n_skipped fields. */
static Run
read_run (const GArray *sample, gboolean is_top, guint n_skipped)
{
  const guint end = is_top ? gs_sample_count (sample, 0) : sample->len;
  Run run = { 0 };

  for (guint i = n_skipped; i < end && !run.is_broken; i++)
    extend (&run, is_top ? gs_sample_get (sample, 0, i + 1) : gs_sample_get (sample, i, 1));

  /* Only rows may count down, and letters that count up start at A. */
  run.is_broken |= run.length < 2 || (run.step < 0 ? is_top : run.has_letters && run.first != 1);
  return run;
}

static gboolean
has_only_words (const GArray *sample, guint first_row, guint first_column)
{
  gboolean has_any = FALSE;

  for (guint row = first_row; row < sample->len; row++)
    for (guint column = first_column; column <= gs_sample_count (sample, row); column++)
      {
        if (g_ascii_isdigit (*gs_sample_get (sample, row, column)))
          return FALSE;
        has_any = TRUE;
      }
  return has_any;
}

/* Numbers the map as the margins do. */
static void
number_cells (Grid *grid)
{
  GsSheet *sheet = grid->sheet;
  GsMap *map = sheet->map;
  const gint64 first_row = grid->has_side ? grid->side.first : grid->top.first;

  map->rows_up = grid->side.step < 0;
  grid->first.column = grid->top.length > 0 ? grid->top.first : MIN (grid->side.first, 1);
  grid->first.row = map->rows_up ? -first_row : first_row;
  if (grid->top.has_letters || grid->side.has_letters)
    {
      map->notation = GS_NOTATION_LABEL;
      map->labels = GS_LABELS_LETTERS;
      map->row_first = !grid->top.has_letters;
    }
  else if (sheet->source->base->map->notation == GS_NOTATION_LABEL)
    map->notation = GS_NOTATION_LABEL;
  sheet->reading->kind = GS_SHEET_NUMBERED;
  gs_opened_map_warn (sheet->opened, _ ("The margins were taken for the numbers of the cells."));
}

/* Finds the numbers or letters of the columns and rows. Moves the top of the sheet past the top
 * margin, and takes that out of @sample. */
static gboolean
read_margins (Grid *grid, GArray *sample, GError **error)
{
  GsSheet *sheet = grid->sheet;
  gboolean is_sure = sheet->choices->has_kind;

  if (sample->len == 0 || (is_sure && sheet->choices->kind == GS_SHEET_GRID))
    return TRUE;

  /* Between spaces, the empty corner is no field. */
  const GsSampleRow *first = gs_sample_get_row (sample, 0);
  const gboolean lacks_corner = sheet->top.separator == ' ' && sample->len > 1
                                && first->fields->len < gs_sample_count (sample, 1);
  const Run top = read_run (sample, TRUE, !lacks_corner), side = read_run (sample, FALSE, 1);
  const Run top_alone = read_run (sample, TRUE, 0), side_alone = read_run (sample, FALSE, 0);
  const char *corner = gs_sample_get (sample, 0, 1);
  const gboolean has_open_corner =
      lacks_corner || *corner == '\0' || gs_glossary_is_unknown (sheet->glossary, corner);
  const gboolean frames_words = has_only_words (sample, 1, 2);

  /* Numbers among numbers are costs, unless the corner shows that they are not. */
  if (!top.is_broken && !side.is_broken
      && (is_sure || has_open_corner || top.has_letters || frames_words))
    {
      grid->top = top;
      grid->side = side;
      is_sure |= has_open_corner || top.has_letters;
    }
  else if (!top_alone.is_broken && sample->len > 1
           && (is_sure || top_alone.has_letters
               || (top_alone.length >= FEWEST_ALONE && has_only_words (sample, 1, 1))))
    {
      grid->top = top_alone;
      is_sure |= top_alone.has_letters && top_alone.length >= FEWEST_ALONE;
    }
  else if (!side_alone.is_broken
           && (is_sure || (side_alone.length >= FEWEST_ALONE && has_only_words (sample, 0, 2))))
    grid->side = side_alone;
  else if (*corner == '\0' && !top.is_broken && top.length >= FEWEST_ALONE && sample->len > 1
           && (top.has_letters || frames_words || side.length >= FEWEST_ALONE))
    {
      /* The side has a slip in it or a key below it, which the reading of its rows will name. */
      grid->top = top;
      grid->side = side;
      is_sure |= top.has_letters || frames_words;
    }
  else if (is_sure)
    return gs_fail (error, GS_ERROR_FORMAT,
                    _ ("Neither the first row nor the first column counts 1, 2, 3 or A, B, C"))
           || gs_blame_line (error, first->start.line);
  else
    return TRUE;

  if (!is_sure)
    return gs_sheet_ask (sheet, first->start.line,
                         _ ("The numbers at the edge of the sheet could be a margin or costs."),
                         (GsSheetAnswer){ _ ("A Margin"), { TRUE, GS_SHEET_NUMBERED } },
                         gs_answer_with_kind (GS_SHEET_GRID), error);
  if (grid->top.length > 0)
    {
      sheet->top = first->end;
      g_array_remove_index (sample, 0);
    }
  grid->has_side = grid->side.length > 0;
  number_cells (grid);
  return TRUE;
}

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
    return MAX (last_filled - grid->has_side, MAX (grid->top.length, 1));
  return (is_framed (grid) || n_fields == 1) && !cursor->is_in_row ? last_filled : n_fields;
}

/* Moves to the next row. Beside a margin, one without a number is only a gap. */
static gboolean
next_row (const Grid *grid, GsCsvCursor *cursor)
{
  while (gs_csv_next_row (cursor))
    {
      GsCsvCursor ahead = *cursor;

      if (!grid->has_side || measure_row (grid, &ahead) != 0)
        return TRUE;
      *cursor = ahead;
    }
  return FALSE;
}

static gboolean
set_bounds (const Grid *grid, GError **error)
{
  const GsCell last = { grid->first.column + grid->columns - 1, grid->first.row + grid->rows - 1 };

  return gs_map_set_bounds (grid->sheet->map, (GsBox){ grid->first, last }, error)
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
      if (grid->top.length > 0 && columns > grid->top.length)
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
      if (!set_bounds (grid, error))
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

/* Takes the field that the side margin has for @row. */
static gboolean
check_side (const Grid *grid, GsCsvCursor *cursor, gint64 row, GError **error)
{
  gint64 number = 0;

  if (!gs_csv_next_field (cursor, grid->field)
      || (read_number (grid->field->str, grid->side.has_letters, &number)
          && number == (grid->sheet->map->rows_up ? -row : row)))
    return TRUE;

  g_autofree char *shown = gs_shorten_text (grid->field->str);

  return gs_fail (error, GS_ERROR_FORMAT, _ ("“%s” in the margin does not follow the row above"),
                  shown);
}

static gboolean
read_row (Grid *grid, GsCsvCursor *cursor, gint64 row, guint16 *values, GError **error)
{
  next_row (grid, cursor);

  const gsize line = cursor->line;

  if (grid->has_side && !check_side (grid, cursor, row, error))
    return gs_blame_line (error, line);
  for (gint64 column = 0; gs_csv_next_field (cursor, grid->field) || column < grid->columns;
       column++)
    {
      guint16 terrain = 0;

      if (grid->field->len > 0)
        terrain = gs_glossary_resolve (grid->sheet->glossary, grid->field->str, "", line, error);
      if (grid->field->len > 0 && terrain == 0)
        {
          /* Translators: the cause of an error follows. */
          g_prefix_error (error, _ ("Line %lu, field %lu: "), (gulong) line,
                          (gulong) (column + 1 + grid->has_side));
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

  if (!is_framed (grid) && is_dense && gs_cell_equal (filled.first, grid->first)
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

  for (GsCell cell = grid->first; cell.row < grid->first.row + grid->rows; cell.row++)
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

  g_autoptr (GString) field = g_string_new (NULL);
  Grid grid = { sheet, field };

  sheet->reading->kind = sheet->choices->kind;
  if (sheet->choices->first_line == 0 && !gs_sheet_skip_titles (sheet, sample, error))
    return FALSE;
  sheet->reading->first_line = sheet->top.line;
  if (!read_margins (&grid, sample, error) || !measure (&grid, error))
    return FALSE;

  while (sample->len > 0
         && gs_sample_get_row (sample, sample->len - 1)->start.line > grid.last_line)
    g_array_set_size (sample, sample->len - 1);

  const gboolean is_block = grid.columns > 1 && grid.rows > 1 && !grid.is_ragged;

  if (!sheet->choices->has_kind
      && !gs_judge_grid (sheet, sample, 1 + grid.has_side, is_block, error))
    return FALSE;
  gs_glossary_look_for_codes (sheet->glossary, sample, 0, 1 + grid.has_side, G_MAXUINT);
  return paint (&grid, error);
}

gboolean
gs_grid_read_own (GsSheet *sheet, GError **error)
{
  g_return_val_if_fail (sheet != NULL, FALSE);

  g_autoptr (GString) field = g_string_new (NULL);
  Grid grid = { sheet, field, .has_heading = TRUE };

  return gs_heading_read (sheet, &grid.first, error) && measure (&grid, error)
         && paint (&grid, error);
}
