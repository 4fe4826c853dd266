/* Worked examples of the movement rules, and their limits. */
#include "core/search/reach.h"
#include "maps.h"
#include "routes.h"

#include <math.h>

#define BILLION ((gint64) GS_MAX_STEPS)

static GsRoute *
assert_route (const GsScenario *scenario, GsWide cost_numerator, GsWide cost_denominator,
              GsWide turns)
{
  GsRoute *route = find_route (scenario);

  g_assert_cmpint (route->outcome, ==, GS_ROUTE_FOUND);
  assert_amount (route->cost, cost_numerator, cost_denominator);
  g_assert_true (route->turns == turns);
  assert_route_adds_up (scenario, route);
  return route;
}

static void
assert_cost (const GsScenario *scenario, GsWide cost, GsWide turns)
{
  gs_route_free (assert_route (scenario, cost, 1, turns));
}

static void
assert_outcome (const GsScenario *scenario, GsRouteOutcome outcome)
{
  g_autoptr (GsRoute) route = find_route (scenario);

  g_assert_cmpint (route->outcome, ==, outcome);
}

static void
assert_refused (const GsScenario *scenario, GsError code)
{
  g_autoptr (GsRouter) router = gs_router_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (
      gs_router_find (router, scenario->map, scenario->mover, scenario->stops, NULL, &error));
  g_assert_error (error, GS_ERROR, (int) code);
}

static void
surround (GsMap *map, GsCell centre, gint64 radius, guint16 terrain)
{
  const GsBox box = gs_box_grow ((GsBox){ centre, centre }, radius);

  map_fill (map, (GsBox){ box.first, { box.last.column, box.first.row } }, terrain);
  map_fill (map, (GsBox){ box.first, { box.first.column, box.last.row } }, terrain);
  map_fill (map, (GsBox){ { box.last.column, box.first.row }, box.last }, terrain);
  map_fill (map, (GsBox){ { box.first.column, box.last.row }, box.last }, terrain);
}

static void
test_defaults (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();

  assert_cost (scenario, 4, 1);
  gs_stops_set_target (scenario->stops, gs_stops_get_start (scenario->stops));
  gs_layer_set (scenario->map->cells, gs_stops_get_start (scenario->stops), BLOCKED);
  assert_cost (scenario, 0, 0);
}

static void
test_exact_thirds (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("terrain=1/3 movement=11");

  scenario_set_stops (scenario, CELL (0, 0), CELL (33, 0));
  assert_cost (scenario, 11, 1);
  scenario_set (scenario, "turn-rule=per-turn");
  assert_cost (scenario, 11, 1);
}

static void
test_turn_rules (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("terrain=3 movement=4");

  scenario_set_stops (scenario, CELL (0, 0), CELL (4, 0));
  assert_cost (scenario, 12, 3);
  scenario_set (scenario, "turn-rule=per-turn");
  assert_cost (scenario, 12, 4);
  scenario_set (scenario, "movement=2");
  assert_outcome (scenario, GS_ROUTE_STEP_TOO_DEAR);
  scenario_set (scenario, "minimum-move=true");
  assert_cost (scenario, 12, 4);
}

static void
test_waypoint_keeps_count (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square diagonals=alternating");

  for (gint64 i = 0; i <= 4; i++)
    {
      scenario_set_stops (scenario, CELL (0, 0), CELL (4, 4));
      gs_stops_add_waypoint (scenario->stops, CELL (i, i), NULL);

      g_autoptr (GsRoute) route = assert_route (scenario, 6, 1, 1);

      g_assert_cmpint (route->steps, ==, 4);
    }
}

static void
test_added_terrain (void)
{
  g_autoptr (GsScenario) scenario =
      scenario_new ("grid=square diagonals=alternating terrain-rule=add terrain=2");
  static const int sums[] = { 2, 2 + 3, 2 + 3 + 2 };

  for (int i = 0; i < 3; i++)
    {
      scenario_set_stops (scenario, CELL (0, 0), CELL (i + 1, i + 1));
      assert_cost (scenario, sums[i], 1 + i / 2);
    }

  /* On a road two plain steps, at a half each, undercut a diagonal of 2 + 1/2 - 1. */
  scenario_set (scenario, "diagonals=double terrain=1/2");
  assert_cost (scenario, 3, 1);
}

/* Only a second diagonal, at 3, can pay for the last cell. The first must be saved for that turn.
 */
static void
test_arriving_late (void)
{
  g_autoptr (GsScenario) scenario =
      scenario_new ("grid=square diagonals=alternating-2 turn-rule=per-turn movement=5");
  GsMap *map = scenario->map;

  map->ground = BLOCKED;
  scenario_set_stops (scenario, CELL (0, 0), CELL (3, 2));
  map_fill (map, (GsBox){ { 1, 0 }, { 3, 2 } }, NEAR_IMPASSABLE);
  gs_layer_set (map->cells, CELL (1, 0), CLEAR);
  gs_layer_set (map->cells, CELL (2, 1), CLEAR);
  gs_layer_set (map->cells, CELL (3, 2), SEVERE);
  assert_cost (scenario, 1 + 2 + 3, 2);
  gs_stops_add_waypoint (scenario->stops, CELL (2, 1), NULL);
  assert_cost (scenario, 1 + 2 + 3, 2);
}

static void
test_road_leading_away (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square diagonals=none terrain=3");
  GsMap *map = scenario->map;

  scenario_set_stops (scenario, CELL (0, 0), CELL (6, 0));
  map_fill (map, (GsBox){ { -3, 0 }, { -1, 0 } }, ROAD);
  map_fill (map, (GsBox){ { -3, 0 }, { -3, 4 } }, ROAD);
  map_fill (map, (GsBox){ { -3, 4 }, { 6, 4 } }, ROAD);
  map_fill (map, (GsBox){ { 6, 0 }, { 6, 4 } }, ROAD);

  g_autoptr (GsRoute) route = assert_route (scenario, 10, 1, 2);

  assert_cell (g_array_index (route->cells, GsCell, 1), CELL (-1, 0));
}

static void
test_hugs_the_line (void)
{
  static const char *const layouts[] = { "grid=hex-pointy",
                                         "grid=hex-flat",
                                         "grid=triangle",
                                         "grid=square",
                                         "grid=square diagonals=none",
                                         "grid=square diagonals=exact",
                                         "grid=square diagonals=alternating",
                                         "grid=square diagonals=alternating-2",
                                         "grid=square diagonals=double",
                                         "grid=hex-flat turn-rule=per-turn" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (gsize i = 0; i < 30 * G_N_ELEMENTS (layouts); i++)
    {
      g_autoptr (GsScenario) scenario = scenario_new (layouts[i / 30]);
      const GsTiling *tiling = gs_map_get_tiling (scenario->map);

      scenario_set_stops (scenario, CELL (0, 0),
                          random_cell (rand, (GsBox){ { -40, -40 }, { 40, 40 } }));

      g_autoptr (GsRoute) route = find_route (scenario);
      const GsPoint end = gs_tiling_centre_point (tiling, gs_stops_get_target (scenario->stops));

      for (guint step = 0; step < route->cells->len; step++)
        {
          const GsPoint centre =
              gs_tiling_centre_point (tiling, g_array_index (route->cells, GsCell, step));

          g_assert_cmpfloat (fabs (centre.x * end.y - centre.y * end.x), <=,
                             1.001 * hypot (end.x, end.y));
        }
    }
}

static void
test_no_swing_past_target (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square corners=loose");

  scenario_set_stops (scenario, CELL (0, 0), CELL (10, 3));
  map_fill (scenario->map, (GsBox){ { 9, -9 }, { 9, 4 } }, BLOCKED);

  g_autoptr (GsRoute) route = find_route (scenario);

  assert_cell (g_array_index (route->cells, GsCell, route->cells->len - 2), CELL (10, 4));
  scenario_set (scenario, "corners=strict");

  g_autoptr (GsRoute) round_the_corner = find_route (scenario);

  assert_cell (g_array_index (round_the_corner->cells, GsCell, round_the_corner->cells->len - 2),
               CELL (10, 4));
}

static void
test_billion_apart (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("terrain=1.5");

  scenario_set_stops (scenario, CELL (-BILLION, 0), CELL (BILLION, 0));
  assert_cost (scenario, 3 * BILLION, BILLION / 2);
  scenario_set (scenario, "turn-rule=per-turn movement=4");
  assert_cost (scenario, 3 * BILLION, BILLION);
  scenario_set (scenario, "grid=triangle");
  scenario_set_stops (scenario, CELL (-BILLION, 0), CELL (BILLION, 0));
  assert_cost (scenario, 3 * BILLION, BILLION);

  scenario_set (scenario, "grid=square terrain=1 turn-rule=pooled diagonals=alternating");
  scenario_set_stops (scenario, CELL (0, 0), CELL (BILLION, BILLION));
  gs_stops_add_waypoint (scenario->stops, CELL (333333333, 333333333), NULL);
  assert_cost (scenario, 3 * BILLION / 2, 3 * BILLION / 8);
  scenario_set (scenario, "turn-rule=per-turn diagonals=double");
  assert_cost (scenario, 2 * BILLION, BILLION / 2);

  /* Paint off to one side, even a road, is out of the question. */
  gs_layer_set (scenario->map->cells, CELL (-BILLION / 2, -BILLION), ROAD);
  gs_layer_set (scenario->map->cells, CELL (500, 20), BLOCKED);
  scenario_set (scenario, "diagonals=equal");
  assert_cost (scenario, BILLION, BILLION / 4);
}

static void
test_greatest_figures (void)
{
  g_autoptr (GsScenario) scenario = scenario_new (
      "grid=square diagonals=double terrain=9999.999999 action-cost=10000 movement=1/1000000");
  const GsWide steps = (GsWide) 4 * BILLION * (GS_MAX_WAYPOINTS + 1);

  scenario_set_stops (scenario, CELL (-BILLION, -BILLION), CELL (BILLION, BILLION));
  for (int i = 0; i < GS_MAX_WAYPOINTS; i++)
    gs_stops_add_waypoint (scenario->stops,
                           i % 2 == 0 ? CELL (BILLION, BILLION) : CELL (-BILLION, -BILLION), NULL);
  gs_route_free (assert_route (scenario, steps * 9999999999, 100, steps * 9999999999 * 10000));

  scenario_set (scenario, "diagonals=exact action-cost=9999.999999");

  g_autoptr (GsRoute) route = find_route (scenario);

  g_assert_true (route->cost.is_rounded);
  g_assert_cmpfloat_with_epsilon (
      gs_amount_to_double (route->cost) / ((double) steps / 2 * G_SQRT2 * 1e8), 1, 1e-9);
  g_assert_cmpfloat_with_epsilon ((double) route->turns / gs_amount_to_double (route->cost), 1e6,
                                  1e-3);
}

/* Sums that pass 32 and 64 bits of ticks within one search. */
static void
test_wide_search (void)
{
  g_autoptr (GsScenario) scenario = scenario_new (
      "grid=square diagonals=exact bounds=9000x1@0,0 terrain=9999.999999 movement=10000");

  gs_layer_set (scenario->map->cells, CELL (1, 0), CLEAR);
  scenario_set_stops (scenario, CELL (0, 0), CELL (8001, 0));

  g_autoptr (GsRoute) pooled = find_route (scenario);

  assert_amount (pooled->cost, (GsWide) 8000 * 9999999999 + 1000000, 1000000);
  g_assert_false (pooled->cost.is_rounded);
  scenario_set (scenario, "turn-rule=per-turn");

  g_autoptr (GsRoute) per_turn = find_route (scenario);

  g_assert_true (gs_amount_equal (per_turn->cost, pooled->cost) && per_turn->turns == 8001);
}

static void
test_listing_limit (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();

  for (gint64 steps = GS_MAX_LISTED_STEPS; steps <= GS_MAX_LISTED_STEPS + 1; steps++)
    {
      scenario_set_stops (scenario, CELL (0, 0), CELL (steps, 0));
      assert_cost (scenario, steps, 16667);
    }
}

static void
test_long_leg_round_paint (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square diagonals=none");

  scenario_set_stops (scenario, CELL (0, 0), CELL (20000, 0));
  map_fill (scenario->map, (GsBox){ { 10, -3 }, { 10, 3 } }, BLOCKED);
  assert_cost (scenario, 20008, 3335);
}

static void
test_dear_target (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square diagonals=one-and-half");

  scenario_set_stops (scenario, CELL (0, 0), CELL (3, 0));
  gs_layer_set (scenario->map->cells, CELL (3, 0),
                gs_palette_ensure_cost (scenario->map->terrains, GS_WHOLE (10000), NULL));
  assert_cost (scenario, 10002, 1667);
}

static void
test_walled_in (void)
{
  static const gint64 distances[] = { 50, 5000, BILLION - 100 };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (distances); i++)
    {
      g_autoptr (GsScenario) scenario = scenario_new ("turn-rule=per-turn movement=4");
      const GsCell ends[] = { { 0, 0 }, { distances[i / 2], 0 } };

      scenario_set_stops (scenario, ends[0], ends[1]);
      surround (scenario->map, ends[i % 2], 20, NEAR_IMPASSABLE);
      assert_outcome (scenario, GS_ROUTE_STEP_TOO_DEAR);
      surround (scenario->map, ends[i % 2], 9, BLOCKED);
      assert_outcome (scenario, GS_ROUTE_NONE);
      scenario_set (scenario, "turn-rule=pooled");
      assert_outcome (scenario, GS_ROUTE_NONE);
      gs_stops_add_waypoint (scenario->stops, CELL (-BILLION, 0), NULL);
      assert_outcome (scenario, GS_ROUTE_NONE);
    }
}

static void
test_blocking_ground (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square");

  scenario->map->ground = BLOCKED;
  scenario_set_stops (scenario, CELL (0, 0), CELL (BILLION, 0));
  assert_outcome (scenario, GS_ROUTE_NONE);
  map_fill (scenario->map, (GsBox){ { 1, 0 }, { 900, 0 } }, CLEAR);
  gs_stops_set_target (scenario->stops, CELL (900, 0));
  assert_cost (scenario, 900, 150);
}

static void
test_refusals (void)
{
  g_autoptr (GsScenario) scenario =
      scenario_new ("grid=square diagonals=alternating turn-rule=per-turn");
  GsMap *map = scenario->map;
  g_autoptr (GError) error = NULL;
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  scenario_set_stops (scenario, CELL (0, 0), CELL (BILLION, BILLION));
  assert_refused (scenario, GS_ERROR_LIMIT);
  g_assert_null (gs_reach_new (map, scenario->mover, gs_stops_get_start (scenario->stops),
                               G_MAXINT64, NULL, &error));
  g_assert_error (error, GS_ERROR, GS_ERROR_LIMIT);
  g_clear_error (&error);

  g_cancellable_cancel (cancellable);
  g_autoptr (GsRouter) router = gs_router_new ();

  g_assert_null (
      gs_router_find (router, map, scenario->mover, scenario->stops, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_clear_error (&error);
  g_assert_null (gs_reach_new (map, scenario->mover, gs_stops_get_start (scenario->stops), 1,
                               cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  gs_stops_set_target (scenario->stops, CELL (1, 1));
  gs_layer_set (map->cells, CELL (1, 0),
                gs_palette_ensure_cost (map->terrains, gs_amount_new (1, 1009), NULL));
  gs_layer_set (map->cells, CELL (2, 0),
                gs_palette_ensure_cost (map->terrains, gs_amount_new (1, 1013), NULL));
  assert_refused (scenario, GS_ERROR_LIMIT);
}

static char **
read_sample (const char *name)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "..", "..", "shared", "samples", "movingai", name, NULL);
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) ? g_strsplit (g_strchomp (text), "\n", -1)
                                                       : NULL;
}

static void
test_moving_ai (void)
{
  g_auto (GStrv) rows = read_sample ("room-32-32-4.map");
  g_auto (GStrv) scenarios = read_sample ("room-32-32-4-even-1.scen");
  g_autoptr (GsScenario) scenario =
      scenario_new ("grid=square diagonals=exact corners=strict bounds=32x32@0,0");

  if (rows == NULL || scenarios == NULL)
    {
      g_test_skip ("The Moving AI samples are not at hand");
      return;
    }

  for (int i = 0; i < 32 * 32; i++)
    gs_layer_set (scenario->map->cells, CELL (i % 32, i / 32),
                  rows[4 + i / 32][i % 32] == '.' ? 0 : BLOCKED);
  g_assert_cmpuint (g_strv_length (scenarios), ==, 1 + 130);
  for (char **line = scenarios + 1; *line != NULL; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, "\t", -1);

      scenario_set_stops (
          scenario,
          CELL (g_ascii_strtoll (fields[4], NULL, 10), g_ascii_strtoll (fields[5], NULL, 10)),
          CELL (g_ascii_strtoll (fields[6], NULL, 10), g_ascii_strtoll (fields[7], NULL, 10)));

      g_autoptr (GsRoute) route = find_route (scenario);

      g_assert_cmpfloat_with_epsilon (gs_amount_to_double (route->cost),
                                      g_ascii_strtod (fields[8], NULL), 1e-7);
      assert_route_adds_up (scenario, route);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/route/defaults", test_defaults);
  g_test_add_func ("/route/exact-thirds", test_exact_thirds);
  g_test_add_func ("/route/turn-rules", test_turn_rules);
  g_test_add_func ("/route/waypoint-keeps-count", test_waypoint_keeps_count);
  g_test_add_func ("/route/added-terrain", test_added_terrain);
  g_test_add_func ("/route/arriving-late", test_arriving_late);
  g_test_add_func ("/route/road-leading-away", test_road_leading_away);
  g_test_add_func ("/route/hugs-the-line", test_hugs_the_line);
  g_test_add_func ("/route/no-swing-past-target", test_no_swing_past_target);
  g_test_add_func ("/route/billion-apart", test_billion_apart);
  g_test_add_func ("/route/greatest-figures", test_greatest_figures);
  g_test_add_func ("/route/wide-search", test_wide_search);
  g_test_add_func ("/route/listing-limit", test_listing_limit);
  g_test_add_func ("/route/long-leg-round-paint", test_long_leg_round_paint);
  g_test_add_func ("/route/dear-target", test_dear_target);
  g_test_add_func ("/route/walled-in", test_walled_in);
  g_test_add_func ("/route/blocking-ground", test_blocking_ground);
  g_test_add_func ("/route/refusals", test_refusals);
  g_test_add_func ("/route/moving-ai", test_moving_ai);
  return g_test_run ();
}
