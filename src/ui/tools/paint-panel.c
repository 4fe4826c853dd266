#include "config.h"

#include "ui/tools/paint-panel.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/base/words.h"
#include "core/map/brush.h"
#include "ui/canvas/swatch.h"
#include "ui/forms/form.h"
#include "ui/inputs/palette-dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pager.h"
#include "ui/widgets/rows.h"

#include <glib/gi18n.h>

#define ROWS_PER_PAGE 24

static const GsChoice level_changes[] = {
  { "raise", N_ ("Raise") }, { "lower", N_ ("Lower") }, { "set", N_ ("Set") }, { NULL }
};

static gboolean
sets_level (gconstpointer owner)
{
  const GsBrush *brush = owner;

  return brush->change == GS_LEVEL_SET;
}

static const GsSetting brush_settings[] = {
  { "size", N_ ("Brush Size"), GS_FIELD (GsBrush, size), GS_AS_COUNT (1, GS_MAX_BRUSH_SIZE) },
  { "change", N_ ("Change"), GS_FIELD (GsBrush, change), GS_AS_CHOICE (level_changes) },
  { "level", N_ ("To Level"), GS_FIELD (GsBrush, level), GS_AS_COUNT (-GS_MAX_LEVEL, GS_MAX_LEVEL),
    .applies = sets_level },
  { NULL },
};

#define GS_TYPE_PAINT_PANEL (gs_paint_panel_get_type ())
G_DECLARE_FINAL_TYPE (GsPaintPanel, gs_paint_panel, GS, PAINT_PANEL, GtkBox)

struct _GsPaintPanel
{
  GtkBox parent_instance;

  GsPaintTool *tool;
  GtkToggleButton *modes[GS_PAINT_LEVEL + 1];
  GsForm *brush;
  GtkWidget *size;
  GtkWidget *levels;
  GtkWidget *palette;
  GtkListBox *list;
  GsPager *pager;
  GsPalette *shown;
  guint16 chosen;
  gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE (GsPaintPanel, gs_paint_panel, GTK_TYPE_BOX)

static char *
describe_effect (const GsTerrain *entry, gboolean is_edge)
{
  g_autofree char *cost = gs_amount_to_display (entry->cost);
  g_autofree char *price = g_strconcat (is_edge && !entry->is_way ? "+ " : "× ", cost, NULL);

  if (entry->blocks_movement)
    return g_strdup (entry->blocks_sight ? _ ("blocks all") : _ ("blocks movement"));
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
select_chosen (GsPaintPanel *self)
{
  const int index = self->chosen - 1 - (int) gs_pager_get_first (self->pager);

  gtk_list_box_select_row (self->list,
                           index >= 0 ? gtk_list_box_get_row_at_index (self->list, index) : NULL);
}

static void
list_page (GsPaintPanel *self)
{
  gs_list_clear (self->list);
  for (guint i = gs_pager_get_first (self->pager); i < gs_pager_get_end (self->pager); i++)
    gtk_list_box_append (self->list, entry_row_new (gs_palette_get (self->shown, (guint16) (i + 1)),
                                                    gs_paint_tool_is_edge (self->tool)));
}

static void
on_page_turned (GsPaintPanel *self)
{
  self->is_refreshing = TRUE;
  list_page (self);
  select_chosen (self);
  self->is_refreshing = FALSE;
}

static void
refresh_palette (GsPaintPanel *self)
{
  const GsPalette *palette = gs_paint_tool_get_palette (self->tool);
  const guint16 entry = gs_paint_tool_get_entry (self->tool);
  gboolean is_stale = self->shown == NULL || !gs_palette_equal (self->shown, palette);

  if (is_stale)
    {
      g_clear_pointer (&self->shown, gs_palette_free);
      self->shown = gs_palette_copy (palette);
      gs_pager_set_count (self->pager, gs_palette_count (palette));
    }
  if (entry != self->chosen)
    is_stale |= gs_pager_turn_to (self->pager, entry - 1U);
  self->chosen = entry;
  if (is_stale)
    list_page (self);
  select_chosen (self);
}

static void
refresh (GsPaintPanel *self)
{
  const GsPaintMode mode = gs_paint_tool_get_mode (self->tool);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  self->is_refreshing = TRUE;
  gtk_toggle_button_set_active (self->modes[mode], TRUE);
  gtk_widget_set_sensitive (self->size, gs_paint_tool_is_stroking (self->tool));
  gtk_widget_set_visible (self->levels, mode == GS_PAINT_LEVEL);
  gtk_widget_set_visible (self->palette, mode != GS_PAINT_LEVEL);
  refresh_palette (self);
  self->is_refreshing = FALSE;
}

static void
on_row_chosen (GsPaintPanel *self, GtkListBoxRow *row)
{
  if (self->is_refreshing || row == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const guint id = gs_pager_get_first (self->pager) + gtk_list_box_row_get_index (row) + 1;
  const gboolean is_filling = gs_paint_tool_get_mode (self->tool) == GS_PAINT_FILL;

  g_object_set (self->tool, "entry", id, "mode", is_filling ? GS_PAINT_FILL : GS_PAINT_BRUSH, NULL);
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
on_brush_changed (GsPaintPanel *self)
{
  gs_paint_tool_set_brush (self->tool, gs_form_get (self->brush));
}

static void
on_edit_clicked (GsPaintPanel *self)
{
  gs_palette_dialog_present (GTK_WIDGET (self), gs_tool_get_document (GS_TOOL (self->tool)),
                             gs_paint_tool_is_edge (self->tool));
}

static GtkWidget *
modes_new (GsPaintPanel *self, GsPaintMode last)
{
  static const char *const titles[] = {
    [GS_PAINT_BRUSH] = NC_ ("tool", "Brush"),  [GS_PAINT_ERASE] = NC_ ("tool", "Eraser"),
    [GS_PAINT_FILL] = NC_ ("tool", "Fill"),    [GS_PAINT_PICK] = NC_ ("tool", "Picker"),
    [GS_PAINT_LEVEL] = NC_ ("tool", "Levels"),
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

  self->palette =
      gs_group_new (is_edge ? _ ("Edge Features") : _ ("Terrains"), self->list, self->pager, NULL);
  self->tool = g_object_ref (tool);
  gtk_widget_set_visible (brush, !is_edge);
  if (is_edge)
    adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (self->palette),
                                           _ ("By keyboard, R turns to the cell’s next edge."));
  adw_preferences_group_set_header_suffix (ADW_PREFERENCES_GROUP (self->palette), edit);
  gtk_box_append (GTK_BOX (self), modes_new (self, is_edge ? GS_PAINT_ERASE : GS_PAINT_LEVEL));
  gtk_box_append (GTK_BOX (self), brush);
  gtk_box_append (GTK_BOX (self), self->levels);
  gtk_box_append (GTK_BOX (self), self->palette);

  g_signal_connect_swapped (edit, "clicked", G_CALLBACK (on_edit_clicked), self);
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
  g_object_unref (self->brush);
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
  self->brush = gs_form_new (brush_settings, &(GsBrush){ .size = 1, .level = 1 }, sizeof (GsBrush));
  self->size = gs_form_row_new (self->brush, "size");
  self->levels = gs_group_new (_ ("Levels"), gs_form_row_new (self->brush, "change"),
                               gs_form_row_new (self->brush, "level"), NULL);
  adw_preferences_group_set_description (
      ADW_PREFERENCES_GROUP (self->levels),
      _ ("What climbing costs, and how hills block sight, is under More Rules."));
  self->list = gs_list_new (GTK_SELECTION_SINGLE);
  self->pager = gs_pager_new (ROWS_PER_PAGE);
  g_signal_connect_swapped (self->pager, "turned", G_CALLBACK (on_page_turned), self);
  g_signal_connect_object (self->brush, "notify::owner", G_CALLBACK (on_brush_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->list, "row-selected", G_CALLBACK (on_row_chosen), self);
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_row_chosen), self);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
}
