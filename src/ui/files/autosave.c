#include "config.h"

#include "ui/files/autosave.h"

#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

#define DELAY_MS 1500

struct _GsAutosave
{
  GObject parent_instance;

  GtkWidget *window; /* weak */
  GsDocument *document;
  GsBackup *backup; /* NULL while there is nothing to lose */
  char *stamp;
  guint timer;
  gboolean is_writing;
  gboolean is_behind; /* the document changed after the last write began */
  gboolean has_warned;
  GMutex writing;
  gboolean is_flushed; /* under that lock: no older state may be written any more */
  guint inhibitor;
};

G_DEFINE_FINAL_TYPE (GsAutosave, gs_autosave, G_TYPE_OBJECT)

typedef struct
{
  GsBackup *backup;
  GsScenario *scenario;
  GsBackupOrigin origin;
} Snapshot;

static void schedule (GsAutosave *self);

static void
snapshot_free (gpointer data)
{
  Snapshot *snapshot = data;

  gs_backup_unref (snapshot->backup);
  gs_scenario_free (snapshot->scenario);
  gs_backup_origin_clear (&snapshot->origin);
  g_free (snapshot);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GsAutosave *self = source;
  Snapshot *snapshot = data;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->writing);
  GError *error = NULL;

  if (self->is_flushed
      || gs_backup_write (snapshot->backup, snapshot->scenario, &snapshot->origin, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsAutosave *self = GS_AUTOSAVE (source);
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error) && !self->has_warned
      && self->window != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      gs_show_toast (self->window, _ ("Could not keep a recovery copy of your changes"));
      self->has_warned = TRUE;
    }
  self->is_writing = FALSE;
  schedule (self);
}

static Snapshot *
take_snapshot (GsAutosave *self)
{
  Snapshot *snapshot = g_new0 (Snapshot, 1);

  if (self->backup == NULL)
    self->backup = gs_backup_new ();
  snapshot->backup = gs_backup_ref (self->backup);
  snapshot->scenario = gs_scenario_copy (gs_document_get_scenario (self->document));
  g_set_object (&snapshot->origin.file, gs_document_get_file (self->document));
  snapshot->origin.title = g_strdup (gs_document_get_title (self->document));
  snapshot->origin.stamp = g_strdup (self->stamp);
  return snapshot;
}

static void
start_writing (gpointer user_data)
{
  GsAutosave *self = user_data;
  g_autoptr (GTask) task = g_task_new (self, NULL, on_written, NULL);

  self->timer = 0;
  self->is_writing = TRUE;
  self->is_behind = FALSE;
  g_task_set_task_data (task, take_snapshot (self), snapshot_free);
  g_task_run_in_thread (task, write_in_thread);
}

void
gs_autosave_flush (GsAutosave *self)
{
  g_return_if_fail (GS_IS_AUTOSAVE (self));

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->writing);
  g_autoptr (GError) error = NULL;
  Snapshot *snapshot = take_snapshot (self);

  self->is_flushed = TRUE;
  if (!gs_backup_write (snapshot->backup, snapshot->scenario, &snapshot->origin, &error))
    g_printerr ("%s: %s\n", _ ("Could not keep a recovery copy of your changes"), error->message);
  snapshot_free (snapshot);
}

/* Later changes do not put the timer back, so steady painting is kept too. */
static void
schedule (GsAutosave *self)
{
  if (self->is_behind && !self->is_writing && self->timer == 0)
    self->timer = g_timeout_add_once (DELAY_MS, start_writing, self);
}

static void
drop_backup (GsAutosave *self)
{
  if (self->backup != NULL)
    gs_backup_discard (self->backup);
  g_clear_pointer (&self->backup, gs_backup_unref);
  g_clear_handle_id (&self->timer, g_source_remove);
  self->is_behind = FALSE;
}

static void
hold_up_logout (GsAutosave *self, gboolean holds)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  if (holds && self->inhibitor == 0)
    self->inhibitor =
        gtk_application_inhibit (application, GTK_WINDOW (self->window),
                                 GTK_APPLICATION_INHIBIT_LOGOUT, _ ("A map has unsaved changes"));
  else if (!holds && self->inhibitor != 0)
    {
      gtk_application_uninhibit (application, self->inhibitor);
      self->inhibitor = 0;
    }
}

static void
on_changed (GsAutosave *self)
{
  self->is_behind = gs_document_is_modified (self->document);
  hold_up_logout (self, self->is_behind);
  if (self->is_behind)
    schedule (self);
  else
    drop_backup (self);
}

GsAutosave *
gs_autosave_new (GtkWidget *window, GsDocument *document)
{
  GsAutosave *self = g_object_new (GS_TYPE_AUTOSAVE, NULL);

  g_set_weak_pointer (&self->window, window);
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return self;
}

void
gs_autosave_set_stamp (GsAutosave *self, const char *stamp)
{
  g_free (self->stamp);
  self->stamp = g_strdup (stamp);
}

void
gs_autosave_adopt (GsAutosave *self, GsBackup *backup)
{
  drop_backup (self);
  self->backup = gs_backup_ref (backup);
}

void
gs_autosave_stop (GsAutosave *self)
{
  g_signal_handlers_disconnect_by_data (self->document, self);
  hold_up_logout (self, FALSE);
  g_clear_weak_pointer (&self->window);
  drop_backup (self);
}

static void
gs_autosave_finalize (GObject *object)
{
  GsAutosave *self = GS_AUTOSAVE (object);

  g_clear_weak_pointer (&self->window);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->backup, gs_backup_unref);
  g_clear_object (&self->document);
  g_free (self->stamp);
  g_mutex_clear (&self->writing);
  G_OBJECT_CLASS (gs_autosave_parent_class)->finalize (object);
}

static void
gs_autosave_class_init (GsAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_autosave_finalize;
}

static void
gs_autosave_init (GsAutosave *self)
{
  g_mutex_init (&self->writing);
}
