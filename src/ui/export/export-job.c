#include "config.h"

#include "ui/export/export-job.h"

#include "ui/widgets/dialogs.h"
#include "ui/widgets/progress-bar.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

#define PATIENCE_MS 300

typedef struct
{
  GtkWindow *window;
  GsExportSource *source;
  GsExport export;
  GFile *file;
  char *toast;
  char *text; /* for the clipboard */

  GtkWindow *dialog; /* NULL until it is shown, and once it is closed */
  GtkWidget *bar;
  guint timer;
  gboolean *is_done; /* for an application that waits to quit */
} Job;

static void
run (GTask *task, gpointer source_object, gpointer task_data, GCancellable *cancellable)
{
  Job *job = task_data;
  GError *error = NULL;

  if (job->file != NULL)
    gs_export_to_file (&job->export, job->file, &error);
  else
    job->text = gs_export_to_text (&job->export, &error);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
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

/* The thread gets the time to take its unfinished file away. */
static void
on_shutdown (Job *job)
{
  gboolean is_done = FALSE;

  job->is_done = &is_done;
  cancel (job);
  while (!is_done) // NOLINT(bugprone-infinite-loop): on_done() sets it
    g_main_context_iteration (NULL, TRUE);
}

static void
show_dialog (gpointer user_data)
{
  Job *job = user_data;
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 18, "margin-top", 18, "margin-bottom", 18, "margin-start", 24,
                                 "margin-end", 24, "width-request", 300, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Cancel"), "use-underline", TRUE, "action-name",
                    "window.close", "halign", GTK_ALIGN_CENTER, NULL);

  job->timer = 0;
  gtk_box_append (GTK_BOX (box), job->bar);
  gtk_box_append (GTK_BOX (box), button);
  job->dialog = gs_dialog_new (GTK_WIDGET (job->window), _ ("Exporting"), box, NULL);
  g_signal_connect_swapped (job->dialog, "unrealize", G_CALLBACK (on_dialog_closed), job);
  gtk_window_set_resizable (job->dialog, FALSE);
  gtk_window_present (job->dialog);
}

static void
report (const Job *job, const GError *error)
{
  GtkWidget *window = GTK_WIDGET (job->window);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gs_show_toast (window, _ ("The export was cancelled, and nothing was changed"));
  else if (error != NULL)
    gs_show_error (window, _ ("Could Not Export"), error->message);
  else
    {
      if (job->text != NULL)
        gdk_clipboard_set_text (gtk_widget_get_clipboard (window), job->text);
      gs_show_toast (window, job->toast);
    }
}

static void
on_done (GObject *source_object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  Job *job = user_data;

  g_task_propagate_boolean (G_TASK (result), &error);
  g_clear_handle_id (&job->timer, g_source_remove);
  if (job->dialog != NULL)
    gtk_window_destroy (job->dialog);
  if (job->is_done != NULL)
    *job->is_done = TRUE;
  else if (gtk_widget_get_realized (GTK_WIDGET (job->window)))
    report (job, error);

  g_signal_handlers_disconnect_by_data (g_application_get_default (), job);
  g_signal_handlers_disconnect_by_data (job->window, job);
  g_object_unref (job->window);
  g_object_unref (job->bar);
  g_object_unref (job->export.cancellable);
  g_clear_object (&job->file);
  gs_export_source_free (job->source);
  g_free (job->toast);
  g_free (job->text);
  g_free (job);
}

void
gs_export_job_start (GtkWindow *window, GsExportSource *source, GsFormat format,
                     gboolean has_decimal_comma, GFile *file, const char *toast)
{
  Job *job = g_new0 (Job, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_done, job);

  job->window = g_object_ref (window);
  job->source = source;
  job->bar = g_object_ref_sink (gs_progress_bar_new ());
  job->export =
      (GsExport){ source,  format, has_decimal_comma, g_cancellable_new (), gs_progress_bar_report,
                  job->bar };
  g_set_object (&job->file, file);
  job->toast = g_strdup (toast);
  job->timer = g_timeout_add_once (PATIENCE_MS, show_dialog, job);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (cancel), job);
  g_signal_connect_swapped (g_application_get_default (), "shutdown", G_CALLBACK (on_shutdown),
                            job);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run);
}
