/* What is avoided, the facings and the multiples of a pace, as the map and its preset change. */
#include "core/map/adopt.h"
#include "core/map/option.h"
#include "core/map/pace-edits.h"
#include "core/map/place-edit.h"
#include "io/native/map-json.h"

#include <string.h>

#define TERRAINS                                                                                   \
  "'terrains': [{'name': 'Clear'}, {'name': 'Marsh'}, {'name': 'Red zone'},"                       \
  "             {'name': 'Red zone + No fuel'}]"
#define PACES "'paces': [{'name': 'Walk', 'points': 5}, {'name': 'Run', 'times': 1.5}]"
#define OGRE "'names': [{'cell': '2,2', 'name': 'Ogre', 'team': 'Red', 'size': 2, 'facing': 'ne'}]"

static GsScenario *
load (const char *members)
{
  g_autofree char *text = g_strdup_printf ("{'format': 'gridstep', 'version': 3, %s}", members);
  g_autoptr (GError) error = NULL;
  GsScenario *scenario = gs_scenario_from_json_text (g_strdelimit (text, "'", '"'), &error);

  g_assert_no_error (error);
  return scenario;
}

static void
set (GsScenario *scenario, const char *key, const char *text)
{
  g_assert_true (gs_scenario_set_option (scenario, key, text, NULL));
}

static void
assert_option (const GsScenario *scenario, const char *key, const char *expected)
{
  g_autofree char *text = gs_scenario_get_option (scenario, key);

  g_assert_cmpstr (text, ==, expected);
}

static void
rename_terrain (GsScenario *scenario, guint16 id, const char *name)
{
  g_autoptr (GsMap) map = gs_map_copy (scenario->map);
  GsTerrain entry = *gs_palette_get (map->terrains, id);

  entry.name = name;
  gs_palette_set (map->terrains, id, &entry);
  gs_scenario_set_map (scenario, map);
}

static void
test_avoid_follows_the_palette (void)
{
  g_autoptr (GsScenario) scenario = load (TERRAINS ", 'avoid': ['red zone', 'Marsh']");

  rename_terrain (scenario, 2, "Bog");
  assert_option (scenario, "avoid", "Bog,Red zone");
  rename_terrain (scenario, 3, "Forbidden");
  assert_option (scenario, "avoid", "Bog,Forbidden,Red zone");

  g_autoptr (GsMap) map = gs_map_copy (scenario->map);

  gs_map_remove_terrain (map, 2);
  gs_scenario_set_map (scenario, map);
  assert_option (scenario, "avoid", "Forbidden,Red zone");
}

static void
test_the_question_is_no_departure (void)
{
  g_autoptr (GsScenario) preset = load (TERRAINS ", 'avoid': ['Red zone']");
  g_autoptr (GsScenario) scenario = gs_scenario_copy (preset);

  set (scenario, "avoid", "Marsh");
  set (scenario, "facing", "e");
  g_assert_true (gs_scenario_follows_rules (scenario, preset));
  gs_layer_set (scenario->map->cells, (GsCell){ 1, 1 }, 2);
  g_assert_true (gs_scenario_follows_rules (scenario, preset));
  set (scenario, "facing-cost", "1");
  g_assert_false (gs_scenario_follows_rules (scenario, preset));
}

static void
test_a_change_of_preset (void)
{
  g_autoptr (GsScenario) origin = load (TERRAINS ", 'avoid': ['Red zone']");
  g_autoptr (GsScenario) preset =
      load ("'options': {'grid': 'square', 'diagonals': 'none'}, 'avoid': ['No fuel'], " TERRAINS);
  g_autoptr (GsScenario) scenario = load ("'options': {'facing': 'sw'}, " TERRAINS ", " OGRE);

  set (scenario, "avoid", "Red zone, Marsh");

  g_autoptr (GsScenario) adopted = gs_scenario_adopt_rules (scenario, origin, preset, NULL);
  GsCell ogre;

  assert_option (adopted, "avoid", "Marsh,No fuel");
  assert_option (adopted, "facing", "s");
  g_assert_cmpuint (gs_places_find (adopted->map->places, "Ogre", &ogre), ==, 1);
  g_assert_cmpint (gs_scenario_get_facing (adopted, ogre), ==, GS_FACING_N);
}

static void
test_a_preset_holds_no_facing (void)
{
  g_autoptr (GsScenario) scenario =
      load ("'options': {'facing': 'e'}, 'avoid': ['Marsh'], " TERRAINS);
  g_autoptr (GBytes) json = gs_scenario_to_preset_json (scenario, "Own", NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (json, NULL), g_bytes_get_size (json));

  g_assert_null (strstr (text, "\"facing\""));
  g_assert_nonnull (strstr (text, "\"avoid\": [\"Marsh\"]"));
}

static void
test_turning_a_piece (void)
{
  g_autoptr (GsScenario) scenario = load ("'options': {'grid': 'square'}, " OGRE);
  GsPlaceEdit edit = { scenario, { 2, 2 } };
  g_autoptr (GError) error = NULL;

  gs_scenario_set_facing (scenario, (GsCell){ 3, 3 }, GS_FACING_W);
  g_assert_cmpint (gs_place_edit_get (&edit)->facing, ==, GS_FACING_W);
  assert_option (scenario, "facing", "any");

  set (scenario, "diagonals", "none");
  g_assert_false (gs_settings_set (gs_place_edit_get_settings (), &edit, "facing", "se", &error));
  g_assert_cmpstr (error->message, ==, "This grid has no facing “se”: use one of n, e, s, w");
  g_assert_cmpint (gs_place_edit_get (&edit)->facing, ==, GS_FACING_W);
}

static void
test_a_multiple_keeps_its_points (void)
{
  const GsSetting times = gs_pace_field_setting (gs_settings_find (gs_pace_fields, "times"));
  g_autoptr (GsScenario) origin = load ("'paces': [{'name': 'Walk', 'points': 5}]");
  g_autoptr (GsScenario) preset = load ("'paces': [{'name': 'Sail', 'points': 20}]");
  g_autoptr (GsScenario) removed = load (PACES);
  g_autoptr (GsScenario) unlinked = load (PACES ", 'pace': 'Run'");
  g_autoptr (GsScenario) adopted = gs_scenario_adopt_rules (removed, origin, preset, NULL);

  set (adopted, "pace", "Run");
  assert_option (adopted, "movement", "8");

  g_assert_false (gs_setting_applies (&times, removed));
  gs_scenario_remove_pace (removed);
  assert_option (removed, "movement", "8");

  g_assert_true (gs_setting_set (&times, unlinked, "0", NULL));
  assert_option (unlinked, "movement", "8");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/move-settings/avoid-follows-the-palette", test_avoid_follows_the_palette);
  g_test_add_func ("/move-settings/the-question-is-no-departure",
                   test_the_question_is_no_departure);
  g_test_add_func ("/move-settings/a-change-of-preset", test_a_change_of_preset);
  g_test_add_func ("/move-settings/a-preset-holds-no-facing", test_a_preset_holds_no_facing);
  g_test_add_func ("/move-settings/turning-a-piece", test_turning_a_piece);
  g_test_add_func ("/move-settings/a-multiple-keeps-its-points", test_a_multiple_keeps_its_points);
  return g_test_run ();
}
