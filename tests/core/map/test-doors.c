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

/* Returns the text of the file. */
static char *
save_and_open (const GsScenario *scenario)
{
  g_autoptr (GBytes) file = gs_scenario_to_json (scenario);
  g_autoptr (GsScenario) opened = gs_scenario_from_json (file, NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (file, NULL), g_bytes_get_size (file));

  g_assert_true (gs_scenario_equal (opened, scenario));
  return g_steal_pointer (&text);
}

static void
test_files_say_only_what_the_name_does_not (void)
{
  static const struct
  {
    const char *name;
    gboolean is_door;
    gboolean is_secret;
    const char *stated; /* the one member that the file needs, if any */
  } cases[] = {
    { "Door", TRUE, FALSE },           { "Secret doors", TRUE, TRUE },
    { "Door", FALSE, FALSE, "door" },  { "Hatch", TRUE, FALSE, "door" },
    { "Outdoor fence", FALSE, FALSE }, { "Secret doors", TRUE, FALSE, "secret" },
    { "Door", TRUE, TRUE, "secret" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GsScenario) scenario = scenario_new_with (
          &(GsTerrain){ cases[i].name, 0, GS_WHOLE (0), TRUE, .is_door = cases[i].is_door,
                        .is_secret = cases[i].is_secret });
      g_autofree char *text = save_and_open (scenario);

      g_assert_cmpint (strstr (text, "\"door\":") != NULL, ==,
                       g_strcmp0 (cases[i].stated, "door") == 0);
      g_assert_cmpint (strstr (text, "\"secret\":") != NULL, ==,
                       g_strcmp0 (cases[i].stated, "secret") == 0);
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
  g_free (save_and_open (scenario));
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
