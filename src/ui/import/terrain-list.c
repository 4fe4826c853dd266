#include "config.h"

#include "ui/import/terrain-list.h"

#include "core/base/amount-text.h"
#include "core/base/words.h"
#include "ui/forms/terrain-row.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pager.h"
#include "ui/widgets/rows.h"

#include <glib/gi18n.h>

#define ROWS_PER_PAGE 12

typedef struct
{
  guint16 id;
  gint64 n_cells;
} Use;

struct _GsTerrainList
{
  AdwPreferencesGroup parent_instance;

  GtkEditable *search;
  GtkListBox *rows;
  GsPager *pager;
  GtkSizeGroup *counts;

  GsMap *map;
  GArray *uses;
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
  const Use *use = g_object_get_data (G_OBJECT (row), "use");

  gs_palette_set (self->map->terrains, use->id, gs_terrain_row_get_entry (row));
  g_signal_emit (self, edited_signal, 0);
}

static void
add_row (GsTerrainList *self, const Use *use)
{
  const GsTerrain *terrain = gs_palette_get (self->map->terrains, use->id);
  GsTerrainRow *row = GS_TERRAIN_ROW (gs_terrain_row_new (FALSE));
  g_autofree char *number = gs_count_to_display (use->n_cells);
  g_autofree char *text =
      g_strdup_printf (ngettext ("%s cell", "%s cells", (gulong) use->n_cells), number);
  GtkWidget *count = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, NULL);
  GtkWidget *holder = gs_holder_row_new (GTK_WIDGET (row));

  gtk_widget_add_css_class (count, "dim-label");
  gtk_widget_add_css_class (count, "numeric");
  gtk_size_group_add_widget (self->counts, count);
  gs_terrain_row_add_suffix (row, count);
  gs_terrain_row_set_entry (row, terrain);
  gs_set_accessible_name (holder, gs_name_to_display (terrain->name));
  g_object_set_data (G_OBJECT (row), "use", (gpointer) use);
  g_signal_connect_swapped (row, "edited", G_CALLBACK (on_row_edited), self);
  gtk_list_box_append (self->rows, holder);
}

static void
list_page (GsTerrainList *self)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  for (guint i = 0; i < self->uses->len; i++)
    {
      Use *use = &g_array_index (self->uses, Use, i);
      const char *name = gs_name_to_display (gs_palette_get (self->map->terrains, use->id)->name);

      if (g_str_match_string (gtk_editable_get_text (self->search), name, TRUE))
        g_ptr_array_add (found, use);
    }
  gs_pager_set_count (self->pager, found->len);
  gs_list_clear (self->rows);
  for (guint i = gs_pager_get_first (self->pager); i < gs_pager_get_end (self->pager); i++)
    add_row (self, found->pdata[i]);
}

static void
on_search_changed (GsTerrainList *self)
{
  gs_pager_turn_to (self->pager, 0);
  list_page (self);
}

GtkWidget *
gs_terrain_list_new (GsMap *map)
{
  GsTerrainList *self = g_object_new (GS_TYPE_TERRAIN_LIST, NULL);

  self->map = map;
  count_uses (self);
  list_page (self);

  g_autofree char *number = gs_count_to_display (self->uses->len);
  g_autofree char *title =
      g_strdup_printf (ngettext ("%s Terrain", "%s Terrains", self->uses->len), number);

  g_object_set (self, "title", title, "description",
                _ ("Check what it costs to enter each. Open ground costs 1."), NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->search), self->uses->len > ROWS_PER_PAGE);
  return GTK_WIDGET (self);
}

static void
gs_terrain_list_finalize (GObject *object)
{
  GsTerrainList *self = GS_TERRAIN_LIST (object);

  g_array_unref (self->uses);
  g_object_unref (self->counts);
  G_OBJECT_CLASS (gs_terrain_list_parent_class)->finalize (object);
}

static void
gs_terrain_list_class_init (GsTerrainListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_terrain_list_finalize;
  edited_signal = g_signal_new ("edited", GS_TYPE_TERRAIN_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
gs_terrain_list_init (GsTerrainList *self)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (self);

  self->uses = g_array_new (FALSE, FALSE, sizeof (Use));
  self->counts = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  self->search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Find a terrain"),
                               "valign", GTK_ALIGN_CENTER, NULL);
  gs_set_accessible_name (GTK_WIDGET (self->search), _ ("Find a terrain"));
  g_signal_connect_swapped (self->search, "search-changed", G_CALLBACK (on_search_changed), self);
  adw_preferences_group_set_header_suffix (group, GTK_WIDGET (self->search));

  self->rows = gs_list_new (GTK_SELECTION_NONE);
  gtk_list_box_set_placeholder (
      self->rows, g_object_new (GTK_TYPE_LABEL, "label", _ ("No terrain has that name"),
                                "margin-top", 12, "margin-bottom", 12, NULL));
  adw_preferences_group_add (group, GTK_WIDGET (self->rows));

  self->pager = gs_pager_new (ROWS_PER_PAGE);
  g_signal_connect_swapped (self->pager, "turned", G_CALLBACK (list_page), self);
  adw_preferences_group_add (group, GTK_WIDGET (self->pager));
}
