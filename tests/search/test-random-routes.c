/* Routes and reach on seeded random maps, against brute force and against each other. */
#include "brute.h"
#include "core/search/field.h"
#include "core/search/reach.h"
#include "maps.h"
#include "routes.h"

static void
place_stops (GsMap *map, GRand *rand, GsBox box)
{
  const GsCell start = random_cell (rand, box);

  map_set_stops (map, start, random_cell (rand, box));
  for (int i = g_rand_int_range (rand, -2, 4); i > 0; i--)
    gs_map_add_waypoint (map, random_cell (rand, box), NULL);
}

static void
assert_as_brute_force (const GsMap *map, GsBox box)
{
  const BruteAnswer expected = brute_route (map, box);
  g_autoptr (GsRoute) route = find_route (map);

  g_assert_cmpint (route->outcome == GS_ROUTE_FOUND, ==, expected.is_found);
  if (!expected.is_found)
    {
      g_autoptr (GsMap) pooled = gs_map_copy (map);

      pooled->movement.turn_rule = GS_TURN_RULE_POOLED;
      g_assert_cmpint (route->outcome == GS_ROUTE_STEP_TOO_DEAR, ==,
                       brute_route (pooled, box).is_found);
      return;
    }

  assert_route_adds_up (map, route);
  g_assert_cmpint ((gint64) route->turns, ==, expected.turns);
  if (map->movement.turn_rule == GS_TURN_RULE_POOLED)
    g_assert_cmpfloat_with_epsilon (gs_amount_to_double (route->cost), expected.cost,
                                    BRUTE_EPSILON);
  else if (route->turns > 0 && expected.spent <= gs_amount_to_double (map->movement.points))
    g_assert_cmpfloat_with_epsilon (
        gs_amount_to_double (
            g_array_index (route->itinerary, GsTurn, route->itinerary->len - 1).spent),
        expected.spent, BRUTE_EPSILON);
}

typedef void (*CaseFunc) (GsMap *map, GRand *rand);

typedef struct
{
  const char *path;
  CaseFunc func;
  guint32 n_cases;
} Property;

static void
check_bounded (GsMap *map, GRand *rand)
{
  map->bounds = random_box (rand, 9);
  map_paint_random (map, rand, gs_box_grow (map->bounds, 1));
  place_stops (map, rand, map->bounds);
  assert_as_brute_force (map, map->bounds);
}

/* The one rule under which it can pay to be late. */
static void
check_alternating_turns (GsMap *map, GRand *rand)
{
  map->grid = GS_GRID_SQUARE;
  map->movement.turn_rule = GS_TURN_RULE_PER_TURN;
  map->movement.diagonals =
      g_rand_boolean (rand) ? GS_DIAGONALS_ALTERNATING : GS_DIAGONALS_ALTERNATING_2;
  check_bounded (map, rand);
}

static void
check_endless (GsMap *map, GRand *rand)
{
  const GsBox box = random_box (rand, 7);

  if (g_rand_int_range (rand, 0, 8) == 0)
    map->ground = BLOCKED;
  map_paint_random (map, rand, box);
  place_stops (map, rand, gs_box_grow (box, 1));
  assert_as_brute_force (map, gs_box_grow (box, 3));
}

static void
check_unpainted (GsMap *map, GRand *rand)
{
  const GsBox box = random_box (rand, 12);

  place_stops (map, rand, box);
  assert_as_brute_force (map, gs_box_grow (box, 2));
}

static void
check_reach (GsMap *map, GRand *rand)
{
  const GsBox box = random_box (rand, 9);
  const GsBox around = gs_box_grow (box, 1);
  const gint64 n_turns = g_rand_int_range (rand, 0, 5);

  if (g_rand_boolean (rand))
    map->bounds = box;
  map_paint_random (map, rand, box);
  gs_map_set_start (map, random_cell (rand, box));

  g_autoptr (GsReach) reach = gs_reach_new (map, n_turns, NULL, NULL);
  g_autoptr (GsRouter) router = gs_router_new ();

  for (gint64 i = 0; i < gs_box_count (around); i++)
    {
      const GsCell cell = box_get_cell (around, i);
      GsAmount cost = GS_WHOLE (0);
      gint64 turns = -1;

      gs_map_set_target (map, cell);

      g_autoptr (GsRoute) route = gs_router_find (router, map, NULL, NULL);
      const gboolean is_in_reach = gs_reach_lookup (reach, cell, &cost, &turns);

      g_assert_cmpint (is_in_reach, ==,
                       route->outcome == GS_ROUTE_FOUND && route->turns <= n_turns);
      g_assert_cmpint (gs_layer_get (gs_reach_get_cells (reach), cell), ==, turns + 1);
      g_assert_true (!is_in_reach
                     || (gs_amount_equal (cost, route->cost) && turns == route->turns));
    }
}

/* Long legs on open ground go by formula, or keep to a strip. Reach searches everywhere. */
static void
check_long_legs (GsMap *map, GRand *rand)
{
  map_set (map, "grid=square turn-rule=per-turn minimum-move=true bounds=130x130@0,0");
  gs_map_set_start (map, CELL (0, 0));

  g_autoptr (GsReach) reach = gs_reach_new (map, 1000, NULL, NULL);

  for (int i = 0; i < 6; i++)
    {
      GsAmount cost = GS_WHOLE (0);
      gint64 turns = 0;

      gs_map_set_target (map, random_cell (rand, map->bounds));

      g_autoptr (GsRoute) route = find_route (map);

      g_assert_true (gs_reach_lookup (reach, gs_map_get_target (map), &cost, &turns));
      g_assert_cmpint (turns, ==, (gint64) route->turns);
      g_assert_true (gs_amount_equal (cost, route->cost));
      assert_route_adds_up (map, route);
    }
}

/* A road under the start is never paid for, but makes the router search. */
static void
check_formula (GsMap *map, GRand *rand)
{
  const GsCell start = random_cell (rand, random_box (rand, 20));

  map_set_stops (map, start, random_cell (rand, random_box (rand, 20)));
  if (map->ground == ROAD)
    map->ground = CLEAR;

  g_autoptr (GsRoute) by_formula = find_route (map);

  gs_layer_set (map->cells, start, ROAD);

  g_autoptr (GsRoute) by_search = find_route (map);

  assert_same_route (by_formula, by_search);
}

static void
check_far_paint (GsMap *map, GRand *rand)
{
  const GsBox box = random_box (rand, 12);

  map_paint_random (map, rand, box);
  place_stops (map, rand, box);

  g_autoptr (GsRoute) before = find_route (map);

  map_paint_random (map, rand, (GsBox){ { 5000, 0 }, { 5009, 9 } });
  gs_layer_set (map->cells, CELL (-900000000, 7),
                gs_palette_ensure_cost (map->terrains, gs_amount_new (1, 97), NULL));

  g_autoptr (GsRoute) after = find_route (map);

  assert_same_route (before, after);
}

/* An endless map is searched with a guide, or within a fence; a bounded one with neither. */
static void
assert_same_when_bounded (GsMap *map, gint64 margin)
{
  g_autoptr (GsRoute) endless = find_route (map);

  map->bounds = gs_box_grow (gs_map_get_extent (map), margin);

  g_autoptr (GsRoute) bounded = find_route (map);

  assert_same_route (endless, bounded);
}

static void
check_guided_legs (GsMap *map, GRand *rand)
{
  const GsBox home = { { -5, -5 }, { 5, 5 } };
  const GsBox away = { { 615, -5 }, { 625, 5 } };

  map_paint_random (map, rand, home);
  map_paint_random (map, rand, away);
  gs_map_set_start (map, random_cell (rand, home));
  gs_map_set_target (map, random_cell (rand, away));
  if (g_rand_boolean (rand))
    gs_map_add_waypoint (map, random_cell (rand, away), NULL);
  assert_same_when_bounded (map, 6);
}

static void
check_dear_barrier (GsMap *map, GRand *rand)
{
  const GsBox box = { { -8, -8 }, { 8, 8 } };

  map->movement.turn_rule = GS_TURN_RULE_POOLED;
  map_paint_random (map, rand, box);
  map_fill (map, (GsBox){ { -2, -2 }, { 2, 2 } },
            gs_palette_ensure_cost (map->terrains, GS_WHOLE (9999), NULL));
  place_stops (map, rand, box);
  gs_map_set_target (map, CELL (0, 0));
  assert_same_when_bounded (map, 6);
}

static void
check_router_memory (GsMap *map, GRand *rand)
{
  const GsBox box = random_box (rand, 40);
  g_autoptr (GsRouter) router = gs_router_new ();

  map_paint_random (map, rand, box);
  place_stops (map, rand, box);
  for (int i = 0; i < 12; i++)
    {
      const int change = g_rand_int_range (rand, 0, 8);
      const GsCell cell = random_cell (rand, box);

      if (change == 0)
        gs_layer_set (map->cells, cell, ROAD);
      else if (change == 1)
        map->movement.points = GS_WHOLE (g_rand_int_range (rand, 3, 9));
      else if (change < 4)
        g_array_index (map->stops, GsCell, g_rand_int_range (rand, 0, (gint32) map->stops->len)) =
            cell;
      else
        gs_map_set_target (map, cell);

      g_autoptr (GsRoute) again = gs_router_find (router, map, NULL, NULL);
      g_autoptr (GsRoute) afresh = find_route (map);

      assert_same_route (again, afresh);
    }
}

static void
finish (GsField *field, GsWide horizon)
{
  while (field->frontier <= horizon)
    g_assert_true (field->advance (field, horizon, 100));
}

static void
check_flood (GsMap *map, GRand *rand)
{
  const GsArrivals seeds = { .count = 1 };

  map->bounds = random_box (rand, 80);
  map_set (map, g_rand_boolean (rand) ? "turn-rule=pooled diagonals=equal"
                                      : "turn-rule=pooled diagonals=none");
  for (gint64 i = 0; i < gs_box_count (map->bounds); i++)
    gs_layer_set (map->cells, box_get_cell (map->bounds, i),
                  (guint16) g_rand_int_range (rand, 0, BLOCKED + 1));
  for (int i = g_rand_int_range (rand, -200, 200); i > 0; i--)
    gs_map_set_edge (map, random_cell (rand, map->bounds), i % gs_map_get_tiling (map)->n_sides,
                     WALL);

  const GsCell origin = random_cell (rand, map->bounds);
  g_autoptr (GsTariff) tariff = gs_tariff_new (map, NULL);
  g_autoptr (GsBoard) board = gs_board_new (map, tariff, NULL);
  GsField *fast = gs_flood_new (board, origin, &seeds);
  GsField *plain = gs_dijkstra_new (board, origin, &seeds, NULL);

  finish (fast, GS_NEVER - 1);
  finish (plain, GS_NEVER - 1);
  g_assert_cmpint (fast->n_visited, ==, plain->n_visited);
  for (GsSlot first = 0; first < board->n_slots; first += GS_TILE_SLOTS)
    {
      GsWide times[2][GS_TILE_SLOTS];

      fast->get_times (fast, first, times[0]);
      plain->get_times (plain, first, times[1]);
      g_assert_cmpmem (times[0], sizeof times[0], times[1], sizeof times[1]);
    }
  fast->free (fast);
  plain->free (plain);
}

/* The guide may spare the search cells, but not change what it finds. */
static void
check_guide (GsMap *map, GRand *rand)
{
  const GsBox box = random_box (rand, 25);
  const GsCell origin = random_cell (rand, box);
  const GsCell target = random_cell (rand, gs_box_grow (box, 8));
  const GsArrivals seeds = { .count = 1 };
  GsArrivals found[2];
  GsGuide guide;

  map->bounds = gs_box_grow (box, 8);
  map_paint_random (map, rand, box);

  g_autoptr (GsTariff) tariff = gs_tariff_new (map, NULL);
  g_autoptr (GsBoard) board = gs_board_new (map, tariff, NULL);
  const GsSlot end = gs_board_load (board, target);
  const gboolean has_guide = gs_guide_init (&guide, map, tariff, origin, target);
  GsField *plain = gs_dijkstra_new (board, origin, &seeds, NULL);
  GsField *guided = gs_dijkstra_new (board, origin, &seeds, has_guide ? &guide : NULL);

  finish (plain, GS_NEVER - 1);
  plain->get_arrivals (plain, end, &found[0]);
  finish (guided, found[0].count > 0 ? found[0].items[0].time : GS_NEVER - 1);
  guided->get_arrivals (guided, end, &found[1]);
  g_assert_cmpint (found[0].count > 0, ==, found[1].count > 0);
  if (found[0].count > 0)
    g_assert_true (gs_arrival_equal (&found[0].items[0], &found[1].items[0]));
  plain->free (plain);
  guided->free (guided);
}

static void
test_property (gconstpointer data)
{
  const Property *property = data;

  for (guint32 seed = 0; seed < count_cases (property->n_cases); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (GsMap) map = map_new_random (rand);

      if (g_test_thorough ())
        g_test_message ("seed %u", seed);
      property->func (map, rand);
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
    { "/agreement/reach", check_reach, 200 },
    { "/agreement/long-legs", check_long_legs, 14 },
    { "/agreement/formula", check_formula, 400 },
    { "/agreement/far-paint", check_far_paint, 300 },
    { "/agreement/guided-legs", check_guided_legs, 6 },
    { "/agreement/dear-barrier", check_dear_barrier, 10 },
    { "/agreement/router-memory", check_router_memory, 20 },
    { "/agreement/flood", check_flood, 40 },
    { "/agreement/guide", check_guide, 150 },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (properties); i++)
    g_test_add_data_func (properties[i].path, &properties[i], test_property);
  return g_test_run ();
}
