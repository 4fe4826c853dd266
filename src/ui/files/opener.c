/* A file is read before anything is asked, so that a failure changes nothing. */
#include "config.h"

#include "ui/files/opener.h"

#include "core/map/regrid.h"
#include "io/base/safe-file.h"
#include "io/map-file.h"
#include "io/native/presets.h"
#include "ui/files/choosers.h"
#include "ui/files/recent-files.h"
#include "ui/import/import-dialog.h"
#include "ui/picture/picture-actions.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

struct _GsOpener
{
  GObject parent_instance;

  GsSaver *saver;
  GsDocument *document; /* the saver's */
  GCancellable *reading;
  const GsExample *example;
};

G_DEFINE_FINAL_TYPE (GsOpener, gs_opener, G_TYPE_OBJECT)

typedef struct
{
  GFile *file;         /* or NULL for */
  GdkTexture *texture; /* a picture that was dropped as pixels */
  GsScenario *base;
  GBytes *bytes;
  char *stamp;
  GsOpenedMap *opened;
  gboolean was_modified;
} Reading;

typedef struct
{
  GsOpener *opener;
  const GsExample *example;
} ExampleRequest;

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  g_clear_object (&reading->file);
  g_clear_object (&reading->texture);
  gs_scenario_free (reading->base);
  g_bytes_unref (reading->bytes);
  g_free (reading->stamp);
  g_clear_pointer (&reading->opened, gs_opened_map_free);
  g_free (reading);
}

/* Puts the preset that suits the file in place of the last game played. Someone who has chosen a
 * preset of their own has done so on purpose. */
static void
take_suited_preset (Reading *reading)
{
  const char *id = gs_map_suggest_preset (reading->bytes);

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
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Reading *reading = data;
  GError *error = NULL;

  if (reading->texture != NULL)
    reading->bytes = gdk_texture_save_to_png_bytes (reading->texture);
  else
    {
      /* Taken first, so that a change made while reading counts as one made later. */
      reading->stamp = gs_file_query_stamp (reading->file);
      reading->bytes = gs_file_read (reading->file, cancellable, &error);
    }

  if (reading->bytes != NULL)
    {
      take_suited_preset (reading);
      reading->opened = gs_map_read (&(GsMapSource){ reading->bytes, reading->file, reading->base,
                                                     cancellable, .can_ask = TRUE },
                                     &error);
    }
  if (reading->opened != NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* Whether the question about changes was answered by saving over the very file that was read. */
static gboolean
is_outdated (GsOpener *self, const Reading *reading)
{
  GFile *own = gs_document_get_file (self->document);

  return reading->was_modified && !gs_document_is_modified (self->document) && own != NULL
         && reading->file != NULL && g_file_equal (own, reading->file);
}

/* @origin is a file or a texture. */
static void
start_reading (GsOpener *self, gpointer origin, GAsyncReadyCallback callback, gpointer user_data)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  self->reading = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (self, self->reading, callback, user_data);
  Reading *reading = g_new0 (Reading, 1);

  reading->file = G_IS_FILE (origin) ? g_object_ref (origin) : NULL;
  reading->texture = GDK_IS_TEXTURE (origin) ? g_object_ref (origin) : NULL;
  reading->base = gs_scenario_copy (gs_document_get_scenario (self->document));
  gtk_widget_set_cursor_from_name (gs_saver_get_window (self->saver), "progress");
  g_task_set_task_data (task, reading, reading_free);
  g_task_run_in_thread (task, read_in_thread);
}

/* FALSE without an error if the file is no longer wanted. */
static gboolean
finish_reading (GsOpener *self, GAsyncResult *result, GError **error)
{
  const Reading *reading = g_task_get_task_data (G_TASK (result));
  GtkWidget *window = gs_saver_get_window (self->saver);

  if (window == NULL || g_task_get_cancellable (G_TASK (result)) != self->reading)
    return FALSE;
  gtk_widget_set_cursor (window, NULL);
  if (g_cancellable_is_cancelled (self->reading))
    return FALSE;
  if (g_task_propagate_boolean (G_TASK (result), error))
    return TRUE;
  if (g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    gs_recent_files_remove (reading->file);
  return FALSE;
}

static void
load_file (GsOpener *self, const Reading *reading)
{
  g_autofree char *title = gs_file_to_title (reading->file);

  gs_document_load (self->document, reading->opened->scenario, reading->file, title);
  gs_saver_set_stamp (self->saver, reading->stamp);
  for (guint i = 0; i < reading->opened->warnings->len; i++)
    gs_show_toast (gs_saver_get_window (self->saver), reading->opened->warnings->pdata[i]);
}

/* Of the map before it, a picture takes only the rules. Bounds that went with paint are none. */
static void
load_picture (GsOpener *self, const Reading *reading)
{
  g_autoptr (GsScenario) blank = gs_scenario_copy_rules (gs_document_get_scenario (self->document));
  g_autofree char *title = reading->file != NULL ? gs_file_to_title (reading->file) : NULL;

  if (!gs_document_is_draft (self->document))
    gs_scenario_set_bounds (blank, GS_BOX_EMPTY, NULL);
  gs_document_load (self->document, blank, NULL, title);
  gs_picture_place (gs_saver_get_window (self->saver), self->document,
                    &reading->opened->scenario->map->picture, reading->file);
}

static void
show_map (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  GsOpener *self = g_task_get_source_object (task);
  const Reading *reading = g_task_get_task_data (task);

  if (!gs_saver_finish (self->saver, result) || is_outdated (self, reading))
    return;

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
        gs_saver_get_window (self->saver), self->document,
        &(GsMapSource){ reading->bytes, reading->file, reading->base, .can_ask = TRUE },
        reading->opened);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsOpener *self = GS_OPENER (source);
  GtkWidget *window = gs_saver_get_window (self->saver);
  Reading *reading = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  reading->was_modified = gs_document_is_modified (self->document);
  if (!finish_reading (self, result, &error))
    {
      if (error != NULL)
        gs_show_error (window, _ ("Could Not Open the File"), error->message);
    }
  else if (reading->opened->format == GS_MAP_FORMAT_PICTURE
           && gs_document_is_draft (self->document))
    load_picture (self, reading); /* A draft is all rules, so nothing of it is lost. */
  else
    gs_saver_settle_changes (self->saver, show_map, g_object_ref (result));
}

void
gs_opener_open (GsOpener *self, GFile *file)
{
  g_return_if_fail (GS_IS_OPENER (self) && G_IS_FILE (file));

  if (gs_saver_get_window (self->saver) != NULL)
    start_reading (self, file, on_read, NULL);
}

void
gs_opener_open_texture (GsOpener *self, GdkTexture *texture)
{
  g_return_if_fail (GS_IS_OPENER (self) && GDK_IS_TEXTURE (texture));

  if (gs_saver_get_window (self->saver) != NULL)
    start_reading (self, texture, on_read, NULL);
}

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GsOpener) self = user_data;
  g_autoptr (GFile) file = gs_choose_file_finish (result);

  if (file != NULL)
    gs_opener_open (self, file);
}

void
gs_opener_choose_and_open (GsOpener *self)
{
  g_return_if_fail (GS_IS_OPENER (self));

  gs_choose_map_to_open (gs_saver_get_window (self->saver), on_chosen, g_object_ref (self));
}

static void
load_example (GsOpener *self, const GsExample *example)
{
  g_autoptr (GsScenario) scenario = gs_example_load (example);

  gs_document_load (self->document, scenario, NULL, gs_example_get_title (example));
  self->example = example;
}

static void
show_example (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree ExampleRequest *request = user_data;
  g_autoptr (GsOpener) self = request->opener;

  if (gs_saver_finish (self->saver, result))
    load_example (self, request->example);
}

void
gs_opener_open_example (GsOpener *self, const GsExample *example)
{
  g_return_if_fail (GS_IS_OPENER (self) && example != NULL);

  ExampleRequest *request = g_new (ExampleRequest, 1);

  *request = (ExampleRequest){ g_object_ref (self), example };
  gs_saver_settle_changes (self->saver, show_example, request);
}

static void
show_blank (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GsOpener) self = user_data;
  g_autoptr (GsScenario) blank = gs_scenario_copy_rules (gs_document_get_scenario (self->document));

  if (gs_saver_finish (self->saver, result))
    gs_document_load (self->document, blank, NULL, NULL);
}

void
gs_opener_start_blank (GsOpener *self)
{
  g_return_if_fail (GS_IS_OPENER (self));

  /* A draft is a blank map already. It keeps its rules, unsaved as they are, and its undo steps. */
  if (gs_document_is_draft (self->document) && gs_saver_has_work (self->saver))
    gs_document_set_saved (self->document, NULL, NULL, NULL);
  else
    gs_saver_settle_changes (self->saver, show_blank, g_object_ref (self));
}

static void
on_read_again (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsOpener *self = GS_OPENER (source);
  g_autoptr (GTask) task = user_data;
  const Reading *reading = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  const gboolean is_shown = finish_reading (self, result, &error)
                            && reading->opened->format == GS_MAP_FORMAT_GRIDSTEP
                            && !gs_saver_has_work (self->saver);

  if (is_shown)
    load_file (self, reading);
  else if (error != NULL)
    gs_show_toast (gs_saver_get_window (self->saver), error->message);
  g_task_return_boolean (task, is_shown);
}

void
gs_opener_reopen (GsOpener *self, GFile *file, const GsExample *example,
                  GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (GS_IS_OPENER (self) && (file == NULL) != (example == NULL));

  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);

  if (file != NULL)
    start_reading (self, file, on_read_again, g_steal_pointer (&task));
  else if (gs_saver_has_work (self->saver))
    g_task_return_boolean (task, FALSE);
  else
    {
      load_example (self, example);
      g_task_return_boolean (task, TRUE);
    }
}

gboolean
gs_opener_reopen_finish (GsOpener *self, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), NULL);
}

const GsExample *
gs_opener_get_example (GsOpener *self)
{
  g_return_val_if_fail (GS_IS_OPENER (self), NULL);

  return self->example;
}

static void
stop_reading (GsOpener *self)
{
  g_cancellable_cancel (self->reading);
}

static void
on_replaced (GsOpener *self)
{
  stop_reading (self);
  self->example = NULL;
}

GsOpener *
gs_opener_new (GsSaver *saver)
{
  g_return_val_if_fail (GS_IS_SAVER (saver), NULL);

  GsOpener *self = g_object_new (GS_TYPE_OPENER, NULL);

  self->saver = g_object_ref (saver);
  self->document = gs_saver_get_document (saver);
  g_signal_connect_object (self->document, "replaced", G_CALLBACK (on_replaced), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gs_saver_get_window (saver), "unrealize", G_CALLBACK (stop_reading),
                           self, G_CONNECT_SWAPPED);
  return self;
}

static void
gs_opener_finalize (GObject *object)
{
  GsOpener *self = GS_OPENER (object);

  g_clear_object (&self->reading);
  g_object_unref (self->saver);
  G_OBJECT_CLASS (gs_opener_parent_class)->finalize (object);
}

static void
gs_opener_class_init (GsOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_opener_finalize;
}

static void
gs_opener_init (GsOpener *self)
{
}
