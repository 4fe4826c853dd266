#include "scratch-home.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/map/map-compare.h"
#include "core/map/option.h"
#include "io/native/presets.h"

#include <glib/gstdio.h>
#include <string.h>

#define N_BUILT_IN 12

/* The id, then key=value for an option, or Name=cost for a terrain or an edge feature. */
static const char *const expected[N_BUILT_IN] = {
  "skirmish|grid=hex-pointy|size=5 ft|movement=6|bands=6,12,18,24",
  "battle-mat|grid=hex-flat|size=1 in|movement=6|bands=6,12,18,24|turn-rule=pooled",
  "action-points|grid=hex-pointy|size=2 m|movement=10|bands=4,8,12,16|action-cost=2|"
  "turn-rule=per-turn",
  "hexcrawl|grid=hex-flat|coords=label|labels=xxyy|stagger=even|size=6 mi|movement=4|bands=1,2,4|"
  "turn-name=day|turn-rule=pooled|Road=2/3|Forest=1.5|Hills=1.5|Swamp=2|Mountain=2",
  "dnd5e|grid=square|diagonals=equal|size=5 ft|movement=6|bands=30,120|turn-rule=per-turn|"
  "Difficult=2",
  "pathfinder2e|grid=square|diagonals=alternating|size=5 ft|movement=5|bands=12,24,36,48,60,72|"
  "turn-rule=per-turn|terrain-rule=add|Difficult=2|Greater difficult=3",
  "gurps|grid=hex-flat|size=1 "
  "yd|movement=5|bands=2,3,5,7,10,15,20,30,50,70,100,150,200,300,500,700,1000|"
  "turn-rule=per-turn",
  "battletech|grid=hex-flat|coords=label|labels=xxyy|stagger=even|bounds=16x17@1,1|size=30 m|"
  "movement=4|bands=3,6,9|turn-rule=per-turn|minimum-move=true|Rough=2|Light woods=2|Heavy woods=3",
  "traveller|grid=hex-flat|coords=label|labels=xxyy|stagger=even|bounds=8x10@1,1|size=1 pc|"
  "movement=2|bands=1,2,3,4,5,6|turn-rule=per-turn|turn-name=jump",
  "squad-wargame|grid=hex-flat|coords=label|labels=letters-repeated|stagger=even|size=40 m|"
  "movement=4|bands=6,12|turn-rule=per-turn|minimum-move=true|Woods=2|Low wall=1",
  "hex-and-counter|grid=hex-flat|coords=label|labels=xxyy|movement=6|turn-rule=per-turn|"
  "bounds=30x22@1,1|minimum-move=true|control-stops=true|allies=stack|Woods=2|Town=1|Marsh=2|River="
  "2|"
  "Road=0.5|Rail=1/3",
  "triangles|grid=triangle|size=5 ft|movement=8|bands=6,12,18,24",
};

static void
assert_value (const GsScenario *scenario, const char *key, const char *value)
{
  const GsMap *map = scenario->map;

  if (gs_settings_find (gs_scenario_settings, key) != NULL)
    {
      g_autoptr (GsScenario) wanted = gs_scenario_copy (scenario);

      g_assert_true (gs_scenario_set_option (wanted, key, value, NULL));

      g_autofree char *found_text = gs_scenario_get_option (scenario, key);
      g_autofree char *wanted_text = gs_scenario_get_option (wanted, key);

      g_assert_cmpstr (found_text, ==, wanted_text);
      return;
    }

  const GsPalette *palette =
      gs_palette_find_name (map->terrains, key) != 0 ? map->terrains : map->features;
  g_autofree char *cost =
      gs_amount_to_text (gs_palette_get (palette, gs_palette_find_name (palette, key))->cost);

  g_assert_cmpstr (cost, ==, value);
}

static void
test_built_in_values (void)
{
  g_autoptr (GPtrArray) presets = gs_presets_load (NULL);

  g_assert_cmpuint (presets->len, ==, N_BUILT_IN);
  for (guint i = 0; i < N_BUILT_IN; i++)
    {
      const GsPreset *preset = g_ptr_array_index (presets, i);
      const GsScenario *scenario = preset->scenario;
      const GsMap *map = scenario->map;
      g_auto (GStrv) parts = g_strsplit_set (expected[i], "|=", -1);

      g_assert_cmpstr (preset->id, ==, parts[0]);
      g_assert_cmpstr (scenario->preset, ==, parts[0]);
      for (char **pair = parts + 1; *pair != NULL; pair += 2)
        assert_value (scenario, pair[0], pair[1]);

      g_assert_false (preset->is_users_own);
      g_assert_nonnull (strstr (preset->description, ". No "));
      g_assert_true (gs_map_contains (map, gs_stops_get_start (scenario->stops)));
      g_assert_true (gs_map_contains (map, gs_stops_get_target (scenario->stops)));
      g_assert_cmpstr (gs_palette_get (map->terrains, map->ground)->name, ==, "Clear");
      g_assert_cmpuint (gs_palette_find_cost (map->terrains, GS_WHOLE (1)), ==, map->ground);
      g_assert_cmpuint (gs_palette_find_name (map->terrains, "Blocked"), >, 0);
    }
}

static void
test_skirmish_is_the_default (void)
{
  g_autoptr (GPtrArray) presets = gs_presets_load (NULL);
  g_autoptr (GsScenario) plain = gs_scenario_new ();
  const GsPreset *skirmish = g_ptr_array_index (presets, 0);

  g_assert_cmpstr (skirmish->name, ==, "Skirmish");
  g_assert_true (gs_scenario_same_rules (skirmish->scenario, plain));
  g_assert_true (gs_stops_equal (skirmish->scenario->stops, plain->stops));
}

static void
test_band_names (void)
{
  g_autoptr (GPtrArray) presets = gs_presets_load (NULL);

  g_assert_cmpstr (
      gs_bands_get_name (gs_presets_find (presets, "dnd5e", NULL)->scenario->map->bands, 0), ==,
      "Normal");
  g_assert_cmpstr (
      gs_bands_get_name (gs_presets_find (presets, "gurps", NULL)->scenario->map->bands, 10), ==,
      "-10");
  g_assert_cmpstr (
      gs_bands_get_name (gs_presets_find (presets, "traveller", NULL)->scenario->map->bands, 1), ==,
      "Jump-2");
}

static void
test_unknown_id (void)
{
  g_autoptr (GPtrArray) presets = gs_presets_load (NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (gs_presets_find (presets, "chess", &error));
  g_assert_error (error, GS_ERROR, GS_ERROR_VALUE);
  g_assert_nonnull (strstr (error->message, "skirmish, battle-mat"));
}

static char *
save (const char *name, const char *movement)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();

  gs_layer_set (scenario->map->cells, (GsCell){ 1, 1 }, 1);
  g_assert_true (gs_scenario_set_option (scenario, "movement", movement, NULL));
  return gs_preset_save (name, scenario, NULL);
}

static void
test_save_rename_delete (void)
{
  g_autofree char *first = save ("Höhlen & ../Drachen", "7");
  g_autofree char *again = save (" höhlen & ../drachen ", "9");
  g_autofree char *other = save ("Skirmish", "3");
  g_autoptr (GPtrArray) saved = gs_presets_load (NULL);
  const GsPreset *preset = gs_presets_find (saved, first, NULL);

  g_assert_cmpstr (first, ==, "hohlen-drachen");
  g_assert_cmpstr (again, ==, first);
  g_assert_cmpstr (other, ==, "skirmish-2");
  g_assert_null (save (" ", "3"));
  g_assert_cmpuint (saved->len, ==, N_BUILT_IN + 2);
  g_assert_true (preset->is_users_own);
  g_assert_false (gs_map_has_artwork (preset->scenario->map));
  assert_value (preset->scenario, "movement", "9");

  g_assert_false (gs_preset_rename (preset, "skirmish", NULL));
  g_assert_true (gs_preset_rename (preset, "Caves", NULL));
  g_assert_true (gs_preset_delete (gs_presets_find (saved, other, NULL), NULL));

  g_autoptr (GPtrArray) changed = gs_presets_load (NULL);

  g_assert_cmpuint (changed->len, ==, N_BUILT_IN + 1);
  g_assert_cmpstr (gs_presets_find (changed, first, NULL)->name, ==, "Caves");
  g_assert_true (gs_preset_delete (preset, NULL));
}

static void
test_damaged_file (void)
{
  static const char damaged[] = "{\n\"format\": \"gridstep-preset\", \"na";
  g_autofree char *id = save ("Mine", "7");
  g_autoptr (GPtrArray) before = gs_presets_load (NULL);
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "gridstep", "presets", "mine.json", NULL);
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *contents = NULL;

  g_assert_true (g_file_set_contents (path, damaged, -1, NULL));

  g_autoptr (GPtrArray) after = gs_presets_load (problems);
  g_autofree char *second = save ("Mine", "8");

  g_assert_cmpuint (after->len, ==, N_BUILT_IN);
  g_assert_cmpuint (problems->len, ==, 1);
  g_assert_nonnull (strstr (g_ptr_array_index (problems, 0), "mine.json"));
  g_assert_nonnull (strstr (g_ptr_array_index (problems, 0), "Line 2"));
  g_assert_cmpstr (second, ==, "mine-2");
  g_assert_false (gs_preset_rename (gs_presets_find (before, id, NULL), "Other", NULL));
  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, damaged);

  g_autoptr (GPtrArray) last = gs_presets_load (NULL);

  g_assert_true (gs_preset_delete (gs_presets_find (last, second, NULL), NULL));
  g_assert_no_errno (g_unlink (path));
}

static void
test_renaming_keeps_a_description (void)
{
  g_autofree char *id = save ("Sea", "3");
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "gridstep", "presets", "sea.json", NULL);

  g_assert_true (g_file_set_contents (
      path, "{\"format\": \"gridstep-preset\", \"version\": 1, \"description\": \"No wind.\"}", -1,
      NULL));

  g_autoptr (GPtrArray) before = gs_presets_load (NULL);

  g_assert_true (gs_preset_rename (gs_presets_find (before, id, NULL), "Voyage", NULL));

  g_autoptr (GPtrArray) after = gs_presets_load (NULL);

  g_assert_cmpstr (gs_presets_find (after, id, NULL)->description, ==, "No wind.");
  g_assert_no_errno (g_unlink (path));
}

static void
test_saving_leaves_out_the_notice (void)
{
  g_autofree char *id = save ("Sea", "3");
  g_autoptr (GFile) file = gs_preset_get_file (id);

  g_assert_true (g_file_set_contents (g_file_peek_path (file),
                                      "{\"format\": \"gridstep-preset\", \"version\": 1, "
                                      "\"name\": \"Sea\", \"description\": \"Caf\xe9.\"}",
                                      -1, NULL));

  g_autoptr (GPtrArray) before = gs_presets_load (NULL);

  g_assert_true (g_str_has_prefix (gs_presets_find (before, id, NULL)->description, "Café. "));
  g_free (save ("Sea", "4"));

  g_autoptr (GPtrArray) after = gs_presets_load (NULL);

  g_assert_cmpstr (gs_presets_find (after, id, NULL)->description, ==, "Café.");
  g_assert_true (g_file_delete (file, NULL, NULL));
}

int
main (int argc, char **argv)
{
  g_autofree char *home = gs_scratch_home_new ("XDG_DATA_HOME");

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/presets/built-in-values", test_built_in_values);
  g_test_add_func ("/presets/skirmish-is-the-default", test_skirmish_is_the_default);
  g_test_add_func ("/presets/band-names", test_band_names);
  g_test_add_func ("/presets/unknown-id", test_unknown_id);
  g_test_add_func ("/presets/save-rename-delete", test_save_rename_delete);
  g_test_add_func ("/presets/damaged-file", test_damaged_file);
  g_test_add_func ("/presets/renaming-keeps-a-description", test_renaming_keeps_a_description);
  g_test_add_func ("/presets/saving-leaves-out-the-notice", test_saving_leaves_out_the_notice);
  return gs_scratch_home_run_tests (home, "presets");
}
