#include "config.h"

#include "ui/inputs/palette-dialog.h"

#include "ui/forms/refusal.h"
#include "ui/forms/terrain-row.h"
#include "ui/widgets/column.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/list-editor.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

#define GS_TYPE_PALETTE_DIALOG (gs_palette_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GsPaletteDialog, gs_palette_dialog, GS, PALETTE_DIALOG, GsDialog)

struct _GsPaletteDialog
{
  GsDialog parent_instance;

  AdwBin *list_holder;
  GtkWidget *list;
  GsListEditor *editor;

  GsDocument *document;
  gboolean is_edge;
};

G_DEFINE_FINAL_TYPE (GsPaletteDialog, gs_palette_dialog, GS_TYPE_DIALOG)

static GsPalette *
palette_of (GsPaletteDialog *self, const GsMap *map)
{
  return self->is_edge ? map->features : map->terrains;
}

/* The rows are slow to make, and any of them can show any entry, so all have the same key. */
static void
list_entries (GsPaletteDialog *self)
{
  const guint count = gs_palette_count (palette_of (self, gs_document_get_map (self->document)));
  g_autoptr (GtkStringList) keys = gtk_string_list_new (NULL);

  for (guint i = 0; i < count; i++)
    gtk_string_list_append (keys, "");
  gs_list_editor_set_model (self->editor, G_LIST_MODEL (keys));
}

static gint64
count_drawn_features (const GsMap *map)
{
  gint64 count = 0;

  for (guint i = 0; i < map->n_edge_layers; i++)
    count += gs_layer_count (map->edges[i]);
  return count;
}

static void
on_edited (GsPaletteDialog *self, GsTerrainRow *row)
{
  const guint16 id = (guint16) (gs_list_editor_get_position (self->editor, GTK_WIDGET (row)) + 1);
  g_autoptr (GsMap) map = gs_map_copy (gs_document_get_map (self->document));
  g_autofree char *gesture = g_strdup_printf ("palette-%u", id);
  const gint64 n_drawn = count_drawn_features (map);

  if (self->is_edge)
    gs_map_set_feature (map, id, gs_terrain_row_get_entry (row));
  else
    gs_palette_set (map->terrains, id, gs_terrain_row_get_entry (row));
  if (count_drawn_features (map) < n_drawn)
    gs_show_toast (GTK_WIDGET (self),
                   _ ("Only ways share an edge, so something was erased. Undo brings it back."));

  /* The rows keep what is typed in them. */
  g_signal_handlers_block_by_func (self->document, list_entries, self);
  gs_document_commit_map (self->document, map, gesture);
  g_signal_handlers_unblock_by_func (self->document, list_entries, self);
}

static void
on_remove_clicked (GsPaletteDialog *self, GtkWidget *button)
{
  g_autoptr (GsMap) map = gs_map_copy (gs_document_get_map (self->document));
  const guint16 id = (guint16) (gs_list_editor_get_position (self->editor, button) + 1);

  if (!self->is_edge && id == map->ground)
    {
      gs_show_toast (GTK_WIDGET (self), _ ("This is the ground: choose another ground first"));
      return;
    }
  if (self->is_edge ? gs_map_count_edges (map, id) > 0 : gs_map_uses_terrain (map, id))
    gs_show_toast (GTK_WIDGET (self), _ ("What it painted is erased. Undo brings it back."));

  (self->is_edge ? gs_map_remove_feature : gs_map_remove_terrain) (map, id);
  gs_document_commit_map (self->document, map, NULL);
}

static void
on_add_clicked (GsPaletteDialog *self)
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
  gs_document_commit_map (self->document, map, NULL);
  gs_list_editor_turn_to (self->editor, id - 1U);
  gs_terrain_row_focus_name (GS_TERRAIN_ROW (gs_list_editor_get_row (self->editor, id - 1U)));
}

static GsTerrainRow *
create_row (GsPaletteDialog *self)
{
  GtkWidget *remove = gs_icon_button_new ("user-trash-symbolic", _ ("Remove"), NULL);
  GsTerrainRow *row = gs_terrain_row_new (self->is_edge, remove);

  g_signal_connect_swapped (row, "edited", G_CALLBACK (on_edited), self);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove_clicked), self);
  return row;
}

static void
bind_row (GsPaletteDialog *self, GsTerrainRow *row, guint position)
{
  const GsPalette *palette = palette_of (self, gs_document_get_map (self->document));

  gs_terrain_row_set_entry (row, gs_palette_get (palette, (guint16) (position + 1)));
}

static void
gs_palette_dialog_finalize (GObject *object)
{
  g_object_unref (GS_PALETTE_DIALOG (object)->document);
  G_OBJECT_CLASS (gs_palette_dialog_parent_class)->finalize (object);
}

static void
gs_palette_dialog_class_init (GsPaletteDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_palette_dialog_finalize;
  g_type_ensure (GS_TYPE_LIST_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/inputs/palette-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GsPaletteDialog, list_holder);
  gtk_widget_class_bind_template_child (widget_class, GsPaletteDialog, list);
  gtk_widget_class_bind_template_child (widget_class, GsPaletteDialog, editor);
  gtk_widget_class_bind_template_callback (widget_class, create_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_add_clicked);
}

static void
gs_palette_dialog_init (GsPaletteDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_bin_set_child (self->list_holder, gs_scroller_new (self->list));
}

void
gs_palette_dialog_present (GtkWidget *parent, GsDocument *document, gboolean is_edge)
{
  GsPaletteDialog *self =
      g_object_new (GS_TYPE_PALETTE_DIALOG, "title", is_edge ? _ ("Edge Features") : _ ("Terrains"),
                    "transient-for", gs_get_window (parent), NULL);

  self->document = g_object_ref (document);
  self->is_edge = is_edge;
  list_entries (self);

  /* The map can change under the dialog too: a file that was being read may arrive, for one. */
  g_signal_connect_object (document, "notify::owner", G_CALLBACK (list_entries), self,
                           G_CONNECT_SWAPPED);
  gs_report_refusal_on_close (GTK_WINDOW (self));
  gs_dialog_show (GTK_WINDOW (self), 820);
}
