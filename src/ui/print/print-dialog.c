#include "config.h"

#include "ui/print/print-dialog.h"

#include "io/store/safe-file.h"
#include "paint/paper/render.h"
#include "ui/print/preview.h"
#include "ui/print/printer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/file-ending.h"
#include "ui/widgets/progress-bar.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/scroller.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

#define FORM_WIDTH 330

/* The content of the dialog. */
#define GS_TYPE_PRINT_PANEL (gs_print_panel_get_type ())
G_DECLARE_FINAL_TYPE (GsPrintPanel, gs_print_panel, GS, PRINT_PANEL, AdwBin)

struct _GsPrintPanel
{
  AdwBin parent_instance;

  GsPrintForm *form;
  GsPreview *preview;
  GtkWidget *button;
  GtkWidget *progress;

  gboolean is_waiting; /* the button has been pressed, but the preview had not caught up */
  GFile *file;         /* chosen, and not yet written */
  GCancellable *closed;
};

G_DEFINE_FINAL_TYPE (GsPrintPanel, gs_print_panel, ADW_TYPE_BIN)

typedef struct
{
  GsRender render;
  GsSubject *subject;
  GFile *file;
} Save;

static void
set_busy (GsPrintPanel *self, gboolean is_busy)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->form), !is_busy);
  gtk_widget_set_sensitive (self->button, !is_busy);
}

/* Closes the dialog with @news, or stays open to say what went wrong, if anything did. */
static void
finish (GsPrintPanel *self, const char *news, const char *heading, const GError *error)
{
  if (g_cancellable_is_cancelled (self->closed))
    return;

  gtk_widget_set_visible (self->progress, FALSE);
  set_busy (self, FALSE);
  if (error != NULL)
    gs_show_error (GTK_WIDGET (self), heading, error->message);
  if (news == NULL)
    return;
  gs_show_toast (GTK_WIDGET (gtk_window_get_transient_for (gs_get_window (GTK_WIDGET (self)))),
                 news);
  gtk_window_destroy (gs_get_window (GTK_WIDGET (self)));
}

static void
on_printed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GsPrintPanel) self = user_data;
  g_autoptr (GError) error = NULL;
  const gboolean is_printed = gs_print_pages_finish (result, &error);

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
  g_autoptr (GsPrintPanel) self = user_data;
  const Save *save = g_task_get_task_data (G_TASK (result));
  g_autofree char *name = gs_file_get_name (save->file);
  g_autofree char *news = g_strdup_printf (_ ("Saved “%s”"), name);
  g_autoptr (GError) error = NULL;
  const gboolean is_saved = g_task_propagate_boolean (G_TASK (result), &error);

  finish (self, is_saved ? news : NULL, _ ("Could Not Save the Picture"), error);
}

static void
start_saving (GsPrintPanel *self, const GsProof *proof)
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

static void proceed (GsPrintPanel *self);

/* A name without an ending gets @ending. One that is typed has the last word on the format. */
static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer ending)
{
  GsPrintPanel *self = GS_PRINT_PANEL (source);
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
choose_file (GsPrintPanel *self, const GsProof *proof)
{
  const GsChoice *format = &gs_output_choices[proof->layout.output];
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  /* Translators: the suggested names of files. */
  const char *stem = proof->subject->is_blank ? C_ ("file name", "grid") : C_ ("file name", "map");
  g_autofree char *name = g_strconcat (stem, ".", format->word, NULL);

  gtk_file_filter_set_name (filter, _ (format->title));
  gtk_file_filter_add_suffix (filter, format->word);
  gs_choose_file (GTK_WIDGET (self), _ ("Save Picture"), name, (GtkFileFilter *[]){ filter, NULL },
                  on_file_chosen, (gpointer) format->word);
}

/* Takes the next step with what the preview shows, once that is what the inputs say. */
static void
proceed (GsPrintPanel *self)
{
  const GsProof *proof = gs_preview_get_proof (self->preview);

  self->is_waiting = !gs_preview_is_settled (self->preview);
  if (self->is_waiting)
    return;

  set_busy (self, proof != NULL);
  if (proof == NULL)
    {
      gtk_widget_set_sensitive (self->button, FALSE);
      g_clear_object (&self->file);
      return;
    }
  gs_print_form_remember (self->form);
  if (proof->layout.output == GS_OUTPUT_PRINTER)
    gs_print_pages (gs_get_window (GTK_WIDGET (self)), proof->subject, &proof->layout, on_printed,
                    g_object_ref (self));
  else if (self->file != NULL)
    start_saving (self, proof);
  else
    choose_file (self, proof);
}

static void
on_preview_settled (GsPrintPanel *self)
{
  if (self->is_waiting)
    proceed (self);
  else if (gtk_widget_get_sensitive (GTK_WIDGET (self->form)))
    gtk_widget_set_sensitive (self->button, gs_preview_get_proof (self->preview) != NULL);
}

static void
on_form_changed (GsPrintPanel *self)
{
  GsPrintChoices choices;

  self->is_waiting = FALSE;
  gtk_widget_set_sensitive (self->button, gtk_widget_get_sensitive (GTK_WIDGET (self->form)));
  gs_preview_show (self->preview, gs_print_form_read (self->form, &choices) ? &choices : NULL);
}

static void
gs_print_panel_unrealize (GtkWidget *widget)
{
  GsPrintPanel *self = GS_PRINT_PANEL (widget);

  g_cancellable_cancel (self->closed);
  GTK_WIDGET_CLASS (gs_print_panel_parent_class)->unrealize (widget);
}

static void
gs_print_panel_finalize (GObject *object)
{
  GsPrintPanel *self = GS_PRINT_PANEL (object);

  g_clear_object (&self->file);
  g_object_unref (self->closed);
  G_OBJECT_CLASS (gs_print_panel_parent_class)->finalize (object);
}

static void
gs_print_panel_class_init (GsPrintPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_print_panel_finalize;
  GTK_WIDGET_CLASS (klass)->unrealize = gs_print_panel_unrealize;
}

static void
gs_print_panel_init (GsPrintPanel *self)
{
  self->closed = g_cancellable_new ();
}

static GtkWidget *
arrange (GsPrintPanel *self)
{
  GtkWidget *inputs = gs_scroller_new (GTK_WIDGET (self->form));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  g_object_set (inputs, "width-request", FORM_WIDTH, "hexpand", FALSE, NULL);
  gtk_widget_add_css_class (inputs, "inputs");
  gtk_box_append (GTK_BOX (box), inputs);
  gtk_box_append (GTK_BOX (box), gtk_separator_new (GTK_ORIENTATION_VERTICAL));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->preview));
  gtk_box_append (GTK_BOX (self->preview), self->progress);
  return box;
}

static void
present (GtkWidget *widget, const GsScene *scene, const GsViewport *viewport,
         gboolean is_for_printer)
{
  GsPrintPanel *self = g_object_new (GS_TYPE_PRINT_PANEL, NULL);
  GtkWidget *parent = GTK_WIDGET (gs_get_window (widget));

  self->form = gs_print_form_new (scene, viewport, is_for_printer);
  self->preview = gs_preview_new ();
  self->button = gtk_button_new_with_mnemonic (is_for_printer ? _ ("_Print…") : _ ("_Save…"));
  self->progress = gs_progress_bar_new ();
  gtk_widget_set_visible (self->progress, FALSE);
  adw_bin_set_child (ADW_BIN (self), arrange (self));
  g_signal_connect_object (self->form, "changed", G_CALLBACK (on_form_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preview, "settled", G_CALLBACK (on_preview_settled), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->button, "clicked", G_CALLBACK (proceed), self, G_CONNECT_SWAPPED);

  GtkWindow *dialog =
      gs_dialog_new (widget, is_for_printer ? _ ("Print Preview") : _ ("Save as Picture"),
                     GTK_WIDGET (self), self->button);

  gtk_window_set_default_size (dialog, CLAMP (gtk_widget_get_width (parent) - 80, 720, 1100),
                               CLAMP (gtk_widget_get_height (parent) - 50, 480, 780));
  on_form_changed (self);
  gtk_window_present (dialog);
}

void
gs_print_present (GtkWidget *widget, const GsScene *scene, const GsViewport *viewport)
{
  present (widget, scene, viewport, TRUE);
}

void
gs_save_picture_present (GtkWidget *widget, const GsScene *scene, const GsViewport *viewport)
{
  present (widget, scene, viewport, FALSE);
}
