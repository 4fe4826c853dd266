/* Reads the part of a .gridstep file that can be large. */
#include "config.h"

#include "io/store/map-json-private.h"

#include "io/store/json-members.h"
#include "io/store/layer-rows.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define CELL_LAYER (-1) /* in place of a side */
#define RUN_BUFFER_CELLS 4096
#define BASE64_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

/* The rows are read twice: once to weigh them, and only then to paint them. */
typedef struct
{
  GsMap *map;
  int side;
  GsRunFunc handle_run;

  GHashTable *chunks; /* the set of those that this layer needs, by their column and row */
  GsCell last_chunk;
  gint64 n_chunks; /* in all layers so far */
  gint64 n_cells;

  GsCell buffer_start;
  gsize buffer_length;
  guint16 buffer[RUN_BUFFER_CELLS];
} LayerReader;

/* Every tiling repeats after two columns, so two cells stand for a whole run. */
static gboolean
check_edge_owner (const LayerReader *reader, GsCell first, gint64 count, GError **error)
{
  const GsTiling *tiling = gs_map_get_tiling (reader->map);

  for (GsCell cell = first; cell.column < first.column + MIN (count, 2); cell.column++)
    if (gs_cell_compare (tiling->neighbour (tiling, cell, reader->side), cell) < 0)
      return gs_fail (error, GS_ERROR_FORMAT,
                      _ ("An edge must be listed under the first of its two cells"));
  return TRUE;
}

static gboolean
weigh_run (GsCell first, gint64 count, guint16 value, gpointer user_data, GError **error)
{
  LayerReader *reader = user_data;
  const gint64 last_column = gs_floor_div (first.column + count - 1, GS_CHUNK_SIZE);
  GsCell chunk = { gs_floor_div (first.column, GS_CHUNK_SIZE),
                   gs_floor_div (first.row, GS_CHUNK_SIZE) };

  /* Counting cells too stops a file that paints the same chunks over and over. */
  reader->n_cells += count;
  if (!gs_check_file_chunks (reader->n_cells / GS_CHUNK_SIZE / GS_CHUNK_SIZE, error))
    return FALSE;

  for (; chunk.column <= last_column; chunk.column++)
    if (!gs_cell_equal (chunk, reader->last_chunk)
        && !g_hash_table_contains (reader->chunks, &chunk))
      {
        if (!gs_check_file_chunks (++reader->n_chunks, error))
          return FALSE;
        g_hash_table_add (reader->chunks, g_memdup2 (&chunk, sizeof chunk));
      }
  reader->last_chunk = (GsCell){ last_column, chunk.row };
  return reader->side == CELL_LAYER || check_edge_owner (reader, first, count, error);
}

static void
flush_buffer (LayerReader *reader)
{
  gs_layer_set_run (reader->side == CELL_LAYER ? reader->map->cells
                                               : reader->map->edges[reader->side],
                    reader->buffer_start, reader->buffer_length, reader->buffer);
  reader->buffer_start.column += (gint64) reader->buffer_length;
  reader->buffer_length = 0;
}

static gboolean
paint_run (GsCell first, gint64 count, guint16 value, gpointer user_data, GError **error)
{
  LayerReader *reader = user_data;

  if (first.row != reader->buffer_start.row
      || first.column != reader->buffer_start.column + (gint64) reader->buffer_length)
    {
      flush_buffer (reader);
      reader->buffer_start = first;
    }
  for (gint64 i = 0; i < count; i++)
    {
      if (reader->buffer_length == RUN_BUFFER_CELLS)
        flush_buffer (reader);
      reader->buffer[reader->buffer_length++] = value;
    }
  return TRUE;
}

static gboolean
read_row (JsonNode *entry, gpointer user_data, GError **error)
{
  LayerReader *reader = user_data;
  const GsMap *map = reader->map;
  const GsPalette *palette = reader->side == CELL_LAYER ? map->terrains : map->features;
  const char *row = gs_node_get_string (entry, error);

  return row != NULL
         && gs_row_parse (row, map->rows_up, gs_palette_count (palette), reader->handle_run, reader,
                          error);
}

static gboolean
read_layer (LayerReader *reader, JsonObject *object, const char *key, int side, GError **error)
{
  reader->side = side;
  reader->last_chunk = (GsCell){ G_MAXINT64, G_MAXINT64 };
  g_hash_table_remove_all (reader->chunks);
  if (!gs_read_list (object, key, read_row, reader, error))
    return FALSE;
  flush_buffer (reader);
  return TRUE;
}

static gboolean
read_edges (LayerReader *reader, JsonObject *edges, GError **error)
{
  const char *keys[GS_MAX_SIDES + 1] = { NULL };

  for (int side = 0, n_keys = 0; side < GS_MAX_SIDES; side++)
    {
      const char *key = gs_stored_side_name (reader->map->grid, side);

      if (key == NULL)
        continue;
      if (!read_layer (reader, edges, key, side, error))
        return FALSE;
      keys[n_keys++] = key;
    }
  return gs_members_check (edges, keys, error);
}

static gboolean
read_layers (GsMap *map, JsonObject *root, GsRunFunc handle_run, GError **error)
{
  g_autoptr (GHashTable) chunks =
      g_hash_table_new_full (gs_cell_key_hash, gs_cell_key_equal, g_free, NULL);
  LayerReader reader = { .map = map, .handle_run = handle_run, .chunks = chunks };
  JsonObject *edges = NULL;

  if (!read_layer (&reader, root, "cells", CELL_LAYER, error)
      || !gs_member_get_object (root, "edges", &edges, error))
    return FALSE;
  return edges == NULL || read_edges (&reader, edges, error) || gs_member_blame (error, "edges");
}

static gboolean
read_name (JsonNode *entry, gpointer user_data, GError **error)
{
  GsMap *map = user_data;
  JsonObject *place = gs_node_get_object (entry, error);
  const char *text = "", *name = "";
  GsCell cell = { 0 };

  if (place == NULL || !gs_member_require (place, "cell", error)
      || !gs_member_require (place, "name", error)
      || !gs_member_get_string (place, "cell", &text, error)
      || !gs_member_get_string (place, "name", &name, error)
      || !gs_map_read_cell (map, text, &cell, error))
    return FALSE;
  gs_places_set (map->places, cell, name);
  return TRUE;
}

static gboolean
read_number (JsonObject *object, const char *key, double *number, GError **error)
{
  return gs_member_require (object, key, error)
         && (gs_node_get_number (json_object_get_member (object, key), number, error)
             || gs_member_blame (error, key));
}

static gboolean
read_placement (JsonObject *object, GsPicture *picture, GError **error)
{
  GsTransform *t = &picture->placement;

  if (!read_number (object, "xx", &t->xx, error) || !read_number (object, "xy", &t->xy, error)
      || !read_number (object, "x0", &t->x0, error) || !read_number (object, "yx", &t->yx, error)
      || !read_number (object, "yy", &t->yy, error) || !read_number (object, "y0", &t->y0, error)
      || !read_number (object, "opacity", &picture->opacity, error))
    return FALSE;

  picture->opacity = CLAMP (picture->opacity, 0, 1);
  return isnormal (t->xx * t->yy - t->xy * t->yx)
         || gs_fail (error, GS_ERROR_FORMAT, _ ("The picture is placed with no width or height"));
}

static gboolean
read_size (JsonObject *object, GsPicture *picture, GError **error)
{
  gint64 width = 0, height = 0;

  if (!gs_member_require (object, "width", error) || !gs_member_require (object, "height", error)
      || !gs_member_get_count (object, "width", 1, GS_MAX_PIXELS, &width, error)
      || !gs_member_get_count (object, "height", 1, GS_MAX_PIXELS, &height, error))
    return FALSE;
  if (width * height > GS_MAX_PIXELS)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("The picture is past the limit of 200 megapixels"));
  picture->width = (int) width;
  picture->height = (int) height;
  return TRUE;
}

static gboolean
read_picture (JsonObject *object, GsPicture *picture, GError **error)
{
  const char *data = "";
  gsize size = 0;

  if (!read_size (object, picture, error) || !read_placement (object, picture, error)
      || !gs_member_get_string (object, "data", &data, error))
    return FALSE;

  const gsize letters = strspn (data, BASE64_LETTERS);
  const gsize length = letters + strspn (data + letters, "=");

  if (letters < 2 || length - letters > 2 || length % 4 != 0 || data[length] != '\0')
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The picture’s data is not valid Base64"));

  guchar *file = g_base64_decode (data, &size);

  picture->file = g_bytes_new_take (file, size);
  return TRUE;
}

gboolean
gs_map_read_artwork (GsMap *map, JsonObject *root, GError **error)
{
  JsonObject *picture = NULL;

  if (!read_layers (map, root, weigh_run, error) || !read_layers (map, root, paint_run, error)
      || !gs_read_list (root, "names", read_name, map, error)
      || !gs_member_get_object (root, "picture", &picture, error))
    return FALSE;
  return picture == NULL || read_picture (picture, &map->picture, error)
         || gs_member_blame (error, "picture");
}
