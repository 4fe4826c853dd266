#include "big-map.h"

#include "maps.h"

GsScenario *
big_scenario_new (gint64 side, const char *options)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  g_autofree guint16 *terrains = g_new (guint16, side);
  GsScenario *scenario = scenario_new (options);
  GsMap *map = scenario->map;

  map->bounds = (GsBox){ { 0, 0 }, { side - 1, side - 1 } };
  for (gint64 row = 0; row < side; row++)
    {
      for (gint64 i = 0; i < side; i++)
        terrains[i] = (guint16) (g_rand_int_range (rand, 0, 10) == 0
                                     ? BLOCKED
                                     : g_rand_int_range (rand, ROAD, BLOCKED));
      gs_layer_set_run (map->cells, CELL (0, row), (gsize) side, terrains);
    }
  map_fill (map, (GsBox){ { 0, 0 }, { 3, 3 } }, CLEAR);
  map_fill (map, (GsBox){ { side - 4, side - 4 }, map->bounds.last }, CLEAR);
  scenario_set_stops (scenario, map->bounds.first, map->bounds.last);
  return scenario;
}
