#include "config.h"

#include "core/error.h"
#include "core/option.h"
#include "io/import/import.h"
#include "io/import/tiled-properties.h"
#include "io/store/xml-text.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

#define CHUNK_SIZE 16 /* Tiled's own */
#define FLUSH_BYTES 65536

typedef struct
{
  const char *attributes;
  int tile_width;
  int tile_height;
} Layout;

/* Even numbers, which Tiled halves without loss, and within a thousandth of regular. */
static const Layout layouts[] = {
  [GS_GRID_HEX_POINTY] = { "orientation=\"hexagonal\" staggeraxis=\"y\" hexsidelength=\"30\"", 52,
                           60 },
  [GS_GRID_HEX_FLAT] = { "orientation=\"hexagonal\" staggeraxis=\"x\" hexsidelength=\"30\"", 60,
                         52 },
  [GS_GRID_SQUARE] = { "orientation=\"orthogonal\"", 48, 48 },
};

typedef struct
{
  const GsMap *map;
  const Layout *layout;
  GsBox extent;
  gboolean is_infinite; /* the only kind of Tiled map that can begin elsewhere than at 0,0 */
  GString *text;        /* not yet written */
  GOutputStream *stream;
  GCancellable *cancellable;
} Writer;

static gboolean
flush (Writer *writer, gsize least, GError **error)
{
  if (writer->text->len < least)
    return TRUE;

  const gboolean is_written = g_output_stream_write_all (
      writer->stream, writer->text->str, writer->text->len, NULL, writer->cancellable, error);

  g_string_truncate (writer->text, 0);
  return is_written;
}

static void
append_setting (Writer *writer, const char *key)
{
  g_autofree char *value = gs_map_get_option (writer->map, key);
  g_autofree char *escaped = gs_xml_escape (value);

  g_string_append_printf (writer->text, "  <property name=\"gridstep-%s\" value=\"%s\"/>\n", key,
                          escaped);
}

static void
append_header (Writer *writer)
{
  const GsTiling *tiling = gs_map_get_tiling (writer->map);

  g_string_append_printf (writer->text,
                          "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.8\" %s",
                          writer->layout->attributes);
  if (tiling->is_staggered)
    g_string_append_printf (writer->text, " staggerindex=\"%s\"",
                            tiling->stagger == GS_STAGGER_EVEN ? "even" : "odd");
  g_string_append_printf (
      writer->text,
      " renderorder=\"right-down\" width=\"%d\" height=\"%d\" tilewidth=\"%d\""
      " tileheight=\"%d\" infinite=\"%d\" nextlayerid=\"2\" nextobjectid=\"1\">\n"
      " <properties>\n",
      (int) gs_box_columns (writer->extent), (int) gs_box_rows (writer->extent),
      writer->layout->tile_width, writer->layout->tile_height, writer->is_infinite);
  for (const char *const *key = gs_tiled_list_kept_options (); *key != NULL; key++)
    append_setting (writer, *key);
  append_setting (writer, "rows-up");
  g_string_append (writer->text, " </properties>\n");
}

/* A cell in the terrain's colour with a darker rim, as base64 of a PNG. */
static char *
draw_tile (const Writer *writer, guint32 colour, GError **error)
{
  const GsTiling *tiling = gs_map_get_tiling (writer->map);
  const int width = writer->layout->tile_width;
  const int height = writer->layout->tile_height;
  const double step = MIN (width, height);
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, width, height);
  g_autofree char *png = NULL;
  gsize size;

  for (int y = 0; y < height; y++)
    {
      guchar *pixel =
          gdk_pixbuf_get_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < width; x++, pixel += 4)
        {
          const GsPoint point = { (x + 0.5 - width / 2.0) / step, (y + 0.5 - height / 2.0) / step };
          const GsPoint further = { point.x * 1.04, point.y * 1.04 };
          const gboolean is_rim = !gs_cell_equal (gs_tiling_pick (tiling, further), (GsCell){ 0 });

          for (int channel = 0; channel < 3; channel++)
            pixel[channel] =
                (guchar) ((colour >> (16 - 8 * channel) & 0xff) * (is_rim ? 7 : 8) / 8);
          pixel[3] = gs_cell_equal (gs_tiling_pick (tiling, point), (GsCell){ 0 }) ? 255 : 0;
        }
    }
  if (!gdk_pixbuf_save_to_buffer (pixbuf, &png, &size, "png", error, NULL))
    return NULL;
  return g_base64_encode ((const guchar *) png, size);
}

/* The fewest digits that give the same double again. */
static void
format_cost (GsAmount cost, char text[G_ASCII_DTOSTR_BUF_SIZE])
{
  const double value = gs_amount_to_double (cost);

  if (g_ascii_strtod (g_ascii_formatd (text, G_ASCII_DTOSTR_BUF_SIZE, "%.15g", value), NULL)
      != value)
    g_ascii_dtostr (text, G_ASCII_DTOSTR_BUF_SIZE, value);
}

static gboolean
write_tile (Writer *writer, guint16 id, GError **error)
{
  const GsTerrain *terrain = gs_palette_get (writer->map->terrains, id);
  g_autofree char *name = gs_xml_escape (terrain->name);
  g_autofree char *picture = draw_tile (writer, terrain->colour, error);
  char cost[G_ASCII_DTOSTR_BUF_SIZE];

  if (picture == NULL)
    return FALSE;

  format_cost (terrain->cost, cost);
  g_string_append_printf (writer->text,
                          "  <tile id=\"%d\" type=\"%s\">\n"
                          "   <properties>\n"
                          "    <property name=\"blocks_movement\" type=\"bool\" value=\"%s\"/>\n"
                          "    <property name=\"blocks_sight\" type=\"bool\" value=\"%s\"/>\n"
                          "    <property name=\"colour\" type=\"color\" value=\"#ff%06x\"/>\n"
                          "    <property name=\"cost\" type=\"float\" value=\"%s\"/>\n"
                          "   </properties>\n"
                          "   <image format=\"png\" width=\"%d\" height=\"%d\">\n"
                          "    <data encoding=\"base64\">%s</data>\n"
                          "   </image>\n"
                          "  </tile>\n",
                          id - 1, name, terrain->blocks_movement ? "true" : "false",
                          terrain->blocks_sight ? "true" : "false", terrain->colour, cost,
                          writer->layout->tile_width, writer->layout->tile_height, picture);
  return flush (writer, FLUSH_BYTES, error);
}

/* The pictures are inside it, so that the map is one file. A terrain's id is its tile's number. */
static gboolean
write_tileset (Writer *writer, GError **error)
{
  const guint16 n_terrains = gs_palette_count (writer->map->terrains);

  g_string_append_printf (writer->text,
                          " <tileset firstgid=\"1\" name=\"Terrains\" tilewidth=\"%d\""
                          " tileheight=\"%d\" tilecount=\"%d\" columns=\"0\">\n",
                          writer->layout->tile_width, writer->layout->tile_height, n_terrains);
  for (guint16 id = 1; id <= n_terrains; id++)
    if (!write_tile (writer, id, error))
      return FALSE;
  g_string_append (writer->text, " </tileset>\n");
  return TRUE;
}

static void
append_number (GString *text, guint number)
{
  if (number >= 10)
    append_number (text, number / 10);
  g_string_append_c (text, (char) ('0' + number % 10));
}

static gboolean
write_cells (Writer *writer, GsBox box, GError **error)
{
  const gsize width = (gsize) gs_box_columns (box);
  g_autofree guint16 *ids = g_new (guint16, width);

  for (GsCell first = box.first; first.row <= box.last.row; first.row++)
    {
      gs_layer_get_run (writer->map->cells, first, width, ids);
      for (gsize i = 0; i < width; i++)
        {
          const GsCell cell = { first.column + (gint64) i, first.row };
          const guint16 id = ids[i] != 0 ? ids[i] : writer->map->ground;

          append_number (writer->text, gs_box_contains (writer->extent, cell) ? id : 0);
          if (!gs_cell_equal (cell, box.last))
            g_string_append_c (writer->text, ',');
        }
      g_string_append_c (writer->text, '\n');
      if (!flush (writer, FLUSH_BYTES, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
write_chunks (Writer *writer, GError **error)
{
  const GsBox extent = writer->extent;
  const gint64 left = gs_floor_div (extent.first.column, CHUNK_SIZE) * CHUNK_SIZE;
  const gint64 top = gs_floor_div (extent.first.row, CHUNK_SIZE) * CHUNK_SIZE;

  for (gint64 y = top; y <= extent.last.row; y += CHUNK_SIZE)
    for (gint64 x = left; x <= extent.last.column; x += CHUNK_SIZE)
      {
        g_string_append_printf (writer->text,
                                "   <chunk x=\"%" G_GINT64_FORMAT "\" y=\"%" G_GINT64_FORMAT
                                "\" width=\"%d\" height=\"%d\">\n",
                                x, y, CHUNK_SIZE, CHUNK_SIZE);
        if (!write_cells (writer, (GsBox){ { x, y }, { x + CHUNK_SIZE - 1, y + CHUNK_SIZE - 1 } },
                          error))
          return FALSE;
        g_string_append (writer->text, "</chunk>\n");
      }
  return TRUE;
}

static gboolean
write_layer (Writer *writer, GError **error)
{
  g_string_append_printf (writer->text,
                          " <layer id=\"1\" name=\"Terrain\" width=\"%d\" height=\"%d\">\n"
                          "  <data encoding=\"csv\">\n",
                          (int) gs_box_columns (writer->extent),
                          (int) gs_box_rows (writer->extent));
  if (writer->is_infinite ? !write_chunks (writer, error)
                          : !write_cells (writer, writer->extent, error))
    return FALSE;
  g_string_append (writer->text, "</data>\n </layer>\n</map>\n");
  return flush (writer, 0, error);
}

gboolean
gs_tmx_write (const GsMap *map, GOutputStream *stream, GCancellable *cancellable, GError **error)
{
  const GsBox extent = gs_map_get_extent (map);

  if (map->grid == GS_GRID_TRIANGLE)
    return gs_fail (error, GS_ERROR_FORMAT, _ ("Tiled has no maps of triangles"));
  if (gs_box_count (extent) > GS_MAX_CELLS)
    return gs_fail (error, GS_ERROR_LIMIT,
                    _ ("The paint and the markers span more than the limit of 16,777,216 cells"));

  g_autoptr (GString) text = g_string_new (NULL);
  Writer writer = {
    .map = map,
    .layout = &layouts[map->grid],
    .extent = extent,
    .is_infinite = !gs_cell_equal (extent.first, (GsCell){ 0 }),
    .text = text,
    .stream = stream,
    .cancellable = cancellable,
  };

  append_header (&writer);
  return write_tileset (&writer, error) && write_layer (&writer, error);
}
