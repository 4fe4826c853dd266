#include "config.h"

#include "ui/export/export-job.h"

#include "ui/document/worker.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/progress-bar.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

#define PATIENCE_MS 300

typedef struct
{
  GsExport export; /* with a cancellable of its own, as a cancelled export is reported too */
  GFile *file;
  char *text; /* for the clipboard */

  /* For the main thread alone. */
  GtkWidget *window;
  char *toast;
  GtkBuilder *progress; /* the body of the dialog */
  GtkWindow *dialog;    /* NULL until it is shown, and once it is closed */
  guint timer;
} Job;

static void
run (gpointer data, GCancellable *cancellable, GError **error)
{
  Job *job = data;

  if (job->file != NULL)
    gs_export_to_file (&job->export, job->file, error);
  else
    job->text = gs_export_to_text (&job->export, error);
}

static void
cancel (Job *job)
{
  g_clear_handle_id (&job->timer, g_source_remove);
  g_cancellable_cancel (job->export.cancellable);
}

static void
on_dialog_closed (Job *job)
{
  g_signal_handlers_disconnect_by_data (job->dialog, job);
  job->dialog = NULL;
  cancel (job);
}

static void
show_dialog (gpointer user_data)
{
  Job *job = user_data;
  GObject *body = gtk_builder_get_object (job->progress, "body");

  job->timer = 0;
  job->dialog = gs_dialog_new (job->window, _ ("Exporting"), GTK_WIDGET (body), NULL);
  g_signal_connect_swapped (job->dialog, "unrealize", G_CALLBACK (on_dialog_closed), job);
  gtk_window_set_resizable (job->dialog, FALSE);
  gtk_window_present (job->dialog);
}

static void
on_done (gpointer owner, gpointer data, const GError *error)
{
  const Job *job = data;

  if (job->dialog != NULL)
    gtk_window_destroy (job->dialog);
  if (!gtk_widget_get_realized (job->window))
    return;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gs_show_toast (job->window, _ ("The export was cancelled, and nothing was changed"));
  else if (error != NULL)
    gs_show_error (job->window, _ ("Could Not Export"), error->message);
  else
    {
      if (job->text != NULL)
        gdk_clipboard_set_text (gtk_widget_get_clipboard (job->window), job->text);
      gs_show_toast (job->window, job->toast);
    }
}

static void
job_clear (gpointer data)
{
  Job *job = data;

  g_clear_handle_id (&job->timer, g_source_remove);
  g_signal_handlers_disconnect_by_data (job->window, job);
  g_object_unref (job->window);
  g_object_unref (job->progress);
  g_object_unref (job->export.cancellable);
  gs_export_source_free ((GsExportSource *) job->export.source);
  g_clear_object (&job->file);
  g_free (job->toast);
  g_free (job->text);
}

void
gs_export_job_start (GtkWidget *window, const GsExport *export, GFile *file, const char *toast)
{
  static const GsJobType type = { sizeof (Job), run, on_done, job_clear };
  Job first = { *export, .window = g_object_ref (window), .toast = g_strdup (toast) };

  g_type_ensure (GS_TYPE_PROGRESS_BAR);
  g_set_object (&first.file, file);
  first.progress = gtk_builder_new_from_resource (GS_RESOURCE_PATH "/export/export-job.ui");
  first.export.cancellable = g_cancellable_new ();
  first.export.progress = gs_progress_bar_report;
  first.export.progress_data = gtk_builder_get_object (first.progress, "bar");

  /* Even when cancelled it runs to its end, which is to take the unfinished file away. */
  Job *job = gs_job_run_to_end (&type, &first, NULL);

  job->timer = g_timeout_add_once (PATIENCE_MS, show_dialog, job);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (cancel), job);
}
