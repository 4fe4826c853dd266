/* PNG, a strip at a time: that takes little memory, and passes cairo's 32,767 pixels a side. */
#include "paint/paper/writers.h"

#include "paint/paper/sheet.h"

#include <math.h>
#include <png.h>
#include <string.h>

#define STRIP_PIXELS 4000000
#define MAX_TILE_SIDE 8192
#define METRES_PER_INCH 0.0254

typedef struct
{
  GsSink *sink;
  GsPainter *painter;
  int width;
  int height;
  int strip_rows;
  guint32 *strip;
  gboolean has_alpha;
} Writer;

static void
write_bytes (png_structp png, png_bytep data, size_t length)
{
  gs_sink_write (png_get_io_ptr (png), data, length);
}

static void
flush_nothing (png_structp png)
{
}

static void
on_error (png_structp png, const char *message)
{
  gs_sink_fail (png_get_error_ptr (png), message);
  png_longjmp (png, 1);
}

static void
draw_tile (const Writer *self, int left, int top, int n_rows)
{
  const GsRender *render = self->sink->render;
  const double density = render->layout.options.dpi / GS_PIXELS_PER_INCH;
  cairo_surface_t *tile = cairo_image_surface_create_for_data (
      (guchar *) (self->strip + left), self->has_alpha ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
      MIN (self->width - left, MAX_TILE_SIDE), n_rows, self->width * (int) sizeof *self->strip);
  cairo_t *cr = cairo_create (tile);

  cairo_translate (cr, -left, -top);
  cairo_scale (cr, density, density);
  gs_sheet_draw (self->painter, cr, render->subject, &render->layout, 0);
  gs_sink_check_status (self->sink, cairo_status (cr));
  cairo_destroy (cr);
  cairo_surface_destroy (tile);
}

static void
write_header (const Writer *self, png_structp png, png_infop info)
{
  const png_uint_32 per_metre =
      (png_uint_32) lround (self->sink->render->layout.options.dpi / METRES_PER_INCH);

  png_set_write_fn (png, self->sink, write_bytes, flush_nothing);
  png_set_user_limits (png, GS_MAX_PIXELS, GS_MAX_PIXELS);
  png_set_IHDR (png, info, self->width, self->height, 8,
                self->has_alpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_pHYs (png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
  /* Flat colours need no more, and trying every filter takes several times as long. */
  png_set_filter (png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
  png_write_info (png, info);

  /* cairo's pixels are 32-bit numbers in the machine's own order. */
  if (self->has_alpha && G_BYTE_ORDER == G_BIG_ENDIAN)
    png_set_swap_alpha (png);
  if (!self->has_alpha)
    png_set_filler (png, 0, G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
  if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
    png_set_bgr (png);
}

/* cairo's colours are multiplied by their alpha, and PNG's are not. */
static void
divide_by_alpha (guint32 *pixels, gsize count)
{
  for (gsize i = 0; i < count; i++)
    {
      const guint32 pixel = pixels[i], alpha = pixel >> 24;

      if (alpha == 0 || alpha == 0xff)
        continue;
      pixels[i] = alpha << 24;
      for (int shift = 0; shift < 24; shift += 8)
        pixels[i] |= ((pixel >> shift & 0xff) * 0xff + alpha / 2) / alpha << shift;
    }
}

static void
write_strips (const Writer *self, png_structp png)
{
  for (int top = 0; top < self->height; top += self->strip_rows)
    {
      const int n_rows = MIN (self->strip_rows, self->height - top);

      if (!gs_sink_report_progress (self->sink, (double) top / self->height))
        return;
      if (self->has_alpha)
        memset (self->strip, 0, sizeof *self->strip * self->width * n_rows);
      for (int left = 0; left < self->width; left += MAX_TILE_SIDE)
        draw_tile (self, left, top, n_rows);
      if (self->has_alpha)
        divide_by_alpha (self->strip, (gsize) self->width * n_rows);
      for (int row = 0; row < n_rows; row++)
        png_write_row (png, (png_const_bytep) (self->strip + (gsize) row * self->width));
    }
  png_write_end (png, NULL);
}

/* libpng leaves by longjmp when it fails, so nothing that needs freeing is made below here. */
static void
encode (const Writer *self, png_structp png, png_infop info)
{
  if (setjmp (png_jmpbuf (png)) != 0)
    return;
  write_header (self, png, info);
  write_strips (self, png);
}

void
gs_write_png (GsSink *sink)
{
  const GsPoint size = gs_layout_count_pixels (&sink->render->layout);
  const int strip_rows = (int) CLAMP (STRIP_PIXELS / size.x, 1, fmin (size.y, MAX_TILE_SIDE));
  g_autoptr (GsPainter) painter = gs_painter_new ();
  g_autofree guint32 *strip = g_new0 (guint32, (gsize) size.x * strip_rows);
  const Writer self = { sink,
                        painter,
                        (int) size.x,
                        (int) size.y,
                        strip_rows,
                        strip,
                        sink->render->layout.options.is_transparent };
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, sink, on_error, NULL);
  png_infop info = png_create_info_struct (png);

  if (info != NULL)
    encode (&self, png, info);
  else
    gs_sink_check_status (sink, CAIRO_STATUS_NO_MEMORY);
  png_destroy_write_struct (&png, &info);
}
