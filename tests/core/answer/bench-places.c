#include "bench.h"
#include "big-map.h"
#include "core/answer/answer.h"
#include "core/answer/place-table.h"
#include "core/answer/territory.h"
#include "core/map/pieces.h"
#include "maps.h"

#define SIDE 200
#define N_PLACES 50

static void
make_table (gpointer data)
{
  const GsScenario *scenario = data;

  g_autoptr (GArray) table_places = gs_scenario_list_table_places (scenario);

  gs_place_table_unref (
      gs_place_table_new (scenario->map, scenario->mover, table_places, NULL, NULL, NULL, NULL));
}

static void
route_each_pair (gpointer data)
{
  const GsScenario *scenario = data;
  g_autoptr (GArray) places = gs_places_list (scenario->map->places);

  for (guint i = 0; i < places->len * places->len; i++)
    {
      g_autoptr (GsRouter) router = gs_router_new ();
      g_autoptr (GArray) stops =
          gs_stops_new (g_array_index (places, GsPlace, i / places->len).cell,
                        g_array_index (places, GsPlace, i % places->len).cell);

      gs_route_free (gs_router_find (router, scenario->map, scenario->mover, stops, NULL, NULL));
    }
}

static void
share_out (gpointer scenario)
{
  gs_territory_free (gs_territory_new (scenario, NULL, NULL));
}

/* The first @n_pieces are in two teams. */
static GsScenario *
settle (const char *options, guint n_pieces)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  GsScenario *scenario = big_scenario_new (SIDE, options);
  GsMap *map = scenario->map;

  for (guint count = 0; count < N_PLACES; count = gs_places_count (map->places))
    {
      const char *team = count % 2 == 0 ? "Red" : "Blue";
      const GsPlace place = { random_cell (rand, map->bounds), "Town",
                              count < n_pieces ? team : NULL };

      if (!gs_map_get_terrain (map, place.cell)->blocks_movement)
        gs_map_put_place (map, &place, NULL);
    }
  return scenario;
}

static void
bench_table (const char *work, const char *options)
{
  g_autoptr (GsScenario) scenario = settle (options, 0);

  gs_bench_report_faster (work, gs_bench_time (NULL, make_table, scenario, 3),
                          gs_bench_time (NULL, route_each_pair, scenario, 1), 10, 20);
}

static void
bench_territory (const char *work, const char *options, guint n_pieces)
{
  g_autoptr (GsScenario) scenario = settle (options, n_pieces);

  gs_bench_report_limit (work, "ms", gs_bench_time (NULL, share_out, scenario, 9),
                         2 * GS_BENCH_FRAME_MS);
}

int
main (void)
{
  bench_territory ("territory of 2 starts on 200 x 200 hexes", "grid=hex-pointy", 0);
  bench_territory ("the same per turn", "grid=hex-pointy turn-rule=per-turn", 0);
  bench_territory ("the same on squares, 5-10-5 per turn",
                   "grid=square diagonals=alternating turn-rule=per-turn", 0);
  bench_territory ("territory of 2 teams of 4 pieces on 200 x 200 hexes", "grid=hex-pointy", 8);
  bench_territory ("the same per turn", "grid=hex-pointy turn-rule=per-turn", 8);
  bench_table ("table of 50 places on 200 x 200 hexes, beside its routes one by one",
               "grid=hex-pointy");
  bench_table ("the same per turn", "grid=hex-pointy turn-rule=per-turn");
  return 0;
}
