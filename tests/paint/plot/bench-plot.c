/* What one keystroke costs on the Coordinates page at 1,000,000 cells, and a frame at any zoom. */
#include "bench.h"
#include "core/points/pattern-figures.h"
#include "core/points/point-input.h"
#include "paint/plot/plot-painter.h"

#define RUNS 5
#define WIDTH 800
#define HEIGHT 600

typedef struct
{
  GsPointGrid grid;
  GsPattern *pattern;
  GsViewport viewport;
  cairo_t *cr;
} Work;

static void
draw (gpointer data)
{
  const Work *work = data;

  gs_plot_draw_pattern (work->cr, work->pattern, &work->viewport, gs_theme_get_for_print ());
}

static void
edit (gpointer data)
{
  Work *work = data;
  GsPoint min, max;

  g_clear_pointer (&work->pattern, gs_pattern_unref);
  work->pattern = gs_pattern_new (&work->grid, NULL, NULL);
  g_assert_cmpfloat (gs_pattern_measure (work->pattern).cut_length, >, 0);
  gs_plot_measure (work->pattern, &min, &max);
  gs_viewport_fit (&work->viewport, min, max, 0, INFINITY);
  draw (work);
}

int
main (void)
{
  static const char *const options[][2] = { { "list", "outlines" },  { "shape", "circle" },
                                            { "across-flats", "8" }, { "extent", "10500" },
                                            { "edge", "clip" },      { "gap", "2" },
                                            { "angle", "17" } };
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  Work work = { .viewport = { .width = WIDTH, .height = HEIGHT }, .cr = cairo_create (image) };
  double slowest = 0;

  gs_point_grid_init (&work.grid);
  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    gs_settings_set (gs_point_settings, &work.grid, options[i][0], options[i][1], NULL);
  gs_bench_report_limit ("An edit of 1,000,000 clipped cells, with its figures and plot", "ms",
                         gs_bench_time (NULL, edit, &work, RUNS), 100);
  for (int step = 0; step < 24; step++)
    {
      work.viewport.scale *= 1.3;
      slowest = MAX (slowest, gs_bench_time (NULL, draw, &work, RUNS));
    }
  gs_bench_report_limit ("Their plot, at the slowest zoom", "ms", slowest, 100);

  gs_pattern_unref (work.pattern);
  cairo_destroy (work.cr);
  cairo_surface_destroy (image);
  return 0;
}
