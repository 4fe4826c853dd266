/* Worked examples of climbing, ways, paces and halts, and of the choice among routes. */
#include "core/search/reach.h"
#include "maps.h"
#include "routes.h"

#define MAX_WORLDS 60

static guint16
add_terrain (GsMap *map, GsTerrain terrain)
{
  return gs_palette_add (map->terrains, &terrain, NULL);
}

/* Along the row from @first, over @count edges. */
static guint16
lay_way (GsMap *map, const char *name, GsAmount cost, GsCell first, int count)
{
  const guint16 way =
      gs_palette_add (map->features, &(GsTerrain){ name, 0, cost, .is_way = TRUE }, NULL);

  for (int i = 0; i < count; i++)
    {
      const GsCell cell = { first.column + i, first.row };

      gs_map_set_edge (
          map, cell,
          gs_tiling_side_toward (gs_map_get_tiling (map), cell, CELL (cell.column + 1, cell.row)),
          way);
    }
  return way;
}

static GsPace *
take_pace (GsScenario *scenario, const char *name, int points)
{
  scenario->mover->pace = scenario->mover->paces->len;
  return gs_paces_append (scenario->mover->paces, name, GS_WHOLE (points), NULL);
}

static void
assert_cost (const GsScenario *scenario, int cost, int turns)
{
  g_autoptr (GsRoute) route = find_route (scenario);

  g_assert_cmpint (route->outcome, ==, GS_ROUTE_FOUND);
  assert_amount (route->cost, cost, 1);
  g_assert_cmpint ((gint64) route->turns, ==, turns);
  assert_route_adds_up (scenario, route);
}

static void
assert_outcome (const GsScenario *scenario, GsRouteOutcome outcome)
{
  g_autoptr (GsRoute) route = find_route (scenario);

  g_assert_cmpint (route->outcome, ==, outcome);
}

static void
test_climbing (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("bounds=3x1@0,0 climb-cost=2 descent-cost=1");
  GsMap *map = scenario->map;

  scenario_set_stops (scenario, CELL (0, 0), CELL (2, 0));
  gs_map_set_level (map, CELL (1, 0), 1);
  gs_map_set_level (map, CELL (2, 0), 3);
  assert_cost (scenario, 2 + 3 * 2, 2);
  gs_stops_reverse (scenario->stops);
  assert_cost (scenario, 2 + 3 * 1, 1);
  scenario_set (scenario, "max-climb=2");
  assert_cost (scenario, 5, 1);

  gs_layer_set (map->cells, CELL (1, 0),
                add_terrain (map, (GsTerrain){ "Pool", 0, GS_WHOLE (1), .depth = 1 }));
  assert_outcome (scenario, GS_ROUTE_NONE);
  take_pace (scenario, "Fly", 6)->flies = TRUE;
  assert_cost (scenario, 2, 1);
}

static void
test_carried_diagonals (void)
{
  g_autoptr (GsScenario) scenario =
      scenario_new ("grid=square diagonals=alternating turn-rule=per-turn movement=5");

  scenario_set_stops (scenario, CELL (0, 0), CELL (10, 2));
  assert_cost (scenario, 10, 2);
  scenario_set (scenario, "carry-diagonals=true");
  assert_cost (scenario, 11, 3);
}

static void
test_ways (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square bounds=4x2@0,0 terrain=3");

  lay_way (scenario->map, "Bridge", GS_WHOLE (1), CELL (0, 0), 3);
  map_fill (scenario->map, (GsBox){ { 2, 0 }, { 2, 1 } }, BLOCKED);
  scenario_set_stops (scenario, CELL (0, 0), CELL (3, 0));
  assert_cost (scenario, 3, 1);
  scenario_set_stops (scenario, CELL (0, 0), CELL (2, 0));
  assert_cost (scenario, 2, 1);

  /* It is of no help to one who joins it from the side. */
  scenario_set_stops (scenario, CELL (1, 1), CELL (1, 0));
  assert_cost (scenario, 3, 1);

  gs_pace_set_cost (take_pace (scenario, "Cart", 6), "Bridge", GS_WHOLE (0), TRUE);
  scenario_set_stops (scenario, CELL (0, 0), CELL (1, 0));
  assert_cost (scenario, 3, 1);
  gs_stops_set_target (scenario->stops, CELL (3, 0));
  assert_outcome (scenario, GS_ROUTE_NONE);
}

static void
test_paces (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("bounds=5x1@0,0");
  GsMap *map = scenario->map;

  gs_layer_set (map->cells, CELL (2, 0),
                add_terrain (map, (GsTerrain){ "Lake", 0, GS_WHOLE (1), .blocks_movement = TRUE }));
  scenario_set_stops (scenario, CELL (0, 0), CELL (4, 0));
  take_pace (scenario, "Walk", 2);
  assert_outcome (scenario, GS_ROUTE_NONE);
  gs_pace_set_cost (take_pace (scenario, "Swim", 3), "Lake", GS_WHOLE (4), FALSE);
  assert_cost (scenario, 7, 3);
  take_pace (scenario, "Fly", 2)->flies = TRUE;
  assert_cost (scenario, 4, 2);
  gs_map_set_edge (map, CELL (3, 0),
                   gs_tiling_side_toward (gs_map_get_tiling (map), CELL (3, 0), CELL (4, 0)),
                   WINDOW);
  assert_cost (scenario, 4, 2);
  gs_layer_set (map->cells, CELL (1, 0), BLOCKED);
  assert_outcome (scenario, GS_ROUTE_NONE);
}

static void
test_charges (void)
{
  g_autoptr (GsScenario) scenario =
      scenario_new ("grid=square bounds=7x1@0,0 climb-cost=2 descent-cost=1 action-cost=2");
  GsMap *map = scenario->map;
  const guint16 track = lay_way (map, "Track", gs_amount_new (1, 2), CELL (0, 0), 2);
  const struct
  {
    GsChargeKind kind;
    guint16 id;
    int count;
    int cost;
  } expected[] = {
    { GS_CHARGE_TERRAIN, CLEAR, 3, 6 }, { GS_CHARGE_TERRAIN, DIFFICULT, 1, 4 },
    { GS_CHARGE_WAY, track, 2, 2 },     { GS_CHARGE_EDGE, RIVER, 1, 2 },
    { GS_CHARGE_CLIMB, 0, 3, 12 },      { GS_CHARGE_DESCENT, 0, 3, 6 },
  };

  gs_layer_set (map->cells, CELL (3, 0), DIFFICULT);
  gs_map_set_edge (map, CELL (3, 0), 0, RIVER);
  gs_map_set_level (map, CELL (5, 0), 3);
  scenario_set_stops (scenario, CELL (0, 0), CELL (6, 0));
  gs_stops_add_waypoint (scenario->stops, CELL (5, 0), NULL);

  g_autoptr (GsRoute) route = find_route (scenario);

  g_assert_cmpuint (route->charges->len, ==, G_N_ELEMENTS (expected));
  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      const GsCharge *charge = &g_array_index (route->charges, GsCharge, i);

      g_assert_cmpint (charge->kind, ==, expected[i].kind);
      g_assert_cmpuint (charge->id, ==, expected[i].id);
      g_assert_cmpint (charge->count, ==, expected[i].count);
      assert_amount (charge->cost, expected[i].cost, 1);
    }
}

/* The marsh is first entered with too little left to get across. */
static void
test_waiting_for_a_fresh_turn (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("bounds=6x1@0,0 turn-rule=per-turn movement=3");
  GsMap *map = scenario->map;

  map_fill (map, (GsBox){ { 2, 0 }, { 3, 0 } },
            add_terrain (map, (GsTerrain){ "Marsh", 0, GS_WHOLE (1), .no_halt = TRUE }));
  scenario_set_stops (scenario, CELL (0, 0), CELL (5, 0));
  assert_cost (scenario, 5, 3);
  gs_stops_add_waypoint (scenario->stops, CELL (3, 0), NULL);
  assert_cost (scenario, 5, 3);
  scenario_set_stops (scenario, CELL (0, 0), CELL (3, 0));
  assert_cost (scenario, 3, 1);
  scenario_set (scenario, "movement=2");
  gs_stops_set_target (scenario->stops, CELL (4, 0));
  assert_outcome (scenario, GS_ROUTE_NO_HALT);
  scenario_set (scenario, "turn-rule=pooled");
  assert_cost (scenario, 4, 2);
}

/* Fills in the fewest jumps from the first world to each, or -1, and the least distance in those.
 */
static void
jump_between_worlds (const GsMap *map, const GsCell *worlds, int range, int *jumps, int *distances)
{
  for (int i = 0; i < MAX_WORLDS; i++)
    {
      jumps[i] = gs_cell_equal (worlds[i], worlds[0]) ? 0 : -1;
      distances[i] = 0;
    }
  for (int jump = 1; jump < MAX_WORLDS; jump++)
    for (int from = 0; from < MAX_WORLDS; from++)
      for (int to = 0; to < MAX_WORLDS && jumps[from] == jump - 1; to++)
        {
          const int gap = (int) gs_amount_floor (gs_map_distance (map, worlds[from], worlds[to]));

          if (gap <= range
              && (jumps[to] < 0 || (jumps[to] == jump && distances[from] + gap < distances[to])))
            {
              jumps[to] = jump;
              distances[to] = distances[from] + gap;
            }
        }
}

static void
test_jumps (gconstpointer grid)
{
  for (guint32 seed = 0; seed < count_cases (6); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (GsScenario) scenario = scenario_new (grid);
      GsMap *map = scenario->map;
      const int range = 1 + (int) (seed % 6);
      GsCell worlds[MAX_WORLDS];
      int jumps[MAX_WORLDS];
      int distances[MAX_WORLDS];

      scenario_set (scenario, "turn-rule=per-turn");
      take_pace (scenario, "Jump", range);
      map->ground = add_terrain (map, (GsTerrain){ "Space", 0, GS_WHOLE (1), .no_halt = TRUE });
      for (int i = 0; i < MAX_WORLDS; i++)
        {
          worlds[i] = random_cell (rand, (GsBox){ { 0, 0 }, { 13 * range, range + 2 } });
          gs_layer_set (map->cells, worlds[i], CLEAR);
        }
      jump_between_worlds (map, worlds, range, jumps, distances);

      g_autoptr (GsReach) reach =
          gs_reach_new (map, scenario->mover, worlds[0], MAX_WORLDS, NULL, NULL);
      g_autoptr (GsLayer) expected = gs_layer_new ();

      for (int i = 0; i < MAX_WORLDS; i++)
        {
          scenario_set_stops (scenario, worlds[0], worlds[i]);
          gs_layer_set (expected, worlds[i], (guint16) (jumps[i] + 1));
          if (jumps[i] < 0)
            assert_outcome (scenario, GS_ROUTE_NO_HALT);
          else
            assert_cost (scenario, distances[i], jumps[i]);
        }
      g_assert_true (gs_layer_equal (gs_reach_get_cells (reach), expected));
    }
}

/* Through the bog the last turn is shorter, but no turn is saved. */
static void
test_cheapest_of_the_quickest (void)
{
  g_autoptr (GsScenario) scenario =
      scenario_new ("grid=square bounds=6x5@0,0 movement=1 turn-rule=per-turn "
                    "minimum-move=true diagonals=alternating-2");

  gs_layer_set (scenario->map->cells, CELL (3, 3),
                gs_palette_ensure_cost (scenario->map->terrains, GS_WHOLE (7), NULL));
  scenario_set_stops (scenario, CELL (4, 2), CELL (0, 4));
  assert_cost (scenario, 6, 4);
}

/* Between two walls, the line would draw the route in and out again. */
static void
test_no_zigzag (void)
{
  for (int is_per_turn = FALSE; is_per_turn <= TRUE; is_per_turn++)
    {
      g_autoptr (GsScenario) scenario =
          scenario_new (is_per_turn ? "grid=square turn-rule=per-turn" : "grid=square");

      map_fill (scenario->map, (GsBox){ { 4, -2 }, { 4, 9 } }, BLOCKED);
      map_fill (scenario->map, (GsBox){ { 16, -2 }, { 16, 9 } }, BLOCKED);
      scenario_set_stops (scenario, CELL (0, 0), CELL (20, 0));

      g_autoptr (GsRoute) route = find_route (scenario);

      g_assert_cmpint (route->steps, ==, 20);
      for (guint i = 3; i <= 17; i++)
        assert_cell (g_array_index (route->cells, GsCell, i), CELL (i, -3));
    }
}

/* Near the start of a route along a row, and near the end of a slanting one. */
static void
test_far_past_one_rock (gconstpointer grid)
{
  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GsScenario) scenario = scenario_new (grid);
      const GsCell target = { 20000, i * 7000 };

      scenario_set_stops (scenario, CELL (0, 0), target);

      g_autoptr (GsRoute) open = find_route (scenario);

      gs_layer_set (scenario->map->cells,
                    g_array_index (open->cells, GsCell, i == 0 ? 5 : open->steps - 5), BLOCKED);

      g_autoptr (GsRoute) route = find_route (scenario);

      g_assert_cmpint (route->steps, >=, open->steps);
      g_assert_cmpint (route->steps, <=, open->steps + 4);
      assert_route_adds_up (scenario, route);
    }
}

static void
assert_refused (const GsScenario *scenario, GsError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (gs_reach_new (scenario->map, scenario->mover, CELL (0, 0), 1, NULL, &error));
  g_assert_error (error, GS_ERROR, (int) code);
}

static void
test_refusals (void)
{
  g_autoptr (GsScenario) steep =
      scenario_new ("grid=square diagonals=exact climb-cost=9999.999999");
  g_autoptr (GsScenario) free_way = scenario_new ("grid=square");
  g_autoptr (GsScenario) fine = scenario_new ("climb-cost=1/1009");

  gs_map_set_level (steep->map, CELL (1, 1), GS_MAX_LEVEL);
  assert_refused (steep, GS_ERROR_LIMIT);
  lay_way (free_way->map, "Slide", GS_WHOLE (0), CELL (0, 0), 1);
  assert_refused (free_way, GS_ERROR_VALUE);
  gs_pace_set_cost (take_pace (fine, "Creep", 1), "Clear", gs_amount_new (1, 1013), FALSE);
  assert_refused (fine, GS_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/climbing", test_climbing);
  g_test_add_func ("/game/carried-diagonals", test_carried_diagonals);
  g_test_add_func ("/game/ways", test_ways);
  g_test_add_func ("/game/paces", test_paces);
  g_test_add_func ("/game/charges", test_charges);
  g_test_add_func ("/game/waiting-for-a-fresh-turn", test_waiting_for_a_fresh_turn);
  add_on_every_grid ("/game/jumps", test_jumps);
  g_test_add_func ("/game/refusals", test_refusals);
  g_test_add_func ("/choice/cheapest-of-the-quickest", test_cheapest_of_the_quickest);
  g_test_add_func ("/choice/no-zigzag", test_no_zigzag);
  add_on_every_grid ("/choice/far-past-one-rock", test_far_past_one_rock);
  return g_test_run ();
}
