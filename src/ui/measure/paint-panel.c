#include "config.h"

#include "ui/measure/paint-panel.h"

#include "core/amount-text.h"
#include "core/brush.h"
#include "core/words.h"
#include "ui/inputs/palette-dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/swatch.h"
#include "ui/widgets/text-row.h"

#include <glib/gi18n.h>

/* Rows are real widgets, so a palette of thousands shows its first ones, and the one picked. */
#define MAX_ROWS 200

#define GS_TYPE_PAINT_PANEL (gs_paint_panel_get_type ())
G_DECLARE_FINAL_TYPE (GsPaintPanel, gs_paint_panel, GS, PAINT_PANEL, GtkBox)

struct _GsPaintPanel
{
  GtkBox parent_instance;

  GsPaintTool *tool;
  GtkToggleButton *modes[GS_PAINT_NAME + 1];
  GtkWidget *size;
  GtkListBox *list;
  GsPalette *shown;
  guint16 last_shown; /* the id in the last row */
  gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE (GsPaintPanel, gs_paint_panel, GTK_TYPE_BOX)

static char *
describe_effect (const GsTerrain *entry, gboolean is_edge)
{
  g_autofree char *cost = gs_amount_to_display (entry->cost);
  g_autofree char *price = g_strconcat (is_edge ? "+ " : "× ", cost, NULL);

  if (entry->blocks_movement)
    return g_strdup (entry->blocks_sight ? _ ("blocks all") : _ ("blocks movement"));
  return entry->blocks_sight ? g_strdup_printf (_ ("%s, blocks sight"), price)
                             : g_steal_pointer (&price);
}

static GtkWidget *
entry_row_new (const GsTerrain *entry, gboolean is_edge)
{
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);
  g_autofree char *effect = describe_effect (entry, is_edge);
  GtkWidget *label = gtk_label_new (effect);
  GtkWidget *swatch = gs_swatch_new (is_edge);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), gs_name_to_display (entry->name));
  gs_set_accessible_name (GTK_WIDGET (row), gs_name_to_display (entry->name));
  gs_swatch_show (swatch, entry);
  gtk_widget_add_css_class (label, "dim-label");
  adw_action_row_add_prefix (row, swatch);
  adw_action_row_add_suffix (row, label);
  return GTK_WIDGET (row);
}

static void
refresh_palette (GsPaintPanel *self)
{
  const GsPalette *palette = gs_paint_tool_get_palette (self->tool);
  const guint16 entry = gs_paint_tool_get_entry (self->tool);
  const int n_rows = MIN (gs_palette_count (palette), MAX_ROWS);
  const guint16 last = (guint16) MAX (entry, n_rows);

  if (self->shown == NULL || self->last_shown != last || !gs_palette_equal (self->shown, palette))
    {
      while (gtk_list_box_get_row_at_index (self->list, 0) != NULL)
        gtk_list_box_remove (self->list,
                             GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, 0)));
      for (int id = 1; id <= n_rows; id++)
        gtk_list_box_append (
            self->list, entry_row_new (gs_palette_get (palette, id < n_rows ? (guint16) id : last),
                                       gs_paint_tool_is_edge (self->tool)));
      g_clear_pointer (&self->shown, gs_palette_free);
      self->shown = gs_palette_copy (palette);
      self->last_shown = last;
    }
  gtk_list_box_select_row (self->list,
                           gtk_list_box_get_row_at_index (self->list, MIN (entry, n_rows) - 1));
}

static void
refresh (GsPaintPanel *self)
{
  const GsPaintMode mode = gs_paint_tool_get_mode (self->tool);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  self->is_refreshing = TRUE;
  gtk_toggle_button_set_active (self->modes[mode], TRUE);
  gtk_widget_set_sensitive (self->size, mode == GS_PAINT_BRUSH || mode == GS_PAINT_ERASE);
  refresh_palette (self);
  self->is_refreshing = FALSE;
}

static void
on_row_chosen (GsPaintPanel *self, GtkListBoxRow *row)
{
  if (self->is_refreshing || row == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const int id = gtk_list_box_row_get_index (row) + 1;
  const gboolean is_filling = gs_paint_tool_get_mode (self->tool) == GS_PAINT_FILL;

  g_object_set (self->tool, "entry", id < MAX_ROWS ? id : self->last_shown, "mode",
                is_filling ? GS_PAINT_FILL : GS_PAINT_BRUSH, NULL);
}

static void
on_mode_toggled (GsPaintPanel *self, GtkToggleButton *button)
{
  for (guint mode = 0; mode < G_N_ELEMENTS (self->modes); mode++)
    if (self->modes[mode] == button && gtk_toggle_button_get_active (button)
        && !self->is_refreshing)
      g_object_set (self->tool, "mode", mode, NULL);
}

static void
on_size_edited (GsPaintPanel *self, GsTextRow *row)
{
  g_autoptr (GError) error = NULL;
  gint64 size = 1;

  if (gs_count_parse (gs_text_row_get_text (row), 1, GS_MAX_BRUSH_SIZE, &size, &error))
    g_object_set (self->tool, "size", (guint) size, NULL);
  gs_text_row_set_problem (row, error != NULL ? error->message : NULL);
}

static void
on_edit_clicked (GsPaintPanel *self)
{
  gs_palette_dialog_present (GTK_WIDGET (self), gs_tool_get_document (GS_TOOL (self->tool)),
                             gs_paint_tool_is_edge (self->tool));
}

static void
on_name_answered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree char *name = gs_ask_name_finish (result);

  if (name != NULL)
    gs_paint_tool_name_cell (GS_PAINT_PANEL (source)->tool, name);
}

static void
on_name_wanted (GsPaintPanel *self)
{
  const GsMap *map = gs_tool_get_map (GS_TOOL (self->tool));
  const GsCell cell = gs_paint_tool_get_named_cell (self->tool);
  const char *name = gs_places_get (map->places, cell);
  g_autofree char *coordinates = gs_map_cell_to_display (map, cell);
  g_autofree char *body = g_strdup_printf (
      _ ("The name shows on %s, and can be typed as Start or Target."), coordinates);

  gs_ask_name (GTK_WIDGET (self), _ ("Name the Cell"), body, name != NULL ? name : "", TRUE,
               on_name_answered, NULL);
}

static GtkWidget *
modes_new (GsPaintPanel *self, GsPaintMode last)
{
  static const char *const titles[] = {
    [GS_PAINT_BRUSH] = NC_ ("tool", "Brush"), [GS_PAINT_ERASE] = NC_ ("tool", "Eraser"),
    [GS_PAINT_FILL] = NC_ ("tool", "Fill"),   [GS_PAINT_PICK] = NC_ ("tool", "Picker"),
    [GS_PAINT_NAME] = NC_ ("tool", "Name"),
  };
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 6,
                                "column-homogeneous", TRUE, NULL);

  /* Two wide buttons above three narrow ones. */
  for (GsPaintMode mode = 0; mode <= last; mode++)
    {
      const gboolean is_below = mode >= GS_PAINT_FILL;
      const int width = is_below ? 2 : 3;

      self->modes[mode] =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", g_dpgettext2 (NULL, "tool", titles[mode]),
                        "group", mode > 0 ? self->modes[0] : NULL, NULL);
      g_signal_connect_swapped (self->modes[mode], "toggled", G_CALLBACK (on_mode_toggled), self);
      gtk_grid_attach (grid, GTK_WIDGET (self->modes[mode]),
                       (int) (mode - (is_below ? GS_PAINT_FILL : 0)) * width, is_below, width, 1);
    }
  return GTK_WIDGET (grid);
}

GtkWidget *
gs_paint_panel_new (GsPaintTool *tool)
{
  GsPaintPanel *self = g_object_new (GS_TYPE_PAINT_PANEL, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 12, NULL);
  const gboolean is_edge = gs_paint_tool_is_edge (tool);
  GtkWidget *edit = gs_icon_button_new (
      "document-edit-symbolic", is_edge ? _ ("Edit Edge Features") : _ ("Edit Terrains"), NULL);
  GtkWidget *brush = gs_group_new ("", self->size, NULL);
  GtkWidget *palette =
      gs_group_new (is_edge ? _ ("Edge Features") : _ ("Terrains"), self->list, NULL);

  self->tool = g_object_ref (tool);
  gtk_widget_set_visible (brush, !is_edge);
  if (is_edge)
    adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (palette),
                                           _ ("By keyboard, R turns to the cell’s next edge."));
  adw_preferences_group_set_header_suffix (ADW_PREFERENCES_GROUP (palette), edit);
  gtk_box_append (GTK_BOX (self), modes_new (self, is_edge ? GS_PAINT_ERASE : GS_PAINT_NAME));
  gtk_box_append (GTK_BOX (self), brush);
  gtk_box_append (GTK_BOX (self), palette);

  g_signal_connect_swapped (edit, "clicked", G_CALLBACK (on_edit_clicked), self);
  g_signal_connect_object (tool, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tool, "name-wanted", G_CALLBACK (on_name_wanted), self,
                           G_CONNECT_SWAPPED);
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
  G_OBJECT_CLASS (klass)->finalize = gs_paint_panel_finalize;
}

static void
gs_paint_panel_init (GsPaintPanel *self)
{
  self->size = gs_text_row_new (_ ("Brush Size"), TRUE);
  self->list = GTK_LIST_BOX (gtk_list_box_new ());
  gs_text_row_set_text (GS_TEXT_ROW (self->size), "1");
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  g_signal_connect_swapped (self->size, "edited", G_CALLBACK (on_size_edited), self);
  g_signal_connect_swapped (self->list, "row-selected", G_CALLBACK (on_row_chosen), self);
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_row_chosen), self);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
}
