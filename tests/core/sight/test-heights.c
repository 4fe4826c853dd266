#include "maps.h"
#include "plain-sight.h"

static guint16
add_terrain (GsMap *map, GsTerrain terrain)
{
  terrain.cost = GS_WHOLE (1);
  return gs_palette_add (map->terrains, &terrain, NULL);
}

static GsMap *
make_landscape (const char *grid, GRand *rand, GsBox box)
{
  GsMap *map = map_new (grid);
  const guint16 terrains[] = {
    add_terrain (map, (GsTerrain){ "Copse", .height = 2, .obscures = 1 }),
    add_terrain (map, (GsTerrain){ "Hedge", .height = 1, .obscures = 2 }),
    add_terrain (map, (GsTerrain){ "Smoke", .obscures = 1 }),
    add_terrain (map, (GsTerrain){ "Hut", .height = 2, .blocks_sight = TRUE }),
    add_terrain (map, (GsTerrain){ "Fog", .obscures = 1, .hides_inside = TRUE }),
    add_terrain (map, (GsTerrain){ "Works", .height = 3, .obscures = 2, .counts_apart = TRUE }),
    add_terrain (map, (GsTerrain){ "Shed", .height = 1, .blocks_sight = TRUE }),
    add_terrain (map, (GsTerrain){ "Ford", .depth = 1 }),
    add_terrain (map, (GsTerrain){ "Lake", .depth = 2 }),
    add_terrain (map, (GsTerrain){ "Bridge", .depth = -2, .clearance = 3 }),
    BLOCKED,
  };
  const int rarity = g_rand_int_range (rand, 2, 12);
  const int steepness = g_rand_int_range (rand, 0, 5);

  map->bounds = g_rand_boolean (rand) ? box : GS_BOX_EMPTY;
  map->height_rule = g_rand_boolean (rand) ? GS_HEIGHT_RULE_LINE : GS_HEIGHT_RULE_STEPS;
  map->eye_height = g_rand_int_range (rand, 0, 4);
  map->sight_limit = g_rand_int_range (rand, 0, 5);
  map->grazing_is_seen = g_rand_boolean (rand);
  map->cover_rule = GS_COVER_RULE_LEVELS;
  if (g_rand_int_range (rand, 0, 6) == 0)
    map->ground = terrains[g_rand_int_range (rand, 0, G_N_ELEMENTS (terrains))];

  box = gs_box_grow (box, 1);
  for (gint64 i = 0; i < gs_box_count (box); i++)
    {
      const GsCell cell = box_get_cell (box, i);

      if (g_rand_int_range (rand, 0, rarity) < 2)
        gs_map_set_level (map, cell, g_rand_int_range (rand, -steepness, steepness + 1));
      if (g_rand_int_range (rand, 0, rarity) == 0)
        gs_layer_set (map->cells, cell,
                      terrains[g_rand_int_range (rand, 0, G_N_ELEMENTS (terrains))]);
      if (g_rand_int_range (rand, 0, 8 * rarity) == 0)
        gs_map_set_edge (map, cell, g_rand_int_range (rand, 0, 3), WALL);
    }
  return map;
}

static void
test_every_pair (gconstpointer grid)
{
  for (guint32 seed = 0; seed < count_cases (24); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      const GsBox box = random_box (rand, 8);
      g_autoptr (GsMap) map = make_landscape (grid, rand, box);

      assert_every_pair (map, box);
    }
}

/* Across several chunks, and far beyond the paint, where shading gives up following a line. */
static void
test_wide_shading (gconstpointer grid)
{
  for (guint32 seed = 0; seed < count_cases (8); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      const GsBox box = random_box (rand, 20);
      const GsBox view = gs_box_grow (box, 40);
      g_autoptr (GsMap) map = make_landscape (grid, rand, box);
      const GsCell from = gs_map_clamp (map, random_cell (rand, seed % 2 == 0 ? box : view));
      g_autoptr (GsLayer) hidden = gs_sight_find_hidden (map, from, view, NULL, NULL);

      for (int i = 0; i < 300; i++)
        {
          const GsCell to = gs_map_clamp (map, random_cell (rand, view));
          g_autoptr (GsSight) sight = gs_sight_new (map, to, from, NULL, NULL);

          g_assert_cmpint (gs_layer_get (hidden, to), ==,
                           !gs_sight_counts_as_seen (map, sight->verdict));
        }
    }
}

/* Along a row of squares from 0 to 4: the column that stops the line, or -1. */
static int
find_stop (const GsMap *map, GsBlocker blocker)
{
  g_autoptr (GsSight) sight = gs_sight_new (map, CELL (0, 0), CELL (4, 0), NULL, NULL);

  if (sight->verdict == GS_SIGHT_CLEAR)
    return -1;
  g_assert_cmpint (sight->rays[0].blocker, ==, blocker);
  return (int) sight->rays[0].cell.column;
}

static void
test_two_rules (void)
{
  g_autoptr (GsMap) map = map_new ("grid=square");

  g_assert_false (gs_map_blocks_sight (map));

  /* From an eye at 5 down to one at 1, the line is at 3 half way. */
  gs_map_set_level (map, CELL (0, 0), 4);
  gs_map_set_level (map, CELL (2, 0), 3);
  g_assert_true (gs_map_blocks_sight (map));
  g_assert_cmpint (find_stop (map, GS_BLOCKER_GROUND), ==, -1);
  gs_map_set_level (map, CELL (2, 0), 4);
  g_assert_cmpint (find_stop (map, GS_BLOCKER_GROUND), ==, 2);

  map->height_rule = GS_HEIGHT_RULE_STEPS;
  g_assert_cmpint (find_stop (map, GS_BLOCKER_GROUND), ==, -1);
  gs_map_set_level (map, CELL (3, 0), 1);
  g_assert_cmpint (find_stop (map, GS_BLOCKER_GROUND), ==, 3);
  gs_map_set_level (map, CELL (2, 0), 5);
  g_assert_cmpint (find_stop (map, GS_BLOCKER_GROUND), ==, 2);
}

static void
test_obscuring_adds_up (void)
{
  g_autoptr (GsMap) map = map_new ("grid=square sight-limit=3");

  map_fill (map, (GsBox){ { 0, 0 }, { 4, 0 } },
            add_terrain (map, (GsTerrain){ "Woods", .height = 2, .obscures = 2 }));
  gs_map_set_level (map, CELL (2, 0), -1);
  g_assert_cmpint (find_stop (map, GS_BLOCKER_OBSCURING), ==, 3);

  g_autoptr (GsSight) sight = gs_sight_new (map, CELL (0, 0), CELL (4, 0), NULL, NULL);

  g_assert_cmpint (sight->obscured, ==, 4);
  for (int i = 0; i <= 4; i++)
    {
      const GsSightStep step = g_array_index (sight->profile, GsSightStep, i);

      g_assert_cmpint (step.terrain_in_way, ==, i % 2);
      g_assert_cmpfloat_with_epsilon (step.along, i / 4.0, 1e-6);
    }

  map->sight_limit = 0;
  g_assert_cmpint (find_stop (map, GS_BLOCKER_OBSCURING), ==, -1);
  gs_layer_set (map->cells, CELL (4, 0),
                add_terrain (map, (GsTerrain){ "Fog", .hides_inside = TRUE }));
  g_assert_cmpint (find_stop (map, GS_BLOCKER_HIDING), ==, 4);
}

/* With nothing else on the map, shading has no other reason to follow its lines. */
static void
test_water_alone (void)
{
  const GsBox box = { { 0, 0 }, { 4, 1 } };

  for (int depth = -1; depth <= 3; depth++)
    {
      g_autoptr (GsMap) map = map_new ("grid=square eye-height=2 cover-rule=levels");

      gs_layer_set (map->cells, CELL (4, 0),
                    add_terrain (map, (GsTerrain){ "Pool", .depth = depth }));
      g_assert_cmpint (find_stop (map, GS_BLOCKER_HIDING), ==, depth >= 2 ? 4 : -1);
      assert_every_pair (map, box);
    }
}

/* Shading gives up on a line that has left the paint, but not where the ground is a sea. */
static void
test_an_island_sees_nothing_of_the_sea_bed (void)
{
  g_autoptr (GsMap) map = map_new ("grid=square");
  const GsBox view = { { 0, 0 }, { 99, 0 } };

  gs_layer_set (map->cells, CELL (0, 0), map->ground);
  map->eye_height = 3;
  map->ground = add_terrain (map, (GsTerrain){ "Sea", .depth = 3 });

  g_autoptr (GsLayer) hidden = gs_sight_find_hidden (map, CELL (0, 0), view, NULL, NULL);

  g_assert_cmpint (gs_layer_count (hidden), ==, 99);
}

static void
test_too_much_to_shade (void)
{
  g_autoptr (GsMap) map = map_new ("grid=square");
  g_autoptr (GError) error = NULL;

  gs_map_set_level (map, CELL (1, 0), 2);
  g_assert_null (gs_sight_find_hidden (map, CELL (-GS_MAX_STEPS, 0), (GsBox){ { 0, 0 }, { 9, 9 } },
                                       NULL, &error));
  g_assert_error (error, GS_ERROR, GS_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_on_every_grid ("/heights/every-pair", test_every_pair);
  add_on_every_grid ("/heights/wide-shading", test_wide_shading);
  g_test_add_func ("/heights/two-rules", test_two_rules);
  g_test_add_func ("/heights/obscuring-adds-up", test_obscuring_adds_up);
  g_test_add_func ("/heights/water-alone", test_water_alone);
  g_test_add_func ("/heights/an-island-sees-nothing-of-the-sea-bed",
                   test_an_island_sees_nothing_of_the_sea_bed);
  g_test_add_func ("/heights/too-much-to-shade", test_too_much_to_shade);
  return g_test_run ();
}
