#include "config.h"

#include "ui/widgets/card-row.h"

#include "ui/widgets/controls.h"

#include <math.h>

#define LEAST_HEADLINE_SCALE 0.5F
#define GAP 8

typedef enum
{
  CARD_WHOLE,
  CARD_BRIEF, /* one line of notes */
  CARD_BARE,  /* none */
} CardForm;

struct _GsCard
{
  GtkWidget parent_instance;

  GtkLabel *title;
  GtkWidget *headline_holder;
  GtkLabel *headline;
  GtkLabel *working;
  GtkLabel *remark;
  GtkLabel *caveat;

  CardForm form;
};

G_DEFINE_FINAL_TYPE (GsCard, gs_card, GTK_TYPE_WIDGET)

static void
set_form (GsCard *self, CardForm form)
{
  self->form = form;
  gtk_label_set_lines (self->working, self->form == CARD_WHOLE ? 2 : 1);
  gtk_widget_set_visible (GTK_WIDGET (self->working), self->form != CARD_BARE);
  gtk_widget_set_visible (GTK_WIDGET (self->remark),
                          self->form == CARD_WHOLE && *gtk_label_get_text (self->remark) != '\0');
  gtk_widget_set_visible (GTK_WIDGET (self->caveat),
                          self->form == CARD_WHOLE && *gtk_label_get_text (self->caveat) != '\0');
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
  set_form (self, self->form);
  gtk_widget_remove_css_class (GTK_WIDGET (self), "stale");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), whole);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, whole,
                                  -1);
}

void
gs_card_show_nothing (GsCard *self)
{
  g_return_if_fail (GS_IS_CARD (self));

  gs_card_set_caveat (self, "");
  gs_card_show (self, "—", "", "");
  gtk_widget_add_css_class (GTK_WIDGET (self), "stale");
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
  gboolean is_cut = self->form != CARD_WHOLE;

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

struct _GsCardRow
{
  GtkWidget parent_instance;

  CardForm form;

  /* A line never shrinks while these stay the same, or the map would jump under a dragged marker.
   */
  int width;
  guint n_cards;
  int line_height;
};

G_DEFINE_FINAL_TYPE (GsCardRow, gs_card_row, GTK_TYPE_WIDGET)

typedef struct
{
  GtkWidget *card;
  int shares;
  int least_width;
  int width;
} Slot;

GsCard *
gs_card_row_add (GsCardRow *self, const char *title)
{
  g_return_val_if_fail (GS_IS_CARD_ROW (self) && title != NULL, NULL);

  GsCard *card = g_object_new (GS_TYPE_CARD, NULL);

  gtk_label_set_text (card->title, title);
  gs_set_accessible_name (GTK_WIDGET (card), title);
  gtk_widget_set_parent (GTK_WIDGET (card), GTK_WIDGET (self));
  set_form (card, self->form);
  return card;
}

static GArray *
list_slots (GtkWidget *row)
{
  GArray *slots = g_array_new (FALSE, FALSE, sizeof (Slot));

  for (GtkWidget *card = gtk_widget_get_first_child (row); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    if (gtk_widget_get_visible (card))
      {
        Slot slot = { card, gtk_widget_get_hexpand (card) ? 3 : 2 };

        gtk_widget_measure (card, GTK_ORIENTATION_HORIZONTAL, -1, &slot.least_width, NULL, NULL,
                            NULL);
        g_array_append_val (slots, slot);
      }
  return slots;
}

/* By their shares, as far as their least widths allow. FALSE if they do not fit. */
static gboolean
share_line (Slot *line, guint count, int width)
{
  int spare = width - GAP * (int) (count - 1);

  for (guint i = 0; i < count; i++)
    {
      line[i].width = line[i].least_width;
      spare -= line[i].width;
    }
  for (int given = 0; given < spare; given++)
    {
      Slot *narrowest = line;

      for (guint i = 1; i < count; i++)
        if (line[i].width * narrowest->shares < narrowest->width * line[i].shares)
          narrowest = &line[i];
      narrowest->width++;
    }
  return spare >= 0;
}

static guint
divide_up (guint count, guint parts)
{
  return (count + parts - 1) / parts;
}

/* Gives each slot its width in as few lines as will do, and returns how many go in a line. */
static guint
arrange (GArray *slots, int width)
{
  for (guint n_lines = 1;; n_lines++)
    {
      const guint per_line = MAX (divide_up (slots->len, n_lines), 1);
      gboolean fits = TRUE;

      for (guint i = 0; i < slots->len; i += per_line)
        fits &= share_line (&g_array_index (slots, Slot, i), MIN (per_line, slots->len - i), width);
      if (fits || per_line == 1)
        return per_line;
    }
}

static int
measure_line (GsCardRow *self, const GArray *slots, int width)
{
  int tallest = width == self->width && slots->len == self->n_cards ? self->line_height : 0;

  for (guint i = 0; i < slots->len; i++)
    {
      const Slot *slot = &g_array_index (slots, Slot, i);
      int height = 0;

      gtk_widget_measure (slot->card, GTK_ORIENTATION_VERTICAL, slot->width, NULL, &height, NULL,
                          NULL);
      tallest = MAX (tallest, height);
    }
  return tallest;
}

static void
gs_card_row_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  g_autoptr (GArray) slots = list_slots (widget);

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    for (guint i = 0; i < slots->len; i++)
      *minimum = *natural = MAX (*minimum, g_array_index (slots, Slot, i).least_width);
  else if (slots->len > 0)
    {
      const int width = for_size >= 0 ? for_size : GS_CARD_ROW (widget)->width;
      const int n_lines = (int) divide_up (slots->len, arrange (slots, width));

      *minimum = *natural =
          n_lines * (measure_line (GS_CARD_ROW (widget), slots, width) + GAP) - GAP;
    }
}

static gboolean
change_form (GtkWidget *row, GdkFrameClock *clock, gpointer user_data)
{
  GsCardRow *self = GS_CARD_ROW (row);

  self->line_height = 0;
  gs_set_style (row, "compact", self->form != CARD_WHOLE);
  for (GtkWidget *card = gtk_widget_get_first_child (row); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    set_form (GS_CARD (card), self->form);
  gtk_widget_queue_resize (row);
  return G_SOURCE_REMOVE;
}

static void
gs_card_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GsCardRow *self = GS_CARD_ROW (widget);
  g_autoptr (GArray) slots = list_slots (widget);
  const guint per_line = arrange (slots, width);
  const CardForm form = CLAMP (divide_up (slots->len, per_line), 1, CARD_BARE + 1) - 1;
  const gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int x = 0;

  self->line_height = measure_line (self, slots, width);
  self->width = width;
  self->n_cards = slots->len;
  for (guint i = 0; i < slots->len; i++)
    {
      const Slot *slot = &g_array_index (slots, Slot, i);

      x = i % per_line == 0 ? 0 : x + slot[-1].width + GAP;
      gtk_widget_size_allocate (slot->card,
                                &(GtkAllocation){ is_mirrored ? width - x - slot->width : x,
                                                  (int) (i / per_line) * (self->line_height + GAP),
                                                  slot->width, self->line_height },
                                -1);
    }

  /* Widgets must not change in the middle of a layout. */
  if (form != self->form)
    gtk_widget_add_tick_callback (widget, change_form, NULL, NULL);
  self->form = form;
}

static void
gs_card_row_dispose (GObject *object)
{
  GtkWidget *card;

  while ((card = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (card);
  G_OBJECT_CLASS (gs_card_row_parent_class)->dispose (object);
}

static void
gs_card_row_class_init (GsCardRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gs_card_row_dispose;
  widget_class->get_request_mode = gs_request_height_for_width;
  widget_class->measure = gs_card_row_measure;
  widget_class->size_allocate = gs_card_row_size_allocate;
}

static void
gs_card_row_init (GsCardRow *self)
{
}
