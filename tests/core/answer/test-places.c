/* Pieces on the move, tables and territory, each against a plainer way to the same figures. */
#include "brute.h"
#include "cases.h"
#include "core/answer/answer.h"
#include "core/answer/place-table.h"
#include "core/answer/range.h"
#include "core/map/pieces.h"
#include "maps.h"

static const char *const teams[] = { "Red", "Blue", "Green", NULL };

/* Up to @count, of which some are mere places. Returns the cells of those that fitted. */
static GArray *
scatter_places (GsScenario *scenario, GRand *rand, GsBox box, int count)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (GsCell));

  for (int i = 0; i < count; i++)
    {
      g_autofree char *name = g_strdup_printf ("Place %d", i);
      GsPlace place = { random_cell (rand, box), name };

      place.team = teams[i < 2 ? i : g_rand_int_range (rand, 0, G_N_ELEMENTS (teams))];
      place.pace = g_rand_boolean (rand) ? "Trot" : NULL;
      place.size = g_rand_int_range (rand, 0, 3) == 0 ? 1 : MAX (g_rand_int_range (rand, -1, 5), 1);
      place.altitude = g_rand_int_range (rand, 0, 4);
      place.reach = g_rand_int_range (rand, 1, 4);
      if (gs_places_get (scenario->map->places, place.cell) == NULL
          && gs_map_put_place (scenario->map, &place, NULL))
        g_array_append_val (cells, place.cell);
    }
  return cells;
}

/* Puts a second piece in some of @cells, and returns how many. */
static guint
stack_fliers (GsMap *map, GRand *rand, const GArray *cells)
{
  guint count = 0;

  for (guint i = 0; i < cells->len; i++)
    {
      const GsPlace bat = { g_array_index (cells, GsCell, i),
                            "Bat",
                            teams[i % 3],
                            .size = 1,
                            .altitude = 8,
                            .speed = "7",
                            .reach = 2 };

      if (gs_place_is_piece (gs_places_lookup (map->places, bat.cell)) && g_rand_boolean (rand))
        count += gs_map_add_place (map, &bat, NULL);
    }
  return count;
}

/* Patchy, so that large pieces have room. */
static GsBox
furnish (GsScenario *scenario, GRand *rand, gboolean is_bounded)
{
  const GsCell first = random_cell_within (rand, 40);
  const GsBox box = { first, { first.column + 8, first.row + 7 } };

  if (is_bounded)
    scenario->map->bounds = box;
  for (int i = g_rand_int_range (rand, 1, 12); i > 0; i--)
    {
      const GsCell cell = random_cell (rand, box);

      paint_case (scenario->map, rand, (GsBox){ cell, { cell.column + 1, cell.row + 1 } });
    }
  scenario->map->height_distance = (GsHeightDistance) g_rand_int_range (rand, 0, 4);
  scenario->map->squeeze_cost = GS_WHOLE (g_rand_boolean (rand) ? 2 : 0);
  scenario->mover->pass_foes = g_rand_int_range (rand, 0, 3);
  scenario_set_stops (scenario, box.first, box.last);
  return box;
}

static GsJourney
measure (GsScenario *scenario, const GsPlace *from, const GsPlace *to)
{
  scenario_set_stops (scenario, from->cell, to->cell);
  gs_scenario_choose (scenario, 0, from);
  gs_scenario_choose (scenario, 1, to);

  g_autoptr (GsAnswer) answer =
      gs_answer_new (scenario, &(GsQuestion){ GS_SHOW_ROUTE }, NULL, NULL);

  g_assert_no_error (answer->route_error);
  return gs_route_summarise (answer->route);
}

static void
assert_charges_add_up (const GsRoute *route)
{
  GsAmount sum = GS_WHOLE (0);

  for (guint i = 0; i < route->charges->len; i++)
    sum = gs_amount_add (sum, g_array_index (route->charges, GsCharge, i).cost);
  g_assert_true (gs_amount_equal (sum, route->cost));
}

static void
check_routes (GsScenario *scenario, GRand *rand)
{
  const GsBox box = furnish (scenario, rand, TRUE);
  g_autoptr (GArray) cells = scatter_places (scenario, rand, box, g_rand_int_range (rand, 1, 8));
  g_autoptr (GsRouter) router = gs_router_new ();

  for (guint i = 0; i < MIN (cells->len, 3); i++)
    {
      const GsFootprint start =
          gs_map_get_footprint (scenario->map, g_array_index (cells, GsCell, i));

      scenario_set_stops (scenario, start.cells[start.count - 1], random_cell (rand, box));
      if (g_rand_int_range (rand, 0, 4) == 0)
        gs_stops_add_waypoint (scenario->stops, random_cell (rand, box), NULL);

      const BruteAnswer expected = brute_route (scenario, box);
      g_autoptr (GsRoute) route =
          gs_router_find (router, scenario->map, scenario->mover, scenario->stops, NULL, NULL);

      g_assert_cmpint (route->outcome == GS_ROUTE_FOUND, ==, expected.is_found);
      if (!expected.is_found)
        continue;
      g_assert_cmpint ((gint64) route->turns, ==, expected.turns);
      g_assert_cmpfloat_with_epsilon (gs_amount_to_double (route->cost), expected.cost, 1e-6);
      assert_charges_add_up (route);
    }
}

static void
check_reach (GsScenario *scenario, GRand *rand)
{
  const GsBox box = furnish (scenario, rand, TRUE);
  g_autoptr (GArray) cells = scatter_places (scenario, rand, box, 6);
  const GsCell start = cells->len > 0 ? g_array_index (cells, GsCell, 0) : box.first;
  const GsPlace *piece = gs_map_find_piece (scenario->map, start);
  const GsMover mover = gs_mover_for_start (scenario->mover, scenario->map, start);
  g_autoptr (GsReach) reach = gs_reach_new (scenario->map, &mover, start, 2, NULL, NULL);
  gboolean has_no_halt = FALSE;

  for (guint16 id = 1; id <= gs_palette_count (scenario->map->terrains); id++)
    has_no_halt = has_no_halt || gs_palette_get (scenario->map->terrains, id)->no_halt;
  for (gint64 i = 0; i < gs_box_count (box); i++)
    {
      const GsCell cell = box_get_cell (box, i);
      const GsPlace *other = gs_map_find_piece (scenario->map, cell);
      GsAmount cost;
      gint64 turns = 0;
      const gboolean is_in_reach = gs_reach_lookup (reach, cell, &cost, &turns);

      g_assert_cmpint (gs_layer_get (gs_reach_get_cells (reach), cell), ==,
                       is_in_reach ? turns + 1 : 0);
      if (piece != NULL && other != NULL && gs_map_pieces_meet (scenario->map, piece, other))
        g_assert_cmpint (is_in_reach, ==, other == piece);
      else if (!has_no_halt && (piece == NULL || other == NULL))
        {
          const GsJourney route = measure (scenario, &(GsPlace){ start }, &(GsPlace){ cell });

          g_assert_cmpint (is_in_reach, ==, route.is_found && route.turns <= 2);
          g_assert_true (!is_in_reach
                         || (gs_amount_equal (cost, route.cost) && turns == route.turns));
        }
    }
}

static void
check_table_on (GsScenario *scenario, GRand *rand, GsBox box)
{
  g_autoptr (GArray) cells = scatter_places (scenario, rand, box, 5);
  const guint n_stacked = stack_fliers (scenario->map, rand, cells);
  g_autoptr (GArray) table_places = gs_scenario_list_table_places (scenario);
  g_autoptr (GsPlaceTable) table =
      gs_place_table_new (scenario->map, scenario->mover, table_places, NULL, NULL, NULL, NULL);

  g_assert_cmpuint (table->count, ==, cells->len + n_stacked);
  for (guint from = 0; from < table->count; from++)
    for (guint to = 0; to < table->count; to++)
      {
        const GsTableEntry *entry = gs_place_table_get_entry (table, from, to);
        const GsPlace *start = &table->places[from];
        const GsJourney route = from == to ? (GsJourney){ .is_found = TRUE, .cost = GS_WHOLE (0) }
                                           : measure (scenario, start, &table->places[to]);

        g_assert_true (gs_amount_equal (
            entry->distance,
            from == to ? GS_WHOLE (0) : gs_scenario_measure_range (scenario).distance));
        g_assert_false (entry->journey.is_refused);
        g_assert_cmpint (entry->journey.is_found, ==, route.is_found);
        g_assert_true (!route.is_found
                       || (gs_amount_equal (entry->journey.cost, route.cost)
                           && entry->journey.turns == route.turns));
      }
}

static void
check_table (GsScenario *scenario, GRand *rand)
{
  check_table_on (scenario, rand, furnish (scenario, rand, TRUE));
}

/* Pooled, since a search for somewhere to halt may go on to the limit. */
static void
check_endless_table (GsScenario *scenario, GRand *rand)
{
  scenario->mover->turn_rule = GS_TURN_RULE_POOLED;
  check_table_on (scenario, rand, furnish (scenario, rand, FALSE));
}

typedef struct
{
  guint16 owner;
  GsAmount time;
} Claim;

static void
claim (Claim *best, guint rival, GsAmount time)
{
  const int order = best->owner == 0 ? -1 : gs_amount_compare (time, best->time);

  if (order < 0)
    *best = (Claim){ (guint16) (rival + 1), time };
  else if (order == 0 && best->owner != rival + 1)
    best->owner = GS_TERRITORY_CONTESTED;
}

static void
claim_from (GsScenario *scenario, const GsTerritory *territory, guint rival, const GsPlace *place,
            Claim *cells, Claim *races)
{
  gs_scenario_choose (scenario, 0, place);

  const GsCell start = place->cell;
  const GsMover mover = gs_mover_for_start (scenario->mover, scenario->map, start);
  g_autoptr (GsReach) reach = gs_reach_new (scenario->map, &mover, start, 100000, NULL, NULL);
  GsAmount cost;
  gint64 turns = 0;

  for (gint64 i = 0; i < gs_box_count (territory->box); i++)
    if (gs_reach_lookup (reach, box_get_cell (territory->box, i), &cost, &turns))
      claim (&cells[i], rival, territory->is_by_turns ? GS_WHOLE (turns) : cost);
  for (guint i = 0; i < territory->races->len; i++)
    {
      const GsRace *race = &g_array_index (territory->races, GsRace, i);
      const GsPlace goal = { race->cell, race->name, "any team" };
      const GsJourney route = measure (scenario, place, &goal);

      if (route.is_found)
        claim (&races[i], rival, territory->is_by_turns ? GS_WHOLE (route.turns) : route.cost);
    }
}

static void
check_territory (GsScenario *scenario, GRand *rand)
{
  const GsBox box = furnish (scenario, rand, TRUE);
  g_autoptr (GArray) places = scatter_places (scenario, rand, box, 7);

  stack_fliers (scenario->map, rand, places);

  /* Teams, or pieces and places, or bare cells. */
  for (guint i = 0; i < 3 && places->len >= 3 && g_rand_int_range (rand, 0, i + 1) < 2; i++)
    {
      const GsCell cell = g_array_index (places, GsCell, places->len - 1 - i);

      g_assert_true (gs_rivals_add (&scenario->overlays.rivals,
                                    gs_places_get (scenario->map->places, cell), NULL));
    }
  if (g_rand_boolean (rand))
    scenario->overlays.rivals = (GsTicks){ 0 };

  g_autoptr (GsTerritory) territory = gs_territory_new (scenario, NULL, NULL);
  g_autofree Claim *cells = g_new0 (Claim, gs_box_count (box));
  g_autofree Claim *races = g_new0 (Claim, territory->races->len);
  gint64 counts[GS_TERRITORY_CONTESTED + 1] = { 0 };

  for (guint i = 0; i < territory->rivals->len; i++)
    {
      const GArray *starts = g_array_index (territory->rivals, GsRival, i).starts;

      for (guint j = 0; j < starts->len; j++)
        claim_from (scenario, territory, i, &g_array_index (starts, GsPlace, j), cells, races);
    }
  for (gint64 i = 0; i < gs_box_count (box); i++)
    {
      g_assert_cmpuint (gs_layer_get (territory->owners, box_get_cell (box, i)), ==,
                        cells[i].owner);
      counts[cells[i].owner]++;
    }
  for (guint i = 0; i < territory->races->len; i++)
    g_assert_cmpuint (g_array_index (territory->races, GsRace, i).owner, ==, races[i].owner);
  for (guint i = 0; i < territory->rivals->len; i++)
    g_assert_cmpint (g_array_index (territory->rivals, GsRival, i).n_cells, ==, counts[i + 1]);
  g_assert_cmpint (territory->n_contested, ==, counts[GS_TERRITORY_CONTESTED]);
}

/* The scenario's two rivals are the start and the target. */
static gint64
count_cells_of_start (const GsScenario *scenario)
{
  g_autoptr (GsTerritory) territory = gs_territory_new (scenario, NULL, NULL);

  return g_array_index (territory->rivals, GsRival, 0).n_cells;
}

static void
test_endless_territory (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square diagonals=none");
  GsMap *map = scenario->map;

  scenario_set_stops (scenario, CELL (0, 0), CELL (9, 0));
  g_assert_cmpint (count_cells_of_start (scenario), ==, 13 * 17);

  /* A marsh behind the start only slows it. */
  map_fill (map, (GsBox){ { -30, -30 }, { -2, 30 } }, DIFFICULT);
  g_assert_cmpint (count_cells_of_start (scenario), ==, 13 * 17);

  /* Behind a long wall, the target is first by a way that leads out of the box. */
  map_fill (map, (GsBox){ { -1, -20 }, { -1, 20 } }, BLOCKED);
  map_fill (map, (GsBox){ { -1, -1 }, { 1, 1 } }, BLOCKED);
  map_fill (map, (GsBox){ { 0, 0 }, { 0, 0 } }, CLEAR);

  g_autoptr (GsTerritory) territory = gs_territory_new (scenario, NULL, NULL);

  g_assert_cmpint (g_array_index (territory->rivals, GsRival, 0).n_cells, ==, 1);
  g_assert_cmpuint (gs_layer_get (territory->owners, CELL (-5, 0)), ==, 2);
}

#define MIRROR_SIDE 11

/* Pointy hexes mirror from top to bottom, and the other grids from left to right. */
static GsCell
mirror (const GsMap *map, GsCell cell)
{
  if (map->grid == GS_GRID_HEX_POINTY)
    return CELL (cell.column, MIRROR_SIDE - 1 - cell.row);
  return CELL (MIRROR_SIDE - 1 - cell.column, cell.row);
}

static void
check_mirror (GsScenario *scenario, GRand *rand)
{
  const GsBox box = { { 0, 0 }, { MIRROR_SIDE - 1, MIRROR_SIDE - 1 } };
  GsMap *map = scenario->map;
  const GsTiling *tiling = gs_map_get_tiling (map);

  map->bounds = box;
  paint_case (map, rand, box);
  for (gint64 i = 0; i < gs_box_count (box); i++)
    {
      const GsCell cell = box_get_cell (box, i);
      const GsCell image = mirror (map, cell);

      gs_layer_set (map->cells, image, gs_layer_get (map->cells, cell));
      gs_map_set_level (map, image, gs_map_get_level (map, cell));
      for (int side = 0; side < tiling->n_sides; side++)
        {
          const GsCell beyond = mirror (map, tiling->neighbour (tiling, cell, side));
          const int opposite = gs_tiling_side_toward (tiling, image, beyond);
          g_autoptr (GsMap) before = gs_map_copy (map);

          gs_map_set_edge (map, image, opposite, 0);
          for (guint tier = 0; gs_map_get_edge_at (before, cell, side, tier) != 0; tier++)
            gs_map_set_edge (map, image, opposite, gs_map_get_edge_at (before, cell, side, tier));
        }
    }
  scenario_set_stops (scenario, CELL (1, 2), mirror (map, CELL (1, 2)));

  g_autoptr (GsTerritory) territory = gs_territory_new (scenario, NULL, NULL);
  const GsRival *rivals = &g_array_index (territory->rivals, GsRival, 0);

  g_assert_cmpint (rivals[0].n_cells, >, 0);
  g_assert_cmpint (rivals[0].n_cells, ==, rivals[1].n_cells);
}

/* Straight ahead the turn ends on an ally, so the waypoint is entered from the side, turns later.
 */
static void
test_waypoint_on_ally (void)
{
  g_autoptr (GsScenario) scenario =
      scenario_new ("grid=square diagonals=none bounds=6x4@0,0 turn-rule=per-turn movement=3");

  map_fill (scenario->map, (GsBox){ { 1, 1 }, { 2, 2 } }, BLOCKED);
  map_fill (scenario->map, (GsBox){ { 4, 1 }, { 5, 2 } }, BLOCKED);
  for (int column = 0; column < 5; column++)
    g_assert_true (gs_map_put_place (
        scenario->map, &(GsPlace){ { column, 0 }, "Guard", .team = "Red", .size = 1 }, NULL));
  scenario_set_stops (scenario, CELL (0, 0), CELL (5, 0));
  gs_stops_add_waypoint (scenario->stops, CELL (3, 0), NULL);

  g_autoptr (GsRouter) router = gs_router_new ();
  g_autoptr (GsRoute) route =
      gs_router_find (router, scenario->map, scenario->mover, scenario->stops, NULL, NULL);

  g_assert_cmpint (route->outcome, ==, GS_ROUTE_FOUND);
  g_assert_cmpint ((gint64) route->turns, ==, 4);
  assert_amount (route->cost, 11, 1);
}

static void
test_cancelled (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("bounds=20x20");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) table_error = NULL;
  g_autoptr (GError) territory_error = NULL;

  gs_places_set (scenario->map->places, CELL (1, 1), "Inn");

  g_autoptr (GArray) places = gs_scenario_list_table_places (scenario);

  g_cancellable_cancel (cancellable);
  g_assert_null (gs_place_table_new (scenario->map, scenario->mover, places, cancellable, NULL,
                                     NULL, &table_error));
  g_assert_error (table_error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_null (gs_territory_new (scenario, cancellable, &territory_error));
  g_assert_error (territory_error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  static const Property properties[] = {
    { "/pieces/routes-equal-brute-force", check_routes, 400 },
    { "/pieces/reach-equals-routes", check_reach, 80 },
    { "/table/equals-measure", check_table, 200 },
    { "/table/equals-measure-when-endless", check_endless_table, 12 },
    { "/territory/equals-separate-searches", check_territory, 300 },
    { "/territory/mirror-splits-evenly", check_mirror, 200 },
  };

  g_test_init (&argc, &argv, NULL);
  add_properties (properties, G_N_ELEMENTS (properties));
  g_test_add_func ("/pieces/waypoint-on-ally", test_waypoint_on_ally);
  g_test_add_func ("/territory/endless-does-not-grow", test_endless_territory);
  g_test_add_func ("/places/cancelled", test_cancelled);
  return g_test_run ();
}
