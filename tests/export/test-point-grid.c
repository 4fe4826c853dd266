#include "core/error.h"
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

  g_assert_cmpint (gs_point_grid_count (grid), ==, 20);
  for (int n = 0; n < 20; n++)
    {
      const GsGridPoint point = gs_point_grid_get (grid, n);
      const GsPoint expected = expect_point (grid->shape, grid->list, n % 5, n / 5);

      g_assert_true (gs_cell_equal (point.index, (GsCell){ n % 5, n / 5 }));
      assert_near (point.at, expected.x - anchor.x - 7, sign * (expected.y - anchor.y) + 11.5);
      g_assert_cmpint (gs_point_grid_find (grid, (GsPoint){ point.at.x + 0.1, point.at.y - 0.1 }),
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
      const GsPoint a = gs_point_grid_get (outlines, cell * n + corner).at;
      const GsPoint b = gs_point_grid_get (outlines, cell * n + (corner + 1) % n).at;

      area += (a.x * b.y - b.x * a.y) / 2;
      mean = (GsPoint){ mean.x + a.x / n, mean.y + a.y / n };
    }
  centres.list = GS_LIST_CENTRES;
  assert_near (gs_point_grid_get (&centres, cell).at, mean.x, mean.y);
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
      GsPoint least = { INFINITY, INFINITY }, most = { -INFINITY, -INFINITY }, min, max;

      grid.y_axis = variant / 2 % 2;
      grid.columns = 1 + variant / 4 % 4;
      grid.rows = 1 + variant / 16 % 4;
      for (gint64 n = 0; n < gs_point_grid_count (&grid); n++)
        {
          const GsPoint at = gs_point_grid_get (&grid, n).at;

          least = (GsPoint){ fmin (least.x, at.x), fmin (least.y, at.y) };
          most = (GsPoint){ fmax (most.x, at.x), fmax (most.y, at.y) };
        }
      gs_point_grid_measure (&grid, &min, &max);
      assert_near (min, least.x, least.y);
      assert_near (max, most.x, most.y);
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

  g_assert_cmpfloat (gs_point_grid_get (&grid, GS_MAX_POINTS - 1).at.x, ==, 0.1 * 99999999);
}

static void
set (GsPointGrid *grid, GsInput input, const char *text)
{
  g_autoptr (GError) error = NULL;

  gs_point_grid_set_input (grid, input, text, &error);
  g_assert_no_error (error);
}

static void
test_sizes (void)
{
  GsPointGrid grid;

  gs_point_grid_init (&grid);
  set (&grid, GS_INPUT_UNIT, "inches");
  set (&grid, GS_INPUT_ACROSS_FLATS, "25.4 mm");
  g_assert_cmpstr (grid.unit, ==, "in");
  g_assert_cmpfloat (gs_point_grid_get_size (&grid, GS_SIZE_ACROSS_FLATS), ==, 1);
  g_assert_cmpfloat_with_epsilon (gs_point_grid_get_size (&grid, GS_SIZE_SIDE), 0.5774, 5e-5);
  g_assert_cmpfloat_with_epsilon (gs_point_grid_get_size (&grid, GS_SIZE_ACROSS_CORNERS), 1.1547,
                                  5e-5);
  g_assert_cmpfloat (gs_point_grid_get (&grid, 6).at.x, ==, 3);

  set (&grid, GS_INPUT_ORIGIN, "1,0");
  g_assert_true (gs_point_grid_convert (&grid, "mm"));
  assert_near (gs_point_grid_get (&grid, 2).at, 50.8, 0);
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

      set (&grid, GS_INPUT_ORIGIN, spellings[i]);
      assert_near (grid.origin, 1.5, -2);
    }
}

static void
test_bad_inputs (void)
{
  static const struct
  {
    GsInput input;
    const char *text;
    const char *cause;
  } cases[] = {
    { GS_INPUT_GRID, "octagon", "*hex-flat*" },
    { GS_INPUT_SIDE, "0", "*above 0*" },
    { GS_INPUT_SIDE, "wide", "*not a number*" },
    { GS_INPUT_SIDE, "1e3", "*not a number*" },
    { GS_INPUT_SIDE, "2 cubits", "*converted*" },
    { GS_INPUT_COLUMNS, "0", "*1*" },
    { GS_INPUT_ROWS, "2.5", "*whole*" },
    { GS_INPUT_ROWS, "8333334", "*100,000,000*" },
    { GS_INPUT_ORIGIN, "1,5,2", "Two*" },
    { GS_INPUT_ORIGIN, "", "Two*" },
    { GS_INPUT_ORIGIN, "2000000000,0", "*within*" },
    { GS_INPUT_ANCHOR, "tip", "*hexes*" },
    { GS_INPUT_UNIT, "12", "*not a unit*" },
    { GS_INPUT_DECIMALS, "16", "*15*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      GsPointGrid grid;

      gs_point_grid_init (&grid);
      grid.shape = GS_SHAPE_SQUARE;
      g_assert_false (gs_point_grid_set_input (&grid, cases[i].input, cases[i].text, &error));
      if (!g_pattern_match_simple (cases[i].cause, error->message))
        g_test_fail_printf ("“%s” gave: %s", cases[i].text, error->message);
      g_assert_cmpint (gs_point_grid_count (&grid), ==, 72);
      g_assert_cmpfloat (grid.size, ==, 10);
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
  return g_test_run ();
}
