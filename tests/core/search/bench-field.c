/* The cost from one cell to all others, beside Boost Graph. */
#include "bench.h"
#include "big-map.h"
#include "boost-field.h"
#include "brute.h"
#include "core/search/reach.h"
#include "core/search/search.h"
#include "maps.h"

#include <math.h>

#define SIDE 1000
#define FACING_SIDE 500
#define RUNS 9

typedef struct
{
  GsScenario *scenario;
  GsReach *reach;
  BoostField *graph;
  const gint32 *distances; /* in half points */
} Contest;

static BoostField *
build_graph (const GsScenario *scenario)
{
  const GsMap *map = scenario->map;
  const GsTiling *tiling = gs_map_get_tiling (map);
  g_autoptr (GArray) arcs = g_array_new (FALSE, FALSE, sizeof (BoostArc));

  for (guint32 i = 0; i < SIDE * SIDE; i++)
    for (int side = 0; side < tiling->n_sides; side++)
      {
        const GsCell from = box_get_cell (map->bounds, i);
        const GsCell to = tiling->neighbour (tiling, from, side);
        const BoostArc arc = { i, (guint32) box_get_index (map->bounds, to),
                               (gint32) (2 * brute_price (scenario, from, to, 0)) };

        if (arc.weight > 0
            && (gs_map_count_edges (map, 0) > 0
                || !gs_map_get_terrain (map, from)->blocks_movement))
          g_array_append_val (arcs, arc);
      }
  return boost_field_new (&g_array_index (arcs, BoostArc, 0), arcs->len, SIDE * SIDE);
}

/* A vertex for each hex and side faced. Hexes that block have no arcs at all. */
static BoostField *
build_facing_graph (const GsScenario *scenario)
{
  const GsMap *map = scenario->map;
  const GsTiling *tiling = gs_map_get_tiling (map);
  const guint32 n_vertices = FACING_SIDE * FACING_SIDE * GS_MAX_SIDES;
  g_autoptr (GArray) arcs = g_array_new (FALSE, FALSE, sizeof (BoostArc));

  for (guint32 i = 0; i < n_vertices; i++)
    {
      const guint32 side = i % GS_MAX_SIDES;
      const GsCell from = box_get_cell (map->bounds, i / GS_MAX_SIDES);
      const GsCell to = tiling->neighbour (tiling, from, (int) side);
      const BoostArc moves[] = {
        { i, i - side + (side + 1) % GS_MAX_SIDES, 2 },
        { i, i - side + (side + GS_MAX_SIDES - 1) % GS_MAX_SIDES, 2 },
        { i, (guint32) box_get_index (map->bounds, to) * GS_MAX_SIDES + side,
          (gint32) (2 * brute_price (scenario, from, to, 0)) },
      };

      if (!gs_map_get_terrain (map, from)->blocks_movement)
        g_array_append_vals (arcs, moves, moves[2].weight > 0 ? 3 : 2);
    }
  return boost_field_new (&g_array_index (arcs, BoostArc, 0), arcs->len, n_vertices);
}

static void
run_boost (gpointer data)
{
  Contest *contest = data;

  contest->distances = boost_field_search (contest->graph, 0);
}

/* From the map as it is stored: nothing is made ready beforehand. */
static void
run_field (gpointer data)
{
  const Contest *contest = data;
  g_autoptr (GsPrices) prices =
      gs_prices_new (contest->scenario->map, contest->scenario->mover, NULL, NULL);
  g_autoptr (GsSearch) search = gs_search_new (prices, CELL (0, 0), &prices->starts, NULL, FALSE);

  while (search->field->frontier != GS_NEVER)
    gs_cost_field_advance (search->field, GS_NEVER);
}

static void
run_reach (gpointer data)
{
  Contest *contest = data;

  g_clear_pointer (&contest->reach, gs_reach_free);
  contest->reach =
      gs_reach_new (contest->scenario->map, contest->scenario->mover,
                    gs_stops_get_start (contest->scenario->stops), SIDE * SIDE, NULL, NULL);
}

/* Rolling hills with noise on them, and ways along one edge in twenty. */
static void
add_levels_and_ways (GsScenario *scenario)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (16);
  GsMap *map = scenario->map;
  const guint16 way =
      gs_palette_add (map->features, &(GsTerrain){ "Track", 0, { 1, 2 }, .is_way = TRUE }, NULL);

  scenario_set (scenario, "climb-cost=1 descent-cost=1/2 max-climb=2");
  for (gint64 i = 0; i < SIDE * SIDE; i++)
    {
      const GsCell cell = box_get_cell (map->bounds, i);
      const double hill = 4 * sin ((double) cell.column / 9) * cos ((double) cell.row / 7);

      gs_map_set_level (map, cell, (int) lround (hill + g_rand_double_range (rand, -1, 1)));
      if (g_rand_int_range (rand, 0, 20) < 3)
        gs_map_set_edge (map, cell, g_rand_int_range (rand, 0, GS_MAX_SIDES), way);
    }
}

static double
time_boost (Contest *contest)
{
  contest->graph = build_graph (contest->scenario);
  return gs_bench_time (NULL, run_boost, contest, RUNS);
}

static void
assert_same_costs (Contest *contest, int n_facings)
{
  const GsBox bounds = contest->scenario->map->bounds;

  run_reach (contest);
  for (gint64 i = 0; i < gs_box_count (bounds); i++)
    {
      GsAmount cost = gs_amount_new (G_MAXINT32, 2);
      gint32 least = G_MAXINT32;

      for (int facing = 0; facing < n_facings; facing++)
        least = MIN (least, contest->distances[i * n_facings + facing]);
      gs_reach_lookup (contest->reach, box_get_cell (bounds, i), &cost, NULL);
      assert_amount (cost, least, 2);
    }
  g_clear_pointer (&contest->reach, gs_reach_free);
  g_clear_pointer (&contest->graph, boost_field_free);
}

/* The first side of a pointy hex is its east. */
static void
bench_facing (void)
{
  g_autoptr (GsScenario) scenario =
      big_scenario_new (FACING_SIDE, "grid=hex-pointy facing-cost=1 facing=e");
  Contest contest = { .scenario = scenario, .graph = build_facing_graph (scenario) };
  const double boost = gs_bench_time (NULL, run_boost, &contest, RUNS);

  gs_bench_report_faster ("cost field, 500 x 500 hexes with facing, beside Boost Graph",
                          gs_bench_time (NULL, run_field, &contest, RUNS), boost, 3, 10);
  assert_same_costs (&contest, GS_MAX_SIDES);
}

int
main (void)
{
  g_autoptr (GsScenario) scenario = big_scenario_new (SIDE, "grid=hex-pointy");
  Contest contest = { .scenario = scenario };
  double boost = time_boost (&contest);

  gs_bench_report_faster ("cost field, 1000 x 1000 hexes, beside Boost Graph",
                          gs_bench_time (NULL, run_field, &contest, RUNS), boost, 5, 10);
  gs_bench_report_faster ("the same as a reach, with every cell's turn listed",
                          gs_bench_time (NULL, run_reach, &contest, RUNS), boost, 6, 10);
  assert_same_costs (&contest, 1);

  add_levels_and_ways (scenario);
  boost = time_boost (&contest);
  gs_bench_report_faster ("cost field, 1000 x 1000 hexes with levels and ways, beside Boost Graph",
                          gs_bench_time (NULL, run_field, &contest, RUNS), boost, 4, 10);
  assert_same_costs (&contest, 1);
  bench_facing ();
  return 0;
}
