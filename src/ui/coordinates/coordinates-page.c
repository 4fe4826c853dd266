#include "config.h"

#include "ui/coordinates/coordinates-page.h"

#include "ui/canvas/frame.h"
#include "ui/coordinates/grid-inputs.h"
#include "ui/coordinates/pattern-cards.h"
#include "ui/coordinates/plot.h"
#include "ui/coordinates/point-table.h"
#include "ui/widgets/adaptive-bin.h"
#include "ui/widgets/controls.h"

#define STALE_OPACITY 0.4

struct _GsCoordinatesPage
{
  GsSplitView parent_instance;

  GsFormModel *model;
  GsPattern *pattern; /* NULL while the inputs make none */
  GsPatternCards cards;

  GsCardRow *card_row;
  GtkLabel *notice;
  GsAdaptiveBin *results;
  GsPlot *plot;
  GtkToggleButton *table_toggle;
  GsPointTable *table;
};

G_DEFINE_FINAL_TYPE (GsCoordinatesPage, gs_coordinates_page, GS_TYPE_SPLIT_VIEW)

static void
show_results (GsCoordinatesPage *self)
{
  const gboolean is_current =
      self->pattern != NULL && gs_form_model_get_problem (self->model, NULL) == NULL;

  gs_pattern_cards_show (&self->cards, is_current ? self->pattern : NULL);
  gtk_widget_set_opacity (GTK_WIDGET (self->results), is_current ? 1 : STALE_OPACITY);
  gtk_widget_set_sensitive (GTK_WIDGET (self->results), is_current);
}

static void
show_pattern (GsCoordinatesPage *self)
{
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->pattern, gs_pattern_unref);
  self->pattern = gs_pattern_new (gs_form_model_get_owner (self->model), NULL, &error);

  g_autofree char *notice =
      self->pattern != NULL ? gs_pattern_dup_warning (self->pattern) : g_strdup (error->message);

  gtk_label_set_text (self->notice, notice != NULL ? notice : "");
  gtk_widget_set_visible (GTK_WIDGET (self->notice), notice != NULL);
  gs_set_style (GTK_WIDGET (self->notice), "error", self->pattern == NULL);
  if (self->pattern != NULL)
    {
      gs_plot_set_pattern (self->plot, self->pattern);
      gs_point_table_set_pattern (self->table, self->pattern);
    }
  show_results (self);
}

static void
on_selected (GsCoordinatesPage *self)
{
  gs_plot_mark (self->plot, gs_point_table_get_selected (self->table));
}

/* A narrow page has the table under the plot, and only when it is asked for. */
static void
place_table (GsCoordinatesPage *self)
{
  const gboolean is_narrow = gs_adaptive_bin_is_narrow (self->results);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (adw_bin_get_child (ADW_BIN (self->results))),
                                  is_narrow ? GTK_ORIENTATION_VERTICAL
                                            : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_visible (GTK_WIDGET (self->table),
                          !is_narrow || gtk_toggle_button_get_active (self->table_toggle));
}

static gboolean
copy_rows (GtkWidget *page, GVariant *arguments, gpointer user_data)
{
  GsCoordinatesPage *self = GS_COORDINATES_PAGE (page);

  return gtk_widget_is_sensitive (GTK_WIDGET (self->table)) && gs_point_table_copy (self->table);
}

static void
gs_coordinates_page_dispose (GObject *object)
{
  GsCoordinatesPage *self = GS_COORDINATES_PAGE (object);

  if (self->model != NULL)
    g_signal_handlers_disconnect_by_data (self->model, self);
  g_clear_object (&self->model);
  g_clear_pointer (&self->pattern, gs_pattern_unref);
  G_OBJECT_CLASS (gs_coordinates_page_parent_class)->dispose (object);
}

static void
gs_coordinates_page_class_init (GsCoordinatesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gs_coordinates_page_dispose;
  g_type_ensure (GS_TYPE_ADAPTIVE_BIN);
  g_type_ensure (GS_TYPE_CANVAS_FRAME);
  g_type_ensure (GS_TYPE_CARD_ROW);
  g_type_ensure (GS_TYPE_PLOT);
  g_type_ensure (GS_TYPE_POINT_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/coordinates/coordinates-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GsCoordinatesPage, card_row);
  gtk_widget_class_bind_template_child (widget_class, GsCoordinatesPage, notice);
  gtk_widget_class_bind_template_child (widget_class, GsCoordinatesPage, results);
  gtk_widget_class_bind_template_child (widget_class, GsCoordinatesPage, plot);
  gtk_widget_class_bind_template_child (widget_class, GsCoordinatesPage, table_toggle);
  gtk_widget_class_bind_template_child (widget_class, GsCoordinatesPage, table);
  gtk_widget_class_bind_template_callback (widget_class, place_table);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, copy_rows, NULL);
}

static void
gs_coordinates_page_init (GsCoordinatesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->cards = gs_pattern_cards_add (self->card_row);
  g_signal_connect_object (self->table, "selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->plot, "picked", G_CALLBACK (gs_point_table_select), self->table);
}

GtkWidget *
gs_coordinates_page_new (GsDocument *document)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (document), NULL);

  GsCoordinatesPage *self = g_object_new (GS_TYPE_COORDINATES_PAGE, NULL);

  self->model = gs_pattern_model_new (document);
  g_object_set (self, "sidebar", gs_grid_inputs_new (GS_PATTERN_MODEL (self->model)), NULL);
  g_signal_connect_swapped (self->model, "notify::owner", G_CALLBACK (show_pattern), self);
  g_signal_connect_swapped (self->model, "notify::problem", G_CALLBACK (show_results), self);
  show_pattern (self);
  return GTK_WIDGET (self);
}
