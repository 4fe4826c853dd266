#include "random-map.h"

#include "core/map/option.h"

#define REACH 40

static const char *const awkward_names[] = {
  "=1+1",        "a,\"b\"", "<b>&",    "x",    "#",    "2",    "1/3",
  "Höhle; 洞窟", "'quoted", "-",       "Road", "ROAD", "a\\b", "\ttab ",
  "a=b #c",      "3-Jan",   "two\nto", "@sum", "× 7",  "\x1f",
};

static int
roll (int sides)
{
  return g_test_rand_int_range (0, sides);
}

static const char *
random_name (void)
{
  return awkward_names[roll (G_N_ELEMENTS (awkward_names))];
}

static GsCell
random_cell (void)
{
  return (GsCell){ roll (2 * REACH) - REACH, roll (2 * REACH) - REACH };
}

static void
shuffle_options (GsScenario *scenario)
{
  static const char *const values[][2] = {
    { "bounds", "9x7@-3,-2" },  { "size", "1/3 leagues" },        { "second-unit", "km" },
    { "movement", "2.5" },      { "turn-name", "watch/watches" }, { "action-cost", "2/3" },
    { "bands", "1,5,9,11,40" }, { "minimum-range", "3" },         { "terrain", "7/3" },
  };

  for (const GsSetting *option = gs_scenario_settings; option->key != NULL; option++)
    {
      int count = 0;

      while (option->choices != NULL && option->choices[count].word != NULL)
        count++;

      /* Some notations are refused on some grids, which leaves the one before. */
      if (count > 0)
        gs_scenario_set_option (scenario, option->key, option->choices[roll (count)].word, NULL);
      else if (option->kind == GS_SETTING_FLAG)
        gs_scenario_set_option (scenario, option->key, roll (2) ? "true" : "false", NULL);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    if (roll (2))
      g_assert_true (gs_scenario_set_option (scenario, values[i][0], values[i][1], NULL));
  gs_bands_append (scenario->map->bands, 100, random_name (), random_name (), NULL);
}

static void
extend_palette (GsPalette *palette)
{
  for (int i = roll (8); i > 0; i--)
    gs_palette_add (palette,
                    &(GsTerrain){ random_name (), roll (0x1000000),
                                  gs_amount_new (1 + roll (30), 1 + roll (6)), roll (4) == 0,
                                  roll (4) == 0 },
                    NULL);
}

static void
add_artwork (GsMap *map)
{
  for (int i = roll (200); i > 0; i--)
    {
      const guint16 terrain = (guint16) (1 + roll (gs_palette_count (map->terrains)));
      GsCell cell = random_cell ();

      for (int length = 1 + roll (6); length > 0; length--, cell.column++)
        gs_layer_set (map->cells, cell, terrain);
      gs_map_set_edge (map, cell, roll (gs_map_get_tiling (map)->n_sides),
                       (guint16) (1 + roll (gs_palette_count (map->features))));
    }
  for (int i = roll (4); i > 0; i--)
    gs_places_set (map->places, random_cell (), random_name ());
  if (roll (2))
    map->picture = (GsPicture){ g_bytes_new ("\x89PNG\0\1\2", 4 + roll (4)),
                                1 + roll (9000),
                                1 + roll (9000),
                                { g_test_rand_double (), -1e-7, 0.1, 3, -1e9 / 3, 0 },
                                g_test_rand_double () };
}

GsScenario *
gs_test_random_scenario (void)
{
  GsScenario *scenario = gs_scenario_new ();
  GsMap *map = scenario->map;

  shuffle_options (scenario);
  extend_palette (map->terrains);
  extend_palette (map->features);
  map->ground = (guint16) (1 + roll (gs_palette_count (map->terrains)));
  add_artwork (map);
  gs_stops_set_start (scenario->stops, gs_map_clamp (map, random_cell ()));
  for (int i = roll (3); i > 0; i--)
    gs_stops_add_waypoint (scenario->stops, gs_map_clamp (map, random_cell ()), NULL);
  return scenario;
}
