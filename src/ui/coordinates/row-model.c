#include "ui/coordinates/row-model.h"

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

void
gs_row_model_set_count (GsRowModel *self, guint count)
{
  g_return_if_fail (GS_IS_ROW_MODEL (self));

  const guint before = self->count, kept = MIN (before, count);

  self->count = count;
  if (count != before)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, before - kept, count - kept);
}
