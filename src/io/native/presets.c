#include "config.h"

#include "io/native/presets.h"

#include "core/base/error.h"
#include "core/base/words.h"
#include "io/base/safe-file.h"
#include "io/base/text-decode.h"
#include "io/native/map-json.h"
#include "io/native/preset-resources.h"

#include <glib/gi18n.h>
#include <string.h>

#define ENDING ".json"
#define BUILT_IN_FOLDER "/gridstep/presets/"
#define MAX_ID_LENGTH 40

/* The files in data/presets, in the order of the menu. */
static const char *const built_in_ids[] = {
  "skirmish", "battle-mat", "action-points", "hexcrawl",      "dnd5e",           "pathfinder2e",
  "gurps",    "battletech", "traveller",     "squad-wargame", "hex-and-counter", "triangles",
  NULL,
};

void
gs_preset_free (GsPreset *self)
{
  g_free (self->id);
  g_free (self->name);
  g_free (self->description);
  g_free (self->notice);
  g_clear_pointer (&self->scenario, gs_scenario_free);
  g_free (self);
}

static const char *
get_default_description (void)
{
  return _ ("A preset of your own.");
}

static GsPreset *
parse_preset (const char *id, GBytes *json, gboolean is_users_own, GError **error)
{
  g_autoptr (GsPreset) self = g_new0 (GsPreset, 1);
  g_autofree char *stored_name = NULL, *stored_description = NULL;
  GsTextReading reading;
  g_autofree char *text = gs_text_decode (json, NULL, &reading, error);

  if (text != NULL)
    self->scenario = gs_scenario_from_preset_json (text, &stored_name, &stored_description, error);
  if (self->scenario == NULL)
    return NULL;

  const char *name = stored_name != NULL ? stored_name : id;
  const char *description =
      stored_description != NULL ? stored_description : get_default_description ();

  self->id = g_strdup (id);
  self->name = g_strdup (is_users_own ? name : gs_name_to_display (name));
  self->description = g_strdup (is_users_own ? description : gs_name_to_display (description));
  self->notice = gs_text_reading_describe (&reading);
  self->is_users_own = is_users_own;
  gs_scenario_set_preset (self->scenario, id);
  return g_steal_pointer (&self);
}

GsPreset *
gs_preset_from_json (const char *id, GBytes *json, GError **error)
{
  return parse_preset (id, json, TRUE, error);
}

static GsPreset *
load_built_in (const char *id)
{
  g_autofree char *path = g_strconcat (BUILT_IN_FOLDER, id, ENDING, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) json = g_resource_lookup_data (gs_preset_get_resource (), path,
                                                    G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  GsPreset *preset = json != NULL ? parse_preset (id, json, FALSE, &error) : NULL;

  if (preset == NULL)
    g_error ("The built-in preset %s is broken: %s", id, error->message);
  return preset;
}

static char *
get_users_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "gridstep", "presets", NULL);
}

GFile *
gs_preset_get_file (const char *id)
{
  g_autofree char *folder = get_users_folder ();
  g_autofree char *name = g_strconcat (id, ENDING, NULL);

  return g_file_new_build_filename (folder, name, NULL);
}

static GsPreset *
load_users_own (const char *id, GError **error)
{
  g_autoptr (GFile) file = gs_preset_get_file (id);
  g_autoptr (GBytes) json = NULL;

  if (g_strv_contains (built_in_ids, id) || !g_utf8_validate (id, -1, NULL) || *id == '\0')
    gs_fail (error, GS_ERROR_FORMAT, _ ("The file needs another name"));
  else
    json = gs_file_read (file, NULL, error);
  return json != NULL ? gs_preset_from_json (id, json, error) : NULL;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  const GsPreset *first = *(const GsPreset *const *) a;
  const GsPreset *second = *(const GsPreset *const *) b;
  const int order = g_utf8_collate (first->name, second->name);

  return order != 0 ? order : strcmp (first->id, second->id);
}

static GPtrArray *
load_users_presets (GPtrArray *problems)
{
  GPtrArray *presets = g_ptr_array_new_with_free_func ((GDestroyNotify) gs_preset_free);
  g_autofree char *folder = get_users_folder ();
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name = NULL;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (g_str_has_suffix (name, ENDING))
      {
        g_autofree char *id = g_strndup (name, strlen (name) - strlen (ENDING));
        g_autofree char *path = g_build_filename (folder, name, NULL);
        g_autofree char *shown = g_filename_display_name (path);
        g_autoptr (GError) error = NULL;
        GsPreset *preset = load_users_own (id, &error);

        if (preset != NULL)
          g_ptr_array_add (presets, preset);
        else if (problems != NULL)
          g_ptr_array_add (problems, g_strdup_printf (_ ("The preset “%s” was skipped. %s"), shown,
                                                      error->message));
      }
  g_ptr_array_sort (presets, compare_names);
  return presets;
}

/* Only for showing: a description that is saved again must not hold it. */
static void
append_notice (gpointer data, gpointer user_data)
{
  GsPreset *preset = data;

  if (preset->notice != NULL)
    {
      g_autofree char *own = preset->description;

      preset->description = g_strchug (g_strjoin (" ", own, preset->notice, NULL));
    }
}

GPtrArray *
gs_presets_load (GPtrArray *problems)
{
  GPtrArray *presets = load_users_presets (problems);

  g_ptr_array_foreach (presets, append_notice, NULL);
  for (int i = 0; built_in_ids[i] != NULL; i++)
    g_ptr_array_insert (presets, i, load_built_in (built_in_ids[i]));
  return presets;
}

const GsPreset *
gs_presets_find (const GPtrArray *presets, const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);
  g_autofree char *wanted = g_utf8_make_valid (id, -1);

  for (guint i = 0; i < presets->len; i++)
    {
      const GsPreset *preset = g_ptr_array_index (presets, i);

      if (g_str_equal (preset->id, wanted))
        return preset;
      g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "", preset->id);
    }
  gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is not one of: %s"), wanted, ids->str);
  return NULL;
}

/* The user's own sound preset that has @name, or NULL. */
static GsPreset *
load_namesake (const char *name)
{
  g_autoptr (GPtrArray) presets = load_users_presets (NULL);

  for (guint i = 0; i < presets->len; i++)
    if (gs_name_matches (((const GsPreset *) presets->pdata[i])->name, name))
      return g_ptr_array_steal_index (presets, i);
  return NULL;
}

/* "Höhlen & Drachen" becomes "hohlen-drachen". */
static char *
name_to_id (const char *name)
{
  g_autofree char *ascii = g_str_to_ascii (name, "C");
  GString *id = g_string_new (NULL);

  for (const char *c = ascii; *c != '\0' && id->len < MAX_ID_LENGTH; c++)
    if (g_ascii_isalnum (*c))
      {
        if (id->len > 0 && !g_ascii_isalnum (c[-1]))
          g_string_append_c (id, '-');
        g_string_append_c (id, g_ascii_tolower (*c));
      }
  if (id->len == 0)
    g_string_append (id, "preset");
  return g_string_free (id, FALSE);
}

static char *
choose_free_id (const char *name)
{
  g_autofree char *stem = name_to_id (name);

  for (int number = 1;; number++)
    {
      g_autofree char *id = number == 1 ? g_strdup (stem) : g_strdup_printf ("%s-%d", stem, number);
      g_autoptr (GFile) file = gs_preset_get_file (id);

      if (!g_strv_contains (built_in_ids, id) && !g_file_query_exists (file, NULL))
        return g_steal_pointer (&id);
    }
}

static char *
tidy_name (const char *name, GError **error)
{
  g_autofree char *tidy = g_strstrip (g_utf8_make_valid (name, -1));

  if (*tidy != '\0')
    return g_steal_pointer (&tidy);
  gs_fail (error, GS_ERROR_VALUE, _ ("A name is needed"));
  return NULL;
}

/* A description that was written into the file of @before, if given, is kept. */
static gboolean
write_preset (const char *id, const char *name, const GsScenario *scenario, const GsPreset *before,
              GError **error)
{
  const gboolean is_described =
      before != NULL && !g_str_equal (before->description, get_default_description ());
  g_autofree char *folder = get_users_folder ();
  g_autoptr (GFile) file = gs_preset_get_file (id);
  g_autoptr (GBytes) json =
      gs_scenario_to_preset_json (scenario, name, is_described ? before->description : NULL);

  /* A folder that cannot be made shows as a file that cannot be written. */
  g_mkdir_with_parents (folder, 0700);
  return gs_file_write_bytes (file, json, NULL, error);
}

char *
gs_preset_save (const char *name, const GsScenario *scenario, GError **error)
{
  g_autofree char *tidy = tidy_name (name, error);

  if (tidy == NULL)
    return NULL;

  g_autoptr (GsPreset) namesake = load_namesake (tidy);
  g_autofree char *id = namesake != NULL ? g_strdup (namesake->id) : choose_free_id (tidy);

  return write_preset (id, tidy, scenario, namesake, error) ? g_steal_pointer (&id) : NULL;
}

gboolean
gs_preset_rename (const GsPreset *preset, const char *name, GError **error)
{
  g_return_val_if_fail (preset->is_users_own, FALSE);

  /* The file is read again, as it may have been changed or damaged since it was listed. */
  g_autofree char *tidy = tidy_name (name, error);
  g_autoptr (GsPreset) current = tidy != NULL ? load_users_own (preset->id, error) : NULL;

  if (current == NULL)
    return FALSE;

  g_autoptr (GsPreset) namesake = load_namesake (tidy);

  if (namesake != NULL && !g_str_equal (namesake->id, preset->id))
    return gs_fail (error, GS_ERROR_VALUE, _ ("You already have a preset named “%s”"), tidy);
  return write_preset (preset->id, tidy, current->scenario, current, error);
}

gboolean
gs_preset_delete (const GsPreset *preset, GError **error)
{
  g_return_val_if_fail (preset->is_users_own, FALSE);

  g_autoptr (GFile) file = gs_preset_get_file (preset->id);

  return g_file_delete (file, NULL, error);
}
