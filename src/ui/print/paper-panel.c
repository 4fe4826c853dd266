#include "config.h"

#include "ui/print/paper-panel.h"

#include "io/base/safe-file.h"
#include "paint/paper/render.h"
#include "ui/output/output-dialog.h"
#include "ui/print/preview.h"
#include "ui/print/printer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/file-ending.h"
#include "ui/widgets/progress-bar.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

#define GS_TYPE_PAPER_PANEL (gs_paper_panel_get_type ())
G_DECLARE_FINAL_TYPE (GsPaperPanel, gs_paper_panel, GS, PAPER_PANEL, GsOutputPanel)

struct _GsPaperPanel
{
  GsOutputPanel parent_instance;

  GsPrintForm *form;
  GsPreview *preview;
  GtkWidget *progress;
  char *title; /* or NULL */

  gboolean is_waiting; /* the button has been pressed, but the preview had not caught up */
  GFile *file;         /* chosen, and not yet written */
  GCancellable *closed;
};

G_DEFINE_FINAL_TYPE (GsPaperPanel, gs_paper_panel, GS_TYPE_OUTPUT_PANEL)

typedef struct
{
  GsRender render;
  GsSubject *subject;
  GFile *file;
} Save;

/* Closes the dialog with @news, or stays open to say what went wrong, if anything did. */
static void
finish (GsPaperPanel *self, const char *news, const char *heading, const GError *error)
{
  if (g_cancellable_is_cancelled (self->closed))
    return;

  gtk_widget_set_visible (self->progress, FALSE);
  g_object_set (self, "busy", FALSE, NULL);
  if (error != NULL)
    gs_show_error (GTK_WIDGET (self), heading, error->message);
  if (news == NULL)
    return;
  gs_show_toast (GTK_WIDGET (gs_output_panel_get_main_window (GS_OUTPUT_PANEL (self))), news);
  gs_output_panel_close (GS_OUTPUT_PANEL (self));
}

/* Printing runs the main loop, so it waits until the click that asked for it is over. */
static void
print_when_idle (gpointer user_data)
{
  g_autoptr (GsPaperPanel) self = user_data;

  if (g_cancellable_is_cancelled (self->closed))
    return;

  g_autoptr (GtkWindow) window = g_object_ref (gs_get_window (GTK_WIDGET (self)));
  const GsProof *proof = gs_preview_get_proof (self->preview);
  g_autoptr (GError) error = NULL;
  GsPrintChoices choices;
  const gboolean is_printed = proof != NULL && gs_print_form_read (self->form, &choices) == NULL
                              && gs_print_pages (window, &choices, proof, &error);

  finish (self, is_printed ? _ ("Sent to the printer") : NULL, _ ("Could Not Print"), error);
}

static void
save_free (gpointer data)
{
  Save *save = data;

  gs_subject_unref (save->subject);
  g_object_unref (save->file);
  g_free (save);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Save *save = data;
  GError *error = NULL;

  if (gs_file_write (save->file, gs_render_write, &save->render, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GsPaperPanel) self = user_data;
  const Save *save = g_task_get_task_data (G_TASK (result));
  g_autofree char *name = gs_file_get_name (save->file);
  g_autofree char *news = g_strdup_printf (_ ("Saved “%s”"), name);
  g_autoptr (GError) error = NULL;
  const gboolean is_saved = g_task_propagate_boolean (G_TASK (result), &error);

  finish (self, is_saved ? news : NULL, _ ("Could Not Save the Picture"), error);
}

static void
start_saving (GsPaperPanel *self, const GsProof *proof)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->closed, on_saved, g_object_ref (self));
  Save *save = g_new (Save, 1);

  *save = (Save){ { proof->subject, proof->layout, gs_progress_bar_report, self->progress },
                  gs_subject_ref (proof->subject),
                  g_steal_pointer (&self->file) };
  gs_progress_bar_report (0, self->progress);
  gtk_widget_set_visible (self->progress, TRUE);
  g_task_set_task_data (task, save, save_free);
  g_task_run_in_thread (task, save_in_thread);
}

static void proceed (GsPaperPanel *self);

/* A name without an ending gets @ending. One that is typed has the last word on the format. */
static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer ending)
{
  GsPaperPanel *self = GS_PAPER_PANEL (source);
  g_autoptr (GFile) file = gs_choose_file_finish (result);
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : NULL;
  g_autoptr (GError) error = NULL;
  GsOutput output = GS_OUTPUT_PNG;

  if (name != NULL && strchr (name, '.') == NULL && gs_can_add_ending ()
      && !g_cancellable_is_cancelled (self->closed))
    {
      gs_add_ending (GTK_WIDGET (self), file, ending, on_file_chosen, ending);
      return;
    }
  if (name == NULL || g_cancellable_is_cancelled (self->closed)
      || !gs_output_for_name (name, &output, &error))
    {
      finish (self, NULL, _ ("Could Not Save the Picture"), error);
      return;
    }
  self->file = g_steal_pointer (&file);
  gs_print_form_set_output (self->form, output);
  proceed (self);
}

static void
choose_file (GsPaperPanel *self, const GsProof *proof)
{
  const GsChoice *format = &gs_output_choices[proof->layout.output];
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  /* Translators: the suggested names of files. */
  const char *stem = proof->subject->is_blank          ? C_ ("file name", "grid")
                     : self->title != NULL             ? self->title
                     : proof->subject->pattern != NULL ? C_ ("file name", "pattern")
                                                       : C_ ("file name", "map");
  g_autofree char *name = g_strconcat (stem, ".", format->word, NULL);

  gtk_file_filter_set_name (filter, _ (format->title));
  gtk_file_filter_add_suffix (filter, format->word);
  gs_choose_file (GTK_WIDGET (self), NULL, _ ("Save Picture"), name,
                  (GtkFileFilter *[]){ filter, NULL }, on_file_chosen, (gpointer) format->word);
}

/* Takes the next step with what the preview shows, once that is what the inputs say. */
static void
proceed (GsPaperPanel *self)
{
  const GsProof *proof = gs_preview_get_proof (self->preview);

  self->is_waiting = !gs_preview_is_settled (self->preview);
  if (self->is_waiting)
    return;

  g_object_set (self, "busy", proof != NULL, NULL);
  if (proof == NULL)
    {
      g_clear_object (&self->file);
      return;
    }
  gs_print_form_remember (self->form);
  if (proof->layout.output == GS_OUTPUT_PRINTER)
    g_idle_add_once (print_when_idle, g_object_ref (self));
  else if (self->file != NULL)
    start_saving (self, proof);
  else
    choose_file (self, proof);
}

static void
on_preview_settled (GsPaperPanel *self)
{
  if (self->is_waiting)
    proceed (self);
}

static void
on_form_changed (GsPaperPanel *self)
{
  GsPrintChoices choices;
  const char *problem = gs_print_form_read (self->form, &choices);

  self->is_waiting = FALSE;
  gs_preview_show (self->preview, problem == NULL ? &choices : NULL, problem);
}

static void
gs_paper_panel_run (GsOutputPanel *panel)
{
  proceed (GS_PAPER_PANEL (panel));
}

static void
gs_paper_panel_unrealize (GtkWidget *widget)
{
  GsPaperPanel *self = GS_PAPER_PANEL (widget);

  g_cancellable_cancel (self->closed);
  GTK_WIDGET_CLASS (gs_paper_panel_parent_class)->unrealize (widget);
}

static void
gs_paper_panel_finalize (GObject *object)
{
  GsPaperPanel *self = GS_PAPER_PANEL (object);

  g_clear_object (&self->file);
  g_object_unref (self->closed);
  g_free (self->title);
  G_OBJECT_CLASS (gs_paper_panel_parent_class)->finalize (object);
}

static void
gs_paper_panel_class_init (GsPaperPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_paper_panel_finalize;
  GTK_WIDGET_CLASS (klass)->unrealize = gs_paper_panel_unrealize;
  GS_OUTPUT_PANEL_CLASS (klass)->run = gs_paper_panel_run;
}

static void
gs_paper_panel_init (GsPaperPanel *self)
{
  self->closed = g_cancellable_new ();
}

static GsOutputPanel *
panel_new (const GsPageContents *contents, gboolean is_for_printer)
{
  GsPaperPanel *self = g_object_new (GS_TYPE_PAPER_PANEL, NULL);

  self->title = g_strdup (contents->title);
  self->form = gs_print_form_new (contents, is_for_printer);
  self->preview = g_object_new (GS_TYPE_PREVIEW, NULL);
  self->progress = g_object_new (GS_TYPE_PROGRESS_BAR, "visible", FALSE, NULL);
  gtk_box_append (GTK_BOX (self->preview), self->progress);
  gs_output_panel_fill (GS_OUTPUT_PANEL (self), GTK_WIDGET (self->form),
                        GTK_WIDGET (self->preview));

  g_object_bind_property (self->preview, "summary", self, "summary", G_BINDING_DEFAULT);
  g_object_bind_property (self->preview, "problem", self, "problem", G_BINDING_DEFAULT);
  g_signal_connect_object (self->preview, "notify::settled", G_CALLBACK (on_preview_settled), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gs_print_form_get_inputs (self->form), "notify",
                           G_CALLBACK (on_form_changed), self, G_CONNECT_SWAPPED);
  on_form_changed (self);
  return GS_OUTPUT_PANEL (self);
}

GsOutputPanel *
gs_paper_panel_new_for_file (const GsPageContents *contents)
{
  g_return_val_if_fail (contents != NULL, NULL);

  return panel_new (contents, FALSE);
}

void
gs_print_present (GtkWidget *widget, const GsPageContents *contents)
{
  g_return_if_fail (GTK_IS_WIDGET (widget) && contents != NULL);

  GsOutputDialog *dialog = gs_output_dialog_new (widget, _ ("Print Preview"), _ ("_Print…"));
  GsOutputPanel *panel = panel_new (contents, TRUE);

  gs_output_dialog_add (dialog, _ ("Print"), panel);
  gs_output_dialog_present (dialog, panel);
}
