#include "core/base/error.h"
#include "core/points/pattern-figures.h"
#include "core/points/point-input.h"

#include <math.h>

#define N_SHAPES (GS_SHAPE_HEX_POINTY + 1)
#define L 2.5
#define H (L * sqrt (3) / 2)
#define A 3.0
#define B 0.7

static GsPointGrid
make_grid (GsShape shape, GsListKind list)
{
  return (GsPointGrid){ shape, GS_SIZE_SIDE, L, A, B, 5, 4, { -7, 11.5 }, .list = list };
}

static GsPoint
get_point (const GsPointGrid *grid, gint64 position)
{
  g_autoptr (GsPattern) pattern = gs_pattern_new (grid, NULL, NULL);

  return gs_pattern_get (pattern, position).at;
}

static void
assert_near (GsPoint point, double x, double y)
{
  g_assert_cmpfloat_with_epsilon (point.x, x, 1e-9);
  g_assert_cmpfloat_with_epsilon (point.y, y, 1e-9);
}

/* The formulas of docs/exporting.md. */
static GsPoint
expect_point (GsShape shape, GsListKind list, int i, int j)
{
  const int odd = (i + j) % 2;
  const GsPoint points[N_SHAPES][2] = {
    { { L * i, L * j }, { L * i + L / 2, L * j + L / 2 } },
    { { A * i, B * j }, { A * i + A / 2, B * j + B / 2 } },
    { { L * i + L / 2 * (j % 2), H * j }, { L * (i + 1) / 2, H * j + H / 3 + H / 3 * odd } },
    { { 1.5 * L * i - L / 2 * odd, H * j }, { L / 2 + 1.5 * L * i, H + 2 * H * j + H * (i % 2) } },
    { { H * i, 1.5 * L * j - L / 2 * odd }, { H + 2 * H * i + H * (j % 2), L / 2 + 1.5 * L * j } },
  };

  return points[shape][list];
}

static GsPoint
expect_anchor (GsShape shape, GsAnchor anchor)
{
  if (anchor == GS_ANCHOR_TIP)
    return shape == GS_SHAPE_HEX_FLAT ? (GsPoint){ -L / 2, H } : (GsPoint){ H, -L / 2 };
  return expect_point (shape, anchor == GS_ANCHOR_CENTRE ? GS_LIST_CENTRES : GS_LIST_VERTICES, 0,
                       0);
}

static void
assert_formula (const GsPointGrid *grid)
{
  const GsPoint anchor = expect_anchor (grid->shape, grid->anchor);
  const int sign = grid->y_axis == GS_Y_UP ? 1 : -1;
  g_autoptr (GsPattern) pattern = gs_pattern_new (grid, NULL, NULL);

  g_assert_cmpint (pattern->n_points, ==, 20);
  for (int n = 0; n < 20; n++)
    {
      const GsPatternPoint point = gs_pattern_get (pattern, n);
      const GsPoint expected = expect_point (grid->shape, grid->list, n % 5, n / 5);

      g_assert_cmpint (point.site.column - pattern->sites.first.column, ==, n % 5);
      g_assert_cmpint (point.site.row, ==, n / 5);
      assert_near (point.at, expected.x - anchor.x - 7, sign * (expected.y - anchor.y) + 11.5);
      g_assert_cmpint (gs_pattern_find (pattern, (GsPoint){ point.at.x + 0.1, point.at.y - 0.1 }),
                       ==, n);
    }
}

static void
test_formulas (void)
{
  for (GsShape shape = 0; shape < N_SHAPES; shape++)
    for (int variant = 0; variant < (shape >= GS_SHAPE_HEX_FLAT ? 12 : 8); variant++)
      {
        GsPointGrid grid = make_grid (shape, variant % 2);

        grid.y_axis = variant / 2 % 2;
        grid.anchor = variant / 4;
        assert_formula (&grid);
      }
}

static void
assert_outline (const GsPointGrid *outlines, int cell)
{
  const int n = gs_point_grid_get_tiling (outlines)->n_sides;
  const double areas[] = { L * L, A * B, L * H / 2, 3 * L * H, 3 * L * H };
  GsPointGrid centres = *outlines;
  GsPoint mean = { 0, 0 };
  double area = 0;

  for (int corner = 0; corner < n; corner++)
    {
      const GsPoint a = get_point (outlines, cell * n + corner);
      const GsPoint b = get_point (outlines, cell * n + (corner + 1) % n);

      area += (a.x * b.y - b.x * a.y) / 2;
      mean = (GsPoint){ mean.x + a.x / n, mean.y + a.y / n };
    }
  centres.list = GS_LIST_CENTRES;
  assert_near (get_point (&centres, cell), mean.x, mean.y);
  g_assert_cmpfloat_with_epsilon (area, areas[outlines->shape], 1e-9);
}

static void
test_outlines_surround_centres (void)
{
  for (int variant = 0; variant < 2 * N_SHAPES; variant++)
    {
      GsPointGrid grid = make_grid (variant / 2, GS_LIST_OUTLINES);

      grid.y_axis = variant % 2;
      for (int cell = 0; cell < 20; cell++)
        assert_outline (&grid, cell);
    }
}

static void
test_bounds_are_tight (void)
{
  for (int variant = 0; variant < 64 * N_SHAPES; variant++)
    {
      GsPointGrid grid =
          make_grid (variant / 64, variant % 2 ? GS_LIST_OUTLINES : GS_LIST_VERTICES);
      GsPoint least = { INFINITY, INFINITY }, most = { -INFINITY, -INFINITY };

      grid.y_axis = variant / 2 % 2;
      grid.columns = 1 + variant / 4 % 4;
      grid.rows = 1 + variant / 16 % 4;

      g_autoptr (GsPattern) pattern = gs_pattern_new (&grid, NULL, NULL);

      for (gint64 n = 0; n < pattern->n_points; n++)
        {
          const GsPoint at = get_point (&grid, n);

          least = (GsPoint){ fmin (least.x, at.x), fmin (least.y, at.y) };
          most = (GsPoint){ fmax (most.x, at.x), fmax (most.y, at.y) };
        }
      assert_near (pattern->min, least.x, least.y);
      assert_near (pattern->max, most.x, most.y);
    }
}

static void
test_vertex_indices_round_trip (void)
{
  for (int variant = 0; variant < 36 * N_SHAPES; variant++)
    {
      const GsPointGrid grid = make_grid (variant / 36, GS_LIST_VERTICES);
      const GsCell index = { variant % 6 - 3, variant / 6 % 6 - 3 };
      const GsLatticePoint vertex = gs_point_grid_index_to_vertex (&grid, index);

      g_assert_true (gs_cell_equal (gs_point_grid_vertex_to_index (&grid, vertex), index));
    }
}

static void
test_last_point_does_not_drift (void)
{
  const GsPointGrid grid = { GS_SHAPE_SQUARE, .size = 0.1, .columns = GS_MAX_POINTS, .rows = 1 };

  g_assert_cmpfloat (get_point (&grid, GS_MAX_POINTS - 1).x, ==, 0.1 * 99999999);
}

static void
set (GsPointGrid *grid, const char *key, const char *text)
{
  g_autoptr (GError) error = NULL;

  gs_settings_set (gs_point_settings, grid, key, text, &error);
  g_assert_no_error (error);
}

static void
test_sizes (void)
{
  GsPointGrid grid;

  gs_point_grid_init (&grid);
  set (&grid, "unit", "inches");
  set (&grid, "across-flats", "25.4 mm");
  g_assert_cmpstr (grid.unit, ==, "in");
  g_assert_cmpfloat (gs_point_grid_get_size (&grid, GS_SIZE_ACROSS_FLATS), ==, 1);
  g_assert_cmpfloat_with_epsilon (gs_point_grid_get_size (&grid, GS_SIZE_SIDE), 0.5774, 5e-5);
  g_assert_cmpfloat_with_epsilon (gs_point_grid_get_size (&grid, GS_SIZE_ACROSS_CORNERS), 1.1547,
                                  5e-5);
  g_assert_cmpfloat (get_point (&grid, 6).x, ==, 3);

  set (&grid, "origin", "1,0");
  g_assert_true (gs_point_grid_convert (&grid, "mm"));
  assert_near (get_point (&grid, 2), 50.8, 0);
  g_assert_false (gs_point_grid_convert (&grid, "leagues"));
}

/* Whichever size is typed, the same cell gives the same points. */
static void
test_sizes_agree (void)
{
  for (int variant = 0; variant < 3 * N_SHAPES; variant++)
    {
      GsPointGrid grid = make_grid (variant / 3, GS_LIST_CENTRES);

      grid.size = gs_point_grid_get_size (&grid, variant % 3);
      grid.size_kind = variant % 3;
      assert_formula (&grid);
    }
}

static void
test_origin_spellings (void)
{
  static const char *const spellings[] = { "1.5,-2",    "1.5, -2", "1,5; -2",   "(1,5, −2)",
                                           " 1,5  -2 ", "3/2,-2",  "1 1/2, -2", "1.5 , -2" };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      GsPointGrid grid = { 0 };

      set (&grid, "origin", spellings[i]);
      assert_near (grid.origin, 1.5, -2);
    }
}

static void
test_bad_inputs (void)
{
  static const struct
  {
    const char *key;
    const char *text;
    const char *cause;
  } cases[] = {
    { "grid", "octagon", "*hex-flat*" },
    { "side", "0", "*above 0*" },
    { "side", "wide", "*not a number*" },
    { "side", "1e3", "*not a number*" },
    { "side", "2 cubits", "*converted*" },
    { "columns", "0", "*1*" },
    { "rows", "2.5", "*whole*" },
    { "shape", "hexagon", "*hexes*" },
    { "extent", "3x4x5", "A width*" },
    { "extent", "3x-4", "*above 0*" },
    { "gap", "-1", "*0 or more*" },
    { "angle", "361", "*360*" },
    { "crs", "WGS84", "*EPSG*" },
    { "line-colour", "#12", "*not a colour*" },
    { "origin", "1,5,2", "Two*" },
    { "origin", "", "Two*" },
    { "origin", "2000000000,0", "*within*" },
    { "anchor", "tip", "*hexes*" },
    { "unit", "12", "*not a unit*" },
    { "decimals", "16", "*15*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      GsPointGrid grid;

      gs_point_grid_init (&grid);
      grid.shape = GS_SHAPE_SQUARE;
      g_assert_false (
          gs_settings_set (gs_point_settings, &grid, cases[i].key, cases[i].text, &error));
      if (!g_pattern_match_simple (cases[i].cause, error->message))
        g_test_fail_printf ("“%s” gave: %s", cases[i].text, error->message);
      g_assert_cmpint (grid.columns * grid.rows, ==, 72);
      g_assert_cmpfloat (grid.size, ==, 10);
    }
}

/* The table and the plot ask for single points, where an export goes through them all. */
static void
test_any_point_of_a_shape (void)
{
  for (int variant = 0; variant < 24 * N_SHAPES; variant++)
    {
      GsPointGrid grid = make_grid (variant / 24, variant % 3);
      GsPoint points[GS_MAX_OUTLINE];
      gint64 position = 0, number = 0;

      grid.fill = GS_FILL_CELLS + variant / 3 % (grid.shape >= GS_SHAPE_HEX_FLAT ? 4 : 3);
      grid.rim = variant / 12 % 2;
      grid.extent = (GsPoint){ 17, 13 };
      grid.rings = 2;
      grid.gap = 0.25;
      grid.angle = 20;

      g_autoptr (GsPattern) pattern = gs_pattern_new (&grid, NULL, NULL);
      const GsBox box = pattern->sites;

      for (GsCell site = box.first; site.row <= box.last.row; site.row++)
        for (site.column = box.first.column; site.column <= box.last.column; site.column++)
          {
            const int count =
                gs_pattern_holds (pattern, site) ? gs_pattern_place (pattern, site, points) : 0;

            for (int i = 0; i < count; i++, position++)
              {
                assert_near (gs_pattern_get (pattern, position).at, points[i].x, points[i].y);
                g_assert_cmpint (gs_pattern_get (pattern, position).number, ==, number);
                g_assert_cmpint (gs_pattern_find (pattern, points[i]), ==, position);
              }
            number += count > 0;
          }
      g_assert_cmpint (position, ==, pattern->n_points);
      g_assert_cmpint (number, ==, pattern->n_sites);
    }
}

/* Runs are in reading order, and hold just the cells that a test of each would keep. */
static void
test_runs_match_plain_test (void)
{
  for (int variant = 0; variant < 40 * N_SHAPES; variant++)
    {
      GsPointGrid grid = make_grid (variant / 40, GS_LIST_OUTLINES);
      g_autoptr (GsLayer) listed = gs_layer_new ();
      GsCell previous = { G_MININT64, G_MININT64 };

      grid.fill = variant % 2 ? GS_FILL_CIRCLE : GS_FILL_RECTANGLE;
      grid.rim = variant / 2 % 2;
      grid.extent = (GsPoint){ 61, 20 + 1.3 * (variant % 40) };

      g_autoptr (GsPattern) pattern = gs_pattern_new (&grid, NULL, NULL);
      const GsBox box = gs_box_grow (pattern->sites, 3);

      for (gint64 i = 0; i < pattern->n_runs; i++)
        {
          const GsRun run = gs_pattern_get_run (pattern, i);

          g_assert_cmpint (gs_cell_compare (previous, run.sites.first), <, 0);
          g_assert_cmpint (run.sites_before, ==, gs_layer_count (listed));
          previous = run.sites.last;
          for (GsCell site = run.sites.first; site.column <= previous.column;
               site.column += run.step)
            gs_layer_set (listed, site, 1);
        }
      for (GsCell site = box.first; site.row <= box.last.row; site.row++)
        for (site.column = box.first.column; site.column <= box.last.column; site.column++)
          {
            GsPoint points[GS_MAX_OUTLINE];
            const int count =
                gs_frame_place_outline (&pattern->frame, pattern->tiling, site, points);
            const gboolean is_kept = grid.rim == GS_RIM_CLIP
                                         ? gs_region_clip (&pattern->inside, points, count) > 0
                                         : gs_region_holds (&pattern->inside, points, count);

            g_assert_cmpint (gs_layer_get (listed, site), ==, is_kept);
            g_assert_cmpint (gs_pattern_holds (pattern, site), ==, is_kept);
          }
    }
}

static GsPatternFigures
measure (const GsPointGrid *grid)
{
  g_autoptr (GsPattern) pattern = gs_pattern_new (grid, NULL, NULL);

  return gs_pattern_measure (pattern);
}

static void
test_figures (void)
{
  GsPointGrid grid;

  gs_point_grid_init (&grid);
  set (&grid, "list", "outlines");
  grid.columns = grid.rows = 3;
  g_assert_cmpfloat_with_epsilon (measure (&grid).cut_length, 38 * 10, 1e-9);
  set (&grid, "shape", "hexagon");
  set (&grid, "rings", "1");
  g_assert_cmpfloat_with_epsilon (measure (&grid).cut_length, 30 * 10, 1e-9);

  set (&grid, "shape", "circle");
  set (&grid, "extent", "120");
  set (&grid, "across-flats", "8");
  set (&grid, "gap", "2");
  set (&grid, "margin", "3");
  set (&grid, "angle", "15");
  assert_near (measure (&grid).size, 120, 120);
  g_assert_cmpfloat_with_epsilon (measure (&grid).open_area, 97 * 32 * sqrt (3), 1e-9);
  g_assert_cmpfloat_with_epsilon (measure (&grid).cut_length, 97 * 16 * sqrt (3) + 120 * G_PI,
                                  1e-9);

  for (GsShape shape = 0; shape < N_SHAPES; shape++)
    {
      const double perimeters[] = { 4 * L, 2 * (A + B), 3 * L, 6 * L, 6 * L };
      const double shared[] = { 31 * L, 15 * A + 16 * B, 23 * L, 43 * L, 43 * L };

      grid = make_grid (shape, GS_LIST_OUTLINES);
      g_assert_cmpfloat_with_epsilon (measure (&grid).cut_length,
                                      20 * perimeters[shape] - shared[shape], 1e-9);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/point-grid/formulas", test_formulas);
  g_test_add_func ("/point-grid/outlines-surround-centres", test_outlines_surround_centres);
  g_test_add_func ("/point-grid/bounds-are-tight", test_bounds_are_tight);
  g_test_add_func ("/point-grid/vertex-indices-round-trip", test_vertex_indices_round_trip);
  g_test_add_func ("/point-grid/last-point-does-not-drift", test_last_point_does_not_drift);
  g_test_add_func ("/point-grid/sizes", test_sizes);
  g_test_add_func ("/point-grid/sizes-agree", test_sizes_agree);
  g_test_add_func ("/point-grid/origin-spellings", test_origin_spellings);
  g_test_add_func ("/point-grid/bad-inputs", test_bad_inputs);
  g_test_add_func ("/point-grid/any-point-of-a-shape", test_any_point_of_a_shape);
  g_test_add_func ("/point-grid/runs-match-plain-test", test_runs_match_plain_test);
  g_test_add_func ("/point-grid/figures", test_figures);
  return g_test_run ();
}
