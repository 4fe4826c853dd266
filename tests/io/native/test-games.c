/* Maps under the built-in presets: imported, edited, and given another game's rules. */
#include "scratch-home.h"

#include "core/map/adopt.h"
#include "core/map/option.h"
#include "io/map-file.h"
#include "io/native/presets.h"

#include <string.h>

#define DEEP_BOARD "size 2 1\nhex 0101 0 \"\" \"\"\nhex 0201 1 \"water:4\" \"\"\nend\n"

static GsScenario *
load_preset (const char *id)
{
  g_autoptr (GPtrArray) presets = gs_presets_load (NULL);

  return gs_scenario_copy (gs_presets_find (presets, id, NULL)->scenario);
}

static GsScenario *
import (const char *text, const GsScenario *base)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GsOpenedMap) opened = gs_map_read (&(GsMapSource){ bytes, NULL, base }, NULL);

  return gs_scenario_copy (opened->scenario);
}

static gboolean
is_barred (const GsScenario *scenario, const char *pace, GsCell cell)
{
  const GArray *paces = scenario->mover->paces;
  const GsPaceCost *own =
      gs_pace_find_cost (&g_array_index (paces, GsPace, gs_paces_find (paces, pace)),
                         gs_map_get_terrain (scenario->map, cell));

  return own != NULL && own->is_barred;
}

static void
test_hill_is_hills (void)
{
  static const char *const files[] = { "0101 hill\n0102 grass\n", "hill,clear\nclear,hill\n" };
  g_autoptr (GsScenario) hexcrawl = load_preset ("hexcrawl");

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GsScenario) imported = import (files[i], hexcrawl);
      g_autoptr (GsScenario) adopted = gs_scenario_adopt_rules (imported, hexcrawl, hexcrawl, NULL);
      const GsCell cell = { 1, 1 };

      g_assert_true (
          gs_amount_equal (gs_map_get_terrain (imported->map, cell)->cost, gs_amount_new (3, 2)));
      g_assert_true (gs_palette_find_name (imported->map->terrains, "hill") == 0
                     || gs_palette_find_name (imported->map->terrains, "Hills") == 0);
      g_assert_cmpstr (gs_map_get_terrain (adopted->map, cell)->name, ==, "Hills");
      g_assert_cmpuint (gs_palette_find_name (adopted->map->terrains, "hill"), ==, 0);
    }
}

static void
test_paces_keep_track_of_terrains (void)
{
  const GsCell deep = { 2, 1 };
  g_autoptr (GsScenario) game = load_preset ("battletech");
  g_autoptr (GsScenario) board = import (DEEP_BOARD, game);
  g_autoptr (GsScenario) reset = gs_scenario_adopt_rules (board, NULL, game, NULL);
  g_autoptr (GsMap) edited = gs_map_copy (board->map);
  GsTerrain renamed = *gs_map_get_terrain (edited, deep);

  g_assert_true (is_barred (board, "Run", deep) && !is_barred (board, "Walk", deep));
  g_assert_true (is_barred (reset, "Run", deep));
  g_assert_cmpint (gs_map_get_level (reset->map, deep), ==, 1);
  g_assert_true (gs_scenario_set_option (board, "pace", "Jump", NULL));
  g_assert_true (gs_scenario_follows_rules (board, game));

  renamed.name = "The Moat";
  gs_palette_set (edited->terrains, gs_map_get_terrain_id (edited, deep), &renamed);
  gs_scenario_set_map (board, edited);
  g_assert_true (is_barred (board, "Run", deep));
}

static void
test_a_border_river_stays_one (void)
{
  g_autoptr (GsScenario) origin = load_preset ("skirmish");
  g_autoptr (GsScenario) drawn = gs_scenario_copy (origin);
  g_autoptr (GsScenario) hexcrawl = load_preset ("hexcrawl");

  gs_map_set_edge (drawn->map, (GsCell){ 0 }, 0,
                   gs_palette_find_name (drawn->map->features, "River"));

  g_autoptr (GsScenario) adopted = gs_scenario_adopt_rules (drawn, origin, hexcrawl, NULL);
  const GsMap *map = adopted->map;

  g_assert_false (gs_palette_get (map->features, gs_map_get_edge (map, (GsCell){ 0 }, 0))->is_way);
}

static void
test_a_level_keeps_its_proportion (void)
{
  g_autoptr (GsScenario) scenario = load_preset ("battletech");

  g_assert_true (gs_scenario_set_option (scenario, "size", "100 ft", NULL));
  g_assert_true (gs_amount_equal (gs_map_get_level_size (scenario->map), GS_WHOLE (20)));
}

static void
test_examples_follow_their_presets (void)
{
  static const char *const names[] = { "hexcrawl.gridstep", "dungeon.gridstep" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (
          g_test_get_filename (G_TEST_DIST, "..", "data", "examples", names[i], NULL));
      g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
      g_autoptr (GsOpenedMap) opened = gs_map_read (&(GsMapSource){ bytes, file }, NULL);
      g_autoptr (GsScenario) preset = load_preset (opened->scenario->preset);

      g_assert_true (gs_scenario_follows_rules (opened->scenario, preset));
    }
}

int
main (int argc, char **argv)
{
  g_autofree char *home = gs_scratch_home_new ("XDG_DATA_HOME");

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/games/hill-is-hills", test_hill_is_hills);
  g_test_add_func ("/games/paces-keep-track", test_paces_keep_track_of_terrains);
  g_test_add_func ("/games/border-river", test_a_border_river_stays_one);
  g_test_add_func ("/games/level-size", test_a_level_keeps_its_proportion);
  g_test_add_func ("/games/examples", test_examples_follow_their_presets);
  return gs_scratch_home_run_tests (home, "presets");
}
