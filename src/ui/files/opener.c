/* A file is read before anything is asked, so that a failure changes nothing. */
#include "config.h"

#include "ui/files/opener.h"

#include "io/base/safe-file.h"
#include "io/native/presets.h"
#include "ui/files/file-dialogs.h"
#include "ui/files/recent-files.h"
#include "ui/files/saver.h"
#include "ui/import/import-dialog.h"
#include "ui/picture/picture-actions.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

typedef struct
{
  GFile *file;         /* or NULL for */
  GdkTexture *texture; /* a picture that was dropped as pixels */
  GsScenario *base;
  GsResumedFunc resumed; /* NULL if the user asked for it */
  GBytes *bytes;
  char *stamp;
  GsOpenedMap *opened;
  gboolean was_modified; /* the document, when the reading ended */
} Reading;

static void
reading_clear (gpointer data)
{
  Reading *reading = data;

  g_clear_object (&reading->file);
  g_clear_object (&reading->texture);
  gs_scenario_free (reading->base);
  g_bytes_unref (reading->bytes);
  g_free (reading->stamp);
  g_clear_pointer (&reading->opened, gs_opened_map_free);
}

/* Puts the preset that suits the file in place of the last game played. Someone who has chosen a
 * preset of their own has done so on purpose. */
static void
take_suited_preset (Reading *reading)
{
  const char *id = gs_map_choose_preset (reading->bytes, NULL);

  if (id == NULL)
    return;

  g_autoptr (GPtrArray) presets = gs_presets_load (NULL);
  const GsPreset *suited = gs_presets_find (presets, id, NULL);
  const GsPreset *present = gs_presets_find (presets, reading->base->preset, NULL);

  if (present == suited || (present != NULL && present->is_users_own))
    return;
  gs_scenario_free (reading->base);
  reading->base = gs_scenario_copy (suited->scenario);
}

static void
read_map (gpointer data, GCancellable *cancellable, GError **error)
{
  Reading *reading = data;

  if (reading->texture != NULL)
    reading->bytes = gdk_texture_save_to_png_bytes (reading->texture);
  else
    {
      /* Taken first, so that a change made while reading counts as one made later. */
      reading->stamp = gs_file_query_stamp (reading->file);
      reading->bytes = gs_file_read (reading->file, cancellable, error);
    }
  if (reading->bytes == NULL)
    return;
  take_suited_preset (reading);
  reading->opened = gs_map_read (
      &(GsMapSource){ reading->bytes, reading->file, reading->base, cancellable, .can_ask = TRUE },
      error);
}

/* Whether the question about changes was answered by saving over the very file that was read. */
static gboolean
is_outdated (GsFiles *self, const Reading *reading)
{
  GFile *own = gs_document_get_file (self->document);

  return reading->was_modified && !gs_document_is_modified (self->document) && own != NULL
         && reading->file != NULL && g_file_equal (own, reading->file);
}

static void
load_file (GsFiles *self, const Reading *reading)
{
  g_autofree char *title = gs_file_to_title (reading->file);

  gs_document_load (self->document, reading->opened->scenario, reading->file, title);
  gs_files_set_stamp (self, reading->stamp);
  for (guint i = 0; i < reading->opened->warnings->len; i++)
    gs_show_toast (self->window, reading->opened->warnings->pdata[i]);
}

/* Of the map before it, a picture takes only the rules. Bounds that went with paint are none. */
static void
load_picture (GsFiles *self, const Reading *reading)
{
  g_autoptr (GsScenario) blank = gs_scenario_copy_rules (gs_document_get_scenario (self->document));
  g_autofree char *title = reading->file != NULL ? gs_file_to_title (reading->file) : NULL;

  if (!gs_document_is_draft (self->document))
    gs_scenario_set_bounds (blank, GS_BOX_EMPTY, NULL);
  gs_document_load (self->document, blank, NULL, title);
  gs_picture_place (self->window, self->document, &reading->opened->scenario->map->picture,
                    reading->file);
}

static void
show_map (GsFiles *self, const Reading *reading)
{
  if (reading->opened->format == GS_MAP_FORMAT_PICTURE)
    {
      load_picture (self, reading);
      return;
    }
  gs_recent_files_add (reading->file);
  if (reading->opened->format == GS_MAP_FORMAT_GRIDSTEP)
    load_file (self, reading);
  else
    gs_import_dialog_present (
        self->window, self->document,
        &(GsMapSource){ reading->bytes, reading->file, reading->base, .can_ask = TRUE },
        reading->opened);
}

static void
on_settled_for_map (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsFiles *self = gs_saver_settle_changes_finish (result);
  GsJob *job = user_data;

  if (self != NULL && !is_outdated (self, gs_job_get_result (job)))
    show_map (self, gs_job_get_result (job));
  gs_job_drop (&job);
}

static void
finish_resuming (GsFiles *self, const Reading *reading, const GError *error)
{
  if (error != NULL)
    gs_show_toast (self->window, error->message);
  else if (reading->opened->format == GS_MAP_FORMAT_GRIDSTEP && !gs_saver_has_work (self))
    {
      load_file (self, reading);
      reading->resumed (self);
    }
  self->is_resuming = FALSE;
}

static void
on_read (gpointer owner, gpointer data, const GError *error)
{
  GsFiles *self = owner;
  Reading *reading = data;
  GsJob *job = g_steal_pointer (&self->reading);

  gtk_widget_set_cursor (self->window, NULL);
  reading->was_modified = gs_document_is_modified (self->document);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    gs_recent_files_remove (reading->file);

  if (reading->resumed != NULL)
    finish_resuming (self, reading, error);
  else if (error != NULL)
    gs_show_error (self->window, _ ("Could Not Open the File"), error->message);
  else if (reading->opened->format == GS_MAP_FORMAT_PICTURE
           && gs_document_is_draft (self->document))
    load_picture (self, reading); /* A draft is all rules, so nothing of it is lost. */
  else
    gs_saver_settle_changes (self, on_settled_for_map, g_steal_pointer (&job));
  gs_job_drop (&job);
}

static void
start_reading (GsFiles *self, gpointer origin, GsResumedFunc resumed)
{
  static const GsJobType job = { sizeof (Reading), read_map, on_read, reading_clear };
  const Reading reading = {
    .file = G_IS_FILE (origin) ? g_object_ref (origin) : NULL,
    .texture = GDK_IS_TEXTURE (origin) ? g_object_ref (origin) : NULL,
    .base = gs_scenario_copy (gs_document_get_scenario (self->document)),
    .resumed = resumed,
  };

  self->is_resuming = resumed != NULL;
  gtk_widget_set_cursor_from_name (self->window, "progress");
  gs_job_start (&self->reading, &job, &reading, self);
}

void
gs_opener_open (GsFiles *self, gpointer origin)
{
  g_return_if_fail (G_IS_FILE (origin) || GDK_IS_TEXTURE (origin));

  if (gs_files_is_open (self))
    start_reading (self, origin, NULL);
}

/* With a NULL @example, an unpainted map with the same rules. */
static void
load_example (GsFiles *self, const GsExample *example)
{
  g_autoptr (GsScenario) scenario =
      example != NULL ? gs_example_load (example)
                      : gs_scenario_copy_rules (gs_document_get_scenario (self->document));

  gs_document_load (self->document, scenario, NULL, example != NULL ? _ (example->title) : NULL);
  self->example = example;
}

void
gs_opener_resume (GsFiles *self, GFile *file, const GsExample *example, GsResumedFunc resumed)
{
  g_return_if_fail ((file == NULL) != (example == NULL) && resumed != NULL);

  if (file != NULL)
    start_reading (self, file, resumed);
  else if (!gs_saver_has_work (self))
    {
      self->is_resuming = TRUE;
      load_example (self, example);
      resumed (self);
      self->is_resuming = FALSE;
    }
}

static void
on_settled_for_example (GObject *source, GAsyncResult *result, gpointer example)
{
  GsFiles *self = gs_saver_settle_changes_finish (result);

  if (self != NULL)
    load_example (self, example);
}

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GsFiles *self = user_data;

  /* A draft is a blank map already. It keeps its rules, unsaved as they are, and its undo steps. */
  if (gs_document_is_draft (self->document) && gs_saver_has_work (self))
    gs_document_set_saved (self->document, NULL, NULL, NULL);
  else
    gs_saver_settle_changes (self, on_settled_for_example, NULL);
}

static void
on_open_example (GSimpleAction *action, GVariant *id, gpointer self)
{
  const GsExample *example = gs_example_find (g_variant_get_string (id, NULL));

  if (example != NULL)
    gs_saver_settle_changes (self, on_settled_for_example, (gpointer) example);
}

static void
on_chosen (GObject *window, GAsyncResult *result, gpointer self)
{
  g_autoptr (GFile) file = gs_choose_file_finish (result);

  if (file != NULL)
    gs_opener_open (self, file);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GsFiles *self = user_data;

  gs_choose_map_to_open (self->window, on_chosen, self);
}

static void
on_open_recent (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  gs_opener_open (self, file);
}

static gboolean
on_drop (GsFiles *self, const GValue *value)
{
  gs_opener_open (self, g_value_get_object (value));
  return TRUE;
}

static void
stop_reading (GsFiles *self)
{
  if (self->reading == NULL)
    return;
  gs_job_drop (&self->reading);
  gtk_widget_set_cursor (self->window, NULL);
  self->is_resuming = FALSE;
}

static void
on_replaced (GsFiles *self)
{
  self->generation++;
  self->example = NULL;
  gs_files_set_stamp (self, NULL);
  stop_reading (self);
}

void
gs_opener_start (GsFiles *self)
{
  static const GActionEntry entries[] = {
    { "new", on_new },
    { "open", on_open },
    { "open-recent", on_open_recent, "s" },
    { "open-example", on_open_example, "s" },
  };
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  /* A browser offers a picture's pixels beside its address, which may be out of reach. */
  GType dropped[] = { GDK_TYPE_TEXTURE, G_TYPE_FILE };

  g_action_map_add_action_entries (G_ACTION_MAP (self->window), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_drop_target_set_gtypes (drop, dropped, G_N_ELEMENTS (dropped));
  gtk_widget_add_controller (self->window, GTK_EVENT_CONTROLLER (drop));
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  g_signal_connect_swapped (self->window, "unrealize", G_CALLBACK (stop_reading), self);
  g_signal_connect_data (self->document, "replaced", G_CALLBACK (on_replaced), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
