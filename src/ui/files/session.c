#include "ui/files/session.h"

#include "core/points/point-input.h"
#include "io/map-file.h"
#include "io/native/map-json.h"
#include "ui/files/opener.h"
#include "ui/files/saver.h"
#include "ui/widgets/memory.h"

#include <glib/gstdio.h>
#include <string.h>

#define DELAY_MS 400
#define PATTERN_KEY "coordinates-inputs"
#define IMPORT_KEY "last-import"
#define PRIVATE_FOLDER_MODE 0700

typedef struct
{
  GsScenario *scenario;
  char *path;
} ImportCopy;

/* Takes @json. */
static void
store_json (const char *key, GBytes *json)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (json, NULL), g_bytes_get_size (json));

  g_settings_set_string (gs_get_settings (), key, text);
  g_bytes_unref (json);
}

static GBytes *
recall_json (const char *key)
{
  char *text = g_settings_get_string (gs_get_settings (), key);

  return g_bytes_new_take (text, strlen (text));
}

static void
store_draft (const GsScenario *scenario)
{
  store_json ("last-map", gs_scenario_to_json (scenario));
}

/* Version 1 kept the Coordinates page in a setting of its own. That moves into the draft. */
static void
adopt_stored_pattern (GsScenario *scenario)
{
  g_autofree char *typed_size = gs_recall (PATTERN_KEY, "typed-size", "side");
  GsPointGrid pattern;

  gs_point_grid_init (&pattern);
  for (const GsSetting *setting = gs_point_settings; setting->key != NULL; setting++)
    {
      g_autofree char *text = gs_recall (PATTERN_KEY, setting->key, "");
      const gboolean is_size = setting->offset == offsetof (GsPointGrid, size);

      if (*text != '\0' && (!is_size || g_str_equal (setting->key, typed_size)))
        gs_setting_set (setting, &pattern, text, NULL);
    }
  if (gs_point_grid_is_default (&pattern))
    return;
  scenario->pattern = pattern;
  store_draft (scenario);
  g_settings_set_boolean (gs_get_settings (), "last-map-unsaved", TRUE);
  g_settings_reset (gs_get_settings (), PATTERN_KEY);
}

GsDocument *
gs_session_create_document (void)
{
  g_autoptr (GBytes) json = recall_json ("last-map");
  g_autoptr (GsScenario) scenario =
      g_bytes_get_size (json) > 0 ? gs_scenario_from_json (json, NULL) : NULL;

  if (scenario == NULL)
    {
      scenario = gs_scenario_new ();
      gs_scenario_set_preset (scenario, "skirmish");
    }
  adopt_stored_pattern (scenario);
  return gs_document_new (scenario);
}

static void
store_unpainted_map (GsFiles *self)
{
  GSettings *settings = gs_get_settings ();
  const gboolean is_draft = gs_document_is_draft (self->document);

  if (is_draft)
    store_draft (gs_document_get_committed (self->document));
  if (is_draft || self->session.answers_for_last_map)
    g_settings_set_boolean (settings, "last-map-unsaved",
                            is_draft && gs_document_differs_from_saved (self->document));
  self->session.answers_for_last_map = is_draft;
}

/* With a NULL @name, of the folder. */
static char *
build_import_path (const char *name)
{
  return g_build_filename (g_get_user_state_dir (), "gridstep", "imports", name, NULL);
}

static char *
recall_import_name (void)
{
  char *name = NULL;

  g_settings_get (gs_get_settings (), IMPORT_KEY, "(ssas)", &name, NULL, NULL);
  return name;
}

static void
discard_import (const char *name)
{
  g_autofree char *path = build_import_path (name);

  g_unlink (path);
}

static void
drop_import (GsFiles *self)
{
  if (self->session.import != NULL)
    discard_import (self->session.import);
  g_clear_pointer (&self->session.import, g_free);
}

static void
import_copy_clear (gpointer data)
{
  const ImportCopy *copy = data;

  gs_scenario_free (copy->scenario);
  g_free (copy->path);
}

/* A failure loses nothing, as the original is still there and among the recent files. */
static void
write_import (gpointer data, GCancellable *cancellable, GError **error)
{
  const ImportCopy *copy = data;
  g_autofree char *folder = build_import_path (NULL);
  g_autoptr (GFile) file = g_file_new_for_path (copy->path);

  g_mkdir_with_parents (folder, PRIVATE_FOLDER_MODE);
  gs_map_save_native (copy->scenario, file, NULL, NULL);
}

/* Like a file, it comes back as it was opened: later edits are saved, or discarded. */
static void
store_import (GsFiles *self, gboolean is_import)
{
  static const GsJobType job = { sizeof (ImportCopy), write_import, NULL, import_copy_clear };
  const char *title = gs_document_get_title (self->document);
  g_auto (GStrv) sources = gs_document_list_source_uris (self->document);

  if (!is_import)
    drop_import (self);
  else if (self->session.import == NULL && !gs_document_is_modified (self->document))
    {
      self->session.import = g_uuid_string_random ();

      const ImportCopy copy = { gs_scenario_copy (gs_document_get_committed (self->document)),
                                build_import_path (self->session.import) };

      gs_job_run_to_end (&job, &copy, NULL);
    }
  if (self->session.import != NULL)
    g_settings_set (gs_get_settings (), IMPORT_KEY, "(ss^as)", self->session.import,
                    title != NULL ? title : "", sources);
  else
    g_settings_reset (gs_get_settings (), IMPORT_KEY);
}

void
gs_session_store (GsFiles *self)
{
  g_clear_handle_id (&self->session.timer, g_source_remove);
  if (self->is_resuming)
    return;

  GSettings *settings = gs_get_settings ();
  const GsScenario *scenario = gs_document_get_committed (self->document);
  GFile *file = gs_document_get_file (self->document);
  const GsExample *example = file == NULL ? self->example : NULL;
  const gboolean is_draft = gs_document_is_draft (self->document);

  store_import (self, file == NULL && example == NULL && !is_draft);

  const gboolean comes_back =
      file != NULL || example != NULL || is_draft || self->session.import != NULL;
  const gboolean keeps_view = comes_back && !gs_canvas_is_fitted (self->canvas);
  const GsViewport *view = gs_canvas_get_viewport (self->canvas);
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : g_strdup ("");

  store_unpainted_map (self);
  g_settings_set_string (settings, "last-file", uri);
  g_settings_set_string (settings, "last-example", example != NULL && !is_draft ? example->id : "");
  g_settings_set_value (settings, "last-markers",
                        g_variant_new_fixed_array (G_VARIANT_TYPE ("(xx)"), scenario->stops->data,
                                                   scenario->stops->len, sizeof (GsCell)));
  store_json ("last-overlays", gs_scenario_overlays_to_json (scenario));
  g_settings_set (settings, "last-view", "m(ddd)", keeps_view, view->centre.x, view->centre.y,
                  view->scale);
}

static void
on_changed (GsFiles *self)
{
  if (self->session.timer == 0)
    self->session.timer = g_timeout_add_once (DELAY_MS, (GSourceOnceFunc) gs_session_store, self);
}

/* The file may have been changed since. If the markers no longer fit it, it keeps its own. */
static gboolean
restore_markers (GsFiles *self)
{
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_document_get_committed (self->document));
  g_autoptr (GVariant) markers = g_settings_get_value (gs_get_settings (), "last-markers");
  gsize count = 0;
  const GsCell *cells = g_variant_get_fixed_array (markers, &count, sizeof (GsCell));

  gs_stops_clear_waypoints (scenario->stops);
  for (gsize i = 0; i < count; i++)
    {
      if (!gs_map_contains (scenario->map, cells[i]))
        return FALSE;
      if (i == 0)
        gs_stops_set_start (scenario->stops, cells[i]);
      else if (i == count - 1)
        gs_stops_set_target (scenario->stops, cells[i]);
      else if (!gs_stops_add_waypoint (scenario->stops, cells[i], NULL))
        return FALSE;
    }
  gs_document_commit (self->document, scenario, NULL);
  return TRUE;
}

static void
restore_view (GsFiles *self)
{
  GsViewport view = *gs_canvas_get_viewport (self->canvas);
  gboolean has_view = FALSE;

  g_settings_get (gs_get_settings (), "last-view", "m(ddd)", &has_view, &view.centre.x,
                  &view.centre.y, &view.scale);
  if (has_view)
    gs_canvas_set_viewport (self->canvas, &view);
  else
    gs_canvas_fit (self->canvas);
}

static void
restore_question (GsFiles *self)
{
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_document_get_committed (self->document));
  g_autoptr (GBytes) json = recall_json ("last-overlays");

  if (gs_scenario_read_overlays (scenario, json, NULL))
    gs_document_set_overlays (self->document, &scenario->overlays);
  if (restore_markers (self))
    restore_view (self);
}

/* Once the copy of an import is open, makes it the import again, with no file. */
static void
restore_import (GsFiles *self)
{
  GsDocument *document = self->document;
  g_autofree char *title = NULL;
  g_auto (GStrv) sources = NULL;

  self->session.import = g_file_get_basename (gs_document_get_file (document));
  g_settings_get (gs_get_settings (), IMPORT_KEY, "(ss^as)", NULL, &title, &sources);
  gs_document_set_saved (document, gs_document_get_committed (document), NULL,
                         *title != '\0' ? title : NULL);
  for (gsize i = 0; sources[i] != NULL; i++)
    {
      g_autoptr (GFile) source = g_file_new_for_uri (sources[i]);

      gs_document_add_source (document, source);
    }
  restore_question (self);
}

static void
recall_whether_saved (GsFiles *self)
{
  self->session.answers_for_last_map = TRUE;
  if (g_settings_get_boolean (gs_get_settings (), "last-map-unsaved"))
    gs_document_set_saved (self->document, NULL, NULL, NULL);
  g_clear_handle_id (&self->session.timer, g_source_remove);
}

void
gs_session_pass_over (GsFiles *self)
{
  const GsScenario *scenario = gs_document_get_committed (self->document);
  g_autoptr (GsBackup) backup = gs_backup_new ();

  recall_whether_saved (self);

  /* Without a backup the rules stay unsaved, so that opening asks about them. */
  if (!gs_saver_has_work (self) || gs_backup_write (backup, scenario, &(GsBackupOrigin){ 0 }, NULL))
    {
      gs_document_set_saved (self->document, scenario, NULL, NULL);
      g_clear_handle_id (&self->session.timer, g_source_remove);
      g_settings_set_boolean (gs_get_settings (), "last-map-unsaved", FALSE);
    }
}

void
gs_session_resume (GsFiles *self)
{
  g_autofree char *uri = g_settings_get_string (gs_get_settings (), "last-file");
  g_autofree char *id = g_settings_get_string (gs_get_settings (), "last-example");
  g_autoptr (GFile) file = *uri != '\0' ? g_file_new_for_uri (uri) : NULL;
  const GsExample *example = file == NULL ? gs_example_find (id) : NULL;
  g_autofree char *name = recall_import_name ();
  g_autofree char *path = build_import_path (name);
  g_autoptr (GFile) import =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_file_new_for_path (path) : NULL;

  if (file == NULL && example == NULL && import == NULL)
    {
      recall_whether_saved (self);
      restore_view (self);
      return;
    }
  gs_session_pass_over (self);
  if (import != NULL)
    gs_opener_resume (self, import, NULL, restore_import);
  else
    gs_opener_resume (self, file, example, restore_question);
}

void
gs_session_start (GsFiles *self)
{
  g_signal_connect_swapped (self->document, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->document, "replaced", G_CALLBACK (drop_import), self);
}

void
gs_session_discard_old_imports (void)
{
  g_autofree char *folder = build_import_path (NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  g_autofree char *last = recall_import_name ();
  const char *name = NULL;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (!g_str_equal (name, last))
      discard_import (name);
}
