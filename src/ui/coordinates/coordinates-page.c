#include "config.h"

#include "ui/coordinates/coordinates-page.h"

#include "core/points/point-input.h"
#include "ui/coordinates/grid-inputs.h"
#include "ui/coordinates/plot-painter.h"
#include "ui/coordinates/plot.h"
#include "ui/coordinates/point-table.h"
#include "ui/export/export-dialog.h"
#include "ui/export/export-text.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

#define SPACING 12
#define LEAST_PLOT_WIDTH 340
#define STALE_OPACITY 0.4

struct _GsCoordinatesPage
{
  GsSplitView parent_instance;

  GsGridInputs *inputs;
  GsPlot *plot;
  GsPointTable *table;
  GtkWidget *results;
  GtkLabel *summary;
};

G_DEFINE_FINAL_TYPE (GsCoordinatesPage, gs_coordinates_page, GS_TYPE_SPLIT_VIEW)

static void
show_grid (GsCoordinatesPage *self, const GsPointGrid *grid)
{
  gs_plot_set_grid (self->plot, grid);
  gs_point_table_set_grid (self->table, grid);
}

static void
on_inputs_changed (GsCoordinatesPage *self)
{
  const GsPointGrid *grid = gs_grid_inputs_get_grid (self->inputs);
  g_autofree char *summary = grid != NULL ? gs_point_grid_to_display (grid)
                                          : g_strdup (gs_grid_inputs_get_problem (self->inputs));

  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_opacity (self->results, grid != NULL ? 1 : STALE_OPACITY);
  gtk_widget_set_sensitive (self->results, grid != NULL);
  if (grid != NULL)
    show_grid (self, grid);
}

static void
on_selected (GsCoordinatesPage *self)
{
  gs_plot_mark (self->plot, gs_point_table_get_selected (self->table));
}

static GtkWidget *
plot_frame_new (GsPlot *plot)
{
  GtkWidget *frame = GTK_WIDGET (gs_canvas_new_frame (GS_CANVAS (plot)));
  GtkWidget *zoom_buttons = gtk_widget_get_last_child (frame);

  gtk_widget_set_margin_bottom (zoom_buttons, GS_AXIS_HEIGHT);
  return frame;
}

static GtkWidget *
status_line_new (GsCoordinatesPage *self)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);
  GtkWidget *hint = g_object_new (GTK_TYPE_LABEL, "label", _ ("Click a point or a row to mark it"),
                                  "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  self->summary = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "ellipsize",
                                PANGO_ELLIPSIZE_END, "margin-start", SPACING / 2, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->summary), "heading");
  gtk_widget_add_css_class (hint, "dim-label");
  gtk_widget_add_css_class (hint, "caption");
  gtk_box_append (GTK_BOX (line), GTK_WIDGET (self->summary));
  gtk_box_append (GTK_BOX (line), hint);
  return line;
}

static void
gs_coordinates_page_class_init (GsCoordinatesPageClass *klass)
{
}

static void
gs_coordinates_page_init (GsCoordinatesPage *self)
{
  GtkWidget *content = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", SPACING, "margin-top", SPACING, "margin-bottom",
                                     SPACING, "margin-start", SPACING, "margin-end", SPACING, NULL);
  GsPointGrid defaults;

  self->inputs = g_object_new (GS_TYPE_GRID_INPUTS, NULL);
  self->plot = g_object_new (GS_TYPE_PLOT, "width-request", LEAST_PLOT_WIDTH, NULL);
  self->table = g_object_new (GS_TYPE_POINT_TABLE, NULL);
  self->results = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);
  gtk_box_append (GTK_BOX (self->results), plot_frame_new (self->plot));
  gtk_box_append (GTK_BOX (self->results), GTK_WIDGET (self->table));
  gtk_box_append (GTK_BOX (content), self->results);
  gtk_box_append (GTK_BOX (content), status_line_new (self));
  g_object_set (self, "sidebar", self->inputs, "content", content, NULL);

  g_signal_connect_swapped (self->inputs, "changed", G_CALLBACK (on_inputs_changed), self);
  g_signal_connect_swapped (self->table, "selected", G_CALLBACK (on_selected), self);
  g_signal_connect_swapped (self->plot, "picked", G_CALLBACK (gs_point_table_select), self->table);

  /* Remembered inputs may have been changed from outside, and so be bad. */
  gs_point_grid_init (&defaults);
  show_grid (self, &defaults);
  on_inputs_changed (self);
}

GtkWidget *
gs_coordinates_page_new (void)
{
  return g_object_new (GS_TYPE_COORDINATES_PAGE, NULL);
}

void
gs_coordinates_page_export (GsCoordinatesPage *self)
{
  const GsPointGrid *grid = gs_grid_inputs_get_grid (self->inputs);

  if (grid != NULL)
    gs_export_points (GTK_WIDGET (self), grid);
  else
    gs_show_toast (GTK_WIDGET (self), gs_grid_inputs_get_problem (self->inputs));
}
