#include "config.h"

#include "ui/coordinates/point-table.h"

#include "core/points/point-text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

/* GTK counts a list's height in an int of pixels, which 100,000,000 rows would overflow. */
#define MOST_ROWS 1000000
#define MOST_COPIED_ROWS 250000

/* In the order of the columns. */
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

/* A list model that is only a number of rows. A cell asks for its row's position. */
#define GS_TYPE_ROW_MODEL (gs_row_model_get_type ())
G_DECLARE_FINAL_TYPE (GsRowModel, gs_row_model, GS, ROW_MODEL, GObject)

struct _GsRowModel
{
  GObject parent_instance;

  guint count;
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return GS_ROW_MODEL (model)->count;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (GsRowModel, gs_row_model, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
gs_row_model_class_init (GsRowModelClass *klass)
{
}

static void
gs_row_model_init (GsRowModel *self)
{
}

/* Only the end of the list changes: GTK would look at every one of a million replaced items. */
static void
gs_row_model_set_count (GsRowModel *self, guint count)
{
  const guint before = self->count, kept = MIN (before, count);

  self->count = count;
  if (count != before)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, before - kept, count - kept);
}

struct _GsPointTable
{
  GtkBox parent_instance;

  GsRowModel *rows;
  GtkSelectionModel *selection;
  GtkAdjustment *scroll;
  GtkColumnView *view;
  GtkWidget *note;

  GsPattern *pattern;
  gint64 selected;      /* the point that the plot rings; may lie past the last row */
  GHashTable *cells;    /* the Field of each GtkListItem that is bound */
  int widths[N_FIELDS]; /* in characters */
};

G_DEFINE_FINAL_TYPE (GsPointTable, gs_point_table, GTK_TYPE_BOX)

static guint selected_signal;

static char *
describe (const GsPattern *pattern, Field field, GsPatternPoint point)
{
  const gint64 counts[] = { point.number + 1, point.site.column - pattern->sites.first.column,
                            point.site.row - pattern->sites.first.row, point.corner };

  if (field < FIELD_X)
    return g_strdup_printf ("%" G_GINT64_FORMAT, counts[field]);
  return gs_coordinate_to_display (field == FIELD_X ? point.at.x : point.at.y,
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
        g_autofree char *text = describe (self->pattern, field, point);

        g_string_append_printf (line, "%s%s", text, field < FIELD_Y ? separator : "");
      }
}

static void
fill_cell (gpointer cell, gpointer field, gpointer table)
{
  const GsPointTable *self = table;
  GtkWidget *label = gtk_list_item_get_child (cell);
  const GsPatternPoint point = gs_pattern_get (
      self->pattern, MIN (gtk_list_item_get_position (cell), self->pattern->n_points - 1));
  g_autofree char *text = describe (self->pattern, GPOINTER_TO_UINT (field), point);

  gtk_label_set_text (GTK_LABEL (label), text);
  gtk_label_set_width_chars (GTK_LABEL (label), self->widths[GPOINTER_TO_UINT (field)]);
  if (GPOINTER_TO_UINT (field) != FIELD_Y)
    return;

  /* A screen reader is told the whole row, where GTK 4.8 would give the name of its class. */
  g_autoptr (GString) name = g_string_new (NULL);

  append_row (self, name, point, "; ");
  gs_set_accessible_name (gtk_widget_get_parent (gtk_widget_get_parent (label)), name->str);
}

/* Borrowed. */
static GtkColumnViewColumn *
get_column (const GsPointTable *self, Field field)
{
  g_autoptr (GtkColumnViewColumn) column =
      g_list_model_get_item (gtk_column_view_get_columns (self->view), field);

  return column;
}

static void
on_bind (GsPointTable *self, GtkListItem *cell, GtkListItemFactory *factory)
{
  Field field = 0;

  while (gtk_column_view_column_get_factory (get_column (self, field)) != factory)
    field++;
  g_hash_table_insert (self->cells, cell, GUINT_TO_POINTER (field));
  fill_cell (cell, GUINT_TO_POINTER (field), self);
}

static void
on_unbind (GsPointTable *self, GtkListItem *cell)
{
  g_hash_table_remove (self->cells, cell);
}

static void
on_setup_length (GtkListItemFactory *factory, GtkListItem *cell)
{
  gtk_list_item_set_child (cell, g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL));
  gs_keep_numbers_in_order (gtk_list_item_get_child (cell));
}

static void
on_setup_count (GtkListItemFactory *factory, GtkListItem *cell)
{
  on_setup_length (factory, cell);
  gtk_widget_set_css_classes (gtk_list_item_get_child (cell),
                              (const char *[]){ "dim-label", "caption", NULL });
}

/* Wide enough for any row, so that the column keeps still while scrolling. */
static int
measure_field (const GsPattern *pattern, Field field)
{
  const GsPatternPoint least = { pattern->sites.last, pattern->n_sites - 1, 0, pattern->min };
  const GsPatternPoint most = { pattern->sites.last, pattern->n_sites - 1, 0, pattern->max };
  g_autofree char *first = describe (pattern, field, least),
                  *last = describe (pattern, field, most);

  return (int) MAX (g_utf8_strlen (first, -1), g_utf8_strlen (last, -1));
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
  g_signal_emit (self, selected_signal, 0, self->selected);
}

static void
set_selected (GsPointTable *self, gint64 position)
{
  self->selected = position;
  if (position >= 0 && position < MOST_ROWS)
    gtk_selection_model_select_item (self->selection, (guint) position, TRUE);
  else
    gtk_selection_model_unselect_all (self->selection);
  g_signal_emit (self, selected_signal, 0, self->selected);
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
      gtk_column_view_column_set_visible (get_column (self, field), shows_field (self, field));
      self->widths[field] = measure_field (pattern, field);
    }
  g_hash_table_foreach (self->cells, fill_cell, self);
  gtk_column_view_column_set_title (get_column (self, FIELD_X), x_title);
  gtk_column_view_column_set_title (get_column (self, FIELD_Y), y_title);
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

void
gs_point_table_select (GsPointTable *self, gint64 position)
{
  g_return_if_fail (GS_IS_POINT_TABLE (self));

  set_selected (self, position);
  if (position >= 0 && position < self->rows->count)
    {
      const double height = gtk_adjustment_get_upper (self->scroll) / self->rows->count;
      const double top = (double) position * height;

      gtk_adjustment_clamp_page (self->scroll, top, top + height);
    }
}

/* Tab passes through in one step, and not row by row. */
static gboolean
gs_point_table_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_get_focus_child (widget) != NULL)
    return FALSE;
  return gtk_widget_grab_focus (
      gtk_widget_get_last_child (GTK_WIDGET (GS_POINT_TABLE (widget)->view)));
}

static void
gs_point_table_finalize (GObject *object)
{
  GsPointTable *self = GS_POINT_TABLE (object);

  g_hash_table_unref (self->cells);
  g_clear_pointer (&self->pattern, gs_pattern_unref);
  G_OBJECT_CLASS (gs_point_table_parent_class)->finalize (object);
}

static void
gs_point_table_class_init (GsPointTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_point_table_finalize;
  widget_class->focus = gs_point_table_focus;
  selected_signal = g_signal_new ("selected", GS_TYPE_POINT_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_INT64);

  g_type_ensure (GS_TYPE_ROW_MODEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/coordinates/point-table.ui");
  gtk_widget_class_bind_template_child (widget_class, GsPointTable, rows);
  gtk_widget_class_bind_template_child (widget_class, GsPointTable, selection);
  gtk_widget_class_bind_template_child (widget_class, GsPointTable, scroll);
  gtk_widget_class_bind_template_child (widget_class, GsPointTable, view);
  gtk_widget_class_bind_template_child (widget_class, GsPointTable, note);
  gtk_widget_class_bind_template_callback (widget_class, on_setup_count);
  gtk_widget_class_bind_template_callback (widget_class, on_setup_length);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, on_rows_marked);
}

/* Numbers stand at the right, and a column has no property that puts its title there. */
static void
align_titles (GtkWidget *view)
{
  for (GtkWidget *title = gtk_widget_get_first_child (gtk_widget_get_first_child (view));
       title != NULL; title = gtk_widget_get_next_sibling (title))
    gtk_widget_set_halign (gtk_widget_get_first_child (title), GTK_ALIGN_END);
}

static void
gs_point_table_init (GsPointTable *self)
{
  self->selected = -1;
  self->cells = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  align_titles (GTK_WIDGET (self->view));
}
