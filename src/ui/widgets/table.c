#include "ui/widgets/table.h"

#include "ui/widgets/controls.h"

#define MAX_CELL_CHARS 36

struct _GsTable
{
  GtkGrid parent_instance;

  int row;
  int column;
  gboolean is_marked;
};

G_DEFINE_FINAL_TYPE (GsTable, gs_table, GTK_TYPE_GRID)

void
gs_table_begin (GsTable *self)
{
  self->row = -1;
}

static void
finish_row (GsTable *self)
{
  GtkWidget *stale;

  while ((stale = gtk_grid_get_child_at (GTK_GRID (self), self->column++, self->row)) != NULL)
    gtk_grid_remove (GTK_GRID (self), stale);
}

void
gs_table_add_row (GsTable *self, gboolean is_marked)
{
  finish_row (self);
  self->row++;
  self->column = 0;
  self->is_marked = is_marked;
}

void
gs_table_end (GsTable *self)
{
  do
    gs_table_add_row (self, FALSE);
  while (gtk_grid_get_child_at (GTK_GRID (self), 0, self->row) != NULL);
}

static void
put_label (GsTable *self, const char *text, const char *style, int n_columns)
{
  GtkWidget *label = gtk_grid_get_child_at (GTK_GRID (self), self->column, self->row);

  if (label == NULL)
    {
      label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, "wrap", TRUE, NULL);
      gs_keep_numbers_in_order (label);
      gtk_grid_attach (GTK_GRID (self), label, self->column, self->row, 1, 1);
    }
  g_object_set (gtk_layout_manager_get_layout_child (
                    gtk_widget_get_layout_manager (GTK_WIDGET (self)), label),
                "column-span", n_columns, NULL);
  gtk_label_set_max_width_chars (GTK_LABEL (label), n_columns > 1 ? 1 : MAX_CELL_CHARS);
  gtk_label_set_text (GTK_LABEL (label), text);
  gtk_widget_set_css_classes (label, (const char *[]){ style, NULL });
  self->column += n_columns;
}

void
gs_table_add_cell (GsTable *self, const char *text)
{
  put_label (self, text,
             self->row == 0    ? "table-heading"
             : self->is_marked ? "table-mark"
                               : NULL,
             1);
}

void
gs_table_add_note (GsTable *self, const char *text)
{
  g_return_if_fail (GS_IS_TABLE (self) && self->column > 0);

  const int n_columns = self->column;

  gs_table_add_row (self, FALSE);
  put_label (self, text, "table-note", 1);
  finish_row (self);
  self->column = 0;
  put_label (self, text, "table-note", n_columns);
}

void
gs_table_take_cell (GsTable *self, char *text)
{
  gs_table_add_cell (self, text);
  g_free (text);
}

void
gs_table_add_texts (GsTable *self, ...)
{
  va_list texts;

  gs_table_add_row (self, FALSE);
  va_start (texts, self);
  for (const char *text = va_arg (texts, const char *); text != NULL;
       text = va_arg (texts, const char *))
    gs_table_add_cell (self, text);
  va_end (texts);
}

static void
gs_table_class_init (GsTableClass *klass)
{
}

static void
gs_table_init (GsTable *self)
{
  g_object_set (self, "column-spacing", 12, "row-spacing", 4, "valign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "table");
  gs_table_begin (self);
}
