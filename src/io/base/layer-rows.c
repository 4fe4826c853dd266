#include "config.h"

#include "io/base/layer-rows.h"

#include "io/base/file-text.h"

#include <glib/gi18n.h>

/* A change of grid can carry paint somewhat past the limit on cells, and it must be kept. */
#define FARTHEST (4 * (gint64) GS_MAX_STEPS)
#define SHORTEST_REPEAT 3

gboolean
gs_check_file_chunks (gint64 n_chunks, GError **error)
{
  return n_chunks <= GS_MAX_FILE_CHUNKS
         || gs_fail (error, GS_ERROR_LIMIT,
                     _ ("The file is past the limit of 256 MB once it is unpacked"));
}

static void
append_cell (GString *text, gboolean rows_up, GsCell cell)
{
  gs_append_whole (text, cell.column);
  g_string_append_c (text, ',');
  gs_append_whole (text, rows_up ? -cell.row : cell.row);
}

void
gs_json_write_cell (GsJsonWriter *writer, const char *key, const GsMap *map, GsCell cell)
{
  append_cell (g_string_append_c (gs_json_begin_line (writer, key), '"'), map->rows_up, cell);
  g_string_append_c (writer->json, '"');
}

typedef struct
{
  GsJsonWriter *writer;
  const GsMap *map;
  const GsPalette *palette;
  GsCell next; /* the cell after the pending run */
  int value;
  gint64 count;
} RowWriter;

static void
append_run (GString *row, int value, gint64 count)
{
  for (gint64 i = 0; i < (count < SHORTEST_REPEAT ? count : 1); i++)
    gs_append_whole (g_string_append_c (row, ' '), value);
  if (count >= SHORTEST_REPEAT)
    gs_append_whole (g_string_append_c (row, '*'), count);
}

static void
finish_row (RowWriter *self)
{
  if (self->count == 0)
    return;
  append_run (self->writer->json, self->value, self->count);
  g_string_append_c (self->writer->json, '"');
  self->count = 0;
}

static void
add_cell (GsCell cell, guint16 stored, gpointer user_data)
{
  RowWriter *self = user_data;
  GString *json = self->writer->json;
  const int value = self->palette != NULL ? stored : gs_level_from_value (stored);

  if (self->count == 0 || cell.row != self->next.row)
    {
      finish_row (self);
      g_string_append_c (gs_json_begin_line (self->writer, NULL), '"');
      append_cell (json, self->map->rows_up, cell);
      g_string_append_c (json, ':');
    }
  else if (value != self->value || cell.column != self->next.column)
    {
      append_run (json, self->value, self->count);
      append_run (json, 0, cell.column - self->next.column);
      self->count = 0;
    }
  self->value = value;
  self->count++;
  self->next = (GsCell){ cell.column + 1, cell.row };
}

void
gs_json_write_rows (GsJsonWriter *writer, const char *key, const GsMap *map, const GsLayer *layer,
                    const GsPalette *palette)
{
  RowWriter rows = { writer, map, palette };

  gs_json_open (writer, key, '[');
  gs_layer_foreach (layer, add_cell, &rows);
  finish_row (&rows);
  gs_json_close (writer, ']');
}

static gboolean
scan_mark (const char **text, char mark)
{
  while (**text == ' ')
    (*text)++;
  if (**text != mark)
    return FALSE;
  *text += mark != '\0';
  return TRUE;
}

/* A number too long to be within any limit stops growing. */
static gboolean
scan_number (const char **text, gint64 *number)
{
  const gboolean is_negative = scan_mark (text, '-');
  const char *start = *text;

  for (*number = 0; g_ascii_isdigit (**text); (*text)++)
    *number = MIN (*number * 10 + (**text - '0'), FARTHEST * 4);
  if (is_negative)
    *number = -*number;
  return *text > start;
}

/* Reads the "column,row" at @text and moves past it. */
static gboolean
scan_cell (const char **text, gboolean rows_up, GsCell *cell)
{
  if (!scan_number (text, &cell->column) || !scan_mark (text, ',')
      || !scan_number (text, &cell->row))
    return FALSE;
  if (rows_up)
    cell->row = -cell->row;
  return ABS (cell->column) <= FARTHEST && ABS (cell->row) <= FARTHEST;
}

gboolean
gs_stored_cell_parse (const char *text, const GsMap *map, gboolean may_stray, GsCell *cell,
                      GError **error)
{
  const char *rest = text;

  if (scan_cell (&rest, map->rows_up, cell) && *rest == '\0'
      && (may_stray || gs_tiling_is_within_limit (gs_map_get_tiling (map), *cell)))
    return TRUE;
  return gs_fail (error, GS_ERROR_FORMAT,
                  _ ("“%s” is not a column and row within the limit of 1,000,000,000 steps"), text);
}

gboolean
gs_row_parse (const char *row, const GsMap *map, const GsPalette *palette, GsRunFunc func,
              gpointer user_data, GError **error)
{
  GsCell cell = { 0 };

  if (!scan_cell (&row, map->rows_up, &cell) || !scan_mark (&row, ':'))
    return gs_fail (error, GS_ERROR_FORMAT,
                    _ ("A row must begin with a cell within the limit of 1,000,000,000 steps, "
                       "such as “3,-1:”"));

  while (!scan_mark (&row, '\0'))
    {
      gint64 value = 0, count = 1;

      if (!scan_number (&row, &value) || (scan_mark (&row, '*') && !scan_number (&row, &count))
          || count < 1)
        return gs_fail (error, GS_ERROR_FORMAT,
                        _ ("A row must go on with numbers and repeats, such as “2 0*40 5”"));
      if (palette == NULL && ABS (value) > GS_MAX_LEVEL)
        return gs_fail (error, GS_ERROR_LIMIT, _ ("A level must be from -1,000 to 1,000"));
      if (palette != NULL && (value < 0 || value > gs_palette_count (palette)))
        return gs_fail (error, GS_ERROR_FORMAT, _ ("The palette has no entry %lld"),
                        (long long) value);
      if (cell.column + count - 1 > FARTHEST)
        return gs_fail (
            error, GS_ERROR_LIMIT,
            _ ("The map reaches past the limit of 1,000,000,000 steps from the origin"));

      const guint16 stored = palette != NULL ? (guint16) value : gs_level_to_value ((int) value);

      if (stored != 0 && !func (cell, count, stored, user_data, error))
        return FALSE;
      cell.column += count;
    }
  return TRUE;
}
