#include "maps.h"

#include "core/map/adopt.h"
#include "core/map/doors.h"
#include "core/map/map-compare.h"
#include "io/native/map-json.h"

#include <string.h>

static const GsCell origin = { 0, 0 };

static GsScenario *
scenario_new_with (const GsTerrain *feature)
{
  GsScenario *scenario = scenario_new ("grid=square");

  gs_map_set_edge (scenario->map, origin, 0,
                   gs_palette_add (scenario->map->features, feature, NULL));
  return scenario;
}

static const GsTerrain *
get_feature (const GsScenario *scenario)
{
  return gs_palette_get (scenario->map->features, gs_map_get_edge (scenario->map, origin, 0));
}

/* Returns the version of the file. */
static int
save_and_open (const GsScenario *scenario)
{
  g_autoptr (GBytes) file = gs_scenario_to_json (scenario);
  g_autoptr (GsScenario) opened = gs_scenario_from_json (file, NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (file, NULL), g_bytes_get_size (file));

  g_assert_true (gs_scenario_equal (opened, scenario));
  return g_ascii_digit_value (strstr (text, "\"version\": ")[strlen ("\"version\": ")]);
}

static void
test_files_say_only_what_the_name_does_not (void)
{
  static const struct
  {
    const char *name;
    gboolean is_door;
    int version;
    gboolean is_secret;
  } cases[] = {
    { "Door", TRUE, 1 },       { "Secret doors", TRUE, 1, TRUE }, { "Door", FALSE, 2 },
    { "Hatch", TRUE, 2 },      { "Outdoor fence", FALSE, 1 },     { "Secret doors", TRUE, 3 },
    { "Door", TRUE, 3, TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GsScenario) scenario = scenario_new_with (
          &(GsTerrain){ cases[i].name, 0, GS_WHOLE (0), TRUE, .is_door = cases[i].is_door,
                        .is_secret = cases[i].is_secret });

      g_assert_cmpint (save_and_open (scenario), ==, cases[i].version);
    }
}

static void
test_an_open_door_has_no_effect (void)
{
  g_autoptr (GsScenario) shut =
      scenario_new_with (&(GsTerrain){ "Door", 0, GS_WHOLE (2), TRUE, TRUE, .is_door = TRUE });
  g_autoptr (GsScenario) scenario = gs_scenario_copy (shut);

  g_assert_true (gs_map_toggle_door (scenario->map, origin, 0, NULL));
  g_assert_true (gs_terrain_same_effect (get_feature (scenario),
                                         &(GsTerrain){ .cost = GS_WHOLE (0), .is_open = TRUE }));
  g_assert_cmpint (save_and_open (scenario), ==, 2);
  g_assert_true (gs_map_toggle_door (scenario->map, origin, 0, NULL));
  g_assert_true (gs_scenario_equal (scenario, shut));
}

static void
test_it_shuts_after_a_new_name_and_a_new_preset (void)
{
  GsTerrain door = { "Door", 0, GS_WHOLE (0), TRUE, TRUE, .is_door = TRUE };
  g_autoptr (GsScenario) scenario = scenario_new_with (&door);
  g_autoptr (GsScenario) preset = scenario_new ("grid=square");

  g_assert_true (gs_map_toggle_door (scenario->map, origin, 0, NULL));

  g_autoptr (GsMap) edited = gs_map_copy (scenario->map);

  door.name = "Hatch";
  gs_palette_set (edited->features, gs_palette_find_name (edited->features, "Door"), &door);
  gs_scenario_set_map (scenario, edited);
  g_assert_cmpstr (get_feature (scenario)->name, ==, "Hatch (open)");

  g_autoptr (GsScenario) adopted = gs_scenario_adopt_rules (scenario, scenario, preset, NULL);

  g_assert_true (gs_map_toggle_door (adopted->map, origin, 0, NULL));
  g_assert_true (gs_terrain_same_effect (get_feature (adopted), &door));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/doors/files", test_files_say_only_what_the_name_does_not);
  g_test_add_func ("/doors/open", test_an_open_door_has_no_effect);
  g_test_add_func ("/doors/renamed-and-adopted", test_it_shuts_after_a_new_name_and_a_new_preset);
  return g_test_run ();
}
