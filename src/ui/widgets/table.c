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

GsTable *
gs_table_new (void)
{
  return g_object_new (GS_TYPE_TABLE, "column-spacing", 16, "row-spacing", 4, "valign",
                       GTK_ALIGN_START, NULL);
}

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

void
gs_table_add_cell (GsTable *self, const char *text)
{
  GtkWidget *label = gtk_grid_get_child_at (GTK_GRID (self), self->column, self->row);
  const char *style = self->row == 0 ? "table-heading" : self->is_marked ? "table-mark" : NULL;

  if (label == NULL)
    {
      label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, "wrap", TRUE,
                            "max-width-chars", MAX_CELL_CHARS, NULL);
      gs_keep_numbers_in_order (label);
      gtk_grid_attach (GTK_GRID (self), label, self->column, self->row, 1, 1);
    }
  gtk_label_set_text (GTK_LABEL (label), text);
  gtk_widget_set_css_classes (label, (const char *[]){ style, NULL });
  self->column++;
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
  gtk_widget_add_css_class (GTK_WIDGET (self), "table");
  gs_table_begin (self);
}
