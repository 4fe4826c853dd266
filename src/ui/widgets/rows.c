#include "config.h"

#include "ui/widgets/rows.h"

#include <glib/gi18n.h>

static gboolean
has_titles (GListModel *model, const char *const *titles)
{
  guint i = 0;

  for (; model != NULL && titles[i] != NULL; i++)
    if (g_strcmp0 (gtk_string_list_get_string (GTK_STRING_LIST (model), i), titles[i]) != 0)
      return FALSE;
  return model != NULL && i == g_list_model_get_n_items (model);
}

void
gs_chooser_show (GtkWidget *chooser, const char *const *titles, guint selected)
{
  g_autoptr (GListModel) model = NULL;

  g_object_get (chooser, "model", &model, NULL);
  g_object_freeze_notify (G_OBJECT (chooser));
  if (!has_titles (model, titles))
    {
      g_autoptr (GtkStringList) list = gtk_string_list_new (titles);

      g_object_set (chooser, "model", list, NULL);
    }
  g_object_set (chooser, "selected", selected, NULL);
  g_object_thaw_notify (G_OBJECT (chooser));
}

void
gs_chooser_show_choices (GtkWidget *chooser, const GsChoice *choices, guint selected)
{
  g_autoptr (GPtrArray) titles = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (; choices->word != NULL; choices++)
    g_ptr_array_add (titles, _ (choices->title));
  gs_chooser_show (chooser, (const char *const *) titles->pdata, selected);
}
