#include "cases.h"

#include "maps.h"

static GsAmount
random_halves (GRand *rand, int least, int most)
{
  return gs_amount_new (g_rand_int_range (rand, least, most + 1), 2);
}

static void
add_pace (GsScenario *scenario, GRand *rand, const char *name)
{
  GsPace *pace = gs_paces_append (scenario->mover->paces, name, random_halves (rand, 2, 14), NULL);

  pace->flies = g_rand_int_range (rand, 0, 4) == 0;
  for (int i = g_rand_int_range (rand, 0, 4); i > 0; i--)
    {
      const GsPalette *palette =
          g_rand_boolean (rand) ? scenario->map->terrains : scenario->map->features;
      const guint16 id = (guint16) g_rand_int_range (rand, 1, gs_palette_count (palette) + 1);
      const GsTerrain *entry = gs_palette_get (palette, id);
      const GsAmount cost = random_halves (rand, 1, 6);

      gs_pace_set_cost (pace, entry->name, cost, g_rand_boolean (rand));
    }
}

static void
add_game_rules (GsScenario *scenario, GRand *rand)
{
  GsMap *map = scenario->map;
  GsMover *mover = scenario->mover;
  const gboolean restricts_halts = g_rand_boolean (rand);

  if (g_rand_boolean (rand))
    {
      mover->climb_cost = random_halves (rand, 0, 3);
      mover->descent_cost = random_halves (rand, 0, 2);
      mover->max_climb = g_rand_int_range (rand, -1, 4);
    }
  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    {
      GsTerrain terrain = *gs_palette_get (map->terrains, id);

      terrain.depth = g_rand_int_range (rand, 0, 4) == 0 ? g_rand_int_range (rand, 1, 3) : 0;
      terrain.no_halt = restricts_halts && g_rand_int_range (rand, 0, 3) == 0;
      gs_palette_set (map->terrains, id, &terrain);
    }
  for (int i = g_rand_int_range (rand, -1, 5); i > 0; i--)
    gs_palette_add (map->features,
                    &(GsTerrain){ i % 2 == 0 ? "Track" : "Ford", 0, random_halves (rand, 1, 4),
                                  .is_way = TRUE },
                    NULL);
  for (int i = g_rand_int_range (rand, -1, 3); i > 0; i--)
    {
      mover->pace = mover->paces->len;
      add_pace (scenario, rand, i == 1 ? "Amble" : "Trot");
    }
}

static void
test_property (gconstpointer data)
{
  const Property *property = data;

  for (guint32 seed = 0; seed < count_cases (property->n_cases); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (GsScenario) scenario = scenario_new_random (rand);

      if (g_test_thorough ())
        g_test_message ("seed %u", seed);
      if (seed % 2 != 0)
        add_game_rules (scenario, rand);
      property->check (scenario, rand);
    }
}

void
add_properties (const Property *properties, gsize n_properties)
{
  for (gsize i = 0; i < n_properties; i++)
    g_test_add_data_func (properties[i].path, &properties[i], test_property);
}

void
paint_case (GsMap *map, GRand *rand, GsBox box)
{
  const double density = g_rand_double_range (rand, -0.3, 0.7);

  map_paint_random (map, rand, box);
  for (gint64 i = 0; i < gs_box_count (box); i++)
    if (g_rand_double (rand) < density)
      gs_map_set_level (map, box_get_cell (box, i), g_rand_int_range (rand, -1, 3));
}

void
place_stops (GsScenario *scenario, GRand *rand, GsBox box)
{
  const GsCell start = random_cell (rand, box);

  scenario_set_stops (scenario, start, random_cell (rand, box));
  for (int i = g_rand_int_range (rand, -2, 4); i > 0; i--)
    gs_stops_add_waypoint (scenario->stops, random_cell (rand, box), NULL);
}
