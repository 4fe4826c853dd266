#include "config.h"

#include "ui/measure/cards.h"

#include "core/report-text.h"
#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

#define LARGE_CHAR_WIDTH 16 /* about, in pixels */
#define CARD_PADDING 28

typedef struct
{
  GsFigure figure;
  GtkLabel *value;
  GtkLabel *working;
  GtkLabel *remark;
} Card;

static void
set_class (GtkWidget *widget, const char *name, gboolean is_set)
{
  (is_set ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, name);
}

static void
refresh (GtkWidget *widget, GsAnswers *answers)
{
  const Card *card = g_object_get_data (G_OBJECT (widget), "card");
  GsDocument *document = gs_answers_get_document (answers);
  const char *problem = gs_document_get_problem (document, NULL);
  g_auto (GsFigureText) text =
      problem != NULL ? (GsFigureText){ g_strdup ("—"), g_strdup (problem), g_strdup ("") }
                      : gs_figure_describe (card->figure, gs_document_get_map (document),
                                            gs_answers_get_report (answers));
  g_autofree char *whole = g_strjoin ("\n", text.value, text.working, text.remark, NULL);
  const int room = MAX (gtk_widget_get_allocated_width (widget) - CARD_PADDING, 130);

  gtk_label_set_text (card->value, text.value);
  gtk_label_set_text (card->working, text.working);
  gtk_label_set_text (card->remark, text.remark);
  gtk_widget_set_tooltip_text (widget, g_strchomp (whole));
  set_class (widget, "stale", problem != NULL);
  set_class (widget, "long", g_utf8_strlen (text.value, -1) * LARGE_CHAR_WIDTH > room);
}

static GtkLabel *
add_label (GtkWidget *card, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (card), label);
  return GTK_LABEL (label);
}

static GtkWidget *
card_new (GsAnswers *answers, GsFigure figure)
{
  GtkWidget *widget = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  Card *card = g_new (Card, 1);

  add_label (widget, gs_figure_get_title (figure), "name");
  card->figure = figure;
  card->value = add_label (widget, "", "value");
  card->working = add_label (widget, "", "working");
  card->remark = add_label (widget, "", "working");
  g_object_set_data_full (G_OBJECT (widget), "card", card, g_free);

  gs_set_accessible_name (widget, gs_figure_get_title (figure));
  gtk_widget_add_css_class (widget, "card");
  gtk_widget_add_css_class (widget, "figure");
  g_signal_connect_object (answers, "changed", G_CALLBACK (refresh), widget, G_CONNECT_SWAPPED);
  refresh (widget, answers);
  return widget;
}

GtkWidget *
gs_cards_new (GsAnswers *answers)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 10, "homogeneous", TRUE, NULL);

  for (GsFigure figure = 0; figure < GS_N_FIGURES; figure++)
    gtk_box_append (GTK_BOX (row), card_new (answers, figure));
  return row;
}
