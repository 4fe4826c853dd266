/* One of the user's own is a .gridstep file that is named like it. */
#include "config.h"

#include "io/native/pattern-presets.h"

#include "core/points/point-input.h"
#include "io/base/safe-file.h"
#include "io/native/map-json.h"

#include <glib/gi18n.h>

#define ENDING ".gridstep"

static const struct
{
  const char *name;
  const char *options; /* keys and their values, in the order of the settings */
} built_in[] = {
  { N_ ("Plain Grid"), "" },
  { N_ ("Honeycomb Vent"), "list outlines shape circle across-flats 8 extent 120 margin 3 gap 2 "
                           "decimals 3 line-width hairline" },
  { N_ ("Perforated Sheet"),
    "grid triangle shape rectangle side 8 extent 100x60 margin 2 hole 5 anchor corner "
    "decimals 3 line-width hairline" },
  { N_ ("Planting Plan"), "grid triangle shape rectangle unit m side 4 extent 60x40 margin 2 "
                          "anchor corner decimals 2 numbered true" },
  { N_ ("Game Board"), "list outlines shape hexagon across-flats 20 rings 4 decimals 3" },
  { N_ ("Graph Paper"), "grid square list outlines shape cells columns 36 rows 48 side 5 decimals "
                        "1 line-width 0.15 line-colour #6a9fd4 border-colour #6a9fd4" },
};

static void
preset_free (gpointer data)
{
  GsPatternPreset *self = data;

  g_free (self->name);
  g_clear_object (&self->file);
  g_free (self);
}

static GsPatternPreset *
built_in_new (const char *name, const char *options)
{
  GsPatternPreset *self = g_new0 (GsPatternPreset, 1);
  g_auto (GStrv) words = g_strsplit (options, " ", -1);

  self->name = g_strdup (_ (name));
  gs_point_grid_init (&self->pattern);
  for (char **word = words; *word != NULL; word += 2)
    if (!gs_settings_set (gs_point_settings, &self->pattern, word[0], word[1], NULL))
      g_error ("The built-in pattern %s has a bad %s", name, word[0]);
  return self;
}

static char *
get_users_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "gridstep", "patterns", NULL);
}

static void
load_users_own (GPtrArray *presets, GFile *file, GPtrArray *problems)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) json = gs_file_read (file, NULL, &error);
  g_autoptr (GsScenario) scenario = json != NULL ? gs_scenario_from_json (json, &error) : NULL;
  g_autofree char *name = gs_file_to_title (file);

  if (scenario == NULL)
    {
      g_ptr_array_add (
          problems, g_strdup_printf (_ ("The preset “%s” was skipped. %s"), name, error->message));
      return;
    }

  const GsPatternPreset preset = { g_steal_pointer (&name), g_object_ref (file),
                                   scenario->pattern };

  g_ptr_array_add (presets, g_memdup2 (&preset, sizeof preset));
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(const GsPatternPreset *const *) a)->name,
                         (*(const GsPatternPreset *const *) b)->name);
}

GPtrArray *
gs_pattern_presets_load (GPtrArray *problems)
{
  g_return_val_if_fail (problems != NULL, NULL);

  GPtrArray *presets = g_ptr_array_new_with_free_func (preset_free);
  g_autofree char *folder = get_users_folder ();
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name = NULL;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (g_str_has_suffix (name, ENDING))
      {
        g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);

        load_users_own (presets, file, problems);
      }
  g_ptr_array_sort (presets, compare_names);
  for (int i = 0; i < (int) G_N_ELEMENTS (built_in); i++)
    g_ptr_array_insert (presets, i, built_in_new (built_in[i].name, built_in[i].options));
  return presets;
}

GFile *
gs_pattern_preset_choose_file (const char *name)
{
  g_return_val_if_fail (name != NULL, NULL);

  g_autofree char *folder = get_users_folder ();
  g_autoptr (GString) file_name = g_string_new (name);

  /* A fraction slash looks the same, and a file's name may hold it. */
  g_string_replace (file_name, "/", "⁄", 0);
  g_string_append (file_name, ENDING);
  return g_file_new_build_filename (folder, file_name->str, NULL);
}

gboolean
gs_pattern_preset_save (GFile *file, const GsPointGrid *pattern, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file) && pattern != NULL, FALSE);

  g_autofree char *folder = get_users_folder ();
  g_autoptr (GsScenario) scenario = gs_scenario_new ();

  scenario->pattern = *pattern;

  g_autoptr (GBytes) json = gs_scenario_to_json (scenario);

  g_mkdir_with_parents (folder, 0700);
  return gs_file_write_bytes (file, json, NULL, error);
}
