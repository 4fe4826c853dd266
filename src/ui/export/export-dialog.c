#include "config.h"

#include "ui/export/export-dialog.h"

#include "io/store/safe-file.h"
#include "ui/export/export-form.h"
#include "ui/export/export-job.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/file-ending.h"
#include "ui/widgets/scroller.h"

#include <glib/gi18n.h>

#define MOST_COPIED_POINTS 250000
#define DIALOG_WIDTH 420

/* Belongs to its window. */
typedef struct
{
  GtkWindow *window;
  GsExportForm *form;
  GtkWidget *save;
  GtkWidget *copy;
  GFile *file; /* once one is chosen */
  gboolean follows_ending;
} Dialog;

static void
dialog_free (gpointer data)
{
  Dialog *self = data;

  g_clear_object (&self->file);
  g_free (self);
}

static char *
word_toast (const Dialog *self, const GsExportSource *source)
{
  const char *format = gs_format_get_title (gs_export_form_get_format (self->form));
  g_autofree char *count = gs_export_form_describe (self->form, source);

  if (self->file == NULL)
    /* Translators: "Copied 72 vertices as CSV". */
    return g_strdup_printf (_ ("Copied %s as %s"), count, format);

  g_autofree char *name = gs_file_get_name (self->file);

  if (self->follows_ending)
    /* Translators: "Exported 72 vertices as SVG, to match the ending of “grid.svg”". */
    return g_strdup_printf (_ ("Exported %s as %s, to match the ending of “%s”"), count, format,
                            name);
  /* Translators: "Exported 72 vertices as CSV to “grid.csv”". */
  return g_strdup_printf (_ ("Exported %s as %s to “%s”"), count, format, name);
}

static gboolean
destroy_window (gpointer window)
{
  gtk_window_destroy (window);
  return G_SOURCE_REMOVE;
}

/* Another ending may have brought choices that are past a limit. The form then says so. */
static void
start (Dialog *self)
{
  GsExportSource *source = gs_export_form_make_source (self->form, NULL);

  if (source == NULL)
    return;

  g_autofree char *toast = word_toast (self, source);

  gs_export_form_remember (self->form);
  gs_export_job_start (gtk_window_get_transient_for (self->window), source,
                       gs_export_form_get_format (self->form),
                       gs_export_form_has_decimal_comma (self->form), self->file, toast);

  /* GTK leaves a dangling pointer in a question or file dialog that outlives its parent, and the
   * one that has just been answered is still there. */
  gtk_widget_set_sensitive (GTK_WIDGET (self->window), FALSE);
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, destroy_window, g_object_ref (self->window),
                   g_object_unref);
}

static void
on_copy_clicked (Dialog *self)
{
  g_clear_object (&self->file);
  start (self);
}

static void
on_name_completed (GObject *window, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GFile) file = gs_choose_file_finish (result);
  Dialog *self = user_data;

  g_set_object (&self->file, file);
  if (file != NULL && gtk_widget_get_realized (GTK_WIDGET (window)))
    start (self);
}

static void
on_file_chosen (GObject *window, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GFile) file = gs_choose_file_finish (result);
  Dialog *self = user_data;

  if (file == NULL || !gtk_widget_get_realized (GTK_WIDGET (window)))
    return;

  g_autofree char *name = gs_file_get_name (file);
  GsFormat format = gs_export_form_get_format (self->form);
  const GsEnding ending = gs_format_judge_ending (format, name, &format);

  g_set_object (&self->file, file);
  self->follows_ending = ending == GS_ENDING_OTHER_FORMAT;
  gs_export_form_set_format (self->form, format);
  if ((ending == GS_ENDING_NONE || ending == GS_ENDING_UNKNOWN) && gs_can_add_ending ())
    gs_add_ending (GTK_WIDGET (window), file, gs_format_get_word (format), on_name_completed, self);
  else
    start (self);
}

static void
on_save_clicked (Dialog *self)
{
  const GsFormat format = gs_export_form_get_format (self->form);
  g_autofree char *name = g_strconcat (gs_export_form_suggest_name (self->form), ".",
                                       gs_format_get_word (format), NULL);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, gs_format_get_title (format));
  gtk_file_filter_add_suffix (filter, gs_format_get_word (format));
  gs_choose_file (GTK_WIDGET (self->window), _ ("Export To"), name,
                  (GtkFileFilter *[]){ filter, NULL }, on_file_chosen, self);
}

static void
update_buttons (Dialog *self)
{
  g_autoptr (GsExportSource) source = gs_export_form_make_source (self->form, NULL);
  const gboolean is_too_long = source != NULL && source->n_points > MOST_COPIED_POINTS;

  gtk_widget_set_sensitive (self->save, source != NULL);
  gtk_widget_set_sensitive (self->copy, source != NULL && !is_too_long);
  gtk_widget_set_tooltip_text (self->copy,
                               is_too_long ? _ ("The clipboard takes up to 250,000 points") : NULL);
}

static void
present_dialog (GtkWidget *widget, GsExportForm *form)
{
  Dialog *self = g_new0 (Dialog, 1);
  GtkWidget *scroller = gs_scroller_new (GTK_WIDGET (form));

  gtk_scrolled_window_set_propagate_natural_height (GTK_SCROLLED_WINDOW (scroller), TRUE);
  self->form = form;
  self->save = gtk_button_new_with_mnemonic (_ ("_Save…"));
  self->copy = gtk_button_new_with_mnemonic (_ ("C_opy to Clipboard"));
  gtk_widget_set_halign (self->copy, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (form), self->copy);
  g_object_set (form, "margin-top", 12, "margin-bottom", 18, "margin-start", 12, "margin-end", 12,
                NULL);

  self->window = gs_dialog_new (widget, _ ("Export"), scroller, self->save);
  g_object_set_data_full (G_OBJECT (self->window), "gs-export-dialog", self, dialog_free);
  g_signal_connect_swapped (form, "changed", G_CALLBACK (update_buttons), self);
  g_signal_connect_swapped (self->save, "clicked", G_CALLBACK (on_save_clicked), self);
  g_signal_connect_swapped (self->copy, "clicked", G_CALLBACK (on_copy_clicked), self);
  update_buttons (self);
  gtk_widget_set_size_request (GTK_WIDGET (self->window), DIALOG_WIDTH, -1);
  gtk_window_set_resizable (self->window, FALSE);
  gtk_widget_grab_focus (self->save);
  gtk_window_present (self->window);
}

void
gs_export_map (GtkWidget *widget, const GsScene *scene, const GsViewport *viewport)
{
  const GsPoint far_corner = { viewport->width, viewport->height };
  g_autoptr (GsMapParts) parts =
      gs_map_parts_new (scene, gs_viewport_pixel_to_point (viewport, (GsPoint){ 0, 0 }),
                        gs_viewport_pixel_to_point (viewport, far_corner));

  present_dialog (widget, gs_export_form_new_for_map (parts));
}

void
gs_export_points (GtkWidget *widget, const GsPointGrid *grid)
{
  present_dialog (widget, gs_export_form_new_for_grid (grid));
}
