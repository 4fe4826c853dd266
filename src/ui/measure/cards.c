#include "config.h"

#include "ui/measure/cards.h"

#include "core/report-text.h"
#include "ui/widgets/controls.h"

#include <glib/gi18n.h>

#define LEAST_VALUE_SCALE 0.5

#define GS_TYPE_CARD (gs_card_get_type ())
G_DECLARE_FINAL_TYPE (GsCard, gs_card, GS, CARD, GtkBox)

struct _GsCard
{
  GtkBox parent_instance;

  GsFigure figure;
  GtkLabel *value;
  GtkLabel *working;
  GtkLabel *remark;
  int width;
};

G_DEFINE_FINAL_TYPE (GsCard, gs_card, GTK_TYPE_BOX)

/* A long figure is set smaller, because one that is cut short would be wrong. */
static void
fit_value (GsCard *self)
{
  g_autoptr (PangoLayout) layout =
      gtk_widget_create_pango_layout (GTK_WIDGET (self->value), gtk_label_get_text (self->value));
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int width = 0;

  pango_layout_get_pixel_size (layout, &width, NULL);
  if (self->width > 0 && width > self->width)
    pango_attr_list_insert (
        attributes, pango_attr_scale_new (MAX (0.95 * self->width / width, LEAST_VALUE_SCALE)));
  gtk_label_set_attributes (self->value, attributes);
}

static gboolean
refit_on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  gtk_widget_set_size_request (widget, -1, -1);
  fit_value (GS_CARD (widget));
  return G_SOURCE_REMOVE;
}

static void
on_resized (GsCard *self, int width)
{
  if (width == self->width)
    return;
  self->width = width;
  gtk_widget_add_tick_callback (GTK_WIDGET (self), refit_on_tick, NULL, NULL);
}

static void
refresh (GsCard *self, GsAnswers *answers)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GsDocument *document = gs_answers_get_document (answers);
  const char *problem = gs_document_get_problem (document, NULL);
  g_auto (GsFigureText) text =
      problem != NULL ? (GsFigureText){ g_strdup ("—"), g_strdup (problem), g_strdup ("") }
                      : gs_figure_describe (self->figure, gs_document_get_map (document),
                                            gs_answers_get_report (answers));
  g_autofree char *whole = g_strjoin ("\n", text.value, text.working, text.remark, NULL);

  /* A card that has grown a line keeps it, or the map would jump under a dragged marker. */
  gtk_widget_set_size_request (widget, -1, gtk_widget_get_allocated_height (widget));

  gtk_label_set_text (self->value, text.value);
  gtk_label_set_text (self->working, text.working);
  gtk_label_set_text (self->remark, text.remark);
  gtk_widget_set_visible (GTK_WIDGET (self->remark), *text.remark != '\0');
  gtk_widget_set_tooltip_text (widget, g_strchomp (whole));
  (problem != NULL ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, "stale");
  fit_value (self);
}

static GtkLabel *
add_label (GsCard *self, const char *text, const char *style, int lines)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                    "width-chars", 2, "max-width-chars", 2, "wrap", lines > 1, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "lines", lines, NULL);

  gs_keep_numbers_in_order (label);
  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (self), label);
  return GTK_LABEL (label);
}

static void
gs_card_class_init (GsCardClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
gs_card_init (GsCard *self)
{
  /* A box has no signal for its width, but this empty child has. */
  GtkWidget *ruler = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  g_signal_connect_swapped (ruler, "resize", G_CALLBACK (on_resized), self);
  gtk_box_append (GTK_BOX (self), ruler);
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_add_css_class (GTK_WIDGET (self), "figure");
}

static GtkWidget *
card_new (GsAnswers *answers, GsFigure figure)
{
  GsCard *self = g_object_new (GS_TYPE_CARD, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  add_label (self, gs_figure_get_title (figure), "name", 2);
  self->figure = figure;
  self->value = add_label (self, "", "value", 1);
  self->working = add_label (self, "", "working", 2);
  self->remark = add_label (self, "", "working", 2);
  gs_set_accessible_name (GTK_WIDGET (self), gs_figure_get_title (figure));
  g_signal_connect_object (answers, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self, answers);
  return GTK_WIDGET (self);
}

GtkWidget *
gs_cards_new (GsAnswers *answers)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 10, "homogeneous", TRUE, NULL);

  for (GsFigure figure = 0; figure < GS_N_FIGURES; figure++)
    gtk_box_append (GTK_BOX (row), card_new (answers, figure));
  return row;
}
