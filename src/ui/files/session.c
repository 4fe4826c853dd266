#include "ui/files/session.h"

#include "core/points/point-input.h"
#include "io/native/map-json.h"
#include "ui/files/last-import.h"
#include "ui/widgets/memory.h"

#include <string.h>

#define DELAY_MS 400
#define PATTERN_KEY "coordinates-inputs"

struct _GsSession
{
  GObject parent_instance;

  GsSaver *saver;
  GsOpener *opener;
  GsDocument *document; /* the saver's */
  GsCanvas *canvas;
  guint timer;
  gboolean is_resuming;
  gboolean answers_for_last_map; /* the stored one came from this window */
  char *import;                  /* the name of the copy of the import that is open, or NULL */
};

G_DEFINE_FINAL_TYPE (GsSession, gs_session, G_TYPE_OBJECT)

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
store_unpainted_map (GsSession *self)
{
  GSettings *settings = gs_get_settings ();
  const gboolean is_draft = gs_document_is_draft (self->document);

  if (is_draft)
    store_draft (gs_document_get_scenario (self->document));
  if (is_draft || self->answers_for_last_map)
    g_settings_set_boolean (settings, "last-map-unsaved",
                            is_draft && gs_document_differs_from_saved (self->document));
  self->answers_for_last_map = is_draft;
}

static GVariant *
markers_to_variant (const GsScenario *scenario)
{
  GVariantBuilder markers;

  g_variant_builder_init (&markers, G_VARIANT_TYPE ("a(xx)"));
  for (guint i = 0; i < scenario->stops->len; i++)
    {
      const GsCell cell = g_array_index (scenario->stops, GsCell, i);

      g_variant_builder_add (&markers, "(xx)", cell.column, cell.row);
    }
  return g_variant_builder_end (&markers);
}

static void
drop_import (GsSession *self)
{
  if (self->import != NULL)
    gs_last_import_discard (self->import);
  g_clear_pointer (&self->import, g_free);
}

/* Like a file, it comes back as it was opened: later edits are saved, or discarded. */
static void
store_import (GsSession *self, gboolean is_import)
{
  if (!is_import)
    drop_import (self);
  else if (self->import == NULL && !gs_document_is_modified (self->document))
    self->import = gs_last_import_keep (self->document);
  gs_last_import_store (self->import, self->document);
}

void
gs_session_store (GsSession *self)
{
  g_return_if_fail (GS_IS_SESSION (self));

  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->is_resuming)
    return;

  GSettings *settings = gs_get_settings ();
  GFile *file = gs_document_get_file (self->document);
  const GsExample *example = file == NULL ? gs_opener_get_example (self->opener) : NULL;
  const gboolean is_draft = gs_document_is_draft (self->document);

  store_import (self, file == NULL && example == NULL && !is_draft);

  const gboolean comes_back = file != NULL || example != NULL || is_draft || self->import != NULL;
  const gboolean keeps_view = comes_back && !gs_canvas_is_fitted (self->canvas);
  const GsViewport *view = gs_canvas_get_viewport (self->canvas);
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : g_strdup ("");

  store_unpainted_map (self);
  g_settings_set_string (settings, "last-file", uri);
  g_settings_set_string (settings, "last-example",
                         example != NULL && !is_draft ? gs_example_get_id (example) : "");
  g_settings_set_value (settings, "last-markers",
                        markers_to_variant (gs_document_get_scenario (self->document)));
  store_json ("last-overlays",
              gs_scenario_overlays_to_json (gs_document_get_scenario (self->document)));
  g_settings_set (settings, "last-view", "m(ddd)", keeps_view, view->centre.x, view->centre.y,
                  view->scale);
}

static void
on_timer (gpointer user_data)
{
  GsSession *self = user_data;

  self->timer = 0;
  gs_session_store (self);
}

static void
on_changed (GsSession *self)
{
  if (self->timer == 0)
    self->timer = g_timeout_add_once (DELAY_MS, on_timer, self);
}

/* The file may have been changed since. If the markers no longer fit it, it keeps its own. */
static gboolean
restore_markers (GsSession *self)
{
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_document_get_scenario (self->document));
  g_autoptr (GVariant) markers = g_settings_get_value (gs_get_settings (), "last-markers");
  const gsize count = g_variant_n_children (markers);

  gs_stops_clear_waypoints (scenario->stops);
  for (gsize i = 0; i < count; i++)
    {
      GsCell cell;

      g_variant_get_child (markers, i, "(xx)", &cell.column, &cell.row);
      if (!gs_map_contains (scenario->map, cell))
        return FALSE;
      if (i == 0)
        gs_stops_set_start (scenario->stops, cell);
      else if (i == count - 1)
        gs_stops_set_target (scenario->stops, cell);
      else if (!gs_stops_add_waypoint (scenario->stops, cell, NULL))
        return FALSE;
    }
  gs_document_commit (self->document, scenario, NULL);
  return TRUE;
}

static void
restore_overlays (GsSession *self)
{
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_document_get_scenario (self->document));
  g_autoptr (GBytes) json = recall_json ("last-overlays");

  if (gs_scenario_read_overlays (scenario, json, NULL))
    gs_document_set_overlays (self->document, &scenario->overlays);
}

static void
restore_view (GsSession *self)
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
restore_question (GsSession *self)
{
  restore_overlays (self);
  if (restore_markers (self))
    restore_view (self);
}

static void
on_reopened (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GsSession) self = user_data;

  if (gs_opener_reopen_finish (self->opener, result) && gs_saver_get_window (self->saver) != NULL)
    restore_question (self);
  self->is_resuming = FALSE;
}

static void
on_import_reopened (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GsSession) self = user_data;

  if (gs_opener_reopen_finish (self->opener, result) && gs_saver_get_window (self->saver) != NULL)
    {
      self->import = g_file_get_basename (gs_document_get_file (self->document));
      gs_last_import_restore (self->document);
      restore_question (self);
    }
  self->is_resuming = FALSE;
}

static void
recall_whether_saved (GsSession *self)
{
  self->answers_for_last_map = TRUE;
  if (g_settings_get_boolean (gs_get_settings (), "last-map-unsaved"))
    gs_document_set_saved (self->document, NULL, NULL, NULL);
  g_clear_handle_id (&self->timer, g_source_remove);
}

void
gs_session_pass_over (GsSession *self)
{
  g_return_if_fail (GS_IS_SESSION (self));

  const GsScenario *scenario = gs_document_get_scenario (self->document);
  g_autoptr (GsBackup) backup = gs_backup_new ();

  recall_whether_saved (self);

  /* Without a backup the rules stay unsaved, so that opening asks about them. */
  if (!gs_saver_has_work (self->saver)
      || gs_backup_write (backup, scenario, &(GsBackupOrigin){ 0 }, NULL))
    {
      gs_document_set_saved (self->document, scenario, NULL, NULL);
      g_clear_handle_id (&self->timer, g_source_remove);
      g_settings_set_boolean (gs_get_settings (), "last-map-unsaved", FALSE);
    }
}

void
gs_session_resume (GsSession *self)
{
  g_return_if_fail (GS_IS_SESSION (self));

  g_autofree char *uri = g_settings_get_string (gs_get_settings (), "last-file");
  g_autofree char *id = g_settings_get_string (gs_get_settings (), "last-example");
  g_autoptr (GFile) file = *uri != '\0' ? g_file_new_for_uri (uri) : NULL;
  const GsExample *example = file == NULL ? gs_example_find (id) : NULL;
  g_autoptr (GFile) import = gs_last_import_find ();

  if (file == NULL && example == NULL && import == NULL)
    {
      recall_whether_saved (self);
      restore_view (self);
      return;
    }
  gs_session_pass_over (self);
  self->is_resuming = TRUE;
  if (import != NULL)
    gs_opener_reopen (self->opener, import, NULL, on_import_reopened, g_object_ref (self));
  else
    gs_opener_reopen (self->opener, file, example, on_reopened, g_object_ref (self));
}

gboolean
gs_session_is_resuming (GsSession *self)
{
  g_return_val_if_fail (GS_IS_SESSION (self), FALSE);

  return self->is_resuming;
}

GsSession *
gs_session_new (GsSaver *saver, GsOpener *opener, GsCanvas *canvas)
{
  g_return_val_if_fail (GS_IS_SAVER (saver) && GS_IS_OPENER (opener), NULL);
  g_return_val_if_fail (GS_IS_CANVAS (canvas), NULL);

  GsSession *self = g_object_new (GS_TYPE_SESSION, NULL);

  self->saver = g_object_ref (saver);
  self->opener = g_object_ref (opener);
  self->document = gs_saver_get_document (saver);
  self->canvas = g_object_ref (canvas);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "replaced", G_CALLBACK (drop_import), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
gs_session_finalize (GObject *object)
{
  GsSession *self = GS_SESSION (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_free (self->import);
  g_object_unref (self->canvas);
  g_object_unref (self->opener);
  g_object_unref (self->saver);
  G_OBJECT_CLASS (gs_session_parent_class)->finalize (object);
}

static void
gs_session_class_init (GsSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_session_finalize;
}

static void
gs_session_init (GsSession *self)
{
}
