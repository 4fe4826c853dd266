#include "paint/picture/picture-painter.h"
#include "paint/picture/resample.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

#define VIEW_SIDE 120

/* Smooth waves, so that any two fair ways of scaling it agree; half clear on the right. */
static GdkPixbuf *
make_waves (int width, int height)
{
  GdkPixbuf *pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, width, height);
  guchar *pixel = gdk_pixbuf_get_pixels (pixbuf);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++, pixel += 4)
      {
        pixel[0] = (guchar) (128 + 120 * sin (x / 25.0));
        pixel[1] = (guchar) (128 + 120 * sin (y / 20.0));
        pixel[2] = 40;
        pixel[3] = (guchar) (255 - 127 * x / width);
      }
  return pixbuf;
}

static GsPicture
encode (GdkPixbuf *pixbuf)
{
  char *data;
  gsize size;

  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "png", NULL, NULL));
  return (GsPicture){ g_bytes_new_take (data, size),
                      gdk_pixbuf_get_width (pixbuf),
                      gdk_pixbuf_get_height (pixbuf),
                      { .xx = 1, .yy = 1 },
                      1 };
}

static guint32 *
draw (GsPicturePainter *painter, const GsPicture *picture, GsPoint centre, double scale)
{
  guint32 *pixels = g_new0 (guint32, VIEW_SIDE * VIEW_SIDE);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) pixels, CAIRO_FORMAT_ARGB32, VIEW_SIDE, VIEW_SIDE, VIEW_SIDE * 4);
  cairo_t *cr = cairo_create (surface);

  gs_picture_painter_draw (painter, cr, picture,
                           &(GsViewport){ centre, scale, VIEW_SIDE, VIEW_SIDE });
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return pixels;
}

static guint32
draw_middle (GsPicturePainter *painter, const GsPicture *picture, GsPoint centre, double scale)
{
  g_autofree guint32 *pixels = draw (painter, picture, centre, scale);

  return pixels[VIEW_SIDE * VIEW_SIDE / 2 + VIEW_SIDE / 2];
}

/* The plain way: looks each pixel of the view up in the full picture. Returns how many it could. */
static int
compare_with_lookup (const guint32 *drawn, const GdkPixbuf *pixbuf, const GsPicture *picture,
                     const GsViewport *viewport)
{
  GsTransform to_pixels;
  int n_compared = 0;

  g_assert_true (gs_transform_invert (&picture->placement, &to_pixels));
  for (int y = 0; y < VIEW_SIDE; y++)
    for (int x = 0; x < VIEW_SIDE; x++, drawn++)
      {
        const GsPoint at = gs_transform_apply (
            &to_pixels, gs_viewport_pixel_to_point (viewport, (GsPoint){ x + 0.5, y + 0.5 }));
        const double inset =
            fmin (fmin (at.x, at.y), fmin (picture->width - at.x, picture->height - at.y));

        if (inset < -12)
          g_assert_cmphex (*drawn, ==, 0);
        if (inset < 12)
          continue;

        const guchar *source =
            gdk_pixbuf_read_pixels (pixbuf) + ((gsize) at.y * picture->width + (gsize) at.x) * 4;
        const double alpha = source[3] / 255.0 * picture->opacity;

        g_assert_cmpfloat_with_epsilon (*drawn >> 24, 255 * alpha, 3);
        for (int channel = 0; channel < 3; channel++)
          g_assert_cmpfloat_with_epsilon (*drawn >> (16 - 8 * channel) & 0xff,
                                          source[channel] * alpha, 8);
        n_compared++;
      }
  return n_compared;
}

static void
test_agrees_with_lookup (void)
{
  g_autoptr (GdkPixbuf) pixbuf = make_waves (1001, 767);
  g_auto (GsPicturePainter) painter = { 0 };
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  GsPicture picture = encode (pixbuf);

  for (int round = 0; round < 60; round++)
    {
      const GsPoint spot = { g_rand_double_range (random, 20, 980),
                             g_rand_double_range (random, 20, 740) };

      picture.opacity = g_rand_double_range (random, 0.3, 1);
      picture.placement = (GsTransform){ .xx = 0.02, .yy = 0.021, .x0 = round % 2 * 9e8, .y0 = -3 };
      gs_transform_turn_about (&picture.placement, (GsPoint){ picture.placement.x0, 0 }, 1,
                               round % 3 * g_rand_double_range (random, -1.5, 1.5));

      const GsViewport viewport = { gs_transform_apply (&picture.placement, spot),
                                    exp (g_rand_double_range (random, 2, 7)), VIEW_SIDE,
                                    VIEW_SIDE };
      g_autofree guint32 *drawn = draw (&painter, &picture, viewport.centre, viewport.scale);

      g_assert_cmpint (compare_with_lookup (drawn, pixbuf, &picture, &viewport), >, 1000);
    }
  g_bytes_unref (picture.file);
}

/* The fast path against cairo's own scaling, on a screen of twice the density and with an offset.
 */
static void
test_agrees_with_cairo (void)
{
  g_autoptr (GdkPixbuf) pixbuf = make_waves (37, 29);
  const GsPicture picture = encode (pixbuf);
  GsPyramid *pyramid = gs_pyramid_obtain (picture.file, NULL, NULL);
  cairo_surface_t *source = cairo_image_surface_create_for_data (
      (guchar *) pyramid->levels[0].pixels, CAIRO_FORMAT_ARGB32, 37, 29, 37 * 4);
  cairo_surface_t *results[2];

  for (int is_fast = 0; is_fast < 2; is_fast++)
    {
      results[is_fast] = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, VIEW_SIDE, VIEW_SIDE);
      cairo_surface_set_device_scale (results[is_fast], 2, 2);
      cairo_surface_set_device_offset (results[is_fast], 7, -5);

      cairo_t *cr = cairo_create (results[is_fast]);

      cairo_translate (cr, 15.3, 17.1);
      cairo_rotate (cr, 0.3);
      cairo_scale (cr, 1.3, 0.9);
      cairo_set_source_surface (cr, source, -3, -2);
      cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
      if (is_fast)
        gs_resample_paint (cr, &pyramid->levels[0], (GsCell){ 3, 2 }, 0.8);
      else
        cairo_paint_with_alpha (cr, 0.8);
      cairo_destroy (cr);
    }
  for (int i = 0; i < VIEW_SIDE * VIEW_SIDE * 4; i++)
    g_assert_cmpint (ABS (cairo_image_surface_get_data (results[0])[i]
                          - cairo_image_surface_get_data (results[1])[i]),
                     <=, 4);

  cairo_surface_destroy (results[0]);
  cairo_surface_destroy (results[1]);
  cairo_surface_destroy (source);
  gs_pyramid_release (pyramid);
  g_bytes_unref (picture.file);
}

static void
test_wider_than_cairo_allows (void)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 40000, 8);
  g_auto (GsPicturePainter) painter = { 0 };

  gdk_pixbuf_fill (pixbuf, 0x102030ff);

  const GsPicture picture = encode (pixbuf);

  g_assert_cmphex (draw_middle (&painter, &picture, (GsPoint){ 39000, 4 }, 1), ==, 0xff102030);
  g_bytes_unref (picture.file);
}

static void
test_absurd_placements_are_safe (void)
{
  static const double sizes[] = { 0, 1e-300, 1e-9, 1e-3, -1, 1e4, 1e9, 1e300 };
  g_autoptr (GdkPixbuf) pixbuf = make_waves (9, 7);
  g_auto (GsPicturePainter) painter = { 0 };
  GsPicture pictures[] = { encode (pixbuf), { g_bytes_new_static ("damaged", 7), 9, 7, { 0 }, 1 } };

  for (GsPicture *picture = pictures; picture < pictures + G_N_ELEMENTS (pictures); picture++)
    {
      for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
        for (gsize j = 0; j < G_N_ELEMENTS (sizes); j++)
          {
            picture->placement = (GsTransform){ sizes[i], 0.1, 0, sizes[j], -sizes[i], -sizes[j] };
            g_free (draw (&painter, picture, (GsPoint){ 0, 0 }, 30));
          }
      g_bytes_unref (picture->file);
    }
}

static void
count_call (gpointer n_calls)
{
  ++*(int *) n_calls;
}

static void
test_decodes_in_the_background (void)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 50, 50);
  int n_calls = 0;
  g_auto (GsPicturePainter) painter = { count_call, &n_calls };
  GsPicturePainter impatient = { count_call, &n_calls };
  const GsPoint centre = { 10, 25 };

  gdk_pixbuf_fill (pixbuf, 0x102030ff);

  const GsPicture picture = encode (pixbuf);
  const GsPicture other = encode (pixbuf);

  draw_middle (&impatient, &other, centre, 1);
  gs_picture_painter_clear (&impatient);

  g_assert_cmphex (draw_middle (&painter, &picture, centre, 1) >> 24, <, 0x40);

  /* Each of the two decodings reports back once, but only one has a painter to report to. */
  while (n_calls == 0)
    g_main_context_iteration (NULL, TRUE);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_assert_cmpint (n_calls, ==, 1);
  g_assert_cmphex (draw_middle (&painter, &picture, centre, 1), ==, 0xff102030);
  g_bytes_unref (picture.file);
  g_bytes_unref (other.file);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture-painter/agrees-with-lookup", test_agrees_with_lookup);
  g_test_add_func ("/picture-painter/agrees-with-cairo", test_agrees_with_cairo);
  g_test_add_func ("/picture-painter/wider-than-cairo-allows", test_wider_than_cairo_allows);
  g_test_add_func ("/picture-painter/absurd-placements-are-safe", test_absurd_placements_are_safe);
  g_test_add_func ("/picture-painter/decodes-in-the-background", test_decodes_in_the_background);
  return g_test_run ();
}
