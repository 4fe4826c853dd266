#include "config.h"

#include "ui/widgets/tick-button.h"

#include "ui/widgets/controls.h"

struct _GsTickButton
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkLabel *hint;
  GtkListView *list;

  GStrv names;
  GHashTable *ticked; /* a set of folded names */
  guint most;
  gboolean is_sorted;
};

G_DEFINE_FINAL_TYPE (GsTickButton, gs_tick_button, ADW_TYPE_BIN)

static guint changed_signal;

static gboolean
is_ticked (const GsTickButton *self, const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);

  return g_hash_table_contains (self->ticked, folded);
}

GStrv
gs_tick_button_list_ticked (GsTickButton *self)
{
  g_return_val_if_fail (GS_IS_TICK_BUTTON (self), NULL);

  g_autoptr (GStrvBuilder) ticked = g_strv_builder_new ();

  for (gsize i = 0; self->names[i] != NULL; i++)
    if (is_ticked (self, self->names[i]))
      g_strv_builder_add (ticked, self->names[i]);
  return g_strv_builder_end (ticked);
}

void
gs_tick_button_show (GsTickButton *self, const char *const *names, const char *const *ticked)
{
  g_return_if_fail (GS_IS_TICK_BUTTON (self) && names != NULL && ticked != NULL);

  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GStrvBuilder) distinct = g_strv_builder_new ();

  for (gsize i = 0; names[i] != NULL; i++)
    if (g_hash_table_add (seen, g_utf8_casefold (names[i], -1)))
      g_strv_builder_add (distinct, names[i]);
  g_strfreev (self->names);
  self->names = g_strv_builder_end (distinct);

  g_hash_table_remove_all (self->ticked);
  for (gsize i = 0; ticked[i] != NULL; i++)
    g_hash_table_add (self->ticked, g_utf8_casefold (ticked[i], -1));
}

static void
on_toggled (GsTickButton *self, GtkCheckButton *check)
{
  const char *name = gtk_check_button_get_label (check);
  g_autofree char *folded = g_utf8_casefold (name, -1);
  g_auto (GStrv) before = gs_tick_button_list_ticked (self);

  if (!gtk_check_button_get_active (check))
    g_hash_table_remove (self->ticked, folded);
  else if (g_strv_length (before) < self->most)
    g_hash_table_add (self->ticked, g_steal_pointer (&folded));
  else
    {
      gtk_widget_error_bell (GTK_WIDGET (check));
      gtk_check_button_set_active (check, FALSE);
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
on_bind (GsTickButton *self, GtkListItem *item)
{
  const char *name = gtk_string_object_get_string (gtk_list_item_get_item (item));
  GtkWidget *check = gtk_check_button_new_with_label (name);

  g_object_set (gtk_widget_get_last_child (check), "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, "xalign", 0.0,
                NULL);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (check), is_ticked (self, name));
  g_signal_connect_object (check, "toggled", G_CALLBACK (on_toggled), self, G_CONNECT_SWAPPED);
  gtk_list_item_set_child (item, check);
}

void
gs_tick_button_sort (GsTickButton *self)
{
  g_return_if_fail (GS_IS_TICK_BUTTON (self));

  self->is_sorted = TRUE;
}

static int
compare_keys (gconstpointer a, gconstpointer b, gpointer keys)
{
  return strcmp (g_hash_table_lookup (keys, *(char *const *) a),
                 g_hash_table_lookup (keys, *(char *const *) b));
}

static void
sort_names (GStrv names)
{
  g_autoptr (GHashTable) keys = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *folded = g_utf8_casefold (*name, -1);

      g_hash_table_insert (keys, *name, g_utf8_collate_key_for_filename (folded, -1));
    }
  g_qsort_with_data (names, (int) g_strv_length (names), sizeof *names, compare_keys, keys);
}

/* Only when it opens: the names may be set at every stroke of the brush. */
static void
fill_list (GtkMenuButton *button, gpointer user_data)
{
  const GsTickButton *self = user_data;

  if (self->is_sorted)
    sort_names (self->names);

  g_autoptr (GtkNoSelection) model =
      gtk_no_selection_new (G_LIST_MODEL (gtk_string_list_new ((const char *const *) self->names)));

  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (model));
}

static void
on_untick_all (GsTickButton *self)
{
  g_hash_table_remove_all (self->ticked);
  gtk_menu_button_popdown (self->button);
  g_signal_emit (self, changed_signal, 0);
}

GsTickButton *
gs_tick_button_new (const char *label, const char *hint, guint most)
{
  g_return_val_if_fail (label != NULL && hint != NULL, NULL);

  GsTickButton *self = g_object_new (GS_TYPE_TICK_BUTTON, NULL);

  self->most = most;
  gtk_menu_button_set_label (self->button, label);
  gtk_label_set_text (self->hint, hint);
  gs_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (self->button)), label);
  gs_set_accessible_name (GTK_WIDGET (self->button), label);
  gs_set_accessible_name (GTK_WIDGET (self->list), label);
  return self;
}

static void
gs_tick_button_finalize (GObject *object)
{
  GsTickButton *self = GS_TICK_BUTTON (object);

  g_strfreev (self->names);
  g_hash_table_unref (self->ticked);
  G_OBJECT_CLASS (gs_tick_button_parent_class)->finalize (object);
}

static void
gs_tick_button_class_init (GsTickButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_tick_button_finalize;
  changed_signal = g_signal_new ("changed", GS_TYPE_TICK_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/widgets/tick-button.ui");
  gtk_widget_class_bind_template_child (widget_class, GsTickButton, button);
  gtk_widget_class_bind_template_child (widget_class, GsTickButton, hint);
  gtk_widget_class_bind_template_child (widget_class, GsTickButton, list);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_untick_all);
}

static void
gs_tick_button_init (GsTickButton *self)
{
  self->names = g_new0 (char *, 1);
  self->ticked = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, fill_list, self, NULL);
}
