#include "config.h"

#include "io/spreadsheet/spreadsheet.h"

#include "core/regrid.h"
#include "io/spreadsheet/heading.h"
#include "io/spreadsheet/titles.h"
#include "io/store/layer-rows.h"
#include "io/store/safe-file.h"
#include "io/store/text-decode.h"

#include <glib/gi18n.h>

typedef struct
{
  const GsMapSource *source;
  GsOpenedMap *opened;
  GsGlossary *glossary;
  GString *field;
  GsCsvCursor top; /* at the first row of cells */

  /* Gridstep fills every field, so under its heading empty ones are only a spreadsheet's padding.
   */
  gboolean has_heading;
  GsCell first;
  gint64 columns;
  gint64 rows;
  gboolean is_ragged;
} Sheet;

/* Takes a row, and returns how many cells it has: 0 for a blank line. */
static gint64
measure_row (const Sheet *sheet, GsCsvCursor *cursor)
{
  gint64 n_fields = 0, last_filled = 0;

  while (n_fields <= GS_MAX_CELLS && gs_csv_next_field (cursor, sheet->field))
    {
      n_fields++;
      if (sheet->field->len > 0)
        last_filled = n_fields;
    }
  return (sheet->has_heading || n_fields == 1) && !cursor->is_in_row ? last_filled : n_fields;
}

static GsBox
get_box (const Sheet *sheet)
{
  return (GsBox){
    sheet->first, { sheet->first.column + sheet->columns - 1, sheet->first.row + sheet->rows - 1 }
  };
}

static gboolean
check_size (const Sheet *sheet, GError **error)
{
  return gs_map_set_bounds (sheet->opened->map, get_box (sheet), error)
         && gs_check_file_chunks (((sheet->columns - 1) / GS_CHUNK_SIZE + 1)
                                      * ((sheet->rows - 1) / GS_CHUNK_SIZE + 1),
                                  error);
}

/* Sets the bounds, so that a sheet past the limits is refused before any cell is painted. */
static gboolean
measure (Sheet *sheet, GError **error)
{
  GsCsvCursor cursor = sheet->top;
  gsize first_gap = 0;

  for (gint64 row = 1; gs_csv_next_row (&cursor); row++)
    {
      const gsize line = cursor.line;
      const gint64 columns = measure_row (sheet, &cursor);

      if (cursor.unclosed_line != 0)
        return gs_fail (error, GS_ERROR_FORMAT, _ ("A quote is opened and never closed"))
               || gs_blame_line (error, cursor.unclosed_line);
      if (columns == 0)
        continue;
      if (first_gap == 0 && row > sheet->rows + 1)
        first_gap = line - (gsize) (row - sheet->rows - 1);
      sheet->is_ragged |= sheet->columns != 0 && columns != sheet->columns;
      sheet->columns = MAX (sheet->columns, columns);
      sheet->rows = row;
      if (!check_size (sheet, error))
        return gs_blame_line (error, line);
    }
  if (first_gap != 0)
    gs_opened_map_warn (sheet->opened, _ ("Line %lu is empty, and was taken for a row of ground."),
                        (gulong) first_gap);
  return sheet->rows > 0 || gs_fail (error, GS_ERROR_FORMAT, _ ("The file has no cells in it"));
}

static gboolean
read_row (Sheet *sheet, GsCsvCursor *cursor, guint16 *values, GError **error)
{
  const gsize line = cursor->line;

  gs_csv_next_row (cursor);
  for (gint64 column = 0; gs_csv_next_field (cursor, sheet->field) || column < sheet->columns;
       column++, g_string_truncate (sheet->field, 0))
    {
      guint16 terrain = 0;

      if (sheet->field->len > 0)
        terrain = gs_glossary_resolve (sheet->glossary, sheet->field->str, line, error);
      if (sheet->field->len > 0 && terrain == 0)
        {
          /* Translators: the cause of an error follows. */
          g_prefix_error (error, _ ("Line %lu, field %lu: "), (gulong) line, (gulong) column + 1);
          return FALSE;
        }
      if (column < sheet->columns)
        values[column] = sheet->has_heading && terrain == sheet->opened->map->ground ? 0 : terrain;
    }
  return TRUE;
}

static gboolean
paint (Sheet *sheet, GError **error)
{
  g_autofree guint16 *values = g_new0 (guint16, sheet->columns);
  GsCsvCursor cursor = sheet->top;

  for (GsCell cell = sheet->first; cell.row < sheet->first.row + sheet->rows; cell.row++)
    {
      if (g_cancellable_set_error_if_cancelled (sheet->source->cancellable, error)
          || !read_row (sheet, &cursor, values, error))
        return FALSE;
      gs_layer_set_run (sheet->opened->map->cells, cell, sheet->columns, values);
    }
  return TRUE;
}

/* Any text can be split into fields. Without a telling name it has to look like a grid too. */
static gboolean
check_is_grid (const Sheet *sheet, GError **error)
{
  const GsMap *map = sheet->opened->map;
  GFile *file = sheet->source->file;
  gint64 n_known = 0;

  if (sheet->has_heading
      || (file != NULL && (gs_file_has_ending (file, ".csv") || gs_file_has_ending (file, ".tsv"))))
    return TRUE;

  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    if (id <= gs_palette_count (sheet->source->base->terrains)
        || gs_terrain_is_named_after_cost (gs_palette_get (map->terrains, id)))
      n_known += gs_layer_count_value (map->cells, id);
  return 2 * n_known >= gs_layer_count (map->cells)
         || (sheet->columns > 1 && sheet->rows > 1 && !sheet->is_ragged)
         || gs_fail (error, GS_ERROR_FORMAT,
                     _ ("This is not a kind of file that Gridstep reads, or it is damaged"));
}

/* Around a sheet that is filled in, an empty margin is more likely stray separators than ground. */
static void
warn_of_margin (const Sheet *sheet)
{
  const GsMap *map = sheet->opened->map;
  const GsBox filled = gs_layer_get_extent (map->cells);
  const gboolean is_dense = 4 * gs_layer_count (map->cells) > 3 * gs_box_count (filled);

  if (!sheet->has_heading && is_dense && gs_cell_equal (filled.first, sheet->first)
      && !gs_box_equal (filled, map->bounds))
    gs_opened_map_warn (sheet->opened, _ ("The empty fields to the right of the grid or below it "
                                          "were taken for ground."));
}

/* The first cell that can be entered, going through the map from one corner or the other. */
static GsCell
find_open_cell (const GsMap *map, GsCell corner, int direction)
{
  for (GsCell cell = corner; gs_map_contains (map, cell);
       cell = (GsCell){ corner.column, cell.row + direction })
    for (; gs_map_contains (map, cell); cell.column += direction)
      if (!gs_map_get_terrain (map, cell)->blocks_movement)
        return cell;
  return corner;
}

static gboolean
read_top (Sheet *sheet, GError **error)
{
  sheet->has_heading = gs_heading_find (&sheet->top);
  if (!sheet->has_heading)
    return gs_titles_skip (&sheet->top, sheet->glossary, sheet->opened, error);

  const gsize line = sheet->top.line;

  return gs_heading_read (&sheet->top, sheet->opened->map, sheet->glossary, &sheet->first, error)
         || gs_blame_line (error, line);
}

static GsMap *
new_blank_map (const GsMap *base)
{
  GsMap *map = gs_map_copy_rules (base);

  map->notation = GS_NOTATION_OFFSET;
  map->rows_up = FALSE;
  map->bounds = GS_BOX_EMPTY;
  gs_map_clear_waypoints (map);
  return map;
}

GsOpenedMap *
gs_spreadsheet_read (const GsMapSource *source, GError **error)
{
  g_autoptr (GString) text = gs_text_decode (source->bytes, error);

  if (text == NULL)
    return NULL;

  GsMap *map = new_blank_map (source->base);
  g_autoptr (GsOpenedMap) opened = gs_opened_map_new (map, GS_MAP_FORMAT_SPREADSHEET);
  g_autoptr (GsGlossary) glossary = gs_glossary_new (opened);
  g_autoptr (GString) field = g_string_new (NULL);
  Sheet sheet = { source, opened, glossary, field, gs_csv_start (text->str) };

  if (!read_top (&sheet, error) || !measure (&sheet, error) || !paint (&sheet, error)
      || !check_is_grid (&sheet, error))
    return NULL;

  warn_of_margin (&sheet);
  gs_map_set_start (map, find_open_cell (map, map->bounds.first, 1));
  gs_map_set_target (map, find_open_cell (map, map->bounds.last, -1));
  opened->layout_is_guessed = !sheet.has_heading;
  return g_steal_pointer (&opened);
}
