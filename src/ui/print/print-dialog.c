#include "ui/print/print-dialog.h"

#include "paint/painter.h"

typedef struct
{
  const GsScene *scene;
  const GsViewport *viewport;
} Job;

static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, const Job *job)
{
  g_autoptr (GsPainter) painter = gs_painter_new ();
  cairo_t *cr = gtk_print_context_get_cairo_context (context);

  if (job->scene != NULL)
    gs_painter_draw (painter, cr, job->scene, job->viewport, gs_theme_get (FALSE, FALSE));
}

void
gs_print_present (GtkWidget *widget, const GsScene *scene, const GsViewport *viewport)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  Job job = { scene, viewport };

  gtk_print_operation_set_n_pages (operation, 1);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page), &job);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           GTK_WINDOW (gtk_widget_get_root (widget)), NULL);
}

void
gs_save_picture_present (GtkWidget *widget, const GsScene *scene, const GsViewport *viewport)
{
  gs_print_present (widget, scene, viewport);
}
