#include "config.h"

#include "ui/files/saver.h"

#include "core/map/adopt-paces.h"
#include "core/map/adopt.h"
#include "core/points/point-input.h"
#include "io/base/safe-file.h"
#include "io/native/presets.h"
#include "ui/document/sources.h"
#include "ui/files/choosers.h"
#include "ui/files/recent-files.h"
#include "ui/files/write-failure.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

struct _GsSaver
{
  GObject parent_instance;

  GtkWidget *window; /* weak */
  GsDocument *document;
  GsAutosave *autosave;
  guint generation; /* rises whenever another map is loaded */
  char *stamp;      /* of the document's file, as it was last read or written here */
  GQueue saves;     /* of GTask; the first is under way */
};

G_DEFINE_FINAL_TYPE (GsSaver, gs_saver, G_TYPE_OBJECT)

typedef struct
{
  gboolean asks_where;
  guint generation;
  GApplication *application; /* held, so that the program does not end in mid-save */
  GFile *file;
  GsScenario *scenario;
  gboolean may_replace; /* whatever is there now */
  char *stamp;          /* expected before the write, and then found after it */
} Save;

static void begin_save (GsSaver *self);

char *
gs_file_query_stamp (GFile *file)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL)
    return NULL;

  const char *tag = g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE);

  return g_strdup_printf ("%s %" G_GUINT64_FORMAT, tag != NULL ? tag : "",
                          g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE));
}

void
gs_saver_set_stamp (GsSaver *self, const char *stamp)
{
  g_return_if_fail (GS_IS_SAVER (self));

  g_free (self->stamp);
  self->stamp = g_strdup (stamp);
  gs_autosave_set_stamp (self->autosave, stamp);
}

static void
save_free (gpointer data)
{
  Save *save = data;

  g_clear_object (&save->file);
  g_clear_pointer (&save->scenario, gs_scenario_free);
  g_free (save->stamp);
  g_free (save);
}

static Save *
get_current_save (GsSaver *self)
{
  return g_task_get_task_data (g_queue_peek_head (&self->saves));
}

/* FALSE once the window has closed or holds another map. */
static gboolean
is_still_wanted (GsSaver *self)
{
  return self->window != NULL && get_current_save (self)->generation == self->generation;
}

static void
end_save (GsSaver *self, gboolean is_saved)
{
  g_autoptr (GApplication) application = get_current_save (self)->application;
  g_autoptr (GTask) task = g_queue_pop_head (&self->saves);

  if (!g_queue_is_empty (&self->saves))
    begin_save (self);
  g_task_return_boolean (task, is_saved);
  if (application != NULL)
    g_application_release (application);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Save *save = data;
  g_autofree char *stamp = gs_file_query_stamp (save->file);
  g_autofree char *name = gs_file_get_name (save->file);
  GError *error = NULL;

  if (!save->may_replace && stamp != NULL && g_strcmp0 (stamp, save->stamp) != 0)
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                             _ ("“%s” was changed by something else after it was opened here. "
                                "Replacing it loses those changes."),
                             name);
  else if (!gs_map_save_native (save->scenario, save->file, NULL, &error))
    g_task_return_error (task, error);
  else
    {
      g_free (save->stamp);
      save->stamp = gs_file_query_stamp (save->file);
      g_task_return_boolean (task, TRUE);
    }
}

static void
on_trouble_answered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsSaver *self = user_data;
  Save *save = get_current_save (self);
  const char *answer = gs_ask_finish (result);

  save->asks_where = g_str_equal (answer, "elsewhere");
  save->may_replace = g_str_equal (answer, "replace");
  if (save->asks_where || save->may_replace)
    begin_save (self);
  else
    end_save (self, FALSE);
}

static void
ask_about_trouble (GsSaver *self, const GError *error)
{
  const gboolean is_conflict = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  const GsResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "elsewhere", _ ("Save _As…") },
    { is_conflict ? "replace" : NULL, _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };

  gs_ask (self->window, is_conflict ? _ ("File Changed on Disk") : _ ("Could Not Save the Map"),
          error->message, NULL, responses, on_trouble_answered, self);
}

static void
record_save (GsSaver *self, const Save *save)
{
  g_autofree char *title = gs_file_to_title (save->file);
  g_autofree char *name = gs_file_get_name (save->file);
  g_autofree char *news = g_strdup_printf (_ ("Saved “%s”"), name);

  gs_saver_set_stamp (self, save->stamp);
  gs_document_set_saved (self->document, save->scenario, save->file, title);
  gs_recent_files_add (save->file);
  gs_show_toast (self->window, news);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsSaver *self = user_data;
  g_autoptr (GError) error = NULL;
  const gboolean is_saved = g_task_propagate_boolean (G_TASK (result), &error);

  if (!is_saved && is_still_wanted (self))
    {
      ask_about_trouble (self, error);
      return;
    }
  if (!is_saved)
    gs_show_write_failure (self->window, _ ("Could Not Save the Map"), error);
  else if (is_still_wanted (self))
    record_save (self, get_current_save (self));
  end_save (self, is_saved);
}

static void
start_writing (GsSaver *self)
{
  Save *save = get_current_save (self);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_written, self);

  g_clear_pointer (&save->scenario, gs_scenario_free);
  save->scenario = gs_scenario_copy (gs_document_get_scenario (self->document));
  g_free (save->stamp);
  save->stamp = g_strdup (self->stamp);
  g_task_set_task_data (task, save, NULL);
  g_task_run_in_thread (task, write_in_thread);
}

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsSaver *self = user_data;
  Save *save = get_current_save (self);
  g_autoptr (GFile) file = gs_choose_file_finish (result);

  g_set_object (&save->file, file);
  save->may_replace = TRUE;
  if (file != NULL && is_still_wanted (self))
    start_writing (self);
  else
    end_save (self, FALSE);
}

static void
begin_save (GsSaver *self)
{
  Save *save = get_current_save (self);
  const char *problem = gs_document_get_problem (self->document, NULL);
  g_autoptr (GFile) folder = gs_document_dup_folder (self->document);

  g_set_object (&save->file, gs_document_get_file (self->document));
  if (problem != NULL && is_still_wanted (self))
    gs_show_toast (self->window, problem);
  if (problem != NULL || !is_still_wanted (self))
    end_save (self, FALSE);
  else if (save->asks_where || save->file == NULL)
    gs_choose_map_to_write (self->window, GS_MAP_FORMAT_GRIDSTEP, folder,
                            gs_document_get_title (self->document), on_chosen, self);
  else
    start_writing (self);
}

/* Saves take turns, so that an older map never lands on top of a newer one. */
void
gs_saver_save (GsSaver *self, gboolean asks_where, GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (GS_IS_SAVER (self));

  GTask *task = g_task_new (self, NULL, callback, user_data);
  Save *save = g_new0 (Save, 1);

  save->asks_where = asks_where;
  save->generation = self->generation;
  if (g_set_object (&save->application, g_application_get_default ()))
    g_application_hold (save->application);
  g_task_set_task_data (task, save, save_free);
  g_queue_push_tail (&self->saves, task);
  if (g_queue_get_length (&self->saves) == 1)
    begin_save (self);
}

/* Choosing a preset is no work, since it can be chosen again. */
static gboolean
follows_its_preset (const GsScenario *scenario)
{
  g_autoptr (GPtrArray) presets = gs_presets_load (NULL);
  const GsPreset *preset = gs_presets_find (presets, scenario->preset, NULL);

  return preset != NULL && gs_scenario_follows_rules (scenario, preset->scenario)
         && gs_map_count_own_entries (scenario->map, preset->scenario->map) == 0
         && gs_scenario_count_own_paces (scenario, preset->scenario) == 0
         && gs_point_grid_is_default (&scenario->pattern);
}

gboolean
gs_saver_has_work (GsSaver *self)
{
  g_return_val_if_fail (GS_IS_SAVER (self), FALSE);

  return gs_document_differs_from_saved (self->document)
         && !(gs_document_is_draft (self->document)
              && follows_its_preset (gs_document_get_scenario (self->document)));
}

static void ask_about_changes (GTask *task);

static void
on_saved_first (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;

  /* More may have been painted while a large map was being written. */
  if (gs_saver_finish (GS_SAVER (source), result))
    ask_about_changes (task);
  else
    g_task_return_boolean (task, FALSE);
}

static void
on_changes_answered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  const char *answer = gs_ask_finish (result);

  if (g_str_equal (answer, "save"))
    gs_saver_save (g_task_get_source_object (task), FALSE, on_saved_first, g_object_ref (task));
  else
    g_task_return_boolean (task, g_str_equal (answer, "discard"));
}

static void
ask_about_changes (GTask *task)
{
  const GsResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  GsSaver *self = g_task_get_source_object (task);
  const char *title = gs_document_get_title (self->document);
  g_autofree char *body =
      title != NULL
          ? g_strdup_printf (_ ("Changes to “%s” will be lost unless you save them."), title)
          : g_strdup (gs_document_is_draft (self->document)
                          ? _ ("The rules, palette and pattern that you set up will be lost unless "
                               "you save them.")
                          : _ ("This map will be lost unless you save it."));

  if (self->window != NULL && gs_saver_has_work (self))
    gs_ask (self->window, _ ("Save Changes?"), body, NULL, responses, on_changes_answered,
            g_object_ref (task));
  else
    g_task_return_boolean (task, TRUE);
}

void
gs_saver_settle_changes (GsSaver *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (GS_IS_SAVER (self));

  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);

  ask_about_changes (task);
}

gboolean
gs_saver_finish (GsSaver *self, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), NULL) && self->window != NULL;
}

static void
on_replaced (GsSaver *self)
{
  self->generation++;
  gs_saver_set_stamp (self, NULL);
}

static void
forget_window (GsSaver *self)
{
  g_clear_weak_pointer (&self->window);
}

GsSaver *
gs_saver_new (GtkWidget *window, GsDocument *document)
{
  g_return_val_if_fail (GTK_IS_WINDOW (window) && GS_IS_DOCUMENT (document), NULL);

  GsSaver *self = g_object_new (GS_TYPE_SAVER, NULL);

  g_set_weak_pointer (&self->window, window);
  self->document = g_object_ref (document);
  self->autosave = gs_autosave_new (window, document);
  g_signal_connect_object (document, "replaced", G_CALLBACK (on_replaced), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (forget_window), self,
                           G_CONNECT_SWAPPED);
  return self;
}

GtkWidget *
gs_saver_get_window (GsSaver *self)
{
  g_return_val_if_fail (GS_IS_SAVER (self), NULL);

  return self->window;
}

GsDocument *
gs_saver_get_document (GsSaver *self)
{
  g_return_val_if_fail (GS_IS_SAVER (self), NULL);

  return self->document;
}

GsAutosave *
gs_saver_get_autosave (GsSaver *self)
{
  g_return_val_if_fail (GS_IS_SAVER (self), NULL);

  return self->autosave;
}

static void
gs_saver_finalize (GObject *object)
{
  GsSaver *self = GS_SAVER (object);

  forget_window (self);
  g_object_unref (self->autosave);
  g_object_unref (self->document);
  g_free (self->stamp);
  G_OBJECT_CLASS (gs_saver_parent_class)->finalize (object);
}

static void
gs_saver_class_init (GsSaverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_saver_finalize;
}

static void
gs_saver_init (GsSaver *self)
{
  g_queue_init (&self->saves);
}
