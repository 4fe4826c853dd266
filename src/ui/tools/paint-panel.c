#include "config.h"

#include "ui/tools/paint-panel.h"

#include "core/base/amount-text.h"
#include "core/base/words.h"
#include "core/map/terrain-settings.h"
#include "ui/canvas/swatch.h"
#include "ui/inputs/palette-dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/list-editor.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define GS_TYPE_PAINT_PANEL (gs_paint_panel_get_type ())
G_DECLARE_FINAL_TYPE (GsPaintPanel, gs_paint_panel, GS, PAINT_PANEL, GtkBox)

struct _GsPaintPanel
{
  GtkBox parent_instance;

  AdwPreferencesGroup *brush;
  AdwPreferencesGroup *levels;
  AdwPreferencesGroup *palette;
  GtkWidget *edit;
  GtkListBox *list;
  GsListEditor *editor;

  GsPaintTool *tool;
  GtkWidget *size;
  GsPalette *shown;
  guint16 chosen;
};

G_DEFINE_FINAL_TYPE (GsPaintPanel, gs_paint_panel, GTK_TYPE_BOX)

static char *
describe_effect (const GsTerrain *entry, gboolean is_edge)
{
  g_autofree char *cost = gs_amount_to_display (entry->cost);
  g_autofree char *price = g_strconcat (is_edge && !entry->is_way ? "+ " : "× ", cost, NULL);
  const char *cover = gs_terrain_describe_cover (entry);

  if (cover != NULL && !entry->blocks_sight)
    return entry->blocks_movement ? g_strdup (_ (cover))
                                  : g_strdup_printf ("%s, %s", price, _ (cover));
  if (entry->blocks_movement)
    return g_strdup (entry->blocks_sight ? _ ("blocks all") : _ ("blocks movement"));
  if (entry->ends_move)
    return g_strdup_printf (_ ("%s, ends the move"), price);
  if (entry->cost.numerator == 0)
    return g_strdup (entry->blocks_sight ? _ ("blocks sight") : "");
  if (entry->is_way)
    return g_strdup_printf (_ ("way, %s"), price);
  if (entry->obscures > 0 && !entry->blocks_sight)
    return g_strdup_printf (_ ("%s, obscures"), price);
  return entry->blocks_sight ? g_strdup_printf (_ ("%s, blocks sight"), price)
                             : g_steal_pointer (&price);
}

static GtkWidget *
create_row (GsPaintPanel *self, guint position)
{
  const GsTerrain *entry = gs_palette_get (self->shown, (guint16) (position + 1));
  const gboolean is_edge = gs_paint_tool_is_edge (self->tool);
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);
  g_autofree char *effect = describe_effect (entry, is_edge);
  GtkWidget *label = gtk_label_new (effect);
  GtkWidget *swatch = gs_swatch_new (is_edge);

  /* A title that is given at construction would still be read as markup. */
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), gs_name_to_display (entry->name));
  gs_set_accessible_name (GTK_WIDGET (row), gs_name_to_display (entry->name));
  gs_swatch_show (swatch, entry);
  gtk_widget_add_css_class (label, "dim-label");
  adw_action_row_add_prefix (row, swatch);
  adw_action_row_add_suffix (row, label);
  return GTK_WIDGET (row);
}

static void
select_chosen (GsPaintPanel *self)
{
  gtk_list_box_select_row (self->list, gs_list_editor_get_row (self->editor, self->chosen - 1U));
}

/* The items are new ones, so every row is made again. */
static void
list_palette (GsPaintPanel *self, const GsPalette *palette)
{
  g_autoptr (GListStore) items = g_list_store_new (G_TYPE_OBJECT);

  g_clear_pointer (&self->shown, gs_palette_free);
  self->shown = gs_palette_copy (palette);
  for (guint i = 0; i < gs_palette_count (palette); i++)
    {
      g_autoptr (GObject) item = g_object_new (G_TYPE_OBJECT, NULL);

      g_list_store_append (items, item);
    }
  gs_list_editor_set_model (self->editor, G_LIST_MODEL (items));
}

static void
refresh (GsPaintPanel *self)
{
  const GsPalette *palette = gs_paint_tool_get_palette (self->tool);
  const guint16 before = self->chosen;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  gtk_widget_set_sensitive (self->size, gs_paint_tool_is_stroking (self->tool));
  self->chosen = gs_paint_tool_get_entry (self->tool);
  if (self->shown == NULL || !gs_palette_equal (self->shown, palette))
    list_palette (self, palette);
  if (self->chosen != before)
    gs_list_editor_turn_to (self->editor, self->chosen - 1U);
  select_chosen (self);
}

static void
on_row_activated (GsPaintPanel *self, GtkWidget *row)
{
  gs_paint_tool_choose_entry (self->tool,
                              (guint16) (gs_list_editor_get_position (self->editor, row) + 1));
}

/* Arrow keys select without activating. */
static void
on_row_selected (GsPaintPanel *self, GtkWidget *row)
{
  if (row != NULL && gtk_widget_get_mapped (GTK_WIDGET (self))
      && gs_list_editor_get_position (self->editor, row) + 1 != self->chosen)
    on_row_activated (self, row);
}

static void
on_edit_clicked (GsPaintPanel *self)
{
  gs_palette_dialog_present (GTK_WIDGET (self), gs_tool_get_document (GS_TOOL (self->tool)),
                             gs_paint_tool_is_edge (self->tool));
}

GtkWidget *
gs_paint_panel_new (GsPaintTool *tool)
{
  GsPaintPanel *self = g_object_new (GS_TYPE_PAINT_PANEL, NULL);
  GsForm *brush = gs_paint_tool_get_brush (tool);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GPropertyAction) mode = g_property_action_new ("mode", tool, "mode");

  self->tool = g_object_ref (tool);
  self->size = gs_form_row_new (brush, "size");
  adw_preferences_group_add (self->brush, self->size);
  adw_preferences_group_add (self->levels, gs_form_row_new (brush, "change"));
  adw_preferences_group_add (self->levels, gs_form_row_new (brush, "level"));
  if (gs_paint_tool_is_edge (tool))
    {
      gtk_widget_set_visible (GTK_WIDGET (self->brush), FALSE);
      g_object_set (self->palette, "title", _ ("Edge Features"), "description",
                    _ ("By keyboard, R turns to the cell’s next edge."), NULL);
      gtk_widget_set_tooltip_text (self->edit, _ ("Edit Edge Features"));
    }
  gs_set_accessible_name (self->edit, gtk_widget_get_tooltip_text (self->edit));
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (mode));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "paint", G_ACTION_GROUP (actions));
  g_signal_connect_object (tool, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gs_tool_get_document (GS_TOOL (tool)), "changed", G_CALLBACK (refresh),
                           self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
gs_paint_panel_finalize (GObject *object)
{
  GsPaintPanel *self = GS_PAINT_PANEL (object);

  g_object_unref (self->tool);
  g_clear_pointer (&self->shown, gs_palette_free);
  G_OBJECT_CLASS (gs_paint_panel_parent_class)->finalize (object);
}

static void
gs_paint_panel_class_init (GsPaintPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_paint_panel_finalize;
  g_type_ensure (GS_TYPE_LIST_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/tools/paint-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GsPaintPanel, brush);
  gtk_widget_class_bind_template_child (widget_class, GsPaintPanel, levels);
  gtk_widget_class_bind_template_child (widget_class, GsPaintPanel, palette);
  gtk_widget_class_bind_template_child (widget_class, GsPaintPanel, edit);
  gtk_widget_class_bind_template_child (widget_class, GsPaintPanel, list);
  gtk_widget_class_bind_template_child (widget_class, GsPaintPanel, editor);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, create_row);
  gtk_widget_class_bind_template_callback (widget_class, select_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_edit_clicked);
}

static void
gs_paint_panel_init (GsPaintPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
