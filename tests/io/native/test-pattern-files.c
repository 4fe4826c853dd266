#include "scratch-home.h"

#include "core/map/adopt.h"
#include "core/map/map-compare.h"
#include "core/points/pattern.h"
#include "core/points/point-input.h"
#include "io/native/map-json.h"
#include "io/native/pattern-presets.h"

#include <glib/gstdio.h>
#include <string.h>

static char *
write_text (const GsScenario *scenario)
{
  g_autoptr (GBytes) json = gs_scenario_to_json (scenario);

  return g_strndup (g_bytes_get_data (json, NULL), g_bytes_get_size (json));
}

static GsScenario *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) json = g_bytes_new (text, strlen (text));

  return gs_scenario_from_json (json, error);
}

static void
test_random_edits_come_back (void)
{
  static const char *const texts[] = { "1/3",    "7",        "2.5 in", "0",   "",         "-30",
                                       "40x1/7", "1, -2.25", "true",   "red", "hairline", "cm" };
  g_autoptr (GRand) dice = g_rand_new_with_seed (18);
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  g_autofree char *plain = write_text (scenario);

  g_assert_nonnull (strstr (plain, "\"version\": 3"));
  g_assert_null (strstr (plain, "pattern"));
  for (int i = 0; i < 600; i++)
    {
      const GsSetting *setting =
          &gs_point_settings[g_rand_int (dice) % gs_settings_count (gs_point_settings)];
      gsize n_choices = 0;

      while (setting->choices != NULL && setting->choices[n_choices].word != NULL)
        n_choices++;
      gs_setting_set (setting, &scenario->pattern,
                      n_choices > 0 ? setting->choices[g_rand_int (dice) % n_choices].word
                                    : texts[g_rand_int (dice) % G_N_ELEMENTS (texts)],
                      NULL);

      g_autoptr (GError) error = NULL;
      g_autofree char *text = write_text (scenario);
      g_autoptr (GsScenario) again = read_text (text, &error);

      g_assert_no_error (error);
      g_assert_true (gs_scenario_equal (scenario, again));
      g_assert_true (gs_point_grid_is_default (&scenario->pattern)
                     == (strstr (text, "\"pattern\"") == NULL));
    }
}

static void
test_bad_members_are_named (void)
{
  static const char *const cases[][2] = {
    { "{\"gap\": -1}", "pattern: gap: *" },
    { "{\"gaps\": 1}", "pattern: *gaps*" },
    { "{\"grid\": \"square\", \"shape\": \"hexagon\"}", "pattern: shape: *" },
    { "[]", "pattern: *" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *text = g_strdup_printf (
          "{\"format\": \"gridstep\", \"version\": 2, \"pattern\": %s}", cases[i][0]);

      g_assert_null (read_text (text, &error));
      if (!g_pattern_match_simple (cases[i][1], error->message))
        g_test_fail_printf ("%s gave: %s", cases[i][0], error->message);
    }
}

static void
test_another_game_keeps_the_pattern (void)
{
  g_autoptr (GsScenario) own = gs_scenario_new ();
  g_autoptr (GsScenario) game = gs_scenario_new ();

  own->pattern.gap = 2;

  g_autoptr (GsScenario) adopted = gs_scenario_adopt_rules (own, NULL, game, NULL);

  g_assert_cmpfloat (adopted->pattern.gap, ==, 2);
}

static void
test_presets (void)
{
  static const gint64 counts[] = { 72, 97, 81, 159, 61, 1728, 72 };
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *damaged =
      g_build_filename (g_get_user_data_dir (), "gridstep", "patterns", "Bad.gridstep", NULL);
  GsPointGrid own;

  gs_point_grid_init (&own);
  own.hole = 3;

  g_autoptr (GFile) file = gs_pattern_preset_choose_file ("1/8 in holes");

  g_assert_true (gs_pattern_preset_save (file, &own, NULL));
  g_assert_true (g_file_set_contents (damaged, "{", -1, NULL));

  g_autoptr (GPtrArray) presets = gs_pattern_presets_load (problems);

  g_assert_cmpuint (problems->len, ==, 1);
  g_assert_cmpuint (presets->len, ==, G_N_ELEMENTS (counts));
  for (guint i = 0; i < presets->len; i++)
    {
      const GsPatternPreset *preset = g_ptr_array_index (presets, i);
      g_autoptr (GsPattern) pattern = gs_pattern_new (&preset->pattern, NULL, NULL);

      g_assert_cmpint (pattern->n_sites, ==, counts[i]);
      g_assert_true ((preset->file != NULL) == gs_point_grid_equal (&preset->pattern, &own));
      if (preset->file != NULL)
        g_assert_true (g_file_delete (preset->file, NULL, NULL));
    }
  g_remove (damaged);
}

int
main (int argc, char **argv)
{
  g_autofree char *home = gs_scratch_home_new ("XDG_DATA_HOME");

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pattern-files/random-edits-come-back", test_random_edits_come_back);
  g_test_add_func ("/pattern-files/bad-members-are-named", test_bad_members_are_named);
  g_test_add_func ("/pattern-files/another-game-keeps-the-pattern",
                   test_another_game_keeps_the_pattern);
  g_test_add_func ("/pattern-files/presets", test_presets);
  return gs_scratch_home_run_tests (home, "patterns");
}
