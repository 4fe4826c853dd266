#include "config.h"

#include "ui/print/printer.h"

#include "paint/paper/sheet.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct
{
  GsSubject *subject;
  GsLayout layout;
  GsPainter *painter;
  GtkPrintOperation *operation;
  gboolean is_done;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_object_unref (job->operation);
  gs_subject_unref (job->subject);
  gs_painter_free (job->painter);
  g_free (job);
}

/* A printer knows a standard size by its name. */
static GtkPaperSize *
find_paper (GsPoint size)
{
  GList *all = gtk_paper_size_get_paper_sizes (FALSE);
  GtkPaperSize *found = NULL;

  for (const GList *each = all; each != NULL && found == NULL; each = each->next)
    if (fabs (gtk_paper_size_get_width (each->data, GTK_UNIT_MM) - size.x) < 0.1
        && fabs (gtk_paper_size_get_height (each->data, GTK_UNIT_MM) - size.y) < 0.1)
      found = gtk_paper_size_copy (each->data);
  g_list_free_full (all, (GDestroyNotify) gtk_paper_size_free);
  return found != NULL
             ? found
             : gtk_paper_size_new_custom ("custom", "custom", size.x, size.y, GTK_UNIT_MM);
}

static GtkPageSetup *
create_page_setup (const GsLayout *layout)
{
  GtkPageSetup *setup = gtk_page_setup_new ();
  GtkPaperSize *paper = find_paper (layout->options.paper);

  gtk_page_setup_set_paper_size (setup, paper);
  gtk_page_setup_set_orientation (setup, layout->sheet.x > layout->sheet.y
                                             ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                             : GTK_PAGE_ORIENTATION_PORTRAIT);
  gtk_paper_size_free (paper);
  return setup;
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, GTask *task)
{
  const Job *job = g_task_get_task_data (task);
  cairo_t *cr = gtk_print_context_get_cairo_context (context);

  cairo_save (cr);
  cairo_scale (cr, GS_POINTS_PER_PIXEL, GS_POINTS_PER_PIXEL);
  gs_sheet_draw (job->painter, cr, job->subject, &job->layout, page);
  cairo_restore (cr);
}

static void
on_done (GtkPrintOperation *operation, GtkPrintOperationResult result, GTask *task)
{
  Job *job = g_task_get_task_data (task);
  GError *error = NULL;

  if (job->is_done || result == GTK_PRINT_OPERATION_RESULT_IN_PROGRESS)
    return;
  job->is_done = TRUE;
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  g_signal_handlers_disconnect_by_data (operation, task);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, result == GTK_PRINT_OPERATION_RESULT_APPLY);
  g_object_unref (task);
}

void
gs_print_pages (GtkWindow *parent, GsSubject *subject, const GsLayout *layout,
                GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (parent, NULL, callback, user_data);
  g_autoptr (GtkPageSetup) setup = create_page_setup (layout);
  GtkPrintOperation *operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", _ ("Gridstep map"), "n-pages",
                    layout->n_pages, "default-page-setup", setup, "use-full-page", TRUE, "unit",
                    GTK_UNIT_POINTS, "allow-async", TRUE, "show-progress", TRUE, NULL);
  Job *job = g_new (Job, 1);

  *job = (Job){ gs_subject_ref (subject), *layout, gs_painter_new (), operation };
  g_task_set_task_data (task, job, job_free);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), task);
  g_signal_connect (operation, "done", G_CALLBACK (on_done), g_object_ref (task));

  /* Where printing cannot run in the background, it has ended by the time that this returns. */
  on_done (
      operation,
      gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL),
      task);
}

gboolean
gs_print_pages_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
