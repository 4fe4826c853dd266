#include "config.h"

#include "ui/files/autosave.h"

#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

#define DELAY_MS 1500

typedef struct
{
  GsBackup *backup;
  GsScenario *scenario;
  GsBackupOrigin origin;
} Snapshot;

static Snapshot
take_snapshot (GsFiles *self)
{
  GFile *file = gs_document_get_file (self->document);

  if (self->autosave.backup == NULL)
    self->autosave.backup = gs_backup_new ();
  return (Snapshot){
    .backup = gs_backup_ref (self->autosave.backup),
    .scenario = gs_scenario_copy (gs_document_get_committed (self->document)),
    .origin.file = file != NULL ? g_object_ref (file) : NULL,
    .origin.title = g_strdup (gs_document_get_title (self->document)),
    .origin.stamp = g_strdup (self->stamp),
  };
}

static void
snapshot_clear (gpointer data)
{
  Snapshot *snapshot = data;

  gs_backup_unref (snapshot->backup);
  gs_scenario_free (snapshot->scenario);
  gs_backup_origin_clear (&snapshot->origin);
}

static void
write_snapshot (gpointer data, GCancellable *cancellable, GError **error)
{
  const Snapshot *snapshot = data;

  gs_backup_write (snapshot->backup, snapshot->scenario, &snapshot->origin, error);
}

static void
on_written (gpointer owner, gpointer data, const GError *error)
{
  GsFiles *self = owner;

  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
      && !self->autosave.has_warned && gs_files_is_open (self))
    {
      gs_show_toast (self->window, _ ("Could not keep a recovery copy of your changes"));
      self->autosave.has_warned = TRUE;
    }
  gs_job_drop (&self->autosave.writing);
}

static void
start_writing (gpointer user_data)
{
  static const GsJobType job = {
    sizeof (Snapshot), write_snapshot,      on_written,
    snapshot_clear,    .takes_turns = TRUE, .holds_application = TRUE
  };
  GsFiles *self = user_data;
  const Snapshot snapshot = take_snapshot (self);

  self->autosave.timer = 0;
  gs_job_start (&self->autosave.writing, &job, &snapshot, self);
}

void
gs_autosave_flush (GsFiles *self)
{
  g_autoptr (GError) error = NULL;
  Snapshot snapshot = take_snapshot (self);

  /* An older state must not land on top of this one. */
  gs_job_drop_and_join (&self->autosave.writing);
  write_snapshot (&snapshot, NULL, &error);
  if (error != NULL)
    g_printerr ("%s: %s\n", _ ("Could not keep a recovery copy of your changes"), error->message);
  snapshot_clear (&snapshot);
}

static void
drop_backup (GsFiles *self)
{
  if (self->autosave.backup != NULL)
    gs_backup_discard (self->autosave.backup);
  g_clear_pointer (&self->autosave.backup, gs_backup_unref);
  g_clear_handle_id (&self->autosave.timer, g_source_remove);
}

static void
hold_up_logout (GsFiles *self, gboolean holds)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  if (holds && self->autosave.inhibitor == 0)
    self->autosave.inhibitor =
        gtk_application_inhibit (application, GTK_WINDOW (self->window),
                                 GTK_APPLICATION_INHIBIT_LOGOUT, _ ("A map has unsaved changes"));
  else if (!holds && self->autosave.inhibitor != 0)
    {
      gtk_application_uninhibit (application, self->autosave.inhibitor);
      self->autosave.inhibitor = 0;
    }
}

/* Later changes do not put the timer back, so steady painting is kept too. */
static void
on_changed (GsFiles *self)
{
  const gboolean is_modified = gs_document_is_modified (self->document);

  hold_up_logout (self, is_modified);
  if (!is_modified)
    drop_backup (self);
  else if (self->autosave.timer == 0)
    self->autosave.timer = g_timeout_add_once (DELAY_MS, start_writing, self);
}

void
gs_autosave_start (GsFiles *self)
{
  g_signal_connect_swapped (self->document, "changed", G_CALLBACK (on_changed), self);
}

void
gs_autosave_adopt (GsFiles *self, GsBackup *backup)
{
  drop_backup (self);
  self->autosave.backup = gs_backup_ref (backup);
}

void
gs_autosave_stop (GsFiles *self)
{
  g_signal_handlers_disconnect_by_func (self->document, on_changed, self);
  hold_up_logout (self, FALSE);
  drop_backup (self);
}
