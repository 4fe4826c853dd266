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

/* Puts a piece of any size on @origin if there is room, among some others. */
static void
add_pieces (GsScenario *scenario, GRand *rand, GsCell origin)
{
  scenario->map->squeeze_cost =
      gs_amount_new (g_rand_boolean (rand) * g_rand_int_range (rand, 3, 5), 2);
  scenario->mover->pass_foes = g_rand_int_range (rand, 0, 3);
  for (int i = 0, count = g_rand_int_range (rand, -2, 8); i < count; i++)
    gs_map_add_place (
        scenario->map,
        &(GsPlace){ .cell = i == 0 ? origin : random_cell (rand, scenario->map->bounds),
                    .name = "Piece",
                    .team = i % 2 == 0 ? "Red" : "Blue",
                    .size = g_rand_int_range (rand, 1, GS_MAX_PIECE_SIZE + 1) },
        NULL);
}

/* Patchy, so that large pieces have room. */
static GsPrices *
set_up_pieces (GsScenario *scenario, GRand *rand, int longest_side, GsCell *origin)
{
  const GsBox box = scenario->map->bounds = random_box (rand, longest_side);

  for (gint64 i = gs_box_count (box) / g_rand_int_range (rand, 4, 40); i > 0; i--)
    {
      const GsCell cell = random_cell (rand, box);

      paint_case (scenario->map, rand,
                  gs_box_intersect (box, (GsBox){ cell, { cell.column + 1, cell.row + 1 } }));
    }
  *origin = random_cell (rand, box);
  add_pieces (scenario, rand, *origin);

  GsPrices *prices = gs_prices_new (scenario->map, scenario->mover, origin, NULL);

  *origin = gs_body_get_origin (prices->body, *origin);
  return prices;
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
  add_pieces (scenario, rand, origin);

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
assert_same_transition (const GsTransition *a, const GsTransition *b)
{
  g_assert_cmpint (a->price, ==, b->price);
  g_assert_cmpint (a->kind, ==, b->kind);
  g_assert_cmpint (a->state, ==, b->state);
}

static void
assert_same_successors (GsLargeKinds *kinds, GsBoard *board, GsSlot slot, GsState state)
{
  const guint all = (1U << board->n_directions) - 1;
  GsSuccessor quick[GS_MAX_SUCCESSORS];
  GsSuccessor plain[GS_MAX_SUCCESSORS];
  const guint count = gs_large_kinds_list_successors (kinds, slot, state, all, quick);

  g_assert_cmpuint (count, ==, gs_board_list_successors (board, slot, state, all, plain));
  for (guint i = 0; i < count; i++)
    {
      g_assert_cmpuint (quick[i].slot, ==, plain[i].slot);
      g_assert_cmpint (quick[i].direction, ==, plain[i].direction);
      assert_same_transition (&quick[i].onward, &plain[i].onward);
      assert_same_transition (&quick[i].after_halt, &plain[i].after_halt);
    }
}

/* A large piece's steps of one kind are alike, whether it squeezes, passes a foe or neither. */
static void
check_large_kinds (GsScenario *scenario, GRand *rand)
{
  GsCell origin;
  g_autoptr (GsPrices) prices = set_up_pieces (scenario, rand, 45, &origin);
  const GsBox box = scenario->map->bounds;

  if (!gs_prices_has_large_body (prices) || !gs_shortcut_applies (GS_SHORTCUT_KINDS, prices))
    return;

  g_autoptr (GsBoard) board = gs_board_new (prices, NULL);
  GsLargeKinds *kinds = gs_large_kinds_new (board);

  for (gint64 i = 0; i < gs_box_count (box); i++)
    for (GsState state = 0; state <= (prices->state_parts & GS_STATE_ODD); state++)
      assert_same_successors (kinds, board, gs_board_load (board, box_get_cell (box, i)), state);
  gs_large_kinds_free (kinds);
}

/* Pooled, the flood has the times of the general search; per turn, turns.c has its turns. */
static void
check_pieces (GsScenario *scenario, GRand *rand)
{
  g_auto (GsArrivals) quick = { 0 };
  g_auto (GsArrivals) plain = { 0 };
  GsCell origin;

  if (g_rand_boolean (rand))
    scenario->map->diagonals = GS_DIAGONALS_EQUAL;
  if (g_rand_int_range (rand, 0, 3) == 0)
    scenario->mover->facing_cost = GS_WHOLE (1);
  for (guint i = 0; i < scenario->mover->paces->len; i++)
    g_array_index (scenario->mover->paces, GsPace, i).steps_backward = TRUE;

  g_autoptr (GsPrices) prices = set_up_pieces (scenario, rand, 40, &origin);
  const gboolean counts_turns = gs_shortcut_applies (GS_SHORTCUT_TURNS, prices);

  if (!counts_turns && !gs_shortcut_applies (GS_SHORTCUT_FLOOD, prices))
    return;

  g_autoptr (GsSearch) search = gs_search_new (prices, origin, &prices->starts, NULL, counts_turns);
  g_autoptr (GsCostField) general = gs_dijkstra_new (search->board, origin, &prices->starts, NULL);

  finish (search->field, GS_NEVER - 1);
  finish (general, GS_NEVER - 1);
  for (GsSlot slot = 0; slot < search->board->n_slots; slot++)
    {
      search->field->get_arrivals (search->field, slot, &quick);
      general->get_arrivals (general, slot, &plain);
      g_assert_cmpint (quick.count > 0, ==, plain.count > 0);
      if (plain.count > 0 && counts_turns)
        g_assert_true (gs_prices_count_turns (prices, quick.items[0].time)
                       == gs_prices_count_turns (prices, plain.items[0].time));
      else if (plain.count > 0)
        g_assert_true (quick.items[0].time == plain.items[0].time);
    }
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
    { "/shortcut/large-kinds", check_large_kinds, 300 },
    { "/shortcut/pieces", check_pieces, 200 },
    { "/shortcut/corridor", check_corridor, 80 },
  };

  g_test_init (&argc, &argv, NULL);
  add_properties (properties, G_N_ELEMENTS (properties));
  g_test_add_func ("/shortcut/unknown-state", test_unknown_state);
  g_test_add_func ("/search/many-arrivals", test_many_arrivals);
  return g_test_run ();
}
