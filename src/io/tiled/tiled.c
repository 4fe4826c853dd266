#include "config.h"

#include "io/tiled/tiled.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/map/option.h"
#include "io/base/layer-rows.h"
#include "io/tiled/tiled-json.h"
#include "io/tiled/tiled-properties.h"
#include "io/tiled/tiled-tiles.h"
#include "io/tiled/tiled-xml.h"

#include <glib/gi18n.h>
#include <string.h>
#include <zstd.h>
#include <zstd_errors.h>

#define GID_MASK 0x0fffffffU /* the other bits mirror and turn the tile */

/* The cells of a whole layer, or one chunk of them. */
typedef struct
{
  const GsTiledNode *data;
  const GsTiledNode *node;
  GsBox box;
} Block;

typedef struct
{
  GsDraft *draft;
  const GsTiledNode *root;
  gboolean is_infinite;
  GArray *blocks;     /* of the visible layers, from the bottom up */
  gint64 n_cells;     /* in all of them */
  guint n_hidden;     /* layers of cells */
  guint n_with_rules; /* layers that have a cost or block, whatever their tiles */
  guint n_skipped;    /* layers of objects or pictures */
  GsLayer *hidden;    /* the GsTileHindrance that the layers painted so far hide */
  guint n_decorated;  /* cells */
} Reader;

static const GsTerrain empty = { NC_ ("name", "Empty"), 0xf4f6ec, { 1, 1 } };

gboolean
gs_tiled_recognise (const char *text)
{
  return gs_tiled_is_xml (text) || gs_tiled_is_json (text);
}

static gboolean
read_orientation (const GsTiledNode *root, GsMap *map, GError **error)
{
  const char *orientation = gs_tiled_node_get (root, "orientation", NULL);
  const char *axis = gs_tiled_node_get (root, "staggeraxis", "y");
  const char *index = gs_tiled_node_get (root, "staggerindex", "odd");

  if (!gs_tiled_node_is (root, "map"))
    return gs_fail (error, GS_ERROR_FORMAT,
                    _ ("This is a Tiled tileset. Open a map that uses it instead"));
  if (orientation == NULL)
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The map does not give its orientation"));

  map->stagger = g_str_equal (index, "even") ? GS_STAGGER_EVEN : GS_STAGGER_ODD;
  if (g_str_equal (orientation, "orthogonal"))
    map->grid = GS_GRID_SQUARE;
  else if (g_str_equal (orientation, "hexagonal"))
    map->grid = g_str_equal (axis, "x") ? GS_GRID_HEX_FLAT : GS_GRID_HEX_POINTY;
  else
    return gs_fail (error, GS_ERROR_FORMAT,
                    _ ("The map is “%s”, but only hexagonal and orthogonal ones can be read"),
                    orientation);
  return TRUE;
}

static gboolean
read_size (const GsTiledNode *node, const GsTiledNode *fallback, GsCell first, GsBox *box,
           GError **error)
{
  const gint64 width =
      gs_tiled_node_get_number (node, "width", gs_tiled_node_get_number (fallback, "width", 0));
  const gint64 height =
      gs_tiled_node_get_number (node, "height", gs_tiled_node_get_number (fallback, "height", 0));

  if (width <= 0 || height <= 0)
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The width and the height must be 1 or more"));
  *box = (GsBox){ first, { first.column + width - 1, first.row + height - 1 } };
  if (gs_box_count (*box) > GS_MAX_CELLS)
    return gs_fail (error, GS_ERROR_LIMIT,
                    _ ("A bounded map can have at most 16,777,216 cells (4096 × 4096)"));
  return TRUE;
}

static gboolean
read_header (Reader *reader, GError **error)
{
  GsMap *map = reader->draft->map;
  GsBox bounds = GS_BOX_EMPTY;

  reader->is_infinite = gs_tiled_node_get_flag (reader->root, "infinite", FALSE);
  return (read_orientation (reader->root, map, error)
          && (reader->is_infinite || read_size (reader->root, NULL, (GsCell){ 0 }, &bounds, error))
          && gs_map_set_bounds (map, bounds, error))
         || gs_tiled_node_blame (reader->root, error);
}

static gboolean
add_block (Reader *reader, const GsTiledNode *data, const GsTiledNode *node, GError **error)
{
  const GsCell first = { gs_tiled_node_get_number (node, "x", 0),
                         gs_tiled_node_get_number (node, "y", 0) };
  Block block = { data, node };

  if (node == data ? !read_size (data->parent, reader->root, (GsCell){ 0 }, &block.box, error)
                   : !read_size (node, NULL, first, &block.box, error))
    return gs_tiled_node_blame (node, error);

  reader->n_cells += gs_box_count (block.box);
  if (reader->n_cells > GS_MAX_FILE_BYTES / 4)
    {
      gs_fail (error, GS_ERROR_LIMIT, _ ("The layers unpack to more than the limit of 256 MB"));
      return gs_tiled_node_blame (node, error);
    }
  g_array_append_val (reader->blocks, block);
  return TRUE;
}

static const char *
skip_blanks (const char *text)
{
  while (g_ascii_isspace (*text))
    text++;
  return text;
}

static gboolean
add_layer (Reader *reader, const GsTiledNode *layer, GError **error)
{
  const GsTiledNode *data = gs_tiled_node_find (layer, "data");
  GsTerrain rules = empty;

  reader->n_with_rules += gs_tile_read_rules (layer, &rules) >= GS_TILE_COST_GIVEN;
  if (data == NULL)
    return TRUE;
  if (data->first_child == NULL && !(reader->is_infinite && *skip_blanks (data->text->str) == '\0'))
    return add_block (reader, data, data, error);
  for (const GsTiledNode *chunk = data->first_child; chunk != NULL; chunk = chunk->next)
    if (!add_block (reader, data, chunk, error))
      return FALSE;
  return TRUE;
}

static gboolean
add_layers (Reader *reader, const GsTiledNode *group, gboolean is_shown, GError **error)
{
  for (const GsTiledNode *node = group->first_child; node != NULL; node = node->next)
    {
      const gboolean is_visible = is_shown && gs_tiled_node_get_flag (node, "visible", TRUE);

      if (gs_tiled_node_is (node, "group") && !add_layers (reader, node, is_visible, error))
        return FALSE;
      if (gs_tiled_node_is (node, "layer") && is_visible && !add_layer (reader, node, error))
        return FALSE;
      reader->n_hidden += gs_tiled_node_is (node, "layer") && !is_visible;
      reader->n_skipped +=
          gs_tiled_node_is (node, "objectgroup") || gs_tiled_node_is (node, "imagelayer");
    }
  return TRUE;
}

static gboolean
fail_on_count (gboolean is_too_many, gsize count, GError **error)
{
  g_autofree char *declared = gs_count_to_display (count);

  if (is_too_many)
    return gs_fail (error, GS_ERROR_FORMAT,
                    _ ("The layer holds more cells than the %s that it declares"), declared);
  return gs_fail (error, GS_ERROR_FORMAT,
                  _ ("The layer holds fewer cells than the %s that it declares"), declared);
}

static gboolean
read_csv (const char *text, guint32 *gids, gsize count, GError **error)
{
  gsize n_read = 0;

  for (text = skip_blanks (text); *text != '\0'; text = skip_blanks (text + (*text == ',')))
    {
      /* Some programs write the flags as the sign of a 32-bit number. */
      const gboolean is_negative = *text == '-';
      const char *digits = text + is_negative;
      guint64 value = 0;

      for (text = digits; g_ascii_isdigit (*text) && value <= G_MAXUINT32; text++)
        value = value * 10 + (guint64) (*text - '0');

      const gboolean is_number = text > digits && value <= G_MAXUINT32;

      if (*text == '.')
        text += 1 + strspn (text + 1, "0");
      text = skip_blanks (text);
      if (!is_number || (*text != ',' && *text != '\0'))
        {
          g_autofree char *position = gs_count_to_display ((GsWide) n_read + 1);

          return gs_fail (error, GS_ERROR_FORMAT, _ ("Cell %s of the layer is not a tile’s number"),
                          position);
        }
      if (n_read == count)
        return fail_on_count (TRUE, count, error);
      gids[n_read++] = (guint32) (is_negative ? -value : value) & GID_MASK;
    }
  return n_read == count || fail_on_count (FALSE, count, error);
}

/* Both return how many bytes came out, which is @room if there are at least as many; or -1. */
static gssize
unpack_zlib (const guchar *in, gsize length, guint32 *out, gsize room)
{
  const gboolean is_gzip = length > 0 && in[0] == 0x1f;
  g_autoptr (GZlibDecompressor) decompressor = g_zlib_decompressor_new (
      is_gzip ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  g_autoptr (GInputStream) packed = g_memory_input_stream_new_from_data (in, (gssize) length, NULL);
  g_autoptr (GInputStream) stream =
      g_converter_input_stream_new (packed, G_CONVERTER (decompressor));
  gsize n_read = 0;

  return g_input_stream_read_all (stream, out, room, &n_read, NULL, NULL) ? (gssize) n_read : -1;
}

static gssize
unpack_zstd (const guchar *in, gsize length, guint32 *out, gsize room)
{
  const gsize result = ZSTD_decompress (out, room, in, length);

  if (ZSTD_getErrorCode (result) == ZSTD_error_dstSize_tooSmall)
    return (gssize) room;
  return ZSTD_isError (result) ? -1 : (gssize) result;
}

static gboolean
read_base64 (const char *text, const char *compression, guint32 *gids, gsize count, GError **error)
{
  const gsize size = count * sizeof *gids;
  gsize length;
  g_autofree guchar *packed = g_base64_decode (text, &length);
  gssize found = (gssize) length;

  if (g_str_equal (compression, "zlib") || g_str_equal (compression, "gzip"))
    found = unpack_zlib (packed, length, gids, size + 1);
  else if (g_str_equal (compression, "zstd"))
    found = unpack_zstd (packed, length, gids, size + 1);
  else if (*compression != '\0')
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The layer has the unknown compression “%s”"),
                    compression);
  else
    memcpy (gids, packed, MIN (length, size));

  if (found < 0)
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The layer’s %s data is damaged or cut short"),
                    compression);
  for (gsize i = 0; i < count; i++)
    gids[i] = GUINT32_FROM_LE (gids[i]) & GID_MASK;
  return (gsize) found == size || fail_on_count ((gsize) found > size, count, error);
}

/* Reads the tile numbers of @block, without their flags, and never unpacks more than it
 * declares. @gids has room for one more than that, to notice a layer that goes on. */
static gboolean
decode_block (const Block *block, guint32 *gids, GError **error)
{
  const char *encoding = gs_tiled_node_get (block->data, "encoding", "csv");
  const char *compression = gs_tiled_node_get (block->data, "compression", "");
  const gsize count = (gsize) gs_box_count (block->box);

  if (g_str_equal (encoding, "csv"))
    return read_csv (block->node->text->str, gids, count, error);
  if (g_str_equal (encoding, "base64"))
    return read_base64 (block->node->text->str, compression, gids, count, error);
  return gs_fail (error, GS_ERROR_FORMAT, _ ("The layer has the unknown encoding “%s”"), encoding);
}

/* An infinite map is as large as its tiles reach, whatever size it declares. */
static gboolean
grow_bounds (GsMap *map, GsBox box, const guint32 *gids, GError **error)
{
  GsBox bounds = map->bounds;

  for (GsCell cell = box.first; cell.row <= box.last.row; cell.row++)
    for (cell.column = box.first.column; cell.column <= box.last.column; cell.column++)
      if (*gids++ != 0 && !gs_box_contains (bounds, cell))
        bounds = gs_box_include (bounds, cell);
  return gs_map_set_bounds (map, bounds, error);
}

/* A layer is stored in squares, so a long thin map takes far more room than its cells do. */
static gboolean
check_room (const GsMap *map, GsBox box, GError **error)
{
  const GsBox part = gs_box_intersect (box, map->bounds);
  const gint64 longest = MAX (gs_box_columns (part), gs_box_rows (part));

  return gs_check_file_chunks (gs_layer_count_chunks (map->cells) + longest / GS_CHUNK_SIZE, error);
}

/* Layers are painted from the top down, so that a covered tile never becomes a terrain. A lower
 * tile comes through only if it hinders more than all above it can hide. */
static gboolean
paint_under (Reader *reader, GsTiledTiles *tiles, GsBox box, const guint32 *gids, GError **error)
{
  GsMap *map = reader->draft->map;
  const GsBox part = gs_box_intersect (box, map->bounds);
  const gsize width = (gsize) gs_box_columns (part);
  g_autofree guint16 *ids = g_new (guint16, width);
  g_autofree guint16 *hidden = g_new0 (guint16, width);
  const GsTile *tile = NULL;

  for (GsCell first = part.first; width > 0 && first.row <= part.last.row; first.row++)
    {
      const guint32 *row = gids + (first.row - box.first.row) * gs_box_columns (box)
                           + (first.column - box.first.column);

      gs_layer_get_run (map->cells, first, width, ids);
      gs_layer_get_run (reader->hidden, first, width, hidden);
      for (gsize i = 0; i < width; i++)
        {
          if (row[i] == 0 || hidden[i] == GS_TILE_BLOCKS)
            continue;
          if (tile == NULL || tile->gid != row[i])
            tile = gs_tiled_tiles_get (tiles, row[i], error);
          if (tile == NULL)
            return FALSE;
          if (ids[i] == 0 || tile->hindrance > hidden[i])
            {
              reader->n_decorated += ids[i] != 0;
              ids[i] = gs_tiled_tiles_get_terrain (tiles, tile, error);
            }
          if (ids[i] == 0)
            return FALSE;
          hidden[i] = (guint16) MAX (hidden[i], tile->covers);
        }
      gs_layer_set_run (map->cells, first, width, ids);
      if (reader->blocks->len > 1)
        gs_layer_set_run (reader->hidden, first, width, hidden);
    }
  return TRUE;
}

static gboolean
paint_blocks (Reader *reader, GsTiledTiles *tiles, GCancellable *cancellable, GError **error)
{
  GsMap *map = reader->draft->map;

  for (guint i = reader->blocks->len; i > 0; i--)
    {
      const Block *block = &g_array_index (reader->blocks, Block, i - 1);

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;

      g_autofree guint32 *gids = g_new0 (guint32, gs_box_count (block->box) + 1);

      if (!decode_block (block, gids, error)
          || (reader->is_infinite && !grow_bounds (map, block->box, gids, error))
          || !check_room (map, block->box, error)
          || !paint_under (reader, tiles, block->box, gids, error))
        return gs_tiled_node_blame (block->node, error);
    }
  if (!gs_map_is_bounded (map))
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The map is infinite and has no visible tiles"));
  return TRUE;
}

static const char *
find_setting (const GsTiledNode *root, const char *key)
{
  g_autofree char *name = g_strconcat ("gridstep-", key, NULL);

  return gs_tiled_find_property (root, (const char *const[]){ name, NULL });
}

/* What our own export wrote. A value that has been spoilt since is passed over. */
static void
restore_settings (const GsTiledNode *root, GsScenario *scenario)
{
  GsMap *map = scenario->map;

  for (const char *const *key = gs_tiled_kept_options; *key != NULL; key++)
    if (find_setting (root, *key) != NULL)
      gs_scenario_set_option (scenario, *key, find_setting (root, *key), NULL);
  if (map->notation != GS_NOTATION_LABEL)
    map->notation = GS_NOTATION_OFFSET;

  /* As an option this would turn the map over, to keep the numbers. Here the cells must stay. */
  map->rows_up = g_strcmp0 (find_setting (root, "rows-up"), "true") == 0;
}

static void
tell_what_is_left_out (const Reader *reader)
{
  GsOpenedMap *opened = reader->draft->opened;

  if (reader->n_decorated > 0)
    gs_opened_map_warn (
        opened,
        ngettext ("In %u cell, a tile without rules was taken for a decoration, and "
                  "the one under it counts.",
                  "In %u cells, a tile without rules was taken for a decoration, and "
                  "the one under it counts.",
                  reader->n_decorated),
        reader->n_decorated);
  if (reader->n_with_rules > 0)
    gs_opened_map_warn (
        opened,
        _ ("A layer’s own cost or collision property is left out. Only those of tiles count."));
  if (reader->n_hidden > 0)
    gs_opened_map_warn (opened,
                        ngettext ("%u hidden layer is left out.", "%u hidden layers are left out.",
                                  reader->n_hidden),
                        reader->n_hidden);
  if (reader->n_skipped > 0)
    gs_opened_map_warn (opened,
                        ngettext ("%u layer of objects or pictures is left out.",
                                  "%u layers of objects or pictures are left out.",
                                  reader->n_skipped),
                        reader->n_skipped);
}

GsOpenedMap *
gs_tiled_read (const char *text, const GsMapSource *source, GError **error)
{
  g_autoptr (GsDraft) draft = gs_draft_new (source->base, GS_MAP_FORMAT_TILED);
  g_autoptr (GsTiledFiles) files = gs_tiled_files_new (source, draft->opened);
  g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (Block));
  g_autoptr (GsLayer) hidden = gs_layer_new ();
  Reader reader = { draft, gs_tiled_files_parse (files, text, error), .blocks = blocks,
                    .hidden = hidden };

  if (reader.root == NULL || !read_header (&reader, error)
      || !add_layers (&reader, reader.root, TRUE, error))
    return NULL;

  g_autoptr (GsTiledTiles) tiles = gs_tiled_tiles_new (draft, files, reader.root);

  if (!paint_blocks (&reader, tiles, source->cancellable, error))
    return NULL;
  gs_tiled_tiles_report (tiles);
  tell_what_is_left_out (&reader);

  GsOpenedMap *opened = gs_draft_finish (draft, &empty, error);

  if (opened != NULL)
    restore_settings (reader.root, opened->scenario);
  return opened;
}
