#include "config.h"

#include "paint/paper/render.h"

#include "paint/paper/sheet.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>
#include <png.h>
#include <string.h>

#define STRIP_PIXELS 4000000
#define MAX_TILE_SIDE 8192
#define METRES_PER_INCH 0.0254

/* Where the bytes go, and the first thing that went wrong. After that nothing more is written. */
typedef struct
{
  const GsRender *render;
  GsPainter *painter;
  GOutputStream *stream;
  GCancellable *cancellable;
  GError *error;
} Sink;

const GsChoice gs_output_choices[] = {
  { "png", N_ ("PNG") },
  { "svg", N_ ("SVG") },
  { "pdf", N_ ("PDF") },
  { NULL },
};

gboolean
gs_output_for_name (const char *name, GsOutput *output, GError **error)
{
  g_return_val_if_fail (name != NULL, FALSE);
  g_return_val_if_fail (output != NULL, FALSE);

  const char *dot = strrchr (name, '.');

  for (GsOutput each = 0; dot != NULL && gs_output_choices[each].word != NULL; each++)
    if (g_ascii_strcasecmp (dot + 1, gs_output_choices[each].word) == 0)
      {
        *output = each;
        return TRUE;
      }
  return gs_fail (error, GS_ERROR_VALUE, _ ("The name must end in .png, .svg or .pdf"));
}

static gboolean
sink_write (Sink *self, gconstpointer data, gsize length)
{
  return self->error == NULL
         && g_output_stream_write_all (self->stream, data, length, NULL, self->cancellable,
                                       &self->error);
}

static gboolean
sink_report_progress (Sink *self, double fraction)
{
  if (self->error != NULL || g_cancellable_set_error_if_cancelled (self->cancellable, &self->error))
    return FALSE;
  if (self->render->progress != NULL)
    self->render->progress (fraction, self->render->user_data);
  return TRUE;
}

static void
sink_fail (Sink *self, const char *cause)
{
  if (self->error == NULL)
    g_set_error (&self->error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Drawing failed: %s"), cause);
}

static void
sink_check_status (Sink *self, cairo_status_t status)
{
  if (status != CAIRO_STATUS_SUCCESS)
    sink_fail (self, cairo_status_to_string (status));
}

/* PNG, a strip at a time: that takes little memory, and passes cairo's 32,767 pixels a side. */
typedef struct
{
  Sink *sink;
  int width;
  int height;
  int strip_rows;
  guint32 *strip;
  gboolean has_alpha;
} Png;

static void
write_bytes (png_structp png, png_bytep data, size_t length)
{
  sink_write (png_get_io_ptr (png), data, length);
}

static void
flush_nothing (png_structp png)
{
}

static void
on_error (png_structp png, const char *message)
{
  sink_fail (png_get_error_ptr (png), message);
  png_longjmp (png, 1);
}

static void
draw_tile (const Png *self, int left, int top, int n_rows)
{
  const GsRender *render = self->sink->render;
  const double density = render->layout.options.dpi / GS_PIXELS_PER_INCH;
  cairo_surface_t *tile = cairo_image_surface_create_for_data (
      (guchar *) (self->strip + left), self->has_alpha ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
      MIN (self->width - left, MAX_TILE_SIDE), n_rows, self->width * (int) sizeof *self->strip);
  cairo_t *cr = cairo_create (tile);

  cairo_translate (cr, -left, -top);
  cairo_scale (cr, density, density);
  gs_sheet_draw (self->sink->painter, cr, render->subject, &render->layout, 0);
  sink_check_status (self->sink, cairo_status (cr));
  cairo_destroy (cr);
  cairo_surface_destroy (tile);
}

static void
write_header (const Png *self, png_structp png, png_infop info)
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
write_strips (const Png *self, png_structp png)
{
  for (int top = 0; top < self->height; top += self->strip_rows)
    {
      const int n_rows = MIN (self->strip_rows, self->height - top);

      if (!sink_report_progress (self->sink, (double) top / self->height))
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
encode (const Png *self, png_structp png, png_infop info)
{
  if (setjmp (png_jmpbuf (png)) != 0)
    return;
  write_header (self, png, info);
  write_strips (self, png);
}

static void
write_png (Sink *sink)
{
  const GsPoint size = gs_layout_count_pixels (&sink->render->layout);
  const int strip_rows = (int) CLAMP (STRIP_PIXELS / size.x, 1, fmin (size.y, MAX_TILE_SIDE));
  g_autofree guint32 *strip = g_new0 (guint32, (gsize) size.x * strip_rows);
  const Png self = { sink,       (int) size.x, (int) size.y,
                     strip_rows, strip,        sink->render->layout.options.is_transparent };
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, sink, on_error, NULL);
  png_infop info = png_create_info_struct (png);

  if (info != NULL)
    encode (&self, png, info);
  else
    sink_check_status (sink, CAIRO_STATUS_NO_MEMORY);
  png_destroy_write_struct (&png, &info);
}

static void
draw_pages (Sink *sink, cairo_surface_t *surface)
{
  const GsLayout *layout = &sink->render->layout;
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, GS_POINTS_PER_PIXEL, GS_POINTS_PER_PIXEL);
  for (int page = 0;
       page < layout->n_pages && sink_report_progress (sink, (double) page / layout->n_pages);
       page++)
    {
      gs_sheet_draw (sink->painter, cr, sink->render->subject, layout, page);
      cairo_show_page (cr);
    }
  sink_check_status (sink, cairo_status (cr));
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  sink_check_status (sink, cairo_surface_status (surface));
  cairo_surface_destroy (surface);
}

static cairo_status_t
write_to_sink (gpointer sink, const guchar *data, guint length)
{
  return sink_write (sink, data, length) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static void
write_pdf (Sink *sink)
{
  const GsPoint size = sink->render->layout.sheet;
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
      write_to_sink, sink, size.x * GS_POINTS_PER_PIXEL, size.y * GS_POINTS_PER_PIXEL);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Gridstep");
  /* Leaves the date out, which would differ from one run to the next. */
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
  draw_pages (sink, surface);
}

static cairo_status_t
append_to_string (gpointer string, const guchar *data, guint length)
{
  g_string_append_len (string, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* cairo numbers some ids by all the surfaces that the program has made so far. */
static void
write_renumbered (Sink *sink, const GString *svg)
{
  g_autoptr (GRegex) regex = g_regex_new ("(?:id=\"|#)(?:surface|image|source)-?([0-9]+)",
                                          G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GMatchInfo) match = NULL;
  int written = 0;

  for (g_regex_match_full (regex, svg->str, (gssize) svg->len, 0, 0, &match, NULL);
       g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *old = g_match_info_fetch (match, 1);
      int start = 0;
      int end = 0;

      if (!g_hash_table_contains (numbers, old))
        g_hash_table_insert (numbers, g_strdup (old),
                             g_strdup_printf ("%u", g_hash_table_size (numbers) + 1));

      const char *number = g_hash_table_lookup (numbers, old);

      g_match_info_fetch_pos (match, 1, &start, &end);
      sink_write (sink, svg->str + written, start - written);
      sink_write (sink, number, strlen (number));
      written = end;
    }
  sink_write (sink, svg->str + written, svg->len - written);
}

static void
write_svg (Sink *sink)
{
  const GsPoint size = sink->render->layout.sheet;
  g_autoptr (GString) svg = g_string_new (NULL);
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (
      append_to_string, svg, size.x * GS_POINTS_PER_PIXEL, size.y * GS_POINTS_PER_PIXEL);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PT);
  draw_pages (sink, surface);
  write_renumbered (sink, svg);
}

gboolean
gs_render_write (GOutputStream *stream, gpointer render, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (G_IS_OUTPUT_STREAM (stream), FALSE);
  g_return_val_if_fail (render != NULL, FALSE);

  static void (*const writers[]) (Sink *) = { write_png, write_svg, write_pdf };
  g_autoptr (GsPainter) painter = gs_painter_new ();
  Sink sink = { render, painter, stream, cancellable };

  g_return_val_if_fail (sink.render->layout.output != GS_OUTPUT_PRINTER, FALSE);

  writers[sink.render->layout.output](&sink);
  if (sink_report_progress (&sink, 1))
    return TRUE;
  g_propagate_error (error, sink.error);
  return FALSE;
}
