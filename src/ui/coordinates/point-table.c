#include "config.h"

#include "ui/coordinates/point-table.h"

#include "core/points/point-text.h"
#include "ui/coordinates/row-model.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

/* GTK counts a list's height in an int of pixels, which 100,000,000 rows would overflow. */
#define MOST_ROWS 1000000
#define MOST_COPIED_ROWS 250000
#define LEAST_WIDTH 220
#define MOST_WIDTH 440
#define NOTE_MARGIN 6

typedef enum
{
  FIELD_NUMBER,
  FIELD_COLUMN,
  FIELD_ROW,
  FIELD_CORNER,
  FIELD_X,
  FIELD_Y,
  N_FIELDS,
} Field;

typedef struct
{
  GsPointTable *table;
  Field field;
  GtkColumnViewColumn *view;
  GHashTable *cells; /* the set of GtkListItems that are bound */
  int width;         /* in characters */
} Column;

struct _GsPointTable
{
  GtkBox parent_instance;

  GsPattern *pattern;
  gint64 selected; /* the point that the plot rings; may lie past the last row */
  GsRowModel *rows;
  GtkSelectionModel *selection;
  GtkAdjustment *scroll;
  GtkWidget *view;
  GtkWidget *note;
  Column columns[N_FIELDS];
};

G_DEFINE_FINAL_TYPE (GsPointTable, gs_point_table, GTK_TYPE_BOX)

static guint selected_signal;

static char *
describe (const Column *column, GsPatternPoint point)
{
  const GsPattern *pattern = column->table->pattern;
  const gint64 counts[] = { point.number + 1, point.site.column - pattern->sites.first.column,
                            point.site.row - pattern->sites.first.row, point.corner };

  if (column->field < FIELD_X)
    return g_strdup_printf ("%" G_GINT64_FORMAT, counts[column->field]);
  return gs_coordinate_to_display (column->field == FIELD_X ? point.at.x : point.at.y,
                                   pattern->grid.decimals);
}

/* In a shape, a number says more than a column and a row do, and takes less room. */
static gboolean
shows_field (const GsPointTable *self, Field field)
{
  const GsPointGrid *grid = &self->pattern->grid;
  const gboolean is_numbered = grid->is_numbered || gs_point_grid_is_centred (grid);

  if (field == FIELD_CORNER)
    return grid->list == GS_LIST_OUTLINES && !is_numbered;
  return field >= FIELD_X || is_numbered == (field == FIELD_NUMBER);
}

static void
append_row (const GsPointTable *self, GString *line, GsPatternPoint point, const char *separator)
{
  for (Field field = 0; field < N_FIELDS; field++)
    if (shows_field (self, field))
      {
        g_autofree char *text = describe (&self->columns[field], point);

        g_string_append_printf (line, "%s%s", text, field < FIELD_Y ? separator : "");
      }
}

/* A screen reader is told the whole row, where GTK 4.8 would give the name of its class. */
static void
name_row (const GsPointTable *self, GtkWidget *row, GsPatternPoint point)
{
  g_autoptr (GString) name = g_string_new (NULL);

  append_row (self, name, point, "; ");
  gs_set_accessible_name (row, name->str);
}

static void
fill_cell (GtkListItem *cell, const Column *column)
{
  GtkLabel *label = GTK_LABEL (gtk_list_item_get_child (cell));
  const GsPatternPoint point =
      gs_pattern_get (column->table->pattern, MIN (gtk_list_item_get_position (cell),
                                                   column->table->pattern->n_points - 1));
  g_autofree char *text = describe (column, point);

  gtk_label_set_text (label, text);
  gtk_label_set_width_chars (label, column->width);
  if (column->field == FIELD_Y)
    name_row (column->table, gtk_widget_get_parent (gtk_widget_get_parent (GTK_WIDGET (label))),
              point);
}

static void
on_setup (Column *column, GtkListItem *cell)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL);

  if (column->field < FIELD_X)
    gtk_widget_set_css_classes (label, (const char *[]){ "dim-label", "caption", NULL });
  gs_keep_numbers_in_order (label);
  gtk_list_item_set_child (cell, label);
}

static void
on_bind (Column *column, GtkListItem *cell)
{
  g_hash_table_add (column->cells, cell);
  fill_cell (cell, column);
}

static void
on_unbind (Column *column, GtkListItem *cell)
{
  g_hash_table_remove (column->cells, cell);
}

/* Wide enough for any row, so that the column keeps still while scrolling. */
static void
refill_column (Column *column)
{
  const GsPattern *pattern = column->table->pattern;
  const GsPatternPoint least = { pattern->sites.last, pattern->n_sites - 1, 0, pattern->min };
  const GsPatternPoint most = { pattern->sites.last, pattern->n_sites - 1, 0, pattern->max };
  GHashTableIter iter;
  gpointer cell = NULL;
  g_autofree char *first = describe (column, least), *last = describe (column, most);

  column->width = (int) MAX (g_utf8_strlen (first, -1), g_utf8_strlen (last, -1));
  g_hash_table_iter_init (&iter, column->cells);
  while (g_hash_table_iter_next (&iter, &cell, NULL))
    fill_cell (cell, column);
}

/* The ring stays on its row while that is marked, and otherwise goes to the first that is. */
static void
on_rows_marked (GsPointTable *self)
{
  g_autoptr (GtkBitset) marked = gtk_selection_model_get_selection (self->selection);
  const gboolean is_listed = self->selected >= 0 && self->selected < MOST_ROWS;

  if (is_listed ? gtk_bitset_contains (marked, (guint) self->selected)
                : gtk_bitset_is_empty (marked))
    return;
  self->selected = gtk_bitset_is_empty (marked) ? -1 : (gint64) gtk_bitset_get_minimum (marked);
  g_signal_emit (self, selected_signal, 0);
}

static void
set_selected (GsPointTable *self, gint64 position)
{
  self->selected = position;
  if (position >= 0 && position < MOST_ROWS)
    gtk_selection_model_select_item (self->selection, (guint) position, TRUE);
  else
    gtk_selection_model_unselect_all (self->selection);
  g_signal_emit (self, selected_signal, 0);
}

static gboolean
lists_alike (const GsPattern *a, const GsPattern *b)
{
  return a->grid.shape == b->grid.shape && a->grid.list == b->grid.list
         && a->grid.fill == b->grid.fill && gs_box_columns (a->sites) == gs_box_columns (b->sites);
}

void
gs_point_table_set_pattern (GsPointTable *self, GsPattern *pattern)
{
  g_return_if_fail (GS_IS_POINT_TABLE (self) && pattern != NULL);

  g_autoptr (GsPattern) before = self->pattern;
  const guint n_rows = (guint) MIN (pattern->n_points, MOST_ROWS);
  const gboolean keeps_selection =
      before != NULL && lists_alike (before, pattern) && self->selected < pattern->n_points;
  g_autofree char *x_title = g_strdup_printf ("x (%s)", pattern->grid.unit);
  g_autofree char *y_title = g_strdup_printf ("y (%s)", pattern->grid.unit);

  if (!keeps_selection)
    gtk_adjustment_set_value (self->scroll, 0);
  self->pattern = gs_pattern_ref (pattern);
  gs_row_model_set_count (self->rows, n_rows);
  for (Field field = 0; field < N_FIELDS; field++)
    {
      gtk_column_view_column_set_visible (self->columns[field].view, shows_field (self, field));
      refill_column (&self->columns[field]);
    }
  gtk_column_view_column_set_title (self->columns[FIELD_X].view, x_title);
  gtk_column_view_column_set_title (self->columns[FIELD_Y].view, y_title);
  gtk_widget_set_visible (self->note, pattern->n_points > n_rows);
  set_selected (self, keeps_selection ? self->selected : -1);
}

gboolean
gs_point_table_copy (GsPointTable *self)
{
  g_return_val_if_fail (GS_IS_POINT_TABLE (self), FALSE);

  if (self->selected < 0)
    return FALSE;

  g_autoptr (GtkBitset) selection = gtk_selection_model_get_selection (self->selection);
  g_autoptr (GtkBitset) marked = gtk_bitset_copy (selection);
  g_autoptr (GString) text = g_string_new (NULL);
  GtkBitsetIter iter;
  guint row = 0;

  gtk_bitset_add (marked, (guint) self->selected);

  const guint count = (guint) gtk_bitset_get_size (marked);
  g_autofree char *news =
      g_strdup_printf (ngettext ("Copied %u row", "Copied %u rows", count), count);

  if (count > MOST_COPIED_ROWS)
    {
      gs_show_toast (GTK_WIDGET (self), _ ("The clipboard takes up to 250,000 points"));
      return TRUE;
    }
  for (gboolean has_row = gtk_bitset_iter_init_first (&iter, marked, &row); has_row;
       has_row = gtk_bitset_iter_next (&iter, &row))
    {
      g_autoptr (GString) line = g_string_new (NULL);

      append_row (self, line, gs_pattern_get (self->pattern, row), "\t");
      g_string_replace (line, "−", "-", 0);
      g_string_append_printf (text, "%s\n", line->str);
    }
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text->str);
  gs_show_toast (GTK_WIDGET (self), news);
  return TRUE;
}

gint64
gs_point_table_get_selected (GsPointTable *self)
{
  g_return_val_if_fail (GS_IS_POINT_TABLE (self), -1);

  return self->selected;
}

void
gs_point_table_select (GsPointTable *self, gint64 position)
{
  g_return_if_fail (GS_IS_POINT_TABLE (self));

  const guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->rows));

  set_selected (self, position);
  if (position >= 0 && position < n_rows)
    {
      const double height = gtk_adjustment_get_upper (self->scroll) / n_rows;
      const double top = (double) position * height;

      gtk_adjustment_clamp_page (self->scroll, top, top + height);
    }
}

static void
add_column (GsPointTable *self, GtkColumnView *view, Field field, const char *title)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkColumnViewColumn) shown = gtk_column_view_column_new (title, factory);
  Column *column = &self->columns[field];

  *column = (Column){ self, field, shown, g_hash_table_new (NULL, NULL) };
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_setup), column);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), column);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (on_unbind), column);
  gtk_column_view_column_set_expand (shown, field >= FIELD_X);
  gtk_column_view_append_column (view, shown);
}

/* Tab passes through in one step, and not row by row. */
static gboolean
gs_point_table_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_get_focus_child (widget) != NULL)
    return FALSE;
  return gtk_widget_grab_focus (gtk_widget_get_last_child (GS_POINT_TABLE (widget)->view));
}

static void
gs_point_table_finalize (GObject *object)
{
  GsPointTable *self = GS_POINT_TABLE (object);

  for (Field field = 0; field < N_FIELDS; field++)
    g_hash_table_unref (self->columns[field].cells);
  g_clear_pointer (&self->pattern, gs_pattern_unref);
  G_OBJECT_CLASS (gs_point_table_parent_class)->finalize (object);
}

static void
gs_point_table_class_init (GsPointTableClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_point_table_finalize;
  GTK_WIDGET_CLASS (klass)->focus = gs_point_table_focus;
  selected_signal = g_signal_new ("selected", GS_TYPE_POINT_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

/* Numbers stand at the right, and a column has no property that puts its title there. */
static void
align_titles (GtkWidget *view)
{
  for (GtkWidget *title = gtk_widget_get_first_child (gtk_widget_get_first_child (view));
       title != NULL; title = gtk_widget_get_next_sibling (title))
    gtk_widget_set_halign (gtk_widget_get_first_child (title), GTK_ALIGN_END);
}

static GtkWidget *
view_new (GsPointTable *self)
{
  GtkWidget *view = gtk_column_view_new (self->selection);
  const char *const titles[N_FIELDS] = {
    /* Translators: short for "Number", at the head of a narrow column of a table. */
    _ ("No."),
    /* Translators: short for "Column", at the head of a narrow column of a table. */
    _ ("Col"),
    _ ("Row"),
    "#",
  };

  for (Field field = 0; field < N_FIELDS; field++)
    add_column (self, GTK_COLUMN_VIEW (view), field, titles[field]);
  align_titles (view);
  gtk_column_view_set_reorderable (GTK_COLUMN_VIEW (view), FALSE);
  gtk_widget_add_css_class (view, "data-table");
  gtk_widget_add_css_class (view, "numeric");
  gtk_widget_add_css_class (view, "points");
  gs_set_accessible_name (view, _ ("Table of Points"));
  return view;
}

static void
gs_point_table_init (GsPointTable *self)
{
  self->selected = -1;
  self->rows = g_object_new (GS_TYPE_ROW_MODEL, NULL);
  self->selection = GTK_SELECTION_MODEL (gtk_multi_selection_new (G_LIST_MODEL (self->rows)));
  g_signal_connect_object (self->selection, "selection-changed", G_CALLBACK (on_rows_marked), self,
                           G_CONNECT_SWAPPED);
  self->view = view_new (self);

  GtkScrolledWindow *pane = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "vexpand", TRUE, "min-content-width",
      LEAST_WIDTH, "max-content-width", MOST_WIDTH, "propagate-natural-width", TRUE, NULL);

  self->scroll = gtk_scrolled_window_get_vadjustment (pane);
  self->note = g_object_new (
      GTK_TYPE_LABEL, "label", _ ("The table stops at 1,000,000 rows. An export has them all."),
      "wrap", TRUE, "max-width-chars", 1, "justify", GTK_JUSTIFY_CENTER, "margin-top", NOTE_MARGIN,
      "margin-bottom", NOTE_MARGIN, "margin-start", NOTE_MARGIN, "margin-end", NOTE_MARGIN,
      "css-classes", (const char *[]){ "dim-label", "caption", NULL }, NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (pane));
  gtk_box_append (GTK_BOX (self), self->note);
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
}
