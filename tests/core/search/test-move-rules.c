/* The rules of a whole move, each on a map small enough to work out by hand. */
#include "core/map/pieces.h"
#include "core/search/journeys.h"
#include "core/search/reach.h"
#include "core/search/route.h"
#include "maps.h"
#include "routes.h"

static GsScenario *
new_move (const char *options, GsCell start, GsCell target)
{
  GsScenario *scenario = scenario_new ("grid=square diagonals=none turn-rule=per-turn");

  gs_paces_append (scenario->mover->paces, "Go", GS_WHOLE (4), NULL);
  scenario_set (scenario, options);
  scenario_set_stops (scenario, start, target);
  return scenario;
}

static GsPace *
get_pace (const GsScenario *scenario)
{
  return &g_array_index (scenario->mover->paces, GsPace, 0);
}

static void
paint (GsScenario *scenario, GsCell cell, GsTerrain terrain)
{
  gs_layer_set (scenario->map->cells, cell,
                gs_palette_add (scenario->map->terrains, &terrain, NULL));
}

/* @turns is 0 for no route. */
static void
assert_move (const GsScenario *scenario, int cost, int turns)
{
  g_autoptr (GsRoute) route = find_route (scenario);

  g_assert_cmpint (route->outcome == GS_ROUTE_FOUND, ==, turns > 0);
  g_assert_cmpint ((int) route->turns, ==, turns);
  assert_amount (route->cost, cost, 1);
}

static void
test_turning (void)
{
  g_autoptr (GsScenario) scenario = new_move ("facing-cost=1 facing=w", CELL (0, 0), CELL (3, 0));
  g_autoptr (GsRoute) route = find_route (scenario);

  assert_move (scenario, 5, 2);
  g_assert_cmpint (ABS (g_array_index (route->strides, GsStride, 0).sides_turned), ==, 2);
  g_assert_cmpint (route->first_facing, ==, GS_FACING_W);
  g_assert_cmpint (route->facing, ==, GS_FACING_E);

  get_pace (scenario)->steps_backward = TRUE;
  assert_move (scenario, 3, 1);
  gs_map_set_level (scenario->map, CELL (1, 0), 1);
  assert_move (scenario, 5, 2);
}

static void
test_best_way_is_forward (void)
{
  g_autoptr (GsScenario) scenario = new_move ("facing-cost=1", CELL (0, 0), CELL (0, 0));

  get_pace (scenario)->steps_backward = TRUE;
  for (int side = 0; side < 4; side++)
    {
      const GsCell step = gs_take_step (gs_map_get_tiling (scenario->map), CELL (0, 0), side);

      gs_stops_set_target (scenario->stops, CELL (3 * step.column, 3 * step.row));

      g_autoptr (GsRoute) route = find_route (scenario);

      assert_amount (route->cost, 3, 1);
      g_assert_false (g_array_index (route->strides, GsStride, 0).is_backward);
    }
}

static void
test_minimum_move_has_no_turning (void)
{
  g_autoptr (GsScenario) scenario = new_move (
      "facing-cost=1 facing=e minimum-move=true bounds=2x1@0,0", CELL (0, 0), CELL (1, 0));

  paint (scenario, CELL (1, 0), (GsTerrain){ "Bog", 0, { 9, 1 } });
  get_pace (scenario)->steps_backward = TRUE;
  assert_move (scenario, 9, 1);
  scenario_set (scenario, "facing=w");
  assert_move (scenario, 11, 2);
}

static void
test_leap_height (void)
{
  g_autoptr (GsScenario) scenario = new_move ("bounds=3x1@0,0", CELL (0, 0), CELL (2, 0));

  get_pace (scenario)->leaps = TRUE;
  gs_map_set_level (scenario->map, CELL (1, 0), 4);
  gs_map_set_level (scenario->map, CELL (2, 0), -30);
  assert_move (scenario, 2, 1);
  gs_map_set_level (scenario->map, CELL (1, 0), 5);
  assert_move (scenario, 0, 0);
}

/* Nothing walls the pillar in, and yet the search must end. */
static void
test_pillar_on_endless_map (void)
{
  g_autoptr (GsScenario) scenario = new_move ("", CELL (0, 0), CELL (9, 0));

  get_pace (scenario)->leaps = TRUE;
  gs_map_set_level (scenario->map, CELL (9, 0), 5);
  assert_move (scenario, 0, 0);
}

static void
test_leap_limit (void)
{
  g_autoptr (GsScenario) scenario = new_move ("movement=501", CELL (0, 0), CELL (9, 0));
  g_autoptr (GError) error = NULL;

  get_pace (scenario)->leaps = TRUE;
  g_assert_null (gs_reach_new (scenario->map, scenario->mover, CELL (0, 0), 1, NULL, &error));
  g_assert_error (error, GS_ERROR, GS_ERROR_LIMIT);

  /* No leap is longer than its map. */
  scenario_set (scenario, "bounds=10x10@0,0");
  assert_move (scenario, 9, 1);
}

static void
test_front (void)
{
  g_autoptr (GsScenario) scenario = new_move ("bounds=5x2@0,0", CELL (0, 0), CELL (4, 0));

  gs_map_put_place (scenario->map, &(GsPlace){ CELL (0, 0), "Tanks", "North", .size = 1 }, NULL);
  gs_map_put_place (scenario->map, &(GsPlace){ CELL (2, 1), "Guards", "South", .size = 1 }, NULL);
  assert_move (scenario, 4, 1);
  scenario_set (scenario, "control-stops=true control-enter=1");
  assert_move (scenario, 5, 2);
  gs_map_set_edge (scenario->map, CELL (2, 0), 1, WALL);
  assert_move (scenario, 4, 1);
}

static void
add_piece (GsScenario *scenario, GsPlace piece)
{
  g_assert_true (gs_map_add_place (scenario->map, &piece, NULL));
}

/* The foe beyond the rock controls only cells that the giant would cover at its full size. */
static void
test_squeezed_piece_names_its_controller (void)
{
  g_autoptr (GsScenario) scenario =
      new_move ("bounds=4x9@0,0 control-stops=true squeeze-cost=1", CELL (0, 0), CELL (0, 6));

  map_fill (scenario->map, (GsBox){ { 2, 3 }, { 2, 8 } }, BLOCKED);
  add_piece (scenario, (GsPlace){ CELL (0, 0), "Giant", "North", .size = 3 });
  add_piece (scenario, (GsPlace){ CELL (3, 4), "Far", "South", .size = 1 });
  add_piece (scenario, (GsPlace){ CELL (0, 6), "Near", "South", .size = 1 });

  g_autoptr (GsRoute) route = find_route (scenario);
  g_autoptr (GArray) pieces = gs_places_list_pieces (scenario->map->places);
  const GsHalt halt = g_array_index (route->itinerary, GsTurn, 0).halt;

  g_assert_cmpint (halt.kind, ==, GS_HALT_CONTROL);
  g_assert_cmpstr (g_array_index (pieces, GsPlace, halt.id - 1).name, ==, "Near");
}

/* A start on the ogre's far corner stands for the ogre, though the bat tops its own cell. */
static void
test_journeys_from_under_a_flier (void)
{
  g_autoptr (GsScenario) scenario =
      new_move ("bounds=6x3@0,0 height-distance=longer", CELL (1, 1), CELL (0, 0));
  const GsPlace bat = { CELL (0, 0), "Bat", "South", .size = 1, .altitude = 8 };

  add_piece (scenario, bat);
  add_piece (scenario, (GsPlace){ CELL (0, 0), "Ogre", "North", .size = 2 });

  g_autoptr (GsJourneys) journeys = gs_journeys_new (
      scenario->map, scenario->mover, &(GsPlace){ CELL (1, 1) }, GS_JOURNEYS_EXACT, NULL);

  assert_move (scenario, 0, 0);
  g_assert_false (gs_journeys_measure (journeys, &bat, NULL).is_found);
}

static void
test_avoided_target_is_in_reach (void)
{
  g_autoptr (GsScenario) scenario = new_move ("bounds=9x1@0,0", CELL (0, 0), CELL (8, 0));

  paint (scenario, CELL (4, 0), (GsTerrain){ "Camp", 0, { 1, 1 } });
  assert_move (scenario, 8, 2);
  scenario_set (scenario, "avoid=Camp");
  assert_move (scenario, 8, 3);

  g_autoptr (GsReach) reach =
      gs_reach_new (scenario->map, scenario->mover, CELL (0, 0), 1, NULL, NULL);

  g_assert_true (gs_reach_lookup (reach, CELL (4, 0), NULL, NULL));
}

static void
test_landing_needs_water (void)
{
  g_autoptr (GsScenario) scenario = new_move ("bounds=4x1@0,0", CELL (0, 0), CELL (2, 0));

  paint (scenario, CELL (1, 0), (GsTerrain){ "Sea", 0, { 1, 2 } });
  gs_pace_set_cost (get_pace (scenario), "Clear", GS_WHOLE (0), TRUE);
  assert_move (scenario, 0, 0);
  get_pace (scenario)->lands = TRUE;
  assert_move (scenario, 1, 1);
  scenario_set_stops (scenario, CELL (0, 0), CELL (3, 0));
  assert_move (scenario, 0, 0);
  scenario_set_stops (scenario, CELL (2, 0), CELL (3, 0));
  assert_move (scenario, 0, 0);
}

static void
test_port_of_call (void)
{
  g_autoptr (GsScenario) scenario = new_move ("bounds=5x1@0,0", CELL (0, 0), CELL (4, 0));

  paint (scenario, CELL (1, 0), (GsTerrain){ "Sea", 0, { 1, 1 } });
  paint (scenario, CELL (3, 0), (GsTerrain){ "Bay", 0, { 1, 1 } });
  gs_pace_set_cost (get_pace (scenario), "Clear", GS_WHOLE (0), TRUE);
  get_pace (scenario)->lands = TRUE;
  assert_move (scenario, 0, 0);
  gs_stops_add_waypoint (scenario->stops, CELL (2, 0), NULL);
  assert_move (scenario, 3, 1);
}

static guint16
add_way (GsScenario *scenario)
{
  return gs_palette_add (scenario->map->features,
                         &(GsTerrain){ "Way", 0, { 1, 1 }, .is_way = TRUE }, NULL);
}

static void
test_launching (void)
{
  g_autoptr (GsScenario) scenario = new_move ("bounds=3x2@0,0", CELL (0, 1), CELL (1, 0));

  gs_map_set_edge (scenario->map, CELL (0, 0), 0, add_way (scenario));
  gs_pace_set_cost (get_pace (scenario), "Clear", GS_WHOLE (0), TRUE);
  gs_pace_set_cost (get_pace (scenario), "Road", GS_WHOLE (1), FALSE);
  get_pace (scenario)->lands = TRUE;
  assert_move (scenario, 2, 1);
  gs_stops_reverse (scenario->stops);
  assert_move (scenario, 2, 1);
}

static void
test_halt_at_waypoint (void)
{
  g_autoptr (GsScenario) scenario = new_move ("bounds=5x1@0,0", CELL (0, 0), CELL (4, 0));

  paint (scenario, CELL (1, 0), (GsTerrain){ "Camp", 0, { 1, 1 } });
  scenario_set (scenario, "avoid=Camp");
  gs_stops_add_waypoint (scenario->stops, CELL (1, 0), NULL);
  assert_move (scenario, 4, 1);
  scenario_set (scenario, "waypoints-stop=true");
  assert_move (scenario, 4, 2);
}

static void
test_end_of_bridge (void)
{
  g_autoptr (GsScenario) scenario =
      new_move ("bounds=3x2@0,0 eye-height=2", CELL (0, 0), CELL (2, 0));

  paint (scenario, CELL (1, 0), (GsTerrain){ "Deck", 0, { 1, 1 }, .depth = -1 });
  assert_move (scenario, 4, 1);
  gs_map_set_edge (scenario->map, CELL (0, 0), 0, add_way (scenario));
  assert_move (scenario, 2, 1);
  scenario_set_stops (scenario, CELL (1, 0), CELL (1, 1));
  assert_move (scenario, 3, 1);
}

static void
test_far_facing_is_refused_at_once (void)
{
  g_autoptr (GsScenario) scenario = new_move ("facing-cost=1", CELL (0, 0), CELL (5000, 3000));
  g_autoptr (GsRouter) router = gs_router_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (
      gs_router_find (router, scenario->map, scenario->mover, scenario->stops, NULL, &error));
  g_assert_error (error, GS_ERROR, GS_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/facing/turning", test_turning);
  g_test_add_func ("/facing/best-way-is-forward", test_best_way_is_forward);
  g_test_add_func ("/facing/minimum-move", test_minimum_move_has_no_turning);
  g_test_add_func ("/leap/height", test_leap_height);
  g_test_add_func ("/leap/pillar-on-endless-map", test_pillar_on_endless_map);
  g_test_add_func ("/leap/limit", test_leap_limit);
  g_test_add_func ("/control/front", test_front);
  g_test_add_func ("/control/squeezed", test_squeezed_piece_names_its_controller);
  g_test_add_func ("/journeys/from-under-a-flier", test_journeys_from_under_a_flier);
  g_test_add_func ("/avoid/target-is-in-reach", test_avoided_target_is_in_reach);
  g_test_add_func ("/landing/needs-water", test_landing_needs_water);
  g_test_add_func ("/landing/port-of-call", test_port_of_call);
  g_test_add_func ("/landing/launching", test_launching);
  g_test_add_func ("/waypoint/halt", test_halt_at_waypoint);
  g_test_add_func ("/deck/end-of-bridge", test_end_of_bridge);
  g_test_add_func ("/facing/far", test_far_facing_is_refused_at_once);
  return g_test_run ();
}
