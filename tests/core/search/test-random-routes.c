/* Routes and reach on seeded random maps, against brute force and against each other. */
#include "brute.h"
#include "cases.h"
#include "core/search/prices.h"
#include "core/search/reach.h"
#include "maps.h"
#include "routes.h"

static void
assert_right_failure (const GsScenario *scenario, GsBox box, GsRouteOutcome outcome)
{
  g_autoptr (GsScenario) eased = gs_scenario_copy (scenario);

  for (guint16 id = 1; id <= gs_palette_count (eased->map->terrains); id++)
    {
      GsTerrain terrain = *gs_palette_get (eased->map->terrains, id);

      terrain.no_halt = FALSE;
      gs_palette_set (eased->map->terrains, id, &terrain);
    }
  if (brute_route (eased, box).is_found)
    g_assert_cmpint (outcome, ==, GS_ROUTE_NO_HALT);

  eased->mover->turn_rule = GS_TURN_RULE_POOLED;
  g_assert_cmpint (outcome != GS_ROUTE_NONE, ==, brute_route (eased, box).is_found);
}

static gboolean
is_straightest_promised (const GsScenario *scenario)
{
  g_autoptr (GsMap) map = gs_mover_derive_map (scenario->mover, scenario->map);
  g_autoptr (GsPrices) prices = gs_prices_new (map, scenario->mover, NULL, NULL);

  return scenario->stops->len == 2 && (!prices->is_per_turn || gs_prices_is_uniform (prices));
}

static void
assert_as_brute_force (const GsScenario *scenario, GsBox box)
{
  const BruteAnswer expected = brute_route (scenario, box);
  g_autoptr (GsRoute) route = find_route (scenario);

  g_assert_cmpint (route->outcome == GS_ROUTE_FOUND, ==, expected.is_found);
  if (!expected.is_found)
    {
      assert_right_failure (scenario, box, route->outcome);
      return;
    }

  assert_route_adds_up (scenario, route);
  g_assert_cmpint ((gint64) route->turns, ==, expected.turns);
  g_assert_cmpfloat_with_epsilon (gs_amount_to_double (route->cost), expected.cost, BRUTE_EPSILON);
  if (is_straightest_promised (scenario))
    g_assert_cmpint (count_sides (scenario->map, route), ==, expected.sides);
}

static void
check_bounded (GsScenario *scenario, GRand *rand)
{
  GsMap *map = scenario->map;

  map->bounds = random_box (rand, 9);
  paint_case (map, rand, gs_box_grow (map->bounds, 1));
  place_stops (scenario, rand, map->bounds);
  assert_as_brute_force (scenario, map->bounds);
}

/* The one rule under which it can pay to be late. */
static void
check_alternating_turns (GsScenario *scenario, GRand *rand)
{
  scenario->map->grid = GS_GRID_SQUARE;
  scenario->mover->turn_rule = GS_TURN_RULE_PER_TURN;
  scenario->map->diagonals =
      g_rand_boolean (rand) ? GS_DIAGONALS_ALTERNATING : GS_DIAGONALS_ALTERNATING_2;
  check_bounded (scenario, rand);
}

static void
check_endless (GsScenario *scenario, GRand *rand)
{
  const GsBox box = random_box (rand, 7);

  if (g_rand_int_range (rand, 0, 8) == 0)
    scenario->map->ground = BLOCKED;
  paint_case (scenario->map, rand, box);
  place_stops (scenario, rand, gs_box_grow (box, 1));
  assert_as_brute_force (scenario, gs_box_grow (box, 3));
}

static void
check_unpainted (GsScenario *scenario, GRand *rand)
{
  const GsBox box = random_box (rand, 12);

  place_stops (scenario, rand, box);
  assert_as_brute_force (scenario, gs_box_grow (box, 2));
}

static void
check_reach (GsScenario *scenario, GRand *rand)
{
  GsMap *map = scenario->map;
  const GsBox box = random_box (rand, 9);
  const GsBox around = gs_box_grow (box, 1);
  const gint64 n_turns = g_rand_int_range (rand, 0, 5);

  if (g_rand_boolean (rand))
    map->bounds = box;
  paint_case (map, rand, box);
  gs_stops_set_start (scenario->stops, random_cell (rand, box));

  g_autoptr (GsReach) reach = gs_reach_new (
      map, scenario->mover, gs_stops_get_start (scenario->stops), n_turns, NULL, NULL);
  g_autoptr (GsRouter) router = gs_router_new ();

  for (gint64 i = 0; i < gs_box_count (around); i++)
    {
      const GsCell cell = box_get_cell (around, i);
      GsAmount cost = GS_WHOLE (0);
      gint64 turns = -1;

      gs_stops_set_target (scenario->stops, cell);

      g_autoptr (GsRoute) route =
          gs_router_find (router, map, scenario->mover, scenario->stops, NULL, NULL);
      const gboolean is_in_reach = gs_reach_lookup (reach, cell, &cost, &turns);
      const gboolean may_halt = route->turns == 0 || !gs_map_get_terrain (map, cell)->no_halt
                                || scenario->mover->turn_rule == GS_TURN_RULE_POOLED;

      if (is_in_reach && gs_map_is_bounded (map))
        assert_as_brute_force (scenario, box);

      g_assert_cmpint (is_in_reach, ==,
                       route->outcome == GS_ROUTE_FOUND && route->turns <= n_turns && may_halt);
      g_assert_cmpint (gs_layer_get (gs_reach_get_cells (reach), cell), ==, turns + 1);
      g_assert_true (!is_in_reach
                     || (gs_amount_equal (cost, route->cost) && turns == route->turns));
    }
}

/* A long leg goes by formula, keeps to a corridor or counts its turns first. Reach does not. */
static void
check_long_legs (GsScenario *scenario, GRand *rand)
{
  scenario_set (scenario, "turn-rule=per-turn minimum-move=true bounds=130x40@0,0");
  gs_stops_set_start (scenario->stops, CELL (0, 0));
  paint_case (scenario->map, rand, scenario->map->bounds);

  g_autoptr (GsReach) reach =
      gs_reach_new (scenario->map, scenario->mover, CELL (0, 0), 10000, NULL, NULL);

  for (int i = 0; i < 4; i++)
    {
      const GsCell target = random_cell (rand, (GsBox){ { 70, 0 }, { 129, 39 } });
      GsAmount cost = GS_WHOLE (0);
      gint64 turns = 0;

      gs_stops_set_target (scenario->stops, target);

      g_autoptr (GsRoute) route = find_route (scenario);

      if (gs_reach_lookup (reach, target, &cost, &turns))
        {
          g_assert_cmpint (turns, ==, (gint64) route->turns);
          g_assert_true (gs_amount_equal (cost, route->cost));
          assert_route_adds_up (scenario, route);
        }
      else
        g_assert_true (route->outcome != GS_ROUTE_FOUND
                       || gs_map_get_terrain (scenario->map, target)->no_halt);
    }
}

/* Past the size to which a reach has the least cost, it still has the fewest turns. */
static void
check_huge_reach (GsScenario *scenario, GRand *rand)
{
  GsMap *map = scenario->map;

  scenario_set (scenario, "turn-rule=per-turn minimum-move=true bounds=540x540@0,0");
  map->ground = CLEAR;
  for (gint64 i = 0; i < 500; i += 20)
    paint_case (map, rand, (GsBox){ { 500, i }, { 519, i + 19 } });
  scenario_set_stops (scenario, CELL (0, 0), CELL (539, 490));

  g_autoptr (GsReach) reach = gs_reach_new (map, scenario->mover, CELL (0, 0), 10000, NULL, NULL);
  g_autoptr (GsRoute) route = find_route (scenario);
  gint64 turns = 0;

  if (gs_reach_lookup (reach, CELL (539, 490), NULL, &turns))
    assert_route_adds_up (scenario, route);
  g_assert_cmpint (turns, ==, (gint64) route->turns);
}

static void
check_long_waypoints (GsScenario *scenario, GRand *rand)
{
  GsMap *map = scenario->map;

  scenario_set (scenario, "turn-rule=per-turn bounds=80x5@0,0");
  paint_case (map, rand, map->bounds);
  scenario_set_stops (scenario, random_cell (rand, (GsBox){ { 0, 0 }, { 5, 4 } }), CELL (2, 2));
  for (int i = g_rand_int_range (rand, 1, 3); i > 0; i--)
    gs_stops_add_waypoint (scenario->stops, random_cell (rand, (GsBox){ { 70, 0 }, { 79, 4 } }),
                           NULL);
  assert_as_brute_force (scenario, map->bounds);
}

/* Cheap terrain under the start is never paid for, but makes the router search. */
static void
check_formula (GsScenario *scenario, GRand *rand)
{
  GsMap *map = scenario->map;
  const GsCell start = random_cell (rand, random_box (rand, 20));

  scenario_set_stops (scenario, start, random_cell (rand, random_box (rand, 20)));
  if (map->ground == ROAD)
    map->ground = CLEAR;

  g_autoptr (GsRoute) by_formula = find_route (scenario);

  GsTerrain cheap = *gs_palette_get (map->terrains, map->ground);

  cheap.name = "Cheap";
  cheap.cost = gs_amount_new (1, 2);
  gs_layer_set (map->cells, start, gs_palette_add (map->terrains, &cheap, NULL));

  g_autoptr (GsRoute) by_search = find_route (scenario);

  assert_same_route (by_formula, by_search);
}

static void
check_far_paint (GsScenario *scenario, GRand *rand)
{
  GsMap *map = scenario->map;
  const GsBox box = random_box (rand, 12);

  paint_case (map, rand, box);
  place_stops (scenario, rand, box);

  g_autoptr (GsRoute) before = find_route (scenario);

  paint_case (map, rand, (GsBox){ { 5000, 0 }, { 5009, 9 } });
  gs_layer_set (map->cells, CELL (-900000000, 7),
                gs_palette_ensure_cost (map->terrains, gs_amount_new (1, 97), NULL));

  g_autoptr (GsRoute) after = find_route (scenario);

  assert_same_route (before, after);
}

/* An endless map is searched within a corridor, and a closely bounded one is not. */
static void
assert_same_when_bounded (GsScenario *scenario, gint64 margin)
{
  g_autoptr (GsRoute) endless = find_route (scenario);

  scenario->map->bounds = gs_box_grow (gs_scenario_get_extent (scenario), margin);

  g_autoptr (GsRoute) bounded = find_route (scenario);

  assert_same_route (endless, bounded);
}

static void
check_far_legs (GsScenario *scenario, GRand *rand)
{
  const GsBox home = { { -5, -5 }, { 5, 5 } };
  const GsBox away = { { 615, -5 }, { 625, 5 } };

  paint_case (scenario->map, rand, home);
  paint_case (scenario->map, rand, away);
  gs_stops_set_start (scenario->stops, random_cell (rand, home));
  gs_stops_set_target (scenario->stops, random_cell (rand, away));
  if (g_rand_boolean (rand))
    gs_stops_add_waypoint (scenario->stops, random_cell (rand, away), NULL);
  assert_same_when_bounded (scenario, 6);
}

static void
check_dear_barrier (GsScenario *scenario, GRand *rand)
{
  GsMap *map = scenario->map;
  const GsBox box = { { -8, -8 }, { 8, 8 } };

  scenario->mover->turn_rule = GS_TURN_RULE_POOLED;
  paint_case (map, rand, box);
  map_fill (map, (GsBox){ { -2, -2 }, { 2, 2 } },
            gs_palette_ensure_cost (map->terrains, GS_WHOLE (9999), NULL));
  place_stops (scenario, rand, box);
  gs_stops_set_target (scenario->stops, CELL (0, 0));
  assert_same_when_bounded (scenario, 6);
}

static void
check_router_memory (GsScenario *scenario, GRand *rand)
{
  GsMap *map = scenario->map;
  const GsBox box = random_box (rand, 40);
  g_autoptr (GsRouter) router = gs_router_new ();

  paint_case (map, rand, box);
  place_stops (scenario, rand, box);
  for (int i = 0; i < 12; i++)
    {
      const int change = g_rand_int_range (rand, 0, 8);
      const GsCell cell = random_cell (rand, box);

      if (change == 0)
        gs_layer_set (map->cells, cell, ROAD);
      else if (change == 1)
        scenario->mover->points = GS_WHOLE (g_rand_int_range (rand, 3, 9));
      else if (change < 4)
        g_array_index (scenario->stops, GsCell,
                       g_rand_int_range (rand, 0, (gint32) scenario->stops->len)) = cell;
      else
        gs_stops_set_target (scenario->stops, cell);

      g_autoptr (GsRoute) again =
          gs_router_find (router, map, scenario->mover, scenario->stops, NULL, NULL);
      g_autoptr (GsRoute) afresh = find_route (scenario);

      assert_same_route (again, afresh);
    }
}

int
main (int argc, char **argv)
{
  static const Property properties[] = {
    { "/brute-force/bounded", check_bounded, 1500 },
    { "/brute-force/alternating-turns", check_alternating_turns, 1000 },
    { "/brute-force/endless", check_endless, 300 },
    { "/brute-force/unpainted", check_unpainted, 300 },
    { "/brute-force/long-waypoints", check_long_waypoints, 50 },
    { "/agreement/reach", check_reach, 120 },
    { "/agreement/long-legs", check_long_legs, 40 },
    { "/agreement/huge-reach", check_huge_reach, 2 },
    { "/agreement/formula", check_formula, 400 },
    { "/agreement/far-paint", check_far_paint, 300 },
    { "/agreement/far-legs", check_far_legs, 6 },
    { "/agreement/dear-barrier", check_dear_barrier, 10 },
    { "/agreement/router-memory", check_router_memory, 20 },
  };

  g_test_init (&argc, &argv, NULL);
  add_properties (properties, G_N_ELEMENTS (properties));
  return g_test_run ();
}
