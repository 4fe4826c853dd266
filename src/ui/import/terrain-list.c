#include "config.h"

#include "ui/import/terrain-list.h"

#include "core/base/amount-text.h"
#include "core/base/words.h"
#include "ui/forms/terrain-row.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/list-editor.h"

#include <glib/gi18n.h>

typedef struct
{
  guint16 id;
  gint64 n_cells;
} Use;

struct _GsTerrainList
{
  AdwPreferencesGroup parent_instance;

  GtkEditable *search;
  GsListEditor *editor;
  GtkSizeGroup *counts;

  GsMap *map;
  GArray *uses;
  GPtrArray *found; /* those of the uses that the search lets through */
};

G_DEFINE_FINAL_TYPE (GsTerrainList, gs_terrain_list, ADW_TYPE_PREFERENCES_GROUP)

static guint edited_signal;

static int
compare_uses (gconstpointer a, gconstpointer b)
{
  const Use *left = a;
  const Use *right = b;

  return (left->n_cells < right->n_cells) - (left->n_cells > right->n_cells);
}

static void
count_uses (GsTerrainList *self)
{
  const GsMap *map = self->map;
  const gint64 n_unpainted = gs_box_count (gs_map_get_extent (map)) - gs_layer_count (map->cells);

  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    {
      const Use use = { id, gs_layer_count_value (map->cells, id)
                                + (id == map->ground ? n_unpainted : 0) };

      if (use.n_cells > 0)
        g_array_append_val (self->uses, use);
    }
  g_array_sort (self->uses, compare_uses);
}

static void
on_row_edited (GsTerrainList *self, GsTerrainRow *row)
{
  const Use *use = self->found->pdata[gs_list_editor_get_position (self->editor, GTK_WIDGET (row))];

  gs_palette_set (self->map->terrains, use->id, gs_terrain_row_get_entry (row));
  g_signal_emit (self, edited_signal, 0);
}

static GsTerrainRow *
create_row (GsTerrainList *self, guint position)
{
  const Use *use = self->found->pdata[position];
  const GsTerrain *terrain = gs_palette_get (self->map->terrains, use->id);
  g_autofree char *number = gs_count_to_display (use->n_cells);
  g_autofree char *text =
      g_strdup_printf (ngettext ("%s cell", "%s cells", (gulong) use->n_cells), number);
  GtkWidget *count = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, NULL);
  GsTerrainRow *row = gs_terrain_row_new (FALSE, count);

  gtk_widget_add_css_class (count, "dim-label");
  gtk_widget_add_css_class (count, "numeric");
  gtk_size_group_add_widget (self->counts, count);
  gs_terrain_row_set_entry (row, terrain);
  gs_set_accessible_name (GTK_WIDGET (row), gs_name_to_display (terrain->name));
  g_signal_connect_swapped (row, "edited", G_CALLBACK (on_row_edited), self);
  return row;
}

static void
list_found (GsTerrainList *self)
{
  g_autoptr (GtkStringList) keys = gtk_string_list_new (NULL);

  g_ptr_array_set_size (self->found, 0);
  for (guint i = 0; i < self->uses->len; i++)
    {
      Use *use = &g_array_index (self->uses, Use, i);
      const char *name = gs_name_to_display (gs_palette_get (self->map->terrains, use->id)->name);

      if (!g_str_match_string (gtk_editable_get_text (self->search), name, TRUE))
        continue;
      g_ptr_array_add (self->found, use);
      gtk_string_list_take (keys, g_strdup_printf ("%u", use->id));
    }
  gs_list_editor_set_model (self->editor, G_LIST_MODEL (keys));
  gs_list_editor_turn_to (self->editor, 0);
}

GtkWidget *
gs_terrain_list_new (GsMap *map)
{
  GsTerrainList *self = g_object_new (GS_TYPE_TERRAIN_LIST, NULL);

  self->map = map;
  count_uses (self);
  list_found (self);

  g_autofree char *number = gs_count_to_display (self->uses->len);
  g_autofree char *title =
      g_strdup_printf (ngettext ("%s Terrain", "%s Terrains", self->uses->len), number);

  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self), title);
  gtk_widget_set_visible (GTK_WIDGET (self->search),
                          gtk_widget_get_visible (GTK_WIDGET (self->editor)));
  return GTK_WIDGET (self);
}

static void
gs_terrain_list_finalize (GObject *object)
{
  GsTerrainList *self = GS_TERRAIN_LIST (object);

  g_array_unref (self->uses);
  g_ptr_array_unref (self->found);
  G_OBJECT_CLASS (gs_terrain_list_parent_class)->finalize (object);
}

static void
gs_terrain_list_class_init (GsTerrainListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_terrain_list_finalize;
  edited_signal = g_signal_new ("edited", GS_TYPE_TERRAIN_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  g_type_ensure (GS_TYPE_LIST_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/import/terrain-list.ui");
  gtk_widget_class_bind_template_child (widget_class, GsTerrainList, search);
  gtk_widget_class_bind_template_child (widget_class, GsTerrainList, editor);
  gtk_widget_class_bind_template_child (widget_class, GsTerrainList, counts);
  gtk_widget_class_bind_template_callback (widget_class, list_found);
  gtk_widget_class_bind_template_callback (widget_class, create_row);
}

static void
gs_terrain_list_init (GsTerrainList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->uses = g_array_new (FALSE, FALSE, sizeof (Use));
  self->found = g_ptr_array_new ();
}
