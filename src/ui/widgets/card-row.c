#include "config.h"

#include "ui/widgets/card-row.h"

#include "ui/widgets/column.h"
#include "ui/widgets/controls.h"

#include <math.h>

#define LEAST_HEADLINE_SCALE 0.5F
#define GAP 8
#define NOTE_LINES 2
#define LEAST_CARD_EMS 7

/* Of cards. With more, their notes would leave no map on a phone with large text. */
#define MOST_LINES_WITH_NOTES 2

struct _GsCard
{
  GtkWidget parent_instance;

  GtkLabel *title;
  GtkWidget *headline_holder;
  GtkLabel *headline;
  GtkWidget *notes;
  GtkLabel *working;
  GtkLabel *remark;
  GtkLabel *caveat;
};

G_DEFINE_FINAL_TYPE (GsCard, gs_card, GTK_TYPE_WIDGET)

/* The last notes change what the headline means, so the working is the one to give way. */
static void
share_note_lines (GsCard *self)
{
  GtkLabel *const notes[] = { self->caveat, self->remark, self->working };
  int count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (notes); i++)
    gtk_widget_set_visible (GTK_WIDGET (notes[i]),
                            *gtk_label_get_text (notes[i]) != '\0' && count++ < NOTE_LINES);
  for (gsize i = 0; i < G_N_ELEMENTS (notes); i++)
    gtk_label_set_lines (notes[i], count > 1 ? 1 : NOTE_LINES);
}

static char *
join_lines (const GsCard *self)
{
  g_autofree char *answer = g_strchomp (g_strjoin ("\n", gtk_label_get_text (self->headline),
                                                   gtk_label_get_text (self->working),
                                                   gtk_label_get_text (self->remark), NULL));

  return g_strchomp (g_strjoin ("\n", answer, gtk_label_get_text (self->caveat), NULL));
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

  gtk_label_set_text (self->headline, headline);
  gtk_label_set_text (self->working, working);
  gtk_label_set_text (self->remark, remark);
  share_note_lines (self);
  gtk_widget_remove_css_class (GTK_WIDGET (self), "stale");

  g_autofree char *whole = join_lines (self);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, whole,
                                  -1);

  /* This waits for the display, so it is done only where a tooltip may be showing. */
  if (gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_PRELIGHT)
    gtk_widget_trigger_tooltip_query (GTK_WIDGET (self));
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
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    gtk_widget_measure (gtk_widget_get_first_child (holder), orientation, -1, minimum, NULL, NULL,
                        NULL);
  else
    *minimum = gs_get_line_height (holder);
  *natural = *minimum;
}

/* A long headline is set smaller, because a figure that is cut short would be wrong. */
static void
allocate_headline (GtkWidget *holder, int width, int height, int baseline)
{
  GtkWidget *label = gtk_widget_get_first_child (holder);
  GtkRequisition wanted;

  gtk_widget_get_preferred_size (label, NULL, &wanted);

  const float scale = CLAMP ((float) width / (float) (wanted.width + 1), LEAST_HEADLINE_SCALE, 1);
  const graphene_point_t centred = { 0, ((float) height - (float) wanted.height * scale) / 2 };

  gtk_widget_allocate (
      label, (int) ceilf ((float) width / scale), wanted.height, -1,
      gsk_transform_scale (gsk_transform_translate (NULL, &centred), scale, scale));
}

/* The tooltip is for what the card has had to leave out. */
static gboolean
gs_card_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const GsCard *self = GS_CARD (widget);
  GtkLabel *const labels[] = { self->headline, self->working, self->remark, self->caveat };
  g_autofree char *whole = join_lines (self);
  gboolean is_cut = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    is_cut |= gtk_widget_get_mapped (GTK_WIDGET (labels[i]))
                  ? pango_layout_is_ellipsized (gtk_label_get_layout (labels[i]))
                  : *gtk_label_get_text (labels[i]) != '\0';
  gtk_tooltip_set_text (tooltip, whole);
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
  gtk_widget_class_bind_template_child (widget_class, GsCard, notes);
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
  gs_bin_set_lines (ADW_BIN (self->notes), NOTE_LINES);
  gs_keep_numbers_in_order (GTK_WIDGET (self->headline));
  gs_keep_numbers_in_order (GTK_WIDGET (self->working));
  gs_keep_numbers_in_order (GTK_WIDGET (self->remark));
}

struct _GsCardRow
{
  GtkWidget parent_instance;

  guint n_kept;
  guint n_lines; /* as last laid out */
};

G_DEFINE_FINAL_TYPE (GsCardRow, gs_card_row, GTK_TYPE_WIDGET)

typedef struct
{
  GtkWidget *card;
  int shares;
  int title_width;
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
  gtk_widget_set_visible (card->notes, self->n_lines <= MOST_LINES_WITH_NOTES);
  return card;
}

void
gs_card_row_keep_room (GsCardRow *self, guint count)
{
  g_return_if_fail (GS_IS_CARD_ROW (self));

  if (count != self->n_kept)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->n_kept = count;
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

        gtk_widget_measure (card, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &slot.title_width, NULL,
                            NULL);
        g_array_append_val (slots, slot);
      }
  return slots;
}

/* By their shares, as far as their titles allow. */
static void
share_line (Slot *line, guint count, int width)
{
  int spare = width - GAP * (int) (count - 1);
  int titles = 0;

  for (guint i = 0; i < count; i++)
    titles += line[i].title_width;
  for (guint i = 0; i < count; i++)
    line[i].width = titles > spare ? line[i].title_width * spare / titles : line[i].title_width;
  for (spare -= titles; spare > 0; spare--)
    {
      Slot *narrowest = line;

      for (guint i = 1; i < count; i++)
        if (line[i].width * narrowest->shares < narrowest->width * line[i].shares)
          narrowest = &line[i];
      narrowest->width++;
    }
}

static guint
divide_up (guint count, guint parts)
{
  return (count + parts - 1) / parts;
}

static int
get_least_card_width (GtkWidget *row)
{
  return (int) (LEAST_CARD_EMS * gs_get_em (row));
}

static guint
count_lines (GsCardRow *self, guint n_shown, int width)
{
  const int per_line = (width + GAP) / (get_least_card_width (GTK_WIDGET (self)) + GAP);

  return divide_up (MAX (n_shown, self->n_kept), MAX (per_line, 1));
}

static void
gs_card_row_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  g_autoptr (GArray) slots = list_slots (widget);
  const int width = for_size >= 0 ? for_size : gtk_widget_get_width (widget);

  *minimum = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = get_least_card_width (widget);
  else if (slots->len > 0)
    {
      gtk_widget_measure (g_array_index (slots, Slot, 0).card, orientation, -1, minimum, NULL, NULL,
                          NULL);
      *minimum =
          (int) count_lines (GS_CARD_ROW (widget), slots->len, width) * (*minimum + GAP) - GAP;
    }
  *natural = *minimum;
}

static gboolean
change_form (GtkWidget *row, GdkFrameClock *clock, gpointer user_data)
{
  const guint n_lines = GS_CARD_ROW (row)->n_lines;

  gs_set_style (row, "compact", n_lines > 1);
  for (GtkWidget *card = gtk_widget_get_first_child (row); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    gtk_widget_set_visible (GS_CARD (card)->notes, n_lines <= MOST_LINES_WITH_NOTES);
  return G_SOURCE_REMOVE;
}

static void
allocate_line (GtkWidget *row, Slot *line, guint count, GtkAllocation room)
{
  const gboolean is_mirrored = gtk_widget_get_direction (row) == GTK_TEXT_DIR_RTL;
  int x = 0;

  share_line (line, count, room.width);
  for (const Slot *slot = line; slot < line + count; slot++)
    {
      gtk_widget_size_allocate (slot->card,
                                &(GtkAllocation){ is_mirrored ? room.width - x - slot->width : x,
                                                  room.y, slot->width, room.height },
                                -1);
      x += slot->width + GAP;
    }
}

static void
gs_card_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GsCardRow *self = GS_CARD_ROW (widget);
  g_autoptr (GArray) slots = list_slots (widget);
  const guint n_lines = count_lines (self, slots->len, width);
  const guint n_filled = MIN (n_lines, slots->len);

  for (guint line = 0, first = 0; line < n_filled; line++)
    {
      const int pitch = (height + GAP) / (int) n_filled;
      const guint count = divide_up (slots->len - first, n_filled - line);

      allocate_line (widget, &g_array_index (slots, Slot, first), count,
                     (GtkAllocation){ 0, (int) line * pitch, width, pitch - GAP });
      first += count;
    }

  /* Widgets must not change in the middle of a layout. */
  if (n_lines != self->n_lines)
    gtk_widget_add_tick_callback (widget, change_form, NULL, NULL);
  self->n_lines = n_lines;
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
