#include "config.h"

#include "ui/widgets/list-editor.h"

#include "core/base/amount-text.h"

#include <adwaita.h>
#include <glib/gi18n.h>

struct _GsListEditor
{
  GtkBox parent_instance;

  GtkWidget *previous;
  GtkLabel *range;

  GtkListBox *list;
  guint first_row;
  guint page_size;

  GListModel *model;
  guint first;      /* the position in the model at which the page begins */
  GPtrArray *items; /* one for each row of the page */
};

G_DEFINE_FINAL_TYPE (GsListEditor, gs_list_editor, GTK_TYPE_BOX)

enum
{
  PROP_LIST = 1,
  PROP_PAGE_SIZE,
  PROP_FIRST_ROW,
};

static guint create_row_signal;
static guint bind_row_signal;

static GtkListBoxRow *
row_at (const GsListEditor *self, guint index)
{
  return gtk_list_box_get_row_at_index (self->list, (int) (self->first_row + index));
}

static gboolean
are_equal (gpointer a, gpointer b)
{
  return a == b
         || (GTK_IS_STRING_OBJECT (a) && GTK_IS_STRING_OBJECT (b)
             && g_str_equal (gtk_string_object_get_string (a), gtk_string_object_get_string (b)));
}

static void
remove_rows (GsListEditor *self, guint from, guint to)
{
  while (to-- > from)
    {
      g_ptr_array_remove_index (self->items, to);
      gtk_list_box_remove (self->list, GTK_WIDGET (row_at (self, to)));
    }
}

/* A later row with an equal item moves up to @index, as those in between go. Failing that, a new
 * row is put in. */
static void
ensure_row (GsListEditor *self, guint index)
{
  g_autoptr (GObject) item = g_list_model_get_item (self->model, self->first + index);
  GtkWidget *row = NULL;

  for (guint i = index; i < self->items->len; i++)
    if (are_equal (self->items->pdata[i], item))
      {
        remove_rows (self, index, i);
        return;
      }
  g_signal_emit (self, create_row_signal, 0, self->first + index, &row);
  g_ptr_array_insert (self->items, (int) index, g_steal_pointer (&item));
  gtk_list_box_insert (self->list, row, (int) (self->first_row + index));
}

static void
show_range (GsListEditor *self, guint n_items)
{
  g_autofree char *first = gs_count_to_display (self->first + 1);
  g_autofree char *last = gs_count_to_display (self->first + self->items->len);
  g_autofree char *count = gs_count_to_display (n_items);
  /* Translators: which rows of a list show, as in "11–20 of 45". */
  g_autofree char *range = g_strdup_printf (_ ("%s–%s of %s"), first, last, count);

  gtk_label_set_text (self->range, range);
  gtk_widget_set_visible (GTK_WIDGET (self), n_items > self->page_size);
}

static void
show_page (GsListEditor *self, guint position)
{
  const guint n_items = g_list_model_get_n_items (self->model);

  self->first = MIN (position, MAX (n_items, 1) - 1) / self->page_size * self->page_size;

  const guint n_rows = MIN (self->page_size, n_items - self->first);

  for (guint i = 0; i < n_rows; i++)
    ensure_row (self, i);
  remove_rows (self, n_rows, self->items->len);
  for (guint i = 0; i < n_rows; i++)
    g_signal_emit (self, bind_row_signal, 0, row_at (self, i), self->first + i);
  show_range (self, n_items);
}

static void
on_items_changed (GsListEditor *self)
{
  show_page (self, self->first);
}

/* A group does not hand out its list, but that is the parent of any row that it is given. */
static GtkListBox *
find_list_of_group (GsListEditor *self)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (
      gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_PREFERENCES_GROUP));
  GtkWidget *row = adw_preferences_row_new ();

  adw_preferences_group_add (group, row);

  GtkListBox *list = GTK_LIST_BOX (gtk_widget_get_parent (row));

  adw_preferences_group_remove (group, row);
  return list;
}

void
gs_list_editor_set_model (GsListEditor *self, GListModel *model)
{
  g_return_if_fail (GS_IS_LIST_EDITOR (self) && G_IS_LIST_MODEL (model));

  if (self->list == NULL)
    self->list = g_object_ref (find_list_of_group (self));
  if (self->model != NULL)
    g_signal_handlers_disconnect_by_data (self->model, self);
  g_set_object (&self->model, model);
  g_signal_connect_object (model, "items-changed", G_CALLBACK (on_items_changed), self,
                           G_CONNECT_SWAPPED);
  on_items_changed (self);
}

void
gs_list_editor_turn_to (GsListEditor *self, guint position)
{
  g_return_if_fail (GS_IS_LIST_EDITOR (self) && self->model != NULL);

  if (gs_list_editor_get_row (self, position) == NULL)
    show_page (self, position);
}

GtkListBoxRow *
gs_list_editor_get_row (GsListEditor *self, guint position)
{
  g_return_val_if_fail (GS_IS_LIST_EDITOR (self), NULL);

  return position >= self->first && position - self->first < self->items->len
             ? row_at (self, position - self->first)
             : NULL;
}

guint
gs_list_editor_get_position (GsListEditor *self, GtkWidget *widget)
{
  g_return_val_if_fail (GS_IS_LIST_EDITOR (self)
                            && gtk_widget_is_ancestor (widget, GTK_WIDGET (self->list)),
                        GTK_INVALID_LIST_POSITION);

  while (gtk_widget_get_parent (widget) != GTK_WIDGET (self->list))
    widget = gtk_widget_get_parent (widget);
  return self->first + gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (widget)) - self->first_row;
}

/* The pages go round, so that the last is one click from the first. */
static void
on_clicked (GsListEditor *self, GtkWidget *button)
{
  const guint n_items = g_list_model_get_n_items (self->model);

  if (button == self->previous)
    show_page (self, self->first > 0 ? self->first - 1 : n_items - 1);
  else
    show_page (self, (self->first + self->items->len) % n_items);
}

static void
gs_list_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GsListEditor *self = GS_LIST_EDITOR (object);

  if (id == PROP_LIST)
    g_set_object (&self->list, g_value_get_object (value));
  else if (id == PROP_PAGE_SIZE)
    self->page_size = g_value_get_uint (value);
  else
    self->first_row = g_value_get_uint (value);
}

static void
gs_list_editor_finalize (GObject *object)
{
  GsListEditor *self = GS_LIST_EDITOR (object);

  g_clear_object (&self->list);
  g_clear_object (&self->model);
  g_ptr_array_unref (self->items);
  G_OBJECT_CLASS (gs_list_editor_parent_class)->finalize (object);
}

static void
gs_list_editor_class_init (GsListEditorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = gs_list_editor_set_property;
  object_class->finalize = gs_list_editor_finalize;
  g_object_class_install_property (
      object_class, PROP_LIST, g_param_spec_object ("list", NULL, NULL, GTK_TYPE_LIST_BOX, flags));
  g_object_class_install_property (object_class, PROP_PAGE_SIZE,
                                   g_param_spec_uint ("page-size", NULL, NULL, 1, G_MAXUINT,
                                                      G_MAXUINT, flags | G_PARAM_CONSTRUCT));
  g_object_class_install_property (
      object_class, PROP_FIRST_ROW,
      g_param_spec_uint ("first-row", NULL, NULL, 0, G_MAXINT, 0, flags));
  create_row_signal = g_signal_new ("create-row", GS_TYPE_LIST_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, GTK_TYPE_WIDGET, 1, G_TYPE_UINT);
  bind_row_signal = g_signal_new ("bind-row", GS_TYPE_LIST_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, GTK_TYPE_WIDGET, G_TYPE_UINT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/widgets/list-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, GsListEditor, previous);
  gtk_widget_class_bind_template_child (widget_class, GsListEditor, range);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
gs_list_editor_init (GsListEditor *self)
{
  self->items = g_ptr_array_new_with_free_func (g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
}
