#include "ui/files/files.h"

#include "ui/files/autosave.h"
#include "ui/files/opener.h"
#include "ui/files/saver.h"
#include "ui/files/session.h"

static gboolean
close_window (gpointer window)
{
  gtk_window_close (window);
  return G_SOURCE_REMOVE;
}

static void
on_closing_settled (GObject *window, GAsyncResult *result, gpointer user_data)
{
  GsFiles *self = user_data;

  self->is_asking_to_close = FALSE;
  self->may_close = gs_saver_settle_changes_finish (result) != NULL;
  if (!self->may_close)
    return;

  /* Or the next start would guard the rules that were just discarded. */
  if (gs_document_is_draft (self->document))
    gs_document_set_saved (self->document, gs_document_get_committed (self->document), NULL, NULL);

  /* The dialog that asked lives until its click is over, and must not outlive its parent. */
  g_idle_add_full (G_PRIORITY_DEFAULT, close_window, g_object_ref (window), g_object_unref);
}

gboolean
gs_files_would_lose_work (const GsFiles *self, gboolean is_last_window)
{
  return is_last_window ? gs_document_is_modified (self->document) : gs_saver_has_work (self);
}

static gboolean
on_close_request (GtkWindow *window, GsFiles *self)
{
  const gboolean is_last =
      g_list_length (gtk_application_get_windows (gtk_window_get_application (window))) == 1;

  if (self->may_close || !gs_files_would_lose_work (self, is_last))
    {
      gs_autosave_stop (self);
      return GDK_EVENT_PROPAGATE;
    }
  if (!self->is_asking_to_close)
    {
      self->is_asking_to_close = TRUE;
      gs_saver_settle_changes (self, on_closing_settled, self);
    }
  return GDK_EVENT_STOP;
}

GsFiles *
gs_files_new (GtkApplicationWindow *window, GsDocument *document, GsCanvas *canvas)
{
  g_return_val_if_fail (GTK_IS_APPLICATION_WINDOW (window) && GS_IS_DOCUMENT (document), NULL);
  g_return_val_if_fail (GS_IS_CANVAS (canvas), NULL);

  GsFiles *self = g_new (GsFiles, 1);

  *self = (GsFiles){ GTK_WIDGET (window), document, canvas };
  gs_opener_start (self);
  gs_saver_start (self);
  gs_autosave_start (self);
  gs_session_start (self);
  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), self);
  return self;
}

void
gs_files_free (GsFiles *self)
{
  g_signal_handlers_disconnect_by_data (self->document, self);
  g_signal_handlers_disconnect_by_data (self->window, self);
  gs_job_drop (&self->autosave.writing);
  g_clear_handle_id (&self->autosave.timer, g_source_remove);
  g_clear_pointer (&self->autosave.backup, gs_backup_unref);
  g_clear_handle_id (&self->session.timer, g_source_remove);
  g_free (self->session.import);
  g_free (self->stamp);
  g_free (self);
}
