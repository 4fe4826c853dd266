#include "io/tiled/tile-sheet.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

void
gs_tile_get_size (const GsMap *map, int *width, int *height)
{
  /* Even numbers, which Tiled halves without loss, and within a thousandth of regular. */
  static const int sizes[][2] = {
    [GS_GRID_HEX_POINTY] = { 52, 60 },
    [GS_GRID_HEX_FLAT] = { 60, 52 },
    [GS_GRID_SQUARE] = { 48, 48 },
    [GS_GRID_TRIANGLE] = { 48, 48 },
  };

  *width = sizes[map->grid][0];
  *height = sizes[map->grid][1];
}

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
  g_return_val_if_fail (map != NULL && count > 0, NULL);

  const int columns = MIN (count, GS_TILE_SHEET_COLUMNS), rows = (count + columns - 1) / columns;
  int width, height;

  gs_tile_get_size (map, &width, &height);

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
