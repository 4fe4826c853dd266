/* The cost from one cell to all others, beside Boost Graph. */
#include "bench.h"
#include "big-map.h"
#include "boost-field.h"
#include "core/search/field.h"
#include "core/search/reach.h"
#include "maps.h"

#define SIDE 1000
#define RUNS 9

typedef struct
{
  GsMap *map;
  GsReach *reach;
  BoostField *graph;
  const gint32 *distances; /* in half points */
} Contest;

static BoostField *
build_graph (const GsMap *map)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  g_autoptr (GArray) arcs = g_array_new (FALSE, FALSE, sizeof (BoostArc));

  for (guint32 i = 0; i < SIDE * SIDE; i++)
    for (int side = 0; side < tiling->n_sides; side++)
      {
        const GsCell from = box_get_cell (map->bounds, i);
        const GsCell to = tiling->neighbour (tiling, from, side);
        const GsTerrain *terrain = gs_map_get_terrain (map, to);
        const BoostArc arc = { i, (guint32) box_get_index (map->bounds, to),
                               (gint32) (2 * gs_amount_to_double (terrain->cost)) };

        if (gs_map_contains (map, to) && !terrain->blocks_movement
            && !gs_map_get_terrain (map, from)->blocks_movement)
          g_array_append_val (arcs, arc);
      }
  return boost_field_new (&g_array_index (arcs, BoostArc, 0), arcs->len, SIDE * SIDE);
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
  g_autoptr (GsTariff) tariff = gs_tariff_new (contest->map, NULL);
  g_autoptr (GsSearch) search =
      gs_search_new (contest->map, tariff, CELL (0, 0), &(GsArrivals){ .count = 1 }, NULL, NULL);

  while (search->field->frontier != GS_NEVER)
    gs_search_advance (search, GS_NEVER);
}

static void
run_reach (gpointer data)
{
  Contest *contest = data;

  g_clear_pointer (&contest->reach, gs_reach_free);
  contest->reach = gs_reach_new (contest->map, SIDE * SIDE, NULL, NULL);
}

int
main (void)
{
  g_autoptr (GsMap) map = big_map_new (SIDE, "grid=hex-pointy");
  Contest contest = { .map = map, .graph = build_graph (map) };
  const double boost = gs_bench_time (NULL, run_boost, &contest, RUNS);

  gs_bench_report_faster ("cost field, 1000 x 1000 hexes, beside Boost Graph",
                          gs_bench_time (NULL, run_field, &contest, RUNS), boost, 5, 10);
  gs_bench_report_faster ("the same as a reach, with every cell's turn listed",
                          gs_bench_time (NULL, run_reach, &contest, RUNS), boost, 5, 0);

  for (gint64 i = 0; i < SIDE * SIDE; i++)
    {
      GsAmount cost = gs_amount_new (G_MAXINT32, 2);

      gs_reach_lookup (contest.reach, box_get_cell (map->bounds, i), &cost, NULL);
      assert_amount (cost, contest.distances[i], 2);
    }
  gs_reach_free (contest.reach);
  boost_field_free (contest.graph);
  return 0;
}
