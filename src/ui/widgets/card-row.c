#include "ui/widgets/card-row.h"

#include "ui/widgets/controls.h"

#define GAP 8

struct _GsCardRow
{
  GtkWidget parent_instance;

  GsCardForm form;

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

  GtkWidget *card = gs_card_new (title);

  gtk_widget_set_parent (card, GTK_WIDGET (self));
  gs_card_set_form (GS_CARD (card), self->form);
  return GS_CARD (card);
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

static GtkSizeRequestMode
gs_card_row_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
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
  gs_set_style (row, "compact", self->form != GS_CARD_WHOLE);
  for (GtkWidget *card = gtk_widget_get_first_child (row); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    gs_card_set_form (GS_CARD (card), self->form);
  gtk_widget_queue_resize (row);
  return G_SOURCE_REMOVE;
}

static void
gs_card_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GsCardRow *self = GS_CARD_ROW (widget);
  g_autoptr (GArray) slots = list_slots (widget);
  const guint per_line = arrange (slots, width);
  const GsCardForm form = CLAMP (divide_up (slots->len, per_line), 1, GS_CARD_BARE + 1) - 1;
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
  widget_class->get_request_mode = gs_card_row_get_request_mode;
  widget_class->measure = gs_card_row_measure;
  widget_class->size_allocate = gs_card_row_size_allocate;
}

static void
gs_card_row_init (GsCardRow *self)
{
}
