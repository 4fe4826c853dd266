#include "config.h"

#include "ui/export/coordinates-panel.h"

#include "io/base/safe-file.h"
#include "ui/export/export-form.h"
#include "ui/export/export-job.h"
#include "ui/export/file-preview.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/file-ending.h"

#include <glib/gi18n.h>

#define MOST_COPIED_POINTS 250000

#define GS_TYPE_COORDINATES_PANEL (gs_coordinates_panel_get_type ())
G_DECLARE_FINAL_TYPE (GsCoordinatesPanel, gs_coordinates_panel, GS, COORDINATES_PANEL,
                      GsOutputPanel)

struct _GsCoordinatesPanel
{
  GsOutputPanel parent_instance;

  GsExportForm *form;
  GsFilePreview *preview;
  GtkWidget *copy;
  GFile *file; /* once one is chosen */
  gboolean follows_ending;
};

G_DEFINE_FINAL_TYPE (GsCoordinatesPanel, gs_coordinates_panel, GS_TYPE_OUTPUT_PANEL)

static char *
word_toast (const GsCoordinatesPanel *self, const GsExportSource *source)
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

/* Another ending may have brought choices that are past a limit. The form then says so. */
static void
start (GsCoordinatesPanel *self)
{
  GsExportSource *source = gs_export_form_make_source (self->form, NULL);

  if (source == NULL)
    return;

  g_autofree char *toast = word_toast (self, source);

  gs_export_form_remember (self->form);
  gs_export_job_start (gs_output_panel_get_main_window (GS_OUTPUT_PANEL (self)), source,
                       gs_export_form_get_format (self->form),
                       gs_export_form_has_decimal_comma (self->form), self->file, toast);
  gs_output_panel_close (GS_OUTPUT_PANEL (self));
}

static void
on_copy_clicked (GsCoordinatesPanel *self)
{
  g_clear_object (&self->file);
  start (self);
}

static void
on_name_completed (GObject *panel, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GFile) file = gs_choose_file_finish (result);
  GsCoordinatesPanel *self = user_data;

  g_set_object (&self->file, file);
  if (file != NULL && gtk_widget_get_realized (GTK_WIDGET (panel)))
    start (self);
}

static void
on_file_chosen (GObject *panel, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GFile) file = gs_choose_file_finish (result);
  GsCoordinatesPanel *self = user_data;

  if (file == NULL || !gtk_widget_get_realized (GTK_WIDGET (panel)))
    return;

  g_autofree char *name = gs_file_get_name (file);
  GsFormat format = gs_export_form_get_format (self->form);
  const GsEnding ending = gs_format_judge_ending (format, name, &format);

  g_set_object (&self->file, file);
  self->follows_ending = ending == GS_ENDING_OTHER_FORMAT;
  gs_export_form_set_format (self->form, format);
  if ((ending == GS_ENDING_NONE || ending == GS_ENDING_UNKNOWN) && gs_can_add_ending ())
    gs_add_ending (GTK_WIDGET (panel), file, gs_format_get_word (format), on_name_completed, self);
  else
    start (self);
}

static void
gs_coordinates_panel_run (GsOutputPanel *panel)
{
  GsCoordinatesPanel *self = GS_COORDINATES_PANEL (panel);
  const GsFormat format = gs_export_form_get_format (self->form);
  g_autofree char *name = g_strconcat (gs_export_form_suggest_name (self->form), ".",
                                       gs_format_get_word (format), NULL);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, gs_format_get_title (format));
  gtk_file_filter_add_suffix (filter, gs_format_get_word (format));
  gs_choose_file (GTK_WIDGET (self), NULL, _ ("Export To"), name,
                  (GtkFileFilter *[]){ filter, NULL }, on_file_chosen, self);
}

static void
update (GsCoordinatesPanel *self)
{
  g_autoptr (GsExportSource) source = gs_export_form_make_source (self->form, NULL);
  const gboolean is_too_long = source != NULL && source->n_points > MOST_COPIED_POINTS;

  gtk_widget_set_sensitive (self->copy, source != NULL && !is_too_long);
  gtk_widget_set_tooltip_text (self->copy,
                               is_too_long ? _ ("The clipboard takes up to 250,000 points") : NULL);
  if (source != NULL)
    gs_file_preview_show_export (self->preview,
                                 &(GsExport){ source, gs_export_form_get_format (self->form),
                                              gs_export_form_has_decimal_comma (self->form) });
}

static GsExportForm *
form_new (const GsPageContents *contents)
{
  if (contents->grid != NULL)
    return gs_export_form_new_for_grid (contents->grid);

  const GsViewport *viewport = contents->viewport;
  const GsPoint far_corner = { viewport->width, viewport->height };
  const GsBox view = gs_map_find_view (contents->answer->scenario->map,
                                       gs_viewport_pixel_to_point (viewport, (GsPoint){ 0, 0 }),
                                       gs_viewport_pixel_to_point (viewport, far_corner));

  return gs_export_form_new_for_map (contents->answer, view);
}

GsOutputPanel *
gs_coordinates_panel_new (const GsPageContents *contents)
{
  g_return_val_if_fail (contents != NULL, NULL);

  GsCoordinatesPanel *self = g_object_new (GS_TYPE_COORDINATES_PANEL, NULL);

  self->form = form_new (contents);
  self->preview = g_object_new (GS_TYPE_FILE_PREVIEW, NULL);
  self->copy = gtk_button_new_with_mnemonic (_ ("C_opy to Clipboard"));
  g_object_set (gtk_button_get_child (GTK_BUTTON (self->copy)), "wrap", TRUE, NULL);
  gtk_box_append (GTK_BOX (self->form), self->copy);
  gs_output_panel_fill (GS_OUTPUT_PANEL (self), GTK_WIDGET (self->form),
                        GTK_WIDGET (self->preview));

  g_object_bind_property (self->form, "summary", self, "summary", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->form, "problem", self, "problem", G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped (self->form, "notify::summary", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->copy, "clicked", G_CALLBACK (on_copy_clicked), self);
  update (self);
  return GS_OUTPUT_PANEL (self);
}

static void
gs_coordinates_panel_finalize (GObject *object)
{
  g_clear_object (&GS_COORDINATES_PANEL (object)->file);
  G_OBJECT_CLASS (gs_coordinates_panel_parent_class)->finalize (object);
}

static void
gs_coordinates_panel_class_init (GsCoordinatesPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_coordinates_panel_finalize;
  GS_OUTPUT_PANEL_CLASS (klass)->run = gs_coordinates_panel_run;
}

static void
gs_coordinates_panel_init (GsCoordinatesPanel *self)
{
}
