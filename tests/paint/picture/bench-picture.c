/* Pans across a 50-megapixel scan, beside cairo drawing the same frames from the whole picture. */
#include "bench.h"
#include "paint/picture/picture-painter.h"
#include "paint/picture/pyramid.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define WIDTH 8660
#define HEIGHT 5774

typedef struct
{
  GsPicture picture;
  GsPicturePainter painter;
  GsViewport viewport;
  cairo_surface_t *whole;
  cairo_t *cr;
} Bench;

static GBytes *
make_scan (void)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, WIDTH, HEIGHT);
  guchar *pixels = gdk_pixbuf_get_pixels (pixbuf);
  char *data = NULL;
  gsize size = 0;

  for (gsize y = 0; y < HEIGHT; y++)
    for (gsize x = 0; x < (gsize) WIDTH * 3; x++)
      pixels[y * gdk_pixbuf_get_rowstride (pixbuf) + x] = (guchar) (x / 9 ^ y / 3);
  gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "jpeg", NULL, NULL);
  return g_bytes_new_take (data, size);
}

static void
pan (gpointer data)
{
  Bench *bench = data;

  gs_viewport_pan (&bench->viewport, 3.3, 1.7);
}

static void
draw_ours (gpointer data)
{
  Bench *bench = data;

  gs_picture_painter_draw (&bench->painter, bench->cr, &bench->picture, &bench->viewport);
}

static void
draw_whole (gpointer data)
{
  const Bench *bench = data;
  const GsTransform *t = &bench->picture.placement;
  const GsPoint origin = gs_viewport_point_to_pixel (&bench->viewport, (GsPoint){ t->x0, t->y0 });

  cairo_save (bench->cr);
  cairo_translate (bench->cr, origin.x, origin.y);
  cairo_scale (bench->cr, bench->viewport.scale, bench->viewport.scale);
  cairo_transform (bench->cr, &(cairo_matrix_t){ t->xx, t->yx, t->xy, t->yy, 0, 0 });
  cairo_set_source_surface (bench->cr, bench->whole, 0, 0);
  cairo_paint (bench->cr);
  cairo_restore (bench->cr);
}

static void
measure (Bench *bench, const char *what, double scale, double degrees)
{
  const GsPoint middle = { WIDTH / 2.0, HEIGHT / 2.0 };
  g_autofree char *work = g_strdup_printf ("1920 x 1080 frame of a 50 MP scan, %s", what);

  bench->picture.placement = (GsTransform){ .xx = 1, .yy = 1 };
  gs_transform_turn_about (&bench->picture.placement, middle, 1, degrees * G_PI / 180);
  bench->viewport = (GsViewport){ middle, scale, 1920, 1080 };

  const double ours = gs_bench_time (pan, draw_ours, bench, 15);

  gs_bench_report_limit (work, "ms", ours, GS_BENCH_FRAME_MS);
  if (scale < 0.5)
    gs_bench_report_faster ("the same, beside cairo alone", ours,
                            gs_bench_time (pan, draw_whole, bench, 3), 5, 0);
}

int
main (void)
{
  cairo_surface_t *frame = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1920, 1080);
  Bench bench = {
    .picture = { make_scan (), WIDTH, HEIGHT, .opacity = 1 },
    .cr = cairo_create (frame),
  };
  const double start = gs_bench_now ();
  GsPyramid *pyramid = gs_pyramid_obtain (bench.picture.file, NULL, NULL);

  gs_bench_report_limit ("decoding a 50 MP JPEG, off the main thread", "ms",
                         gs_bench_now () - start, 2000);
  bench.whole = cairo_image_surface_create_for_data ((guchar *) pyramid->levels[0].pixels,
                                                     CAIRO_FORMAT_RGB24, WIDTH, HEIGHT, WIDTH * 4);
  measure (&bench, "all in view", 0.22, 0);
  measure (&bench, "all in view, turned 2 degrees", 0.22, 2);
  measure (&bench, "zoomed in, turned 2 degrees", 1.5, 2);

  cairo_surface_destroy (bench.whole);
  cairo_destroy (bench.cr);
  cairo_surface_destroy (frame);
  gs_pyramid_release (pyramid);
  gs_picture_painter_clear (&bench.painter);
  g_bytes_unref (bench.picture.file);
  return 0;
}
