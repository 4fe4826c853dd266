/* The general search, and the shortcuts beside it, cell by cell. */
#include "cases.h"
#include "core/map/pieces.h"
#include "core/search/search.h"
#include "core/search/shortcut.h"
#include "core/search/step-table.h"
#include "core/search/steps.h"
#include "maps.h"

static void
finish (GsCostField *field, GsWide horizon)
{
  while (field->frontier <= horizon)
    gs_cost_field_advance (field, horizon);
}

static void
check_flood (GsScenario *scenario, GRand *rand)
{
  GsMap *map = scenario->map;

  map->bounds = random_box (rand, 80);
  scenario->mover->turn_rule = GS_TURN_RULE_POOLED;
  if (g_rand_boolean (rand))
    map->diagonals = GS_DIAGONALS_EQUAL;
  if (g_rand_boolean (rand))
    scenario->mover->facing_cost = gs_amount_new (g_rand_int_range (rand, 1, 5), 2);
  for (guint i = 0; i < scenario->mover->paces->len; i++)
    g_array_index (scenario->mover->paces, GsPace, i).steps_backward = i % 2 == 0;
  if (g_rand_boolean (rand))
    paint_case (map, rand, map->bounds);
  for (gint64 i = 0; i < gs_box_count (map->bounds); i++)
    gs_layer_set (map->cells, box_get_cell (map->bounds, i),
                  (guint16) g_rand_int_range (rand, 0, BLOCKED + 1));
  for (int i = g_rand_int_range (rand, -200, 200); i > 0; i--)
    gs_map_set_edge (map, random_cell (rand, map->bounds), i % gs_map_get_tiling (map)->n_sides,
                     WALL);

  const GsCell origin = random_cell (rand, map->bounds);
  g_autoptr (GsPrices) prices = gs_prices_new (map, scenario->mover, NULL, NULL);

  if (!gs_shortcut_applies (GS_SHORTCUT_FLOOD, prices))
    return;

  g_autoptr (GsBoard) board = gs_board_new (prices, NULL);
  g_autoptr (GsCostField) fast = gs_flood_new (board, origin, &prices->starts);
  g_autoptr (GsCostField) plain = gs_dijkstra_new (board, origin, &prices->starts, NULL);

  finish (fast, GS_NEVER - 1);
  finish (plain, GS_NEVER - 1);
  g_assert_cmpint (fast->n_nodes, ==, plain->n_nodes);
  for (GsSlot first = 0; first < board->n_slots; first += GS_TILE_SLOTS)
    {
      guint32 times[2][GS_TILE_SLOTS];

      fast->get_times (fast, first, times[0]);
      plain->get_times (plain, first, times[1]);
      g_assert_cmpmem (times[0], sizeof times[0], times[1], sizeof times[1]);
    }
}

static gint64
get_listed_price (GsBoard *board, GsSlot slot, GsState state, int direction)
{
  GsSuccessor moves[GS_MAX_SUCCESSORS];

  if (gs_board_list_successors (board, slot, state, 1U << direction, moves) == 0)
    return GS_STEP_CLOSED;
  return MIN (moves[0].onward.price, GS_SMALL_PRICE);
}

/* The table never takes two steps of different prices for the same kind, even with more features
 * than it can number. */
static void
check_step_table (GsScenario *scenario, GRand *rand)
{
  GsMap *map = scenario->map;
  const GsBox box = map->bounds = random_box (rand, 50);
  const GsCell origin = random_cell (rand, box);

  for (int i = g_rand_int_range (rand, -200, 80); i > 0; i--)
    {
      g_autofree char *name = g_strdup_printf ("Fence %d", i);

      gs_palette_add (map->features, &(GsTerrain){ name, 0, GS_WHOLE (i) }, NULL);
    }
  paint_case (map, rand, box);
  for (int i = g_rand_int_range (rand, -6, 6); i >= 0; i--)
    gs_map_put_place (map,
                      &(GsPlace){ .cell = i == 0 ? origin : random_cell (rand, box),
                                  .name = "Piece",
                                  .team = i % 2 == 0 ? "Red" : "Blue",
                                  .size = 1 },
                      NULL);

  g_autoptr (GsPrices) prices = gs_prices_new (map, scenario->mover, &origin, NULL);
  g_autoptr (GsBoard) board = gs_board_new (prices, NULL);
  GsStepTable table;

  gs_step_table_init (&table, board, GS_SMALL_PRICE);
  for (gint64 i = 0; i < gs_box_count (box); i++)
    {
      const GsSlot slot = gs_board_load (board, box_get_cell (box, i));
      GsStepRow row;

      gs_step_table_get_rows (&table, &slot, 1, &row);
      for (int way = 0; way < board->n_directions; way++)
        {
          const GsStepPrice price = gs_step_table_look_up (&table, row.kinds[way], slot, way);

          g_assert_cmpint (price.plain, ==, get_listed_price (board, slot, 0, way));
          if (prices->alternates)
            g_assert_cmpint (price.other, ==, get_listed_price (board, slot, GS_STATE_ODD, way));
        }
    }
  gs_step_table_clear (&table);
}

static void
find_arrivals (const GsPrices *prices, const GsCorridor *corridor, GsCell from, GsCell to,
               GsArrivals *arrivals)
{
  g_autoptr (GsSearch) search = gs_search_new (prices, from, &prices->starts, corridor, FALSE);

  finish (search->field, GS_NEVER - 1);
  search->field->get_arrivals (search->field, gs_board_load (search->board, to), arrivals);
}

/* A corridor may spare the search cells, but not change what it finds. */
static void
check_corridor (GsScenario *scenario, GRand *rand)
{
  GsMap *map = scenario->map;
  g_auto (GsArrivals) within = { 0 };
  g_auto (GsArrivals) anywhere = { 0 };
  GsCorridor corridor;

  map->bounds = (GsBox){ { -45, -45 }, { 45, 45 } };

  const GsCell from = random_cell (rand, map->bounds);
  const GsCell to = random_cell (rand, map->bounds);

  for (int i = 0; i < 4; i++)
    {
      const GsCell spot = i == 0 ? from : i == 1 ? to : random_cell (rand, map->bounds);

      paint_case (map, rand, gs_box_grow ((GsBox){ spot, spot }, 3));
    }
  if (g_rand_boolean (rand))
    map->ground = ROAD;

  g_autoptr (GsPrices) prices = gs_prices_new (map, scenario->mover, NULL, NULL);

  if (gs_cell_equal (from, to) || !gs_shortcut_applies (GS_SHORTCUT_CORRIDOR, prices))
    return;
  g_assert_true (gs_corridor_find (&corridor, prices, from, to, G_MAXINT64));
  find_arrivals (prices, &corridor, from, to, &within);
  find_arrivals (prices, NULL, from, to, &anywhere);
  g_assert_cmpuint (within.count, ==, anywhere.count);
  for (guint i = 0; i < within.count; i++)
    g_assert_true (gs_arrival_equal (&within.items[i], &anywhere.items[i]));
}

/* Each start is a turn later than the one before, with more of that turn left: none dominates
 * another. */
static void
test_many_arrivals (void)
{
  g_autoptr (GsScenario) scenario =
      scenario_new ("grid=square diagonals=alternating-2 turn-rule=per-turn "
                    "movement=100 bounds=3x1@0,0");
  GsMap *map = scenario->map;
  g_auto (GsArrivals) starts = { 0 };
  g_auto (GsArrivals) found = { 0 };
  int n_odd = 0;

  gs_layer_set (map->cells, CELL (2, 0), DIFFICULT);

  g_autoptr (GsPrices) prices = gs_prices_new (map, scenario->mover, NULL, NULL);

  for (int i = 0; i < 40; i++)
    gs_arrivals_insert (&starts, &(GsArrival){ i * prices->turn_span + 90 - i, 90, GS_STATE_ODD });

  g_autoptr (GsSearch) search = gs_search_new (prices, CELL (0, 0), &starts, NULL, FALSE);

  finish (search->field, GS_NEVER - 1);
  search->field->get_arrivals (search->field, gs_board_load (search->board, CELL (2, 0)), &found);
  for (guint i = 0; i < found.count; i++)
    n_odd += found.items[i].state == GS_STATE_ODD;
  g_assert_cmpint (n_odd, ==, 40);
}

static void
test_unknown_state (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=hex-pointy");
  g_autoptr (GsPrices) prices = gs_prices_new (scenario->map, scenario->mover, NULL, NULL);

  prices->state_parts = GS_STATE_UNDER;
  for (GsShortcut shortcut = 0; shortcut <= GS_SHORTCUT_TURNS; shortcut++)
    g_assert_false (gs_shortcut_applies (shortcut, prices));
}

int
main (int argc, char **argv)
{
  static const Property properties[] = {
    { "/shortcut/flood", check_flood, 100 },
    { "/shortcut/step-table", check_step_table, 200 },
    { "/shortcut/corridor", check_corridor, 80 },
  };

  g_test_init (&argc, &argv, NULL);
  add_properties (properties, G_N_ELEMENTS (properties));
  g_test_add_func ("/shortcut/unknown-state", test_unknown_state);
  g_test_add_func ("/search/many-arrivals", test_many_arrivals);
  return g_test_run ();
}
