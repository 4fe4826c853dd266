/* The part of GsFileActions that saves, and that asks before edits are dropped. */
#include "config.h"

#include "ui/files/file-actions-private.h"

#include "io/store/safe-file.h"
#include "ui/files/choosers.h"
#include "ui/files/recent-files.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

typedef struct
{
  gboolean asks_where;
  guint generation;
  GApplication *application; /* held, so that the program does not end in mid-save */
  GFile *file;
  GsMap *map;
  gboolean may_replace; /* whatever is there now */
  char *stamp;          /* expected before the write, and then found after it */
} Save;

static void begin_save (GsFileActions *self);

static void
save_free (gpointer data)
{
  Save *save = data;

  g_clear_object (&save->file);
  g_clear_pointer (&save->map, gs_map_free);
  g_free (save->stamp);
  g_free (save);
}

static Save *
get_current_save (GsFileActions *self)
{
  return g_task_get_task_data (g_queue_peek_head (&self->saves));
}

/* FALSE once the window has closed or holds another map. */
static gboolean
is_still_wanted (GsFileActions *self)
{
  return self->window != NULL && get_current_save (self)->generation == self->generation;
}

static void
end_save (GsFileActions *self, gboolean is_saved)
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
  GError *error = NULL;

  if (!save->may_replace && stamp != NULL && g_strcmp0 (stamp, save->stamp) != 0)
    g_task_return_boolean (task, FALSE);
  else if (!gs_map_save_native (save->map, save->file, NULL, &error))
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
  GsFileActions *self = user_data;
  Save *save = get_current_save (self);
  const char *answer = gs_ask_finish (result);

  save->asks_where = g_str_equal (answer, "elsewhere");
  save->may_replace = g_str_equal (answer, "replace");
  if (save->asks_where || save->may_replace)
    begin_save (self);
  else
    end_save (self, FALSE);
}

/* Without an @error, the trouble is that the file was changed by something else. */
static void
ask_about_trouble (GsFileActions *self, const GError *error)
{
  const GsResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "elsewhere", _ ("Save _As…") },
    { error == NULL ? "replace" : NULL, _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  g_autofree char *name = gs_file_get_name (get_current_save (self)->file);
  g_autofree char *conflict = g_strdup_printf (
      _ ("“%s” was changed by something else after it was opened here. Replacing it loses those "
         "changes."),
      name);

  gs_ask (self->window, error != NULL ? _ ("Could Not Save the Map") : _ ("File Changed on Disk"),
          error != NULL ? error->message : conflict, NULL, responses, on_trouble_answered, self);
}

static void
record_save (GsFileActions *self, const Save *save)
{
  g_autofree char *title = gs_file_to_title (save->file);
  g_autofree char *name = gs_file_get_name (save->file);
  g_autofree char *news = g_strdup_printf (_ ("Saved “%s”"), name);

  gs_file_actions_set_stamp (self, save->stamp);
  gs_document_set_saved (self->document, save->map, save->file, title);
  gs_recent_files_add (save->file);
  gs_show_toast (self->window, news);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsFileActions *self = user_data;
  g_autoptr (GError) error = NULL;
  const gboolean is_saved = g_task_propagate_boolean (G_TASK (result), &error);

  if (is_saved && is_still_wanted (self))
    record_save (self, get_current_save (self));
  if (is_saved || !is_still_wanted (self))
    end_save (self, is_saved);
  else
    ask_about_trouble (self, error);
}

static void
start_writing (GsFileActions *self)
{
  Save *save = get_current_save (self);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_written, self);

  g_clear_pointer (&save->map, gs_map_free);
  save->map = gs_map_copy (gs_document_get_map (self->document));
  g_free (save->stamp);
  save->stamp = g_strdup (self->stamp);
  g_task_set_task_data (task, save, NULL);
  g_task_run_in_thread (task, write_in_thread);
}

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsFileActions *self = user_data;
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
begin_save (GsFileActions *self)
{
  Save *save = get_current_save (self);

  g_set_object (&save->file, gs_document_get_file (self->document));
  if (!is_still_wanted (self))
    end_save (self, FALSE);
  else if (save->asks_where || save->file == NULL)
    gs_choose_map_to_write (self->window, GS_MAP_FORMAT_GRIDSTEP,
                            gs_document_get_title (self->document), on_chosen, self);
  else
    start_writing (self);
}

/* Saves take turns, so that an older map never lands on top of a newer one. */
void
gs_file_actions_save (GsFileActions *self, gboolean asks_where, GAsyncReadyCallback callback,
                      gpointer user_data)
{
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

static void ask_about_changes (GTask *task);

static void
on_saved_first (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;

  /* More may have been painted while a large map was being written. */
  if (gs_file_actions_finish (GS_FILE_ACTIONS (source), result))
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
    gs_file_actions_save (g_task_get_source_object (task), FALSE, on_saved_first,
                          g_object_ref (task));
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
  GsFileActions *self = g_task_get_source_object (task);
  const char *title = gs_document_get_title (self->document);
  g_autofree char *body =
      title != NULL
          ? g_strdup_printf (_ ("Changes to “%s” will be lost unless you save them."), title)
          : g_strdup (_ ("This map will be lost unless you save it."));

  if (gs_document_is_modified (self->document))
    gs_ask (self->window, _ ("Save Changes?"), body, NULL, responses, on_changes_answered,
            g_object_ref (task));
  else
    g_task_return_boolean (task, TRUE);
}

void
gs_file_actions_settle_changes (GsFileActions *self, GAsyncReadyCallback callback,
                                gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);

  ask_about_changes (task);
}
