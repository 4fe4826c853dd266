/* Finds the grid in large pictures, beside decoding them. */
#include "bench.h"
#include "paint/picture/find-grid.h"
#include "paint/picture/pyramid.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Squares of 70 pixels on rough ground. */
static GBytes *
make_map (int width, int height)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  guchar *pixels = gdk_pixbuf_get_pixels (pixbuf);
  char *data = NULL;
  gsize size = 0;

  for (gsize y = 0; y < (gsize) height; y++)
    for (gsize x = 0; x < (gsize) width; x++)
      memset (pixels + y * gdk_pixbuf_get_rowstride (pixbuf) + 3 * x,
              g_rand_int_range (dice, 100, 180) - (x % 70 < 3 || y % 70 < 3 ? 60 : 0), 3);
  gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "jpeg", NULL, NULL);
  return g_bytes_new_take (data, size);
}

static void
find (gpointer file)
{
  GsLattice lattice;

  g_assert_cmpint (gs_picture_find_grid (file, NULL, &lattice, NULL), ==, GS_DETECTED_SURE);
}

static void
measure (int width, int height)
{
  g_autoptr (GBytes) file = make_map (width, height);
  g_autofree char *time = g_strdup_printf ("finding the grid in %d x %d pixels", width, height);
  GsPyramid *decoded = gs_pyramid_obtain (file, NULL, NULL);

  gs_bench_reset_peak_memory ();

  const double before = gs_bench_memory ();

  gs_bench_report_limit (time, "ms", gs_bench_time (NULL, find, file, 5), 500);
  gs_bench_report_limit ("its memory, beyond the picture's own", "MiB",
                         gs_bench_peak_memory () - before, 200);
  gs_pyramid_release (decoded);
}

int
main (void)
{
  measure (1400, 1400);
  measure (8660, 5774);
  return 0;
}
