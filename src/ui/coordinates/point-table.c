#include "config.h"

#include "ui/coordinates/point-table.h"

#include "ui/coordinates/point-text.h"
#include "ui/widgets/controls.h"

#include <glib/gi18n.h>
#include <math.h>

#define ROW_HEIGHT 28
#define ROWS_PER_NOTCH 3
#define LEAST_WIDTH 220
#define MOST_WIDTH 440

enum
{
  FIELD_COLUMN,
  FIELD_ROW,
  FIELD_CORNER,
  FIELD_X,
  FIELD_Y,
  N_FIELDS,
};

struct _GsPointTable
{
  GtkBox parent_instance;

  GsPointGrid grid;
  gint64 selected;
  GtkAdjustment *scroll; /* in rows */
  GtkAdjustment *room;   /* its page is the height in pixels that the header and the rows have */
  GtkWidget *header;
  GtkWidget *list;
  GPtrArray *rows; /* as many as have ever fitted */
  GtkSizeGroup *fields[N_FIELDS];
  int widths[N_FIELDS]; /* in characters */
  guint resize_source;
};

G_DEFINE_FINAL_TYPE (GsPointTable, gs_point_table, GTK_TYPE_BOX)

static guint selected_signal;

static gint64
get_first (GsPointTable *self)
{
  return llround (gtk_adjustment_get_value (self->scroll));
}

static gint64
count_shown (GsPointTable *self)
{
  return llround (gtk_adjustment_get_page_size (self->scroll));
}

/* Frees the @texts. */
static void
fill_line (GsPointTable *self, GtkWidget *line, char *texts[N_FIELDS])
{
  g_autoptr (GString) name = g_string_new (NULL);
  GtkWidget *label = gtk_widget_get_first_child (line);

  for (int field = 0; field < N_FIELDS; field++, label = gtk_widget_get_next_sibling (label))
    {
      g_autofree char *text = texts[field];

      gtk_label_set_text (GTK_LABEL (label), text);
      gtk_label_set_width_chars (GTK_LABEL (label), self->widths[field]);
      gtk_widget_set_visible (label, field != FIELD_CORNER || self->grid.list == GS_LIST_OUTLINES);
      if (gtk_widget_get_visible (label))
        g_string_append_printf (name, "%s%s", field > 0 ? "; " : "", text);
    }
  gs_set_accessible_name (line, name->str);
}

static void
describe_point (GsPointTable *self, GsGridPoint point, char *texts[N_FIELDS])
{
  texts[FIELD_COLUMN] = g_strdup_printf ("%" G_GINT64_FORMAT, point.index.column);
  texts[FIELD_ROW] = g_strdup_printf ("%" G_GINT64_FORMAT, point.index.row);
  texts[FIELD_CORNER] = g_strdup_printf ("%d", point.corner);
  texts[FIELD_X] = gs_coordinate_to_display (point.at.x, self->grid.decimals);
  texts[FIELD_Y] = gs_coordinate_to_display (point.at.y, self->grid.decimals);
}

static void
fill_row (GsPointTable *self, GtkWidget *row, gint64 position)
{
  const gboolean is_selected = position == self->selected;
  char *texts[N_FIELDS];

  describe_point (self, gs_point_grid_get (&self->grid, position), texts);
  fill_line (self, row, texts);
  if (is_selected)
    gtk_widget_set_state_flags (row, GTK_STATE_FLAG_SELECTED, FALSE);
  else
    gtk_widget_unset_state_flags (row, GTK_STATE_FLAG_SELECTED);
  gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_SELECTED, is_selected,
                               -1);
}

/* Only the row nearest the selection takes the keyboard, so that Tab passes through in one step. */
static void
fill_rows (GsPointTable *self)
{
  const gint64 first = get_first (self);
  const gint64 count = MIN (count_shown (self), self->rows->len);
  const gint64 cursor = CLAMP (self->selected - first, 0, count - 1);

  if (count == 0)
    return;
  gtk_widget_set_focusable (self->rows->pdata[cursor], TRUE);
  gtk_widget_set_visible (self->rows->pdata[cursor], TRUE);
  if (gtk_widget_get_focus_child (self->list) != NULL)
    gtk_widget_grab_focus (self->rows->pdata[cursor]);
  for (guint i = 0; i < self->rows->len; i++)
    {
      gtk_widget_set_focusable (self->rows->pdata[i], i == cursor);
      gtk_widget_set_visible (self->rows->pdata[i], i < count);
      if (i < count)
        fill_row (self, self->rows->pdata[i], first + i);
    }
}

static GtkWidget *
line_new (GsPointTable *self, const char *css_name, GtkAccessibleRole role)
{
  GtkWidget *line = g_object_new (GTK_TYPE_BOX, "css-name", css_name, "accessible-role", role,
                                  "height-request", ROW_HEIGHT, NULL);

  for (int field = 0; field < N_FIELDS; field++)
    {
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "hexpand", field >= FIELD_X,
                                       "margin-start", field == 0 ? 8 : 0, "margin-end", 8, NULL);

      if (field < FIELD_X)
        gtk_widget_set_css_classes (label, (const char *[]){ "dim-label", "caption", NULL });
      gs_keep_numbers_in_order (label);
      gtk_size_group_add_widget (self->fields[field], label);
      gtk_box_append (GTK_BOX (line), label);
    }
  return line;
}

static int
measure_height (GtkWidget *widget)
{
  int height = 0;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL, NULL);
  return height;
}

static void
add_rows (GsPointTable *self, gint64 count)
{
  while (self->rows->len < count)
    {
      GtkWidget *row = line_new (self, "row", GTK_ACCESSIBLE_ROLE_LIST_ITEM);

      gtk_box_append (GTK_BOX (self->list), row);
      g_ptr_array_add (self->rows, row);
    }
}

static void
fit_rows (GsPointTable *self)
{
  const double count = (double) gs_point_grid_count (&self->grid);
  const double room = gtk_adjustment_get_page_size (self->room) - measure_height (self->header);

  add_rows (self, 1);

  const int row_height = MAX (measure_height (self->rows->pdata[0]), ROW_HEIGHT);
  const double shown = fmin (fmax (floor (room / row_height), 1), count);

  add_rows (self, (gint64) shown);
  gtk_adjustment_configure (self->scroll, gtk_adjustment_get_value (self->scroll), 0, count, 1,
                            shown, shown);
  fill_rows (self);
}

static void
on_resized (gpointer user_data)
{
  GsPointTable *self = user_data;

  self->resize_source = 0;
  fit_rows (self);
}

/* Widgets cannot be added while their sizes are being given out. */
static void
on_room_changed (GsPointTable *self)
{
  if (self->resize_source == 0)
    self->resize_source = g_idle_add_once (on_resized, self);
}

/* Wide enough for any row, so that the columns keep still while scrolling. */
static void
measure_fields (GsPointTable *self)
{
  GsGridPoint ends[2] = { { { self->grid.columns - 1, self->grid.rows - 1 } } };

  gs_point_grid_measure (&self->grid, &ends[0].at, &ends[1].at);
  memset (self->widths, 0, sizeof self->widths);
  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      char *texts[N_FIELDS];

      describe_point (self, ends[i], texts);
      for (int field = 0; field < N_FIELDS; field++)
        {
          self->widths[field] = MAX (self->widths[field], (int) g_utf8_strlen (texts[field], -1));
          g_free (texts[field]);
        }
    }
}

static void
fill_header (GsPointTable *self)
{
  const char *const tooltips[] = { _ ("Column"), _ ("Row"), _ ("Corner") };
  char *texts[N_FIELDS] = {
    /* Translators: short for "Column", at the head of a narrow column of a table. */
    g_strdup (_ ("Col")),
    g_strdup (_ ("Row")),
    g_strdup ("#"),
    g_strdup_printf ("x (%s)", self->grid.unit),
    g_strdup_printf ("y (%s)", self->grid.unit),
  };
  GtkWidget *label = gtk_widget_get_first_child (self->header);

  fill_line (self, self->header, texts);
  for (gsize i = 0; i < G_N_ELEMENTS (tooltips); i++, label = gtk_widget_get_next_sibling (label))
    gtk_widget_set_tooltip_text (label, tooltips[i]);
}

void
gs_point_table_set_grid (GsPointTable *self, const GsPointGrid *grid)
{
  const gboolean keeps_selection = grid->shape == self->grid.shape && grid->list == self->grid.list
                                   && grid->columns == self->grid.columns
                                   && self->selected < gs_point_grid_count (grid);

  self->grid = *grid;
  measure_fields (self);
  fill_header (self);
  if (!keeps_selection)
    self->selected = -1;
  fit_rows (self);
  if (!keeps_selection)
    gtk_adjustment_set_value (self->scroll, 0);
  g_signal_emit (self, selected_signal, 0);
}

gint64
gs_point_table_get_selected (GsPointTable *self)
{
  return self->selected;
}

void
gs_point_table_select (GsPointTable *self, gint64 position)
{
  self->selected = position;
  if (position >= 0)
    gtk_adjustment_clamp_page (self->scroll, (double) position, (double) position + 1);
  fill_rows (self);
  g_signal_emit (self, selected_signal, 0);
}

static void
on_pressed (GsPointTable *self, int n_presses, double x, double y)
{
  GtkWidget *row = gtk_widget_pick (self->list, x, y, GTK_PICK_DEFAULT);
  guint slot = 0;

  if (GTK_IS_LABEL (row))
    row = gtk_widget_get_parent (row);
  if (!g_ptr_array_find (self->rows, row, &slot))
    return;
  gs_point_table_select (self, get_first (self) + slot);
  gtk_widget_grab_focus (row);
}

static gboolean
on_key_pressed (GsPointTable *self, guint key)
{
  const gint64 count = gs_point_grid_count (&self->grid);
  const struct
  {
    guint key, keypad_key;
    gint64 step;
  } moves[] = {
    { GDK_KEY_Up, GDK_KEY_KP_Up, -1 },
    { GDK_KEY_Down, GDK_KEY_KP_Down, self->selected >= 0 },
    { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, -count_shown (self) },
    { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, count_shown (self) },
    { GDK_KEY_Home, GDK_KEY_KP_Home, -count },
    { GDK_KEY_End, GDK_KEY_KP_End, count },
    { GDK_KEY_space, GDK_KEY_Return, 0 },
  };
  const gint64 from = self->selected >= 0 ? self->selected : get_first (self);

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    if (key == moves[i].key || key == moves[i].keypad_key)
      {
        gs_point_table_select (self, CLAMP (from + moves[i].step, 0, count - 1));
        return GDK_EVENT_STOP;
      }
  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_scroll (GtkEventControllerScroll *wheel, double dx, double dy, GsPointTable *self)
{
  const gboolean is_in_pixels =
      gtk_event_controller_scroll_get_unit (wheel) == GDK_SCROLL_UNIT_SURFACE;
  const double rows = is_in_pixels ? dy / ROW_HEIGHT : dy * ROWS_PER_NOTCH;

  gtk_adjustment_set_value (self->scroll, gtk_adjustment_get_value (self->scroll) + rows);
  return dy != 0;
}

static void
add_controllers (GsPointTable *self)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect (wheel, "scroll", G_CALLBACK (on_scroll), self);
  gtk_event_controller_set_propagation_phase (wheel, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (self->list, click);
  gtk_widget_add_controller (self->list, keys);
  gtk_widget_add_controller (GTK_WIDGET (self), wheel);
}

static void
gs_point_table_dispose (GObject *object)
{
  GsPointTable *self = GS_POINT_TABLE (object);

  G_OBJECT_CLASS (gs_point_table_parent_class)->dispose (object);
  g_clear_handle_id (&self->resize_source, g_source_remove);
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  for (int field = 0; field < N_FIELDS; field++)
    g_clear_object (&self->fields[field]);
}

static void
gs_point_table_class_init (GsPointTableClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gs_point_table_dispose;
  selected_signal = g_signal_new ("selected", GS_TYPE_POINT_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
gs_point_table_init (GsPointTable *self)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkScrolledWindow *clip =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", column, "vscrollbar-policy",
                    GTK_POLICY_EXTERNAL, "min-content-width", LEAST_WIDTH, "max-content-width",
                    MOST_WIDTH, "propagate-natural-width", TRUE, "focusable", FALSE, NULL);

  self->selected = -1;
  self->rows = g_ptr_array_new ();
  for (int field = 0; field < N_FIELDS; field++)
    self->fields[field] = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  self->header = line_new (self, "box", GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_add_css_class (self->header, "caption-heading");
  self->list = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                             "accessible-role", GTK_ACCESSIBLE_ROLE_LIST, NULL);
  gs_set_accessible_name (self->list, _ ("Table of Points"));
  gtk_box_append (GTK_BOX (column), self->header);
  gtk_box_append (GTK_BOX (column), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (GTK_BOX (column), self->list);

  self->scroll = gtk_adjustment_new (0, 0, 0, 0, 0, 0);
  self->room = gtk_scrolled_window_get_vadjustment (clip);
  g_signal_connect_swapped (self->scroll, "value-changed", G_CALLBACK (fill_rows), self);
  g_signal_connect_swapped (self->room, "notify::page-size", G_CALLBACK (on_room_changed), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (clip));
  gtk_box_append (GTK_BOX (self), gtk_scrollbar_new (GTK_ORIENTATION_VERTICAL, self->scroll));

  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_add_css_class (GTK_WIDGET (self), "numeric");
  add_controllers (self);
}
