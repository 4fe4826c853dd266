#include "config.h"

#include "ui/widgets/card.h"

#include "ui/widgets/controls.h"

#include <adwaita.h>
#include <math.h>

#define LEAST_HEADLINE_SCALE 0.5F

struct _GsCard
{
  GtkWidget parent_instance;

  GtkLabel *title;
  GtkWidget *headline_holder;
  GtkLabel *headline;
  GtkLabel *working;
  GtkLabel *remark;
  GtkLabel *caveat;

  GsCardForm form;
};

G_DEFINE_FINAL_TYPE (GsCard, gs_card, GTK_TYPE_WIDGET)

GtkWidget *
gs_card_new (const char *title)
{
  GsCard *self = g_object_new (GS_TYPE_CARD, NULL);

  gtk_label_set_text (self->title, title);
  gs_set_accessible_name (GTK_WIDGET (self), title);
  return GTK_WIDGET (self);
}

static void
apply_form (GsCard *self)
{
  gtk_label_set_lines (self->working, self->form == GS_CARD_WHOLE ? 2 : 1);
  gtk_widget_set_visible (GTK_WIDGET (self->working), self->form != GS_CARD_BARE);
  gtk_widget_set_visible (GTK_WIDGET (self->remark),
                          self->form == GS_CARD_WHOLE
                              && *gtk_label_get_text (self->remark) != '\0');
  gtk_widget_set_visible (GTK_WIDGET (self->caveat),
                          self->form == GS_CARD_WHOLE
                              && *gtk_label_get_text (self->caveat) != '\0');
}

void
gs_card_set_caveat (GsCard *self, const char *caveat)
{
  g_return_if_fail (GS_IS_CARD (self) && caveat != NULL);

  gtk_label_set_text (self->caveat, caveat);
}

void
gs_card_show (GsCard *self, const char *headline, const char *working, const char *remark)
{
  g_return_if_fail (GS_IS_CARD (self));
  g_return_if_fail (headline != NULL && working != NULL && remark != NULL);

  g_autofree char *answer = g_strchomp (g_strjoin ("\n", headline, working, remark, NULL));
  g_autofree char *whole =
      g_strchomp (g_strjoin ("\n", answer, gtk_label_get_text (self->caveat), NULL));

  gtk_label_set_text (self->headline, headline);
  gtk_label_set_text (self->working, working);
  gtk_label_set_text (self->remark, remark);
  apply_form (self);
  gtk_widget_remove_css_class (GTK_WIDGET (self), "stale");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), whole);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, whole,
                                  -1);
}

void
gs_card_show_nothing (GsCard *self)
{
  g_return_if_fail (GS_IS_CARD (self));

  gs_card_show (self, "—", "", "");
  gtk_widget_add_css_class (GTK_WIDGET (self), "stale");
}

void
gs_card_set_form (GsCard *self, GsCardForm form)
{
  g_return_if_fail (GS_IS_CARD (self));

  self->form = form;
  apply_form (self);
}

static void
measure_headline (GtkWidget *holder, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (holder), orientation, -1, minimum, NULL, NULL,
                      NULL);
  *natural = *minimum;
}

/* A long headline is set smaller, because a figure that is cut short would be wrong. */
static void
allocate_headline (GtkWidget *holder, int width, int height, int baseline)
{
  GtkWidget *label = gtk_widget_get_first_child (holder);
  int wanted = 0;

  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &wanted, NULL, NULL);

  const float scale = CLAMP ((float) width / (float) (wanted + 1), LEAST_HEADLINE_SCALE, 1);
  const graphene_point_t centred = { 0, (float) height * (1 - scale) / 2 };

  gtk_widget_allocate (
      label, (int) ceilf ((float) width / scale), height, -1,
      gsk_transform_scale (gsk_transform_translate (NULL, &centred), scale, scale));
}

/* The tooltip is for what the card has had to leave out. */
static gboolean
gs_card_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const GsCard *self = GS_CARD (widget);
  GtkLabel *const labels[] = { self->headline, self->working, self->remark, self->caveat };
  gboolean is_cut = self->form != GS_CARD_WHOLE;

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    is_cut |= pango_layout_is_ellipsized (gtk_label_get_layout (labels[i]));
  gtk_tooltip_set_text (tooltip, gtk_widget_get_tooltip_text (widget));
  return is_cut;
}

static void
gs_card_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), GS_TYPE_CARD);
  G_OBJECT_CLASS (gs_card_parent_class)->dispose (object);
}

static void
gs_card_class_init (GsCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gs_card_dispose;
  widget_class->query_tooltip = gs_card_query_tooltip;
  gtk_widget_class_set_activate_signal (
      widget_class, g_signal_new ("activate", GS_TYPE_CARD, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0,
                                  NULL, NULL, NULL, G_TYPE_NONE, 0));
  gtk_widget_class_add_binding_signal (widget_class, GDK_KEY_Return, 0, "activate", NULL);
  gtk_widget_class_add_binding_signal (widget_class, GDK_KEY_space, 0, "activate", NULL);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  gtk_widget_class_set_template_from_resource (widget_class, GS_RESOURCE_PATH "/widgets/card.ui");
  gtk_widget_class_bind_template_child (widget_class, GsCard, title);
  gtk_widget_class_bind_template_child (widget_class, GsCard, headline_holder);
  gtk_widget_class_bind_template_child (widget_class, GsCard, headline);
  gtk_widget_class_bind_template_child (widget_class, GsCard, working);
  gtk_widget_class_bind_template_child (widget_class, GsCard, remark);
  gtk_widget_class_bind_template_child (widget_class, GsCard, caveat);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_activate);
}

static void
gs_card_init (GsCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->headline_holder,
                                 gtk_custom_layout_new (NULL, measure_headline, allocate_headline));
  gs_keep_numbers_in_order (GTK_WIDGET (self->headline));
  gs_keep_numbers_in_order (GTK_WIDGET (self->working));
  gs_keep_numbers_in_order (GTK_WIDGET (self->remark));
}
