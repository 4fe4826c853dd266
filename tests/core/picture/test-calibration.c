#include "core/base/error.h"
#include "core/picture/calibration.h"
#include "paint/map/painter.h"

#include <math.h>

#define COLUMNS 20
#define ROWS 14
#define SCAN_SIDE 1400

static const GsBox bounds = { { 1, 1 }, { COLUMNS, ROWS } };
static const GsCell corner_cells[] = { { 1, 1 }, { COLUMNS, ROWS }, { 1, ROWS }, { COLUMNS, 1 } };
static const guint32 corner_colours[] = { 0xff0000, 0x0000ff, 0x00ff00, 0xff00ff };

/* Paints the map with its corners in colours of their own, and turns it as a scanner might. */
static cairo_surface_t *
scan_map (const GsScenario *blank, double stretch)
{
  g_autoptr (GsScenario) scenario = gs_scenario_copy (blank);
  GsMap *map = scenario->map;
  g_autoptr (GsPainter) painter = gs_painter_new ();
  cairo_surface_t *sheet = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 800, 700);
  cairo_surface_t *scan = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SCAN_SIDE, SCAN_SIDE);
  GsViewport viewport = { .width = 800, .height = 700 };
  GsPoint min;
  GsPoint max;

  for (gsize i = 0; i < G_N_ELEMENTS (corner_cells); i++)
    gs_layer_set (
        map->cells, corner_cells[i],
        gs_palette_add (map->terrains, &(GsTerrain){ "", corner_colours[i], { 1, 1 } }, NULL));
  gs_tiling_measure_box (gs_map_get_tiling (map), bounds, &min, &max);
  gs_viewport_fit (&viewport, min, max, 20, 100);

  cairo_t *cr = cairo_create (sheet);

  gs_painter_draw (painter, cr, &(GsScene){ map, scenario }, &viewport,
                   gs_theme_get (FALSE, FALSE));
  cairo_destroy (cr);

  cr = cairo_create (scan);
  cairo_translate (cr, 70, 15);
  cairo_rotate (cr, 2 * G_PI / 180);
  cairo_scale (cr, 1.37, 1.37 * stretch);
  cairo_set_source_surface (cr, sheet, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (sheet);
  return scan;
}

static gboolean
is_like (guint32 pixel, guint32 colour)
{
  for (int shift = 0; shift < 24; shift += 8)
    if (ABS ((int) (pixel >> shift & 0xff) - (int) (colour >> shift & 0xff)) > 40)
      return FALSE;
  return TRUE;
}

/* The pixels that have @colour, as GsPoint. */
static GArray *
find_pixels (cairo_surface_t *scan, guint32 colour)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (scan);
  GArray *found = g_array_new (FALSE, FALSE, sizeof (GsPoint));

  for (int y = 0; y < SCAN_SIDE; y++)
    for (int x = 0; x < SCAN_SIDE; x++)
      if (is_like (*pixels++, colour))
        g_array_append_val (found, ((GsPoint){ x + 0.5, y + 0.5 }));
  g_assert_cmpuint (found->len, >, 200);
  return found;
}

/* Where a person would click: the middle, to the nearest pixel. */
static GsPoint
find_middle (const GArray *pixels)
{
  GsPoint sum = { 0, 0 };

  for (guint i = 0; i < pixels->len; i++)
    {
      sum.x += g_array_index (pixels, GsPoint, i).x;
      sum.y += g_array_index (pixels, GsPoint, i).y;
    }
  return (GsPoint){ round (sum.x / pixels->len), round (sum.y / pixels->len) };
}

/* The least share, over the four corner cells, of a cell's pixels that pick it. */
static double
calibrate_scan (GsGrid grid, GsStagger stagger, double stretch, int n_marks)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  GsMap *map = scenario->map;
  const GsTiling *tiling = gs_tiling_get (grid, stagger);
  GArray *pixels[G_N_ELEMENTS (corner_cells)];
  GsMark marks[G_N_ELEMENTS (corner_cells)];
  GsTransform placement;
  double least = 1;

  map->grid = grid;
  map->stagger = stagger;
  gs_map_set_bounds (map, bounds, NULL);

  cairo_surface_t *scan = scan_map (scenario, stretch);

  for (gsize i = 0; i < G_N_ELEMENTS (corner_cells); i++)
    {
      pixels[i] = find_pixels (scan, corner_colours[i]);
      marks[i] =
          (GsMark){ find_middle (pixels[i]), gs_tiling_centre_point (tiling, corner_cells[i]) };
    }
  g_assert_true (gs_placement_from_marks (marks, n_marks, &placement, NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (corner_cells); i++)
    {
      double n_right = 0;

      for (guint j = 0; j < pixels[i]->len; j++)
        {
          const GsPoint point =
              gs_transform_apply (&placement, g_array_index (pixels[i], GsPoint, j));

          n_right += gs_cell_equal (gs_tiling_pick (tiling, point), corner_cells[i]);
        }
      least = fmin (least, n_right / pixels[i]->len);
      g_array_unref (pixels[i]);
    }
  cairo_surface_destroy (scan);
  return least;
}

static void
test_two_cells (void)
{
  for (GsGrid grid = 0; grid <= GS_GRID_TRIANGLE; grid++)
    g_assert_cmpfloat (calibrate_scan (grid, grid % 2, 1, 2), >, 0.97);
}

static void
test_third_cell (void)
{
  g_assert_cmpfloat (calibrate_scan (GS_GRID_HEX_FLAT, GS_STAGGER_EVEN, 1.06, 2), <, 0.6);
  g_assert_cmpfloat (calibrate_scan (GS_GRID_HEX_FLAT, GS_STAGGER_EVEN, 1.06, 3), >, 0.97);
}

static void
assert_near (GsPoint a, GsPoint b)
{
  g_assert_cmpfloat (hypot (a.x - b.x, a.y - b.y), <, 1e-6);
}

static void
test_corners (void)
{
  for (GsGrid grid = 0; grid <= GS_GRID_TRIANGLE; grid++)
    for (int n_corners = 2; n_corners <= 3; n_corners++)
      {
        const GsTiling *tiling = gs_tiling_get (grid, GS_STAGGER_EVEN);
        GsTransform scanner = { .xx = 70, .yy = n_corners == 3 ? 71.5 : 70, .x0 = 33, .y0 = -9 };
        GsTransform placement;
        GsPoint min;
        GsPoint max;

        gs_transform_turn_about (&scanner, (GsPoint){ 5, 6 }, 1.1, -0.04);
        gs_tiling_measure_box (tiling, bounds, &min, &max);

        const GsPoint corners[] = { gs_transform_apply (&scanner, min),
                                    gs_transform_apply (&scanner, (GsPoint){ max.x, min.y }),
                                    gs_transform_apply (&scanner, (GsPoint){ min.x, max.y }) };

        g_assert_true (gs_placement_from_corners (tiling, bounds.first, COLUMNS, corners, n_corners,
                                                  &placement, NULL));
        assert_near (gs_transform_apply (&placement, gs_transform_apply (&scanner, max)), max);
      }
}

static void
assert_refused (const GsMark *marks, int n_marks, const char *cause)
{
  g_autoptr (GError) error = NULL;
  GsTransform placement;

  g_assert_false (gs_placement_from_marks (marks, n_marks, &placement, &error));
  g_assert_error (error, GS_ERROR, GS_ERROR_VALUE);
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_refusals (void)
{
  const GsMark origin = { { 0, 0 }, { 0, 0 } };
  const GsMark right = { { 100, 0 }, { 10, 0 } };

  assert_refused ((GsMark[]){ origin, { { 1, 1 }, { 5, 5 } } }, 2, "further apart");
  assert_refused ((GsMark[]){ origin, { { 90, 9 }, { 0, 0 } } }, 2, "different cells");
  assert_refused ((GsMark[]){ origin, right, { { 50, 1 }, { 5, 5 } } }, 3, "off the line");
  assert_refused ((GsMark[]){ origin, right, { { 0, 100 }, { 0, -10 } } }, 3, "mirror");
  assert_refused ((GsMark[]){ origin, right, { { 0, 100 }, { 0, 1 } } }, 3, "squash");
}

static void
test_markers_come_along (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  g_autoptr (GBytes) file = g_bytes_new_static ("", 1);
  const GsTiling *tiling = gs_map_get_tiling (scenario->map);

  gs_stops_set_start (scenario->stops, (GsCell){ 3, 4 });
  gs_stops_set_target (scenario->stops, (GsCell){ -500, 9 });
  gs_scenario_lay_picture (scenario, &(GsPicture){ file, 3000, 2000, .opacity = 1 });
  g_assert_true (gs_cell_equal (gs_stops_get_start (scenario->stops), (GsCell){ 3, 4 }));
  g_assert_true (
      gs_picture_contains (&scenario->map->picture,
                           gs_tiling_centre_point (tiling, gs_stops_get_target (scenario->stops))));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/calibration/two-cells", test_two_cells);
  g_test_add_func ("/calibration/third-cell", test_third_cell);
  g_test_add_func ("/calibration/corners", test_corners);
  g_test_add_func ("/calibration/refusals", test_refusals);
  g_test_add_func ("/calibration/markers-come-along", test_markers_come_along);
  return g_test_run ();
}
