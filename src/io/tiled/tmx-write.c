#include "config.h"

#include "core/base/error.h"
#include "core/map/option.h"
#include "io/base/file-text.h"
#include "io/tiled/tiled-properties.h"
#include "io/tiled/tmx-write.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

#define CHUNK_SIZE 16 /* Tiled's own */
#define SHEET_COLUMNS 16

typedef struct
{
  int width; /* of a tile, in pixels */
  int height;
  const char *attributes;
} Layout;

/* The sizes are even, so that Tiled halves them without loss, and within a thousandth of regular.
 */
static const Layout layouts[] = {
  [GS_GRID_HEX_POINTY] = { 52, 60,
                           "orientation=\"hexagonal\" staggeraxis=\"y\" hexsidelength=\"30\"" },
  [GS_GRID_HEX_FLAT] = { 60, 52,
                         "orientation=\"hexagonal\" staggeraxis=\"x\" hexsidelength=\"30\"" },
  [GS_GRID_SQUARE] = { 48, 48, "orientation=\"orthogonal\"" },
};

typedef struct
{
  const GsScenario *scenario;
  const char *sheet_name;
  Layout layout;
  GsBox extent;
  gboolean is_infinite; /* the only kind of Tiled map that can begin elsewhere than at 0,0 */
  GString *text;        /* not yet handed to the stream, which is buffered */
  GOutputStream *stream;
  GCancellable *cancellable;
} Writer;

/* A cell in @colour, with a rim. */
static void
draw_tile (GdkPixbuf *pixbuf, const GsTiling *tiling, guint32 colour)
{
  const int width = gdk_pixbuf_get_width (pixbuf), height = gdk_pixbuf_get_height (pixbuf);
  const double step = MIN (width, height);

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
}

GBytes *
gs_tile_sheet_draw (const GsMap *map, guint16 first, guint16 count, GError **error)
{
  g_return_val_if_fail (map != NULL && map->grid != GS_GRID_TRIANGLE && count > 0, NULL);

  const int columns = MIN (count, SHEET_COLUMNS), rows = (count + columns - 1) / columns;
  const int width = layouts[map->grid].width, height = layouts[map->grid].height;
  g_autoptr (GdkPixbuf) sheet =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, columns * width, rows * height);
  char *png = NULL;
  gsize size = 0;

  gdk_pixbuf_fill (sheet, 0);
  for (int i = 0; i < count; i++)
    {
      g_autoptr (GdkPixbuf) tile = gdk_pixbuf_new_subpixbuf (sheet, i % columns * width,
                                                             i / columns * height, width, height);

      draw_tile (tile, gs_map_get_tiling (map),
                 gs_palette_get (map->terrains, (guint16) (first + i))->colour);
    }
  return gdk_pixbuf_save_to_buffer (sheet, &png, &size, "png", error, NULL)
             ? g_bytes_new_take (png, size)
             : NULL;
}

static gboolean
flush (Writer *writer, GError **error)
{
  const gboolean is_written = g_output_stream_write_all (
      writer->stream, writer->text->str, writer->text->len, NULL, writer->cancellable, error);

  g_string_truncate (writer->text, 0);
  return is_written;
}

static void
append_setting (Writer *writer, const char *key)
{
  g_autofree char *value = gs_scenario_get_option (writer->scenario, key);
  g_autofree char *escaped = gs_xml_escape (value);

  g_string_append_printf (writer->text, "  <property name=\"gridstep-%s\" value=\"%s\"/>\n", key,
                          escaped);
}

static void
append_header (Writer *writer)
{
  const GsTiling *tiling = gs_map_get_tiling (writer->scenario->map);

  g_string_append_printf (writer->text,
                          "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.8\" %s",
                          writer->layout.attributes);
  if (tiling->is_staggered)
    g_string_append_printf (writer->text, " staggerindex=\"%s\"",
                            tiling->stagger == GS_STAGGER_EVEN ? "even" : "odd");
  g_string_append_printf (
      writer->text,
      " renderorder=\"right-down\" width=\"%d\" height=\"%d\" tilewidth=\"%d\""
      " tileheight=\"%d\" infinite=\"%d\" nextlayerid=\"2\" nextobjectid=\"1\">\n"
      " <properties>\n",
      (int) gs_box_columns (writer->extent), (int) gs_box_rows (writer->extent),
      writer->layout.width, writer->layout.height, writer->is_infinite);
  for (const char *const *key = gs_tiled_kept_options; *key != NULL; key++)
    append_setting (writer, *key);
  append_setting (writer, "rows-up");
  g_string_append (writer->text, " </properties>\n");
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
embed_picture (Writer *writer, guint16 id, GError **error)
{
  g_autoptr (GBytes) png = gs_tile_sheet_draw (writer->scenario->map, id, 1, error);

  if (png == NULL)
    return FALSE;

  g_autofree char *picture = g_base64_encode (g_bytes_get_data (png, NULL), g_bytes_get_size (png));

  g_string_append_printf (writer->text,
                          "   <image format=\"png\" width=\"%d\" height=\"%d\">\n"
                          "    <data encoding=\"base64\">%s</data>\n"
                          "   </image>\n",
                          writer->layout.width, writer->layout.height, picture);
  return TRUE;
}

static gboolean
write_tile (Writer *writer, guint16 id, GError **error)
{
  const GsTerrain *terrain = gs_palette_get (writer->scenario->map->terrains, id);
  g_autofree char *name = gs_xml_escape (terrain->name);
  char cost[G_ASCII_DTOSTR_BUF_SIZE];

  format_cost (terrain->cost, cost);
  g_string_append_printf (writer->text,
                          "  <tile id=\"%d\" type=\"%s\">\n"
                          "   <properties>\n"
                          "    <property name=\"blocks_movement\" type=\"bool\" value=\"%s\"/>\n"
                          "    <property name=\"blocks_sight\" type=\"bool\" value=\"%s\"/>\n"
                          "    <property name=\"colour\" type=\"color\" value=\"#ff%06x\"/>\n"
                          "    <property name=\"cost\" type=\"float\" value=\"%s\"/>\n"
                          "   </properties>\n",
                          id - 1, name, terrain->blocks_movement ? "true" : "false",
                          terrain->blocks_sight ? "true" : "false", terrain->colour, cost);
  if (writer->sheet_name == NULL && !embed_picture (writer, id, error))
    return FALSE;
  g_string_append (writer->text, "  </tile>\n");
  return flush (writer, error);
}

/* A terrain's id is its tile's number. */
static gboolean
write_tileset (Writer *writer, GError **error)
{
  const guint16 n_terrains = gs_palette_count (writer->scenario->map->terrains);
  const int columns = MIN (n_terrains, SHEET_COLUMNS);
  const int rows = (n_terrains + columns - 1) / columns;
  g_autofree char *source = writer->sheet_name != NULL ? gs_xml_escape (writer->sheet_name) : NULL;

  g_string_append_printf (writer->text,
                          " <tileset firstgid=\"1\" name=\"Terrains\" tilewidth=\"%d\""
                          " tileheight=\"%d\" tilecount=\"%d\" columns=\"%d\">\n",
                          writer->layout.width, writer->layout.height,
                          source != NULL ? columns * rows : n_terrains,
                          source != NULL ? columns : 0);
  if (source != NULL)
    g_string_append_printf (writer->text, "  <image source=\"%s\" width=\"%d\" height=\"%d\"/>\n",
                            source, columns * writer->layout.width, rows * writer->layout.height);
  for (guint16 id = 1; id <= n_terrains; id++)
    if (!write_tile (writer, id, error))
      return FALSE;
  g_string_append (writer->text, " </tileset>\n");
  return TRUE;
}

static gboolean
write_cells (Writer *writer, GsBox box, GError **error)
{
  const gsize width = (gsize) gs_box_columns (box);
  g_autofree guint16 *ids = g_new (guint16, width);

  for (GsCell first = box.first; first.row <= box.last.row; first.row++)
    {
      gs_layer_get_run (writer->scenario->map->cells, first, width, ids);
      for (gsize i = 0; i < width; i++)
        {
          const GsCell cell = { first.column + (gint64) i, first.row };
          const guint16 id = ids[i] != 0 ? ids[i] : writer->scenario->map->ground;

          gs_append_whole (writer->text, gs_box_contains (writer->extent, cell) ? id : 0);
          if (!gs_cell_equal (cell, box.last))
            g_string_append_c (writer->text, ',');
        }
      g_string_append_c (writer->text, '\n');
      if (!flush (writer, error))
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
  return flush (writer, error);
}

gboolean
gs_tmx_write (const GsScenario *scenario, const char *sheet_name, GOutputStream *stream,
              GCancellable *cancellable, GError **error)
{
  const GsBox extent = gs_scenario_get_extent (scenario);

  if (scenario->map->grid == GS_GRID_TRIANGLE)
    return gs_fail (error, GS_ERROR_FORMAT, _ ("Tiled has no maps of triangles"));
  if (gs_box_count (extent) > GS_MAX_CELLS)
    return gs_fail (error, GS_ERROR_LIMIT,
                    _ ("The paint and the markers span more than the limit of 16,777,216 cells"));

  g_autoptr (GString) text = g_string_new (NULL);
  Writer writer = {
    .scenario = scenario,
    .sheet_name = sheet_name,
    .layout = layouts[scenario->map->grid],
    .extent = extent,
    .is_infinite = !gs_cell_equal (extent.first, (GsCell){ 0 }),
    .text = text,
    .stream = stream,
    .cancellable = cancellable,
  };

  append_header (&writer);
  return write_tileset (&writer, error) && write_layer (&writer, error);
}
