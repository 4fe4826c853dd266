#include "config.h"

#include "ui/widgets/pager.h"

#include "core/base/amount-text.h"

#include <glib/gi18n.h>

struct _GsPager
{
  GtkBox parent_instance;

  GtkWidget *previous;
  GtkLabel *range;

  guint page_size;
  guint count;
  guint page;
};

G_DEFINE_FINAL_TYPE (GsPager, gs_pager, GTK_TYPE_BOX)

static guint turned_signal;

guint
gs_pager_get_first (GsPager *self)
{
  g_return_val_if_fail (GS_IS_PAGER (self), 0);

  return self->page * self->page_size;
}

guint
gs_pager_get_end (GsPager *self)
{
  g_return_val_if_fail (GS_IS_PAGER (self), 0);

  return MIN ((self->page + 1) * self->page_size, self->count);
}

static guint
count_pages (const GsPager *self)
{
  return (MAX (self->count, 1) - 1) / self->page_size + 1;
}

static void
show_page (GsPager *self, guint page)
{
  self->page = MIN (page, count_pages (self) - 1);

  g_autofree char *first = gs_count_to_display (gs_pager_get_first (self) + 1);
  g_autofree char *last = gs_count_to_display (gs_pager_get_end (self));
  g_autofree char *count = gs_count_to_display (self->count);
  /* Translators: which rows of a list show, as in "11–20 of 45". */
  g_autofree char *range = g_strdup_printf (_ ("%s–%s of %s"), first, last, count);

  gtk_label_set_text (self->range, range);
  gtk_widget_set_visible (GTK_WIDGET (self), count_pages (self) > 1);
}

void
gs_pager_set_count (GsPager *self, guint count)
{
  g_return_if_fail (GS_IS_PAGER (self));

  self->count = count;
  show_page (self, self->page);
}

gboolean
gs_pager_turn_to (GsPager *self, guint position)
{
  g_return_val_if_fail (GS_IS_PAGER (self), FALSE);

  const guint before = self->page;

  show_page (self, position / self->page_size);
  return self->page != before;
}

/* The pages go round, so that the last is one click from the first. */
static void
on_clicked (GsPager *self, GtkWidget *button)
{
  const guint pages = count_pages (self);

  show_page (self, (self->page + (button == self->previous ? pages - 1 : 1)) % pages);
  g_signal_emit (self, turned_signal, 0);
}

GsPager *
gs_pager_new (guint page_size)
{
  g_return_val_if_fail (page_size > 0, NULL);

  GsPager *self = g_object_new (GS_TYPE_PAGER, NULL);

  self->page_size = page_size;
  return self;
}

static void
gs_pager_class_init (GsPagerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  turned_signal = g_signal_new ("turned", GS_TYPE_PAGER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, GS_RESOURCE_PATH "/widgets/pager.ui");
  gtk_widget_class_bind_template_child (widget_class, GsPager, previous);
  gtk_widget_class_bind_template_child (widget_class, GsPager, range);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
gs_pager_init (GsPager *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
