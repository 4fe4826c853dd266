#include "config.h"

#include "ui/inputs/palette-dialog.h"

#include "ui/forms/refusal.h"
#include "ui/forms/terrain-row.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/pager.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/scroller.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

#define ROWS_PER_PAGE 12

#define GS_TYPE_PALETTE_EDITOR (gs_palette_editor_get_type ())
G_DECLARE_FINAL_TYPE (GsPaletteEditor, gs_palette_editor, GS, PALETTE_EDITOR, GtkBox)

struct _GsPaletteEditor
{
  GtkBox parent_instance;

  GsDocument *document;
  gboolean is_edge;
  gboolean is_committing;
  GtkListBox *list;
  GsPager *pager;
};

G_DEFINE_FINAL_TYPE (GsPaletteEditor, gs_palette_editor, GTK_TYPE_BOX)

static GsPalette *
palette_of (GsPaletteEditor *self, const GsMap *map)
{
  return self->is_edge ? map->features : map->terrains;
}

static guint16
id_of (GsPaletteEditor *self, GtkWidget *widget)
{
  GtkWidget *row = gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BOX_ROW);

  return (guint16) (gs_pager_get_first (self->pager)
                    + gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)) + 1);
}

static void list_entries (GsPaletteEditor *self);

static void
commit (GsPaletteEditor *self, const GsMap *map, const char *gesture)
{
  self->is_committing = TRUE;
  gs_document_commit_map (self->document, map, gesture);
  self->is_committing = FALSE;
}

static void
on_edited (GsPaletteEditor *self, GsTerrainRow *row)
{
  const guint16 id = id_of (self, GTK_WIDGET (row));
  g_autoptr (GsMap) map = gs_map_copy (gs_document_get_map (self->document));
  g_autofree char *gesture = g_strdup_printf ("palette-%u", id);

  gs_palette_set (palette_of (self, map), id, gs_terrain_row_get_entry (row));
  commit (self, map, gesture);
}

static void
on_remove_clicked (GsPaletteEditor *self, GtkWidget *button)
{
  g_autoptr (GsMap) map = gs_map_copy (gs_document_get_map (self->document));
  const guint16 id = id_of (self, button);

  if (!self->is_edge && id == map->ground)
    {
      gs_show_toast (GTK_WIDGET (self), _ ("This is the ground: choose another ground first"));
      return;
    }
  if (self->is_edge ? gs_map_count_edges (map, id) > 0 : gs_map_uses_terrain (map, id))
    gs_show_toast (GTK_WIDGET (self), _ ("What it painted is erased. Undo brings it back."));

  (self->is_edge ? gs_map_remove_feature : gs_map_remove_terrain) (map, id);
  commit (self, map, NULL);
  list_entries (self);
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
  gs_pager_set_count (self->pager, id);
  gs_pager_turn_to (self->pager, id - 1U);
  list_entries (self);
  gs_terrain_row_focus_name (GS_TERRAIN_ROW (gtk_list_box_row_get_child (
      gtk_list_box_get_row_at_index (self->list, (id - 1) % ROWS_PER_PAGE))));
}

static GsTerrainRow *
ensure_row (GsPaletteEditor *self, int index)
{
  if (gtk_list_box_get_row_at_index (self->list, index) == NULL)
    {
      GtkWidget *row = gs_terrain_row_new (self->is_edge);
      GtkWidget *remove = gs_icon_button_new ("user-trash-symbolic", _ ("Remove"), NULL);

      gs_terrain_row_add_suffix (GS_TERRAIN_ROW (row), remove);
      g_signal_connect_swapped (row, "edited", G_CALLBACK (on_edited), self);
      g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove_clicked), self);
      gtk_list_box_append (self->list, gs_holder_row_new (row));
    }
  return GS_TERRAIN_ROW (
      gtk_list_box_row_get_child (gtk_list_box_get_row_at_index (self->list, index)));
}

/* The map can change under the dialog too: a file that was being read may arrive, for one. */
static void
list_entries (GsPaletteEditor *self)
{
  const GsPalette *palette = palette_of (self, gs_document_get_map (self->document));
  GtkListBoxRow *spare = NULL;
  int index = 0;

  if (self->is_committing)
    return;
  gs_pager_set_count (self->pager, gs_palette_count (palette));
  for (guint i = gs_pager_get_first (self->pager); i < gs_pager_get_end (self->pager); i++)
    gs_terrain_row_set_entry (ensure_row (self, index++),
                              gs_palette_get (palette, (guint16) (i + 1)));
  while ((spare = gtk_list_box_get_row_at_index (self->list, index)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (spare));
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
  GtkWidget *add = g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Add"), "use-underline", TRUE,
                                 "halign", GTK_ALIGN_CENTER, "margin-bottom", 12, NULL);

  self->list = gs_list_new (GTK_SELECTION_NONE);
  self->pager = gs_pager_new (ROWS_PER_PAGE);

  GtkWidget *scroller = gs_scroller_new (GTK_WIDGET (self->list));

  gtk_widget_set_vexpand (scroller, TRUE);
  g_object_set (self->list, "valign", GTK_ALIGN_START, "margin-start", 12, "margin-end", 12,
                "margin-top", 12, "margin-bottom", 6, NULL);
  g_signal_connect_swapped (self->pager, "turned", G_CALLBACK (list_entries), self);
  g_signal_connect_swapped (add, "clicked", G_CALLBACK (on_add_clicked), self);
  gtk_widget_add_css_class (add, "pill");
  gtk_box_append (GTK_BOX (self), scroller);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->pager));
  gtk_box_append (GTK_BOX (self), add);
}

void
gs_palette_dialog_present (GtkWidget *parent, GsDocument *document, gboolean is_edge)
{
  GsPaletteEditor *self = g_object_new (GS_TYPE_PALETTE_EDITOR, "orientation",
                                        GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);

  self->document = g_object_ref (document);
  self->is_edge = is_edge;
  list_entries (self);
  g_signal_connect_object (document, "notify::owner", G_CALLBACK (list_entries), self,
                           G_CONNECT_SWAPPED);
  gs_report_refusal_on_close (gs_dialog_present (
      parent, is_edge ? _ ("Edge Features") : _ ("Terrains"), GTK_WIDGET (self), 820));
}
