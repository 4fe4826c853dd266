#include "core/sight/area.h"
#include "maps.h"
#include "plain-sight.h"

#include <math.h>

static GsLayer *
find_cells (const GsScenario *scenario, GsArea area)
{
  g_autoptr (GError) error = NULL;
  GsLayer *cells = gs_area_find_cells (scenario->map, scenario->stops, &area, NULL, &error);

  g_assert_no_error (error);
  return cells;
}

static gint64
count_cells (const GsScenario *scenario, GsAreaShape shape, gint64 size, int angle)
{
  g_autoptr (GsLayer) cells = find_cells (scenario, (GsArea){ shape, GS_WHOLE (size), angle });

  return gs_layer_count (cells);
}

static void
test_counts (void)
{
  g_autoptr (GsScenario) hexes = gs_scenario_new ();
  g_autoptr (GsScenario) triangles = scenario_new ("grid=triangle");
  g_autoptr (GsScenario) squares = scenario_new ("grid=square");

  for (gint64 n = 0; n < 300; n += 1 + n / 2)
    {
      g_assert_cmpint (count_cells (hexes, GS_AREA_BURST, n, 0), ==, 1 + 3 * n * (n + 1));
      g_assert_cmpint (count_cells (triangles, GS_AREA_BURST, n, 0), ==, 1 + 3 * n * (n + 1) / 2);
      g_assert_cmpint (count_cells (squares, GS_AREA_BURST, n, 0), ==, (2 * n + 1) * (2 * n + 1));
      g_assert_cmpint (count_cells (hexes, GS_AREA_RING, n, 0), ==, MAX (6 * n, 1));
      g_assert_cmpint (count_cells (triangles, GS_AREA_RING, n, 0), ==, MAX (3 * n, 1));
    }

  /* 5-10-5 cuts the corners off. */
  scenario_set (squares, "diagonals=alternating");
  g_assert_cmpint (count_cells (squares, GS_AREA_BURST, 2, 0), ==, 21);
}

static void
test_turned_cone (void)
{
  static const int angles[] = { 1, 30, 53, 60, 90, 120, 180, 240, 360 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (gsize i = 0; i < 10 * G_N_ELEMENTS (angles); i++)
    {
      g_autoptr (GsScenario) scenario =
          scenario_new (i % 2 == 0 ? "grid=hex-flat" : "grid=hex-pointy");
      GsAxial aim = { g_rand_int_range (rand, 1, 5), g_rand_int_range (rand, 0, 4) };
      gint64 counts[6];

      for (int turn = 0; turn < 6; turn++)
        {
          scenario_set_stops (scenario, CELL (0, 0),
                              gs_axial_to_cell (gs_map_get_tiling (scenario->map), aim));
          counts[turn] = count_cells (scenario, GS_AREA_CONE, 14, angles[i / 10]);
          g_assert_cmpint (counts[turn], ==, counts[0]);
          aim = (GsAxial){ -aim.r, aim.q + aim.r };
        }
      g_assert_cmpint (counts[0], >, 0);
    }
}

static GsPoint
find_offset (const GsMap *map, GsCell from, GsCell to)
{
  const GsPoint a = gs_tiling_centre_point (gs_map_get_tiling (map), from);
  const GsPoint b = gs_tiling_centre_point (gs_map_get_tiling (map), to);

  return (GsPoint){ b.x - a.x, b.y - a.y };
}

static gboolean
is_inside (const GsScenario *scenario, const GsArea *area, GsCell origin, GsCell cell)
{
  const GsMap *map = scenario->map;
  const double distance = gs_amount_to_double (gs_map_distance (map, origin, cell));
  const double size = gs_amount_to_double (area->size);
  const GsPoint aim = find_offset (map, gs_stops_get_start (scenario->stops),
                                   gs_stops_get_target (scenario->stops));
  const GsPoint offset = find_offset (map, origin, cell);
  const double angle = remainder (atan2 (offset.y, offset.x) - atan2 (aim.y, aim.x), 2 * G_PI);
  GsSightVerdict verdict = GS_SIGHT_CLEAR;

  if (!gs_map_contains (map, cell) || distance > size
      || (area->shape == GS_AREA_RING && distance <= size - 1)
      || (area->shape == GS_AREA_CONE
          && (distance == 0 || fabs (angle) * 360 / G_PI > area->angle + 1e-9)))
    return FALSE;
  if (area->is_cut_by_sight)
    verdict = judge_sight (map, origin, cell);
  return gs_sight_counts_as_seen (map, verdict);
}

static void
test_cell_by_cell (void)
{
  static const GsAreaShape shapes[] = { GS_AREA_BURST, GS_AREA_RING, GS_AREA_CONE, GS_AREA_CONE };

  for (guint32 seed = 0; seed < count_cases (120); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (GsScenario) scenario = scenario_new_random (rand);
      const GsBox box = random_box (rand, 50);
      GsArea area = { shapes[seed % 4],
                      .place = seed % 3 == 0 ? GS_AREA_ON_TARGET : GS_AREA_ON_START,
                      .is_cut_by_sight = seed % 5 < 2 };
      gint64 count = 0;

      area.size = gs_amount_new (g_rand_int_range (rand, 0, 160), 4);
      area.angle = 15 * g_rand_int_range (rand, 1, 25);
      if (g_rand_boolean (rand))
        scenario->map->bounds = box;
      map_paint_random (scenario->map, rand, box);
      gs_stops_set_start (scenario->stops, random_cell (rand, box));
      gs_stops_set_target (scenario->stops, random_cell (rand, box));
      if (gs_cell_equal (gs_stops_get_start (scenario->stops),
                         gs_stops_get_target (scenario->stops)))
        area.shape = GS_AREA_BURST;

      const GsCell origin = g_array_index (scenario->stops, GsCell, area.place);
      const GsBox around = gs_box_grow ((GsBox){ origin, origin }, 41);
      g_autoptr (GsLayer) cells = find_cells (scenario, area);

      for (gint64 i = 0; i < gs_box_count (around); i++)
        {
          const GsCell cell = box_get_cell (around, i);

          g_assert_cmpint (gs_layer_get (cells, cell), ==,
                           is_inside (scenario, &area, origin, cell));
          count += gs_layer_get (cells, cell);
        }
      g_assert_cmpint (count, ==, gs_layer_count (cells));
    }
}

static void
test_lines (void)
{
  static const char *const layouts[] = { "grid=hex-pointy", "grid=hex-flat", "grid=triangle",
                                         "grid=square", "grid=square diagonals=none" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (gsize i = 0; i < 40 * G_N_ELEMENTS (layouts); i++)
    {
      g_autoptr (GsScenario) scenario = scenario_new (layouts[i / 40]);
      const GsCell target = random_cell (rand, (GsBox){ { -9, -9 }, { 9, 9 } });

      scenario_set_stops (scenario, CELL (0, 0),
                          gs_cell_equal (target, CELL (0, 0)) ? CELL (1, 1) : target);

      g_autoptr (GsLayer) from_start =
          find_cells (scenario, (GsArea){ GS_AREA_LINE, GS_WHOLE (30) });
      g_autoptr (GsLayer) from_target =
          find_cells (scenario, (GsArea){ GS_AREA_LINE, GS_WHOLE (7), .place = GS_AREA_ON_TARGET });

      g_assert_cmpint (gs_layer_count (from_start), ==, 30);
      g_assert_true (gs_layer_get (from_start, gs_stops_get_target (scenario->stops)));
      g_assert_false (gs_layer_get (from_start, CELL (0, 0)));
      g_assert_cmpint (gs_layer_count (from_target), ==, 7);
      g_assert_false (gs_layer_get (from_target, gs_stops_get_target (scenario->stops)));
    }

  g_autoptr (GsScenario) scenario =
      scenario_new ("grid=square diagonals=alternating bounds=20x20@0,0");

  scenario_set_stops (scenario, CELL (0, 0), CELL (1, 1));
  g_assert_cmpint (count_cells (scenario, GS_AREA_LINE, 6, 0), ==, 4);
  g_assert_cmpint (count_cells (scenario, GS_AREA_LINE, GS_MAX_STEPS, 0), ==, 19);
  g_assert_cmpint (count_cells (scenario, GS_AREA_BURST, GS_MAX_STEPS, 0), ==, 400);
}

static void
test_sizes (void)
{
  static const struct
  {
    const char *text;
    int halves; /* -1 for a refusal */
  } cases[] = { { "4", 8 },       { "0", 0 },     { "2,5", 5 },        { "20 ft", 8 },
                { "20 feet", 8 }, { "10yd", 12 }, { "3 hexes", 6 },    { "-1", -1 },
                { "", -1 },       { "wide", -1 }, { "2 leagues", -1 }, { "1000000001", -1 } };
  g_autoptr (GsMap) map = gs_map_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      GsAmount size = gs_amount_new (-1, 2);

      g_assert_cmpint (gs_area_parse_size (map, cases[i].text, &size, &error), ==,
                       cases[i].halves >= 0);
      g_assert_cmpint (error != NULL, ==, cases[i].halves < 0);
      assert_amount (size, cases[i].halves, 2);
    }
}

static void
test_refusals (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  GsMap *map = scenario->map;
  g_autoptr (GError) error = NULL;
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  for (GsAreaShape shape = GS_AREA_BURST; shape <= GS_AREA_CONE; shape++)
    {
      g_assert_null (gs_area_find_cells (
          map, scenario->stops, &(GsArea){ shape, GS_WHOLE (GS_MAX_STEPS), 1 }, NULL, &error));
      g_assert_error (error, GS_ERROR, GS_ERROR_LIMIT);
      g_clear_error (&error);
    }

  g_cancellable_cancel (cancellable);
  g_assert_null (gs_area_find_cells (
      map, scenario->stops, &(GsArea){ GS_AREA_BURST, GS_WHOLE (50) }, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_clear_error (&error);

  gs_stops_set_target (scenario->stops, gs_stops_get_start (scenario->stops));
  g_assert_null (gs_area_find_cells (map, scenario->stops, &(GsArea){ GS_AREA_LINE, GS_WHOLE (3) },
                                     NULL, &error));
  g_assert_error (error, GS_ERROR, GS_ERROR_VALUE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/area/counts", test_counts);
  g_test_add_func ("/area/turned-cone", test_turned_cone);
  g_test_add_func ("/area/cell-by-cell", test_cell_by_cell);
  g_test_add_func ("/area/lines", test_lines);
  g_test_add_func ("/area/sizes", test_sizes);
  g_test_add_func ("/area/refusals", test_refusals);
  return g_test_run ();
}
