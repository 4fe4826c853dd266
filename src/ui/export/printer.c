#include "config.h"

#include "ui/export/printer.h"

#include "paint/paper/sheet.h"
#include "ui/widgets/memory.h"

#include <glib/gi18n.h>
#include <math.h>

#define SETTINGS_KEY "printer-settings"

typedef struct
{
  const GsPrintChoices *choices;
  GsSubject *subject; /* of the preview, like the margin */
  double margin;
  GsProof proof;  /* for the paper that was chosen */
  GsPoint corner; /* of the layout's sheet on that paper, in points */
  GsPainter *painter;
  GError *error;
} Job;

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

  /* So that any margins that come back are the printer's, and not GTK's guess. */
  gtk_page_setup_set_top_margin (setup, 0, GTK_UNIT_MM);
  gtk_page_setup_set_bottom_margin (setup, 0, GTK_UNIT_MM);
  gtk_page_setup_set_left_margin (setup, 0, GTK_UNIT_MM);
  gtk_page_setup_set_right_margin (setup, 0, GTK_UNIT_MM);
  gtk_paper_size_free (paper);
  return setup;
}

static void
remember_settings (GtkPrintSettings *chosen)
{
  /* These belong to one job, or are the preview's to say. The portal's file is a temporary one. */
  static const char *const passing[] = {
    GTK_PRINT_SETTINGS_N_COPIES,     GTK_PRINT_SETTINGS_PRINT_PAGES,
    GTK_PRINT_SETTINGS_PAGE_RANGES,  GTK_PRINT_SETTINGS_PAGE_SET,
    GTK_PRINT_SETTINGS_SCALE,        GTK_PRINT_SETTINGS_NUMBER_UP,
    GTK_PRINT_SETTINGS_PAPER_FORMAT, GTK_PRINT_SETTINGS_PAPER_WIDTH,
    GTK_PRINT_SETTINGS_PAPER_HEIGHT, GTK_PRINT_SETTINGS_ORIENTATION,
    GTK_PRINT_SETTINGS_OUTPUT_URI,
  };
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_copy (chosen);

  for (gsize i = 0; i < G_N_ELEMENTS (passing); i++)
    gtk_print_settings_unset (settings, passing[i]);
  g_settings_set_value (gs_get_settings (), SETTINGS_KEY,
                        gtk_print_settings_to_gvariant (settings));
}

/* In points, how much more of one side a printer keeps clear than the layout does anyway. */
static double
measure_inset (const Job *job, double setup_margin, double hard_margin)
{
  return fmax (fmax (setup_margin, hard_margin) - job->margin * GS_POINTS_PER_PIXEL, 0);
}

/* The pages are laid out on a sheet that is smaller than the paper by what cannot be printed on. */
static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context, Job *job)
{
  const double mm_per_point = 1 / (GS_POINTS_PER_PIXEL * GS_PIXELS_PER_MM);
  GtkPageSetup *setup = gtk_print_context_get_page_setup (context);
  GsPrintChoices choices = *job->choices;
  double top = 0, bottom = 0, left = 0, right = 0;

  gtk_print_context_get_hard_margins (context, &top, &bottom, &left, &right);
  top = measure_inset (job, gtk_page_setup_get_top_margin (setup, GTK_UNIT_POINTS), top);
  bottom = measure_inset (job, gtk_page_setup_get_bottom_margin (setup, GTK_UNIT_POINTS), bottom);
  left = measure_inset (job, gtk_page_setup_get_left_margin (setup, GTK_UNIT_POINTS), left);
  right = measure_inset (job, gtk_page_setup_get_right_margin (setup, GTK_UNIT_POINTS), right);

  const GsPoint sheet = {
    (gtk_page_setup_get_paper_width (setup, GTK_UNIT_POINTS) - left - right) * mm_per_point,
    (gtk_page_setup_get_paper_height (setup, GTK_UNIT_POINTS) - top - bottom) * mm_per_point,
  };

  choices.options.paper = (GsPoint){ fmin (sheet.x, sheet.y), fmax (sheet.x, sheet.y) };
  choices.options.orientation =
      sheet.x > sheet.y ? GS_ORIENTATION_LANDSCAPE : GS_ORIENTATION_PORTRAIT;
  job->corner = (GsPoint){ left, top };

  /* Blank paper has as many cells as fit, and needs no search to make it again. */
  gs_proof_clear (&job->proof);
  if (gs_proof_lay_out (&job->proof, &choices, choices.request.is_blank ? NULL : job->subject, NULL,
                        &job->error))
    gtk_print_operation_set_n_pages (operation, job->proof.layout.n_pages);
  else
    gtk_print_operation_cancel (operation);
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, const Job *job)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);

  cairo_save (cr);
  cairo_translate (cr, job->corner.x, job->corner.y);
  cairo_scale (cr, GS_POINTS_PER_PIXEL, GS_POINTS_PER_PIXEL);
  gs_sheet_draw (job->painter, cr, job->proof.subject, &job->proof.layout, page);
  cairo_restore (cr);
}

/* Not with allow-async: through the portal, GTK then never tells of a request that fails. */
gboolean
gs_print_pages (GtkWindow *parent, const GsPrintChoices *choices, const GsProof *proof,
                GError **error)
{
  g_return_val_if_fail (GTK_IS_WINDOW (parent) && choices != NULL && proof != NULL, FALSE);

  g_autoptr (GtkPageSetup) setup = create_page_setup (&proof->layout);
  g_autoptr (GVariant) stored = g_settings_get_value (gs_get_settings (), SETTINGS_KEY);
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new_from_gvariant (stored);
  g_autoptr (GsPainter) painter = gs_painter_new ();
  g_autoptr (GtkPrintOperation) operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", _ ("Gridstep map"), "n-pages",
                    proof->layout.n_pages, "default-page-setup", setup, "print-settings", settings,
                    "use-full-page", TRUE, "unit", GTK_UNIT_POINTS, "show-progress", TRUE, NULL);
  g_autoptr (GsSubject) subject = gs_subject_ref (proof->subject);
  Job job = { choices, subject, proof->layout.margin, .painter = painter };

  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin_print), &job);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), &job);

  const GtkPrintOperationResult result =
      gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, error);

  g_signal_handlers_disconnect_by_data (operation, &job);
  gs_proof_clear (&job.proof);
  if (job.error != NULL)
    {
      g_clear_error (error);
      g_propagate_error (error, job.error);
      return FALSE;
    }
  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    remember_settings (gtk_print_operation_get_print_settings (operation));
  return result == GTK_PRINT_OPERATION_RESULT_APPLY;
}
