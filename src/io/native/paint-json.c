/* The layers of terrain, levels and edges. */
#include "config.h"

#include "io/native/json-parts.h"

#include "core/base/words.h"
#include "io/base/layer-rows.h"

#include <glib/gi18n.h>

#define RUN_BUFFER_CELLS 4096

/* The rows are read twice: once to weigh them, and only then to paint them. */
typedef struct
{
  GsMap *map;
  GsRunFunc handle_run;

  /* The layer that is being read. */
  GsLayer *layer;
  const GsPalette *palette;
  int side; /* that its edges lie on, or -1 */

  GHashTable *chunks; /* the set of those that this layer needs, by their column and row */
  GsCell last_chunk;
  gint64 n_chunks; /* in all layers so far */
  gint64 n_cells;

  GsCell buffer_start;
  gsize buffer_length;
  guint16 buffer[RUN_BUFFER_CELLS];
} LayerReader;

/* The member of "edges" for each side that edges are stored under, and NULL for other sides. */
static const char *const side_names[][GS_MAX_SIDES] = {
  [GS_GRID_HEX_POINTY] = { "east", "south-east", "south-west" },
  [GS_GRID_HEX_FLAT] = { "south-east", "south", "south-west", NULL, NULL, "north-east" },
  [GS_GRID_SQUARE] = { "east", "south" },
  [GS_GRID_TRIANGLE] = { "east", "south" },
};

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
  return reader->side < 0 || check_edge_owner (reader, first, count, error);
}

static void
flush_buffer (LayerReader *reader)
{
  gs_layer_set_run (reader->layer, reader->buffer_start, reader->buffer_length, reader->buffer);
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
read_row (json_t *entry, gpointer user_data, GError **error)
{
  LayerReader *reader = user_data;
  const char *row = gs_node_get_string (entry, error);

  return row != NULL
         && gs_row_parse (row, reader->map, reader->palette, reader->handle_run, reader, error);
}

static gboolean
read_layer (LayerReader *reader, json_t *object, const char *key, GsLayer *layer,
            const GsPalette *palette, GError **error)
{
  reader->layer = layer;
  reader->palette = palette;
  reader->last_chunk = (GsCell){ G_MAXINT64, G_MAXINT64 };
  g_hash_table_remove_all (reader->chunks);
  if (!gs_member_foreach (object, key, read_row, reader, error))
    return FALSE;
  flush_buffer (reader);
  return TRUE;
}

/* Reads the member for each side into @layers. @tier may also have one called @extra_key. */
static gboolean
read_sides (LayerReader *reader, json_t *tier, GsLayer *const *layers, const char *extra_key,
            GError **error)
{
  const char *keys[GS_MAX_SIDES + 2] = { NULL };
  int n_keys = 0;

  for (int side = 0; side < GS_MAX_SIDES; side++)
    {
      const char *key = side_names[reader->map->grid][side];

      if (key == NULL)
        continue;
      reader->side = side;
      if (!read_layer (reader, tier, key, layers[side], reader->map->features, error))
        return FALSE;
      keys[n_keys++] = key;
    }
  keys[n_keys] = extra_key;
  return gs_members_check (tier, keys, error);
}

static void
add_way (GsCell cell, int side, guint16 way, gpointer user_data)
{
  gs_map_set_edge (user_data, cell, side, way);
}

/* Its ways are added one by one, so a file may have them in any order. */
static gboolean
read_shared_tier (json_t *tier, gpointer user_data, GError **error)
{
  LayerReader *reader = user_data;
  g_autoptr (GsMap) ways = gs_map_copy_with_artwork (reader->map, NULL);

  if (gs_node_get_object (tier, error) == NULL
      || !read_sides (reader, tier, ways->edges, NULL, error))
    return FALSE;
  for (guint16 id = 1; id <= gs_palette_count (ways->features); id++)
    {
      const GsTerrain *feature = gs_palette_get (ways->features, id);

      if (!gs_feature_shares_edge (feature) && gs_map_count_edges (ways, id) > 0)
        return gs_fail (error, GS_ERROR_FORMAT,
                        _ ("“%s” cannot share an edge: only a way that blocks nothing can"),
                        gs_name_to_display (feature->name));
    }
  gs_map_foreach_edge (ways, add_way, reader->map);
  return TRUE;
}

static gboolean
read_edges (json_t *edges, gpointer user_data, GError **error)
{
  LayerReader *reader = user_data;

  if (json_array_size (json_object_get (edges, "shared"))
      > gs_palette_count (reader->map->features))
    return gs_fail (error, GS_ERROR_FORMAT,
                    _ ("“shared” has more entries than the map has features"));
  return read_sides (reader, edges, reader->map->edges, "shared", error)
         && gs_member_foreach (edges, "shared", read_shared_tier, reader, error);
}

static gboolean
read_layers (GsMap *map, json_t *root, GsRunFunc handle_run, GError **error)
{
  g_autoptr (GHashTable) chunks =
      g_hash_table_new_full (gs_cell_key_hash, gs_cell_key_equal, g_free, NULL);
  LayerReader reader = { map, handle_run, .side = -1, .chunks = chunks };

  return read_layer (&reader, root, "cells", map->cells, map->terrains, error)
         && read_layer (&reader, root, "levels", map->levels, NULL, error)
         && gs_member_read_object (root, "edges", read_edges, &reader, error);
}

static gboolean
read_paint (GsScenario *scenario, json_t *root, GError **error)
{
  return read_layers (scenario->map, root, weigh_run, error)
         && read_layers (scenario->map, root, paint_run, error);
}

static void
write_sides (GsJsonWriter *writer, const GsMap *map, GsLayer *const *layers)
{
  for (int side = 0; side < GS_MAX_SIDES; side++)
    if (gs_layer_count (layers[side]) > 0)
      gs_json_write_rows (writer, side_names[map->grid][side], map, layers[side], map->features);
}

static void
write_shared_tiers (GsJsonWriter *writer, const GsMap *map)
{
  gs_json_open (writer, "shared", '[');
  for (guint first = GS_MAX_SIDES; first < map->n_edge_layers; first += GS_MAX_SIDES)
    {
      gs_json_open (writer, NULL, '{');
      write_sides (writer, map, map->edges + first);
      gs_json_close (writer, '}');
    }
  gs_json_close (writer, ']');
}

static void
write_paint (GsJsonWriter *writer, const GsScenario *scenario)
{
  const GsMap *map = scenario->map;

  gs_json_write_rows (writer, "cells", map, map->cells, map->terrains);
  if (gs_layer_count (map->levels) > 0)
    gs_json_write_rows (writer, "levels", map, map->levels, NULL);
  gs_json_open (writer, "edges", '{');
  write_sides (writer, map, map->edges);
  if (map->n_edge_layers > GS_MAX_SIDES)
    write_shared_tiers (writer, map);
  gs_json_close (writer, '}');
}

const GsJsonPart gs_paint_part = { read_paint, write_paint };
