#include "config.h"

#include "ui/inputs/palette-dialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/terrain-row.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

#define GS_TYPE_PALETTE_EDITOR (gs_palette_editor_get_type ())
G_DECLARE_FINAL_TYPE (GsPaletteEditor, gs_palette_editor, GS, PALETTE_EDITOR, GtkBox)

struct _GsPaletteEditor
{
  GtkBox parent_instance;

  GsDocument *document;
  gboolean is_edge;
  gboolean is_committing;
  GtkStringList *items; /* a blank one for each entry: a list view stays quick with thousands */
  GtkWidget *list;
};

G_DEFINE_FINAL_TYPE (GsPaletteEditor, gs_palette_editor, GTK_TYPE_BOX)

static GsPalette *
palette_of (GsPaletteEditor *self, const GsMap *map)
{
  return self->is_edge ? map->features : map->terrains;
}

static GsPaletteEditor *
editor_of (GtkListItem *item)
{
  return GS_PALETTE_EDITOR (
      gtk_widget_get_ancestor (gtk_list_item_get_child (item), GS_TYPE_PALETTE_EDITOR));
}

static guint16
id_of (GtkListItem *item)
{
  return (guint16) (gtk_list_item_get_position (item) + 1);
}

static void
commit (GsPaletteEditor *self, const GsMap *map, const char *gesture)
{
  self->is_committing = TRUE;
  gs_document_commit (self->document, map, gesture);
  self->is_committing = FALSE;
}

/* The map can change under the dialog: a file that was being read may arrive, for one. */
static void
list_entries (GsPaletteEditor *self)
{
  const guint count = gs_palette_count (palette_of (self, gs_document_get_map (self->document)));

  if (self->is_committing)
    return;
  gtk_string_list_splice (self->items, 0, g_list_model_get_n_items (G_LIST_MODEL (self->items)),
                          NULL);
  for (guint i = 0; i < count; i++)
    gtk_string_list_append (self->items, "");
}

static void
on_edited (GsTerrainRow *row, GtkListItem *item)
{
  GsPaletteEditor *self = editor_of (item);
  g_autoptr (GsMap) map = gs_map_copy (gs_document_get_map (self->document));
  g_autofree char *gesture = g_strdup_printf ("palette-%u", id_of (item));

  gs_palette_set (palette_of (self, map), id_of (item), gs_terrain_row_get_entry (row));
  commit (self, map, gesture);
}

static void
on_remove_clicked (GtkListItem *item)
{
  GsPaletteEditor *self = editor_of (item);
  g_autoptr (GsMap) map = gs_map_copy (gs_document_get_map (self->document));
  const guint16 id = id_of (item);

  if (!self->is_edge && id == map->ground)
    {
      gs_show_toast (GTK_WIDGET (self), _ ("This is the ground: choose another ground first"));
      return;
    }
  if (self->is_edge ? gs_map_count_edges (map, id) > 0 : gs_map_uses_terrain (map, id))
    gs_show_toast (GTK_WIDGET (self), _ ("What it painted is erased. Undo brings it back."));

  (self->is_edge ? gs_map_remove_feature : gs_map_remove_terrain) (map, id);
  commit (self, map, NULL);
  gtk_string_list_remove (self->items, id - 1U);
}

static void
on_add_clicked (GsPaletteEditor *self)
{
  g_autoptr (GsMap) map = gs_map_copy (gs_document_get_map (self->document));
  g_autoptr (GError) error = NULL;
  GsPalette *palette = palette_of (self, map);
  g_autofree char *name = g_strdup_printf (self->is_edge ? _ ("Feature %d") : _ ("Terrain %d"),
                                           gs_palette_count (palette) + 1);
  const guint16 id = gs_palette_add (
      palette, &(GsTerrain){ name, gs_palette_suggest_colour (palette), GS_WHOLE (1) }, &error);

  if (id == 0)
    {
      gs_show_toast (GTK_WIDGET (self), error->message);
      return;
    }
  commit (self, map, NULL);
  gtk_string_list_append (self->items, "");
  gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", id - 1U);
}

static void
on_item_setup (GsPaletteEditor *self, GtkListItem *item)
{
  GtkWidget *row = gs_terrain_row_new (self->is_edge);
  GtkWidget *remove = gs_icon_button_new ("user-trash-symbolic", _ ("Remove"), NULL);

  gs_terrain_row_add_suffix (GS_TERRAIN_ROW (row), remove);
  g_signal_connect (row, "edited", G_CALLBACK (on_edited), item);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove_clicked), item);
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, row);
}

static void
on_item_bind (GsPaletteEditor *self, GtkListItem *item)
{
  gs_terrain_row_set_entry (
      GS_TERRAIN_ROW (gtk_list_item_get_child (item)),
      gs_palette_get (palette_of (self, gs_document_get_map (self->document)), id_of (item)));
}

static void
gs_palette_editor_finalize (GObject *object)
{
  g_object_unref (GS_PALETTE_EDITOR (object)->document);
  G_OBJECT_CLASS (gs_palette_editor_parent_class)->finalize (object);
}

static void
gs_palette_editor_class_init (GsPaletteEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_palette_editor_finalize;
}

static void
gs_palette_editor_init (GsPaletteEditor *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *add = g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Add"), "use-underline", TRUE,
                                 "halign", GTK_ALIGN_CENTER, "margin-bottom", 12, NULL);

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_item_setup), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_item_bind), self);
  g_signal_connect_swapped (add, "clicked", G_CALLBACK (on_add_clicked), self);
  self->items = gtk_string_list_new (NULL);
  self->list = gtk_list_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->items))), factory);
  gtk_widget_add_css_class (self->list, "background");
  gtk_widget_add_css_class (add, "pill");
  gtk_box_append (GTK_BOX (self),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "vexpand", TRUE,
                                "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
  gtk_box_append (GTK_BOX (self), add);
}

void
gs_palette_dialog_present (GtkWidget *parent, GsDocument *document, gboolean is_edge)
{
  GsPaletteEditor *self = g_object_new (GS_TYPE_PALETTE_EDITOR, "orientation",
                                        GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);

  self->document = g_object_ref (document);
  self->is_edge = is_edge;
  list_entries (self);
  g_signal_connect_object (document, "changed", G_CALLBACK (list_entries), self, G_CONNECT_SWAPPED);
  gs_dialog_present (parent, is_edge ? _ ("Edge Features") : _ ("Terrains"), GTK_WIDGET (self),
                     760);
}
