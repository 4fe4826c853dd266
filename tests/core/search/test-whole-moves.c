/* Facing, leaps, decks, landings, what ends a move, and fights, mixed with all other rules on
 * seeded random maps: routes and reach against brute force over cell and facing. */
#include "brute.h"
#include "cases.h"
#include "core/map/facing.h"
#include "core/search/reach.h"
#include "core/search/route.h"
#include "maps.h"

#include <math.h>

#define assert_near(amount, value)                                                                 \
  g_assert_cmpfloat_with_epsilon (gs_amount_to_double (amount), (value), BRUTE_EPSILON)

static gboolean
one_in (GRand *rand, int n)
{
  return g_rand_int_range (rand, 0, n) == 0;
}

static GsAmount
random_cost (GRand *rand)
{
  return gs_amount_new (g_rand_int_range (rand, 1, 5), 2);
}

static GsFacing
random_facing (const GsMap *map, GRand *rand)
{
  if (gs_map_count_facings (map) == 0 || one_in (rand, 4))
    return GS_FACING_ANY;
  return gs_facing_from_direction (map, g_rand_int_range (rand, 0, gs_map_count_facings (map)));
}

static GsPace *
ensure_pace (GsMover *mover)
{
  if (mover->paces->len == 0)
    gs_paces_append (mover->paces, "Go", mover->points, NULL);
  return &g_array_index (mover->paces, GsPace, mover->pace);
}

static void
add_facing (GsScenario *scenario, GRand *rand)
{
  scenario->mover->facing_cost = random_cost (rand);
  scenario->mover->facing = random_facing (scenario->map, rand);
  ensure_pace (scenario->mover)->steps_backward = g_rand_boolean (rand);
}

static void
add_terrain_rules (GsScenario *scenario, GRand *rand)
{
  GsMap *map = scenario->map;
  GsPace *pace = ensure_pace (scenario->mover);
  const gboolean has_stops = one_in (rand, 3);
  const gboolean has_decks = one_in (rand, 3);
  const gboolean avoids = one_in (rand, 3);
  g_autoptr (GStrvBuilder) avoided = g_strv_builder_new ();

  pace->lands = one_in (rand, 4);
  map->eye_height = g_rand_int_range (rand, 1, 3);
  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    {
      GsTerrain terrain = *gs_palette_get (map->terrains, id);

      terrain.ends_move = has_stops && one_in (rand, 3);
      terrain.blocks_sight ^= one_in (rand, 6);
      terrain.height = terrain.blocks_sight ? g_rand_int_range (rand, 0, 5) : 0;
      if (has_decks && id != map->ground && one_in (rand, 3))
        {
          terrain.depth = g_rand_int_range (rand, -3, 1);
          terrain.clearance =
              g_rand_boolean (rand) ? g_rand_int_range (rand, 0, 3) - terrain.depth : 0;
        }
      if (avoids && one_in (rand, 3))
        g_strv_builder_add (avoided, terrain.name);
      if (pace->lands && one_in (rand, 3))
        gs_pace_set_cost (pace, terrain.name, GS_WHOLE (0), TRUE);
      gs_palette_set (map->terrains, id, &terrain);
    }
  for (guint16 id = 1; id <= gs_palette_count (map->features); id++)
    {
      GsTerrain feature = *gs_palette_get (map->features, id);

      feature.ends_move = has_stops && !feature.is_way && g_rand_boolean (rand);
      gs_palette_set (map->features, id, &feature);
    }
  g_strfreev (scenario->mover->avoided);
  scenario->mover->avoided = g_strv_builder_end (avoided);
}

static void
lay_ways (GsMap *map, GRand *rand, GsBox box)
{
  for (guint16 id = 1; id <= gs_palette_count (map->features); id++)
    for (gint64 i = 0; gs_palette_get (map->features, id)->is_way && i < gs_box_count (box) / 2;
         i++)
      {
        const GsCell cell = random_cell (rand, box);

        gs_map_set_edge (map, cell, g_rand_int_range (rand, 0, gs_map_get_tiling (map)->n_sides),
                         id);
      }
}

static void
add_pieces (GsScenario *scenario, GRand *rand)
{
  GsMap *map = scenario->map;
  GsMover *mover = scenario->mover;

  scenario->map->allies = (GsAllies) g_rand_int_range (rand, 0, GS_ALLIES_STACK + 1);
  mover->control_stops = g_rand_boolean (rand);
  mover->control_locks = one_in (rand, 3);
  mover->control_enter = one_in (rand, 3) ? random_cost (rand) : GS_WHOLE (0);
  mover->control_leave = one_in (rand, 3) ? random_cost (rand) : GS_WHOLE (0);
  for (int i = 0; i < 6; i++)
    {
      GsPlace piece = { .name = "Piece", .team = i % 2 == 0 ? "Red" : "Blue" };

      piece.cell = i == 0 ? gs_stops_get_start (scenario->stops) : random_cell (rand, map->bounds);
      piece.size = one_in (rand, 4) ? 2 : 1;
      piece.facing = random_facing (map, rand);
      gs_map_add_place (map, &piece, NULL);
    }
}

static void
make_case (GsScenario *scenario, GRand *rand, GsBox box)
{
  GsMap *map = scenario->map;

  map->bounds = box;
  if (one_in (rand, 3))
    scenario->mover->corners = GS_CORNERS_SOLID;
  if (g_rand_boolean (rand))
    scenario->mover->turn_rule = GS_TURN_RULE_PER_TURN;
  scenario->mover->halts_at_waypoints = one_in (rand, 4);
  if (!one_in (rand, 4))
    add_facing (scenario, rand);
  add_terrain_rules (scenario, rand);
  paint_case (map, rand, box);
  lay_ways (map, rand, box);
  place_stops (scenario, rand, box);
  if (g_rand_boolean (rand))
    add_pieces (scenario, rand);
}

static void
add_fighter (GsMap *map, GRand *rand, int number, GsCell cell)
{
  g_autofree char *name = g_strdup_printf ("Fighter %d", number);
  GsPlace piece = { .cell = cell, .name = name, .team = number % 3 == 0 ? "Red" : "Blue" };

  piece.size = g_rand_boolean (rand) ? 1 : g_rand_int_range (rand, 1, GS_MAX_PIECE_SIZE + 1);
  piece.reach = g_rand_boolean (rand) ? 1 : g_rand_int_range (rand, 2, 5);
  piece.altitude = g_rand_boolean (rand) ? 0 : g_rand_int_range (rand, 0, 7);
  while (!gs_map_add_place (map, &piece, NULL) && piece.size > 1)
    piece.size--;
}

/* Pieces of all sizes and heights, some over others, with room between the paint. */
static void
make_fight (GsScenario *scenario, GRand *rand, GsBox box)
{
  GsMap *map = scenario->map;
  GsMover *mover = scenario->mover;

  map->bounds = box;
  map->height_distance = (GsHeightDistance) g_rand_int_range (rand, 0, 4);
  map->level_size = gs_amount_multiply (map->cell_size, random_cost (rand));
  map->allies = (GsAllies) g_rand_int_range (rand, 0, GS_ALLIES_STACK + 1);
  map->squeeze_cost = gs_amount_new (one_in (rand, 4) ? 0 : g_rand_int_range (rand, 3, 8), 3);
  mover->pass_foes = g_rand_int_range (rand, 0, 3);
  mover->control_stops = one_in (rand, 4);
  mover->control_leave = one_in (rand, 4) ? random_cost (rand) : GS_WHOLE (0);
  mover->halts_at_waypoints = one_in (rand, 4);
  mover->is_carried = one_in (rand, 10);
  if (one_in (rand, 6))
    add_facing (scenario, rand);
  if (one_in (rand, 4))
    add_terrain_rules (scenario, rand);
  ensure_pace (mover)->flies = one_in (rand, 3);
  for (int i = g_rand_int_range (rand, 0, 12); i > 0; i--)
    {
      const GsCell cell = random_cell (rand, box);

      paint_case (map, rand, (GsBox){ cell, { cell.column + 1, cell.row + 1 } });
    }

  scenario_set_stops (scenario, random_cell (rand, box), random_cell (rand, box));
  add_fighter (map, rand, 0, gs_stops_get_start (scenario->stops));
  if (!one_in (rand, 3))
    add_fighter (map, rand, 1, gs_stops_get_target (scenario->stops));
  for (int i = g_rand_int_range (rand, 1, 9); i > 1; i--)
    add_fighter (map, rand, i, random_cell (rand, box));
  if (one_in (rand, 5))
    gs_stops_add_waypoint (scenario->stops, random_cell (rand, box), NULL);
}

static void
make_leaping_case (GsScenario *scenario, GRand *rand, GsBox box)
{
  GsPace *pace = ensure_pace (scenario->mover);

  make_case (scenario, rand, box);
  pace->leaps = TRUE;
  pace->flies = FALSE;
  pace->points = gs_amount_new (g_rand_int_range (rand, 2, 9), 2);
  for (int i = 0; i < 12; i++)
    gs_map_set_level (scenario->map, random_cell (rand, box), g_rand_int_range (rand, -2, 6));
}

static GsRoute *
find_route (const GsScenario *scenario)
{
  const GsMover mover =
      gs_mover_for_start (scenario->mover, scenario->map, gs_stops_get_start (scenario->stops));
  g_autoptr (GsRouter) router = gs_router_new ();
  g_autoptr (GError) error = NULL;
  GsRoute *route = gs_router_find (router, scenario->map, &mover, scenario->stops, NULL, &error);

  g_assert_no_error (error);
  return route;
}

static gboolean
is_stop (const GsScenario *scenario, GsCell cell)
{
  for (guint i = 0; i < scenario->stops->len; i++)
    if (gs_cell_equal (g_array_index (scenario->stops, GsCell, i), cell))
      return TRUE;
  return FALSE;
}

/* The price of one step of @route and of the turning before it, which must be allowed. */
static double
replay_step (const GsScenario *scenario, const GsRoute *route, guint i, int *count,
             gboolean *ends_turn)
{
  const GsMap *map = scenario->map;
  const GsStride *stride = &g_array_index (route->strides, GsStride, i);
  const GsStride before = i > 0 ? stride[-1] : (GsStride){ .facing = route->first_facing };
  const GsCell from = g_array_index (route->cells, GsCell, i);
  const GsCell to = g_array_index (route->cells, GsCell, i + 1);
  const BruteStep step = brute_step (scenario, from, before.is_under, to, *count);

  g_assert_cmpfloat (step.price, >, 0);
  g_assert_cmpint (stride->is_under, ==, step.ends_under);
  g_assert_true (!step.lands || i + 1 == route->steps || is_stop (scenario, to));
  g_assert_false (stride->is_backward
                  && (step.is_uneven || !brute_get_pace (scenario)->steps_backward));
  if (stride->facing != GS_FACING_ANY)
    {
      g_assert_cmpint (gs_facing_turn (map, before.facing, stride->sides_turned), ==,
                       stride->facing);
      g_assert_true (stride->is_backward
                         ? gs_cell_equal (brute_face (map, to, stride->facing), from)
                         : gs_cell_equal (brute_face (map, from, stride->facing), to));
    }
  *count += brute_is_diagonal (map, from, to);
  *ends_turn = step.ends_turn;
  return step.price
         + ABS (stride->sides_turned) * gs_amount_to_double (scenario->mover->facing_cost)
               * gs_amount_to_double (scenario->mover->action_cost);
}

static void
assert_route_is_legal (const GsScenario *scenario, const GsRoute *route)
{
  const gboolean is_per_turn = brute_is_per_turn (scenario);
  double cost = 0, spent = 0, charged = 0;
  guint step = 0;
  int count = 0;

  for (guint i = 0; i < route->itinerary->len; i++)
    {
      const GsTurn *turn = &g_array_index (route->itinerary, GsTurn, i);
      const GsCell from = g_array_index (route->cells, GsCell, step);
      const GsCell to = g_array_index (route->cells, GsCell, turn->last_step);
      const gboolean is_one_step = turn->last_step == step + 1;
      const gboolean is_rising = route->rise != 0 && turn->last_step == route->steps;
      gboolean ends_turn = FALSE;

      count = is_per_turn && !scenario->mover->carries_diagonals ? 0 : count;
      for (; step < turn->last_step && !route->is_leap; step++)
        {
          g_assert_false (ends_turn);
          cost += replay_step (scenario, route, step, &count, &ends_turn);
        }
      step = turn->last_step;
      spent += gs_amount_to_double (turn->spent);
      g_assert_cmpint (turn->halt.kind != GS_HALT_FREE, ==, ends_turn);
      g_assert_cmpint (turn->halt.id != 0, ==, ends_turn);
      if (route->is_leap)
        g_assert_true (brute_can_leap (scenario, from, to));
      else if (is_per_turn && i + 1 < route->itinerary->len && !is_rising)
        g_assert_true (brute_may_halt (scenario, to)
                       || (scenario->mover->halts_at_waypoints && is_stop (scenario, to)));
      if (is_per_turn && gs_amount_compare (turn->spent, gs_mover_get_points (scenario->mover)) > 0)
        g_assert_true (scenario->mover->minimum_move && is_one_step);
      if (i + 1 == route->itinerary->len)
        g_assert_true (turn->facing == route->facing && turn->number == route->turns);
    }
  for (guint i = 0; i < route->charges->len; i++)
    {
      const GsCharge *charge = &g_array_index (route->charges, GsCharge, i);

      charged += gs_amount_to_double (charge->cost);
      cost += charge->kind == GS_CHARGE_RISE ? gs_amount_to_double (charge->cost) : 0;
    }
  g_assert_cmpint (step, ==, route->steps);
  assert_near (route->cost, route->is_leap ? spent : cost);
  assert_near (route->cost, spent);
  assert_near (route->cost, charged);
}

/* The mover after so many @steps of @route, and then the cells of any climb or dive. */
static GsPlace
follow_route (const GsScenario *scenario, const GsRoute *route, gint64 steps)
{
  GsPlace piece =
      brute_move_piece (scenario, g_array_index (route->cells, GsCell, MIN (steps, route->steps)));
  const int lift = brute_get_lift (scenario, piece.cell, (int) route->rise);
  const int risen = (int) MAX (steps - route->steps, 0);

  piece.altitude += CLAMP (lift, -risen, risen);
  return piece;
}

static void
assert_tells_of_pieces (const GsScenario *scenario, const GsRoute *route)
{
  const GsMap *map = scenario->map;
  const GsPlace *piece = brute_find_mover (scenario);
  const GsCell end = g_array_index (route->cells, GsCell, route->steps);
  g_autoptr (GArray) pieces = gs_places_list_pieces (map->places);
  const int n_risen = ABS (brute_get_lift (scenario, end, (int) route->rise));
  guint n_left = 0;

  g_assert_true (brute_ends_route (scenario, end, (int) route->rise));
  g_assert_cmpint (route->in_reach, ==,
                   brute_find_target (scenario) != NULL
                       && brute_ends_route (scenario, piece->cell, 0));
  for (guint i = 0; i < pieces->len && piece != NULL; i++)
    {
      const GsPlace *foe = &g_array_index (pieces, GsPlace, i);
      gboolean is_left = FALSE;

      for (gint64 steps = 0; steps < route->steps + n_risen && !gs_places_are_allies (foe, piece);
           steps++)
        {
          const GsPlace before = follow_route (scenario, route, steps);
          const GsPlace after = follow_route (scenario, route, steps + 1);

          is_left |= brute_reaches (map, foe, &before) && !brute_reaches (map, foe, &after);
        }
      g_assert_true (!is_left || g_strv_contains ((const char *const *) route->leaves, foe->name));
      n_left += is_left;
    }
  g_assert_cmpuint (route->leaves != NULL ? g_strv_length (route->leaves) : 0, ==, n_left);
}

static void
assert_as_brute_force (const GsScenario *scenario, GsBox box)
{
  const BruteAnswer expected = brute_route (scenario, box);
  g_autoptr (GsRoute) route = find_route (scenario);

  g_assert_cmpint (route->outcome == GS_ROUTE_FOUND, ==, expected.is_found);
  if (!expected.is_found)
    return;
  assert_route_is_legal (scenario, route);
  assert_tells_of_pieces (scenario, route);
  g_assert_cmpint ((gint64) route->turns, ==, expected.turns);
  assert_near (route->cost, expected.cost);
}

static void
assert_reach_as_brute_force (GsScenario *scenario, GRand *rand)
{
  const GsMap *map = scenario->map;
  const GsCell start = gs_stops_get_start (scenario->stops);
  const GsMover mover = gs_mover_for_start (scenario->mover, map, start);
  const gint64 n_turns = g_rand_int_range (rand, 1, 4);
  g_autoptr (GsReach) reach = gs_reach_new (map, &mover, start, n_turns, NULL, NULL);

  gs_stops_clear_waypoints (scenario->stops);
  for (gint64 i = 0; i < gs_box_count (map->bounds); i++)
    {
      const GsCell cell = box_get_cell (map->bounds, i);
      GsAmount cost = GS_WHOLE (0);
      gint64 turns = 0;
      const gboolean is_in_reach = gs_reach_lookup (reach, cell, &cost, &turns);

      gs_stops_set_target (scenario->stops, cell);

      const BruteAnswer expected = brute_reach (scenario, map->bounds);

      g_assert_cmpint (is_in_reach, ==, expected.is_found && expected.turns <= n_turns);
      if (is_in_reach)
        {
          g_assert_cmpint (turns, ==, expected.turns);
          assert_near (cost, expected.cost);
        }
    }
}

static void
check_routes (GsScenario *scenario, GRand *rand)
{
  make_case (scenario, rand, random_box (rand, 8));
  assert_as_brute_force (scenario, scenario->map->bounds);
}

static void
check_reach (GsScenario *scenario, GRand *rand)
{
  make_case (scenario, rand, random_box (rand, 6));
  assert_reach_as_brute_force (scenario, rand);
}

static void
check_fights (GsScenario *scenario, GRand *rand)
{
  const GsCell first = random_cell_within (rand, 40);

  make_fight (scenario, rand, (GsBox){ first, { first.column + 8, first.row + 6 } });
  assert_as_brute_force (scenario, scenario->map->bounds);
}

static void
check_fighters_reach (GsScenario *scenario, GRand *rand)
{
  make_fight (scenario, rand, random_box (rand, 6));
  assert_reach_as_brute_force (scenario, rand);
}

static void
check_leaping_fights (GsScenario *scenario, GRand *rand)
{
  make_fight (scenario, rand, random_box (rand, 8));
  ensure_pace (scenario->mover)->leaps = TRUE;
  ensure_pace (scenario->mover)->flies = FALSE;
  assert_as_brute_force (scenario, scenario->map->bounds);
}

static void
check_leaps (GsScenario *scenario, GRand *rand)
{
  make_leaping_case (scenario, rand, random_box (rand, 8));
  assert_as_brute_force (scenario, scenario->map->bounds);
}

static void
check_leaping_reach (GsScenario *scenario, GRand *rand)
{
  make_leaping_case (scenario, rand, random_box (rand, 6));
  assert_reach_as_brute_force (scenario, rand);
}

/* Long enough to count its turns first, and on a map plain enough for the shortcuts. */
static void
check_long_legs (GsScenario *scenario, GRand *rand)
{
  GsMap *map = scenario->map;

  scenario_set (scenario, "bounds=76x4@0,0");
  scenario->mover->halts_at_waypoints = one_in (rand, 4);
  scenario->mover->turn_rule = one_in (rand, 4) ? GS_TURN_RULE_POOLED : GS_TURN_RULE_PER_TURN;
  add_facing (scenario, rand);
  paint_case (map, rand, map->bounds);
  lay_ways (map, rand, map->bounds);
  scenario_set_stops (scenario, random_cell (rand, (GsBox){ { 0, 0 }, { 3, 3 } }), CELL (74, 2));
  if (g_rand_boolean (rand))
    gs_stops_add_waypoint (scenario->stops, random_cell (rand, (GsBox){ { 70, 0 }, { 75, 3 } }),
                           NULL);
  assert_as_brute_force (scenario, map->bounds);
}

/* Without bounds, a search must know by itself when it has waited long enough at a waypoint. */
static void
check_endless (GsScenario *scenario, GRand *rand)
{
  const GsBox box = random_box (rand, 4);

  scenario->mover->minimum_move = TRUE;
  add_facing (scenario, rand);
  scenario->mover->facing_cost = gs_amount_new (1, 4);
  paint_case (scenario->map, rand, box);
  place_stops (scenario, rand, box);
  assert_as_brute_force (scenario, gs_box_grow (box, 4));
}

int
main (int argc, char **argv)
{
  static const Property properties[] = {
    { "/whole-move/routes", check_routes, 2000 },
    { "/whole-move/reach", check_reach, 150 },
    { "/whole-move/fights", check_fights, 600 },
    { "/whole-move/fighters-reach", check_fighters_reach, 100 },
    { "/whole-move/leaping-fights", check_leaping_fights, 100 },
    { "/whole-move/leaps", check_leaps, 500 },
    { "/whole-move/leaping-reach", check_leaping_reach, 80 },
    { "/whole-move/long-legs", check_long_legs, 30 },
    { "/whole-move/endless", check_endless, 40 },
  };

  g_test_init (&argc, &argv, NULL);
  add_properties (properties, G_N_ELEMENTS (properties));
  return g_test_run ();
}
