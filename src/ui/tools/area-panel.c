#include "config.h"

#include "ui/tools/area-panel.h"

#include "core/answer/caught-text.h"
#include "core/answer/overlay-table.h"
#include "core/answer/range.h"
#include "core/base/amount-text.h"
#include "core/base/words.h"
#include "core/map/option.h"
#include "ui/document/overlay-form.h"
#include "ui/forms/setting-row.h"
#include "ui/forms/text-row.h"
#include "ui/widgets/memory.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>

#define RECENT_KEY "recent-areas"
#define N_RECENT 4
#define MOST_UNIT_CHARS 10

#define GS_TYPE_AREA_PANEL (gs_area_panel_get_type ())
G_DECLARE_FINAL_TYPE (GsAreaPanel, gs_area_panel, GS, AREA_PANEL, GtkBox)

struct _GsAreaPanel
{
  GtkBox parent_instance;

  AdwPreferencesGroup *rows;
  GtkWidget *recent_group;
  GtkWidget *recent;

  GsDocument *document;
  GsFormModel *form;
  GtkWidget *buttons[N_RECENT]; /* in the order of the setting */
};

G_DEFINE_FINAL_TYPE (GsAreaPanel, gs_area_panel, GTK_TYPE_BOX)

/* The rows that differ from the command line's options */

/* It does not keep the altitude of the last. */
static void
begin_spell (GsScenario *scenario, GsAreaShape shape)
{
  GsArea *area = &scenario->overlays.area;

  gs_area_reshape (area, shape);
  area->altitude = gs_area_find_altitude (scenario, area);
}

static gboolean
parse_shape (const GsSetting *setting, gpointer holder, const char *text, GError **error)
{
  GsScenario *scenario = holder;
  const int shape = gs_choice_parse (setting->choices, text, error);

  if (shape >= 0 && (GsAreaShape) shape != scenario->overlays.area.shape)
    begin_spell (scenario, shape);
  return shape >= 0;
}

/* A bare number gets the map's unit, since a file would take it for cells. */
static gboolean
parse_length (const GsSetting *setting, gpointer holder, const char *text, GError **error)
{
  GsScenario *scenario = holder;
  GsAmount length;

  if (!gs_amount_parse (text, &length, NULL) || gs_amount_equal (length, GS_WHOLE (0)))
    return gs_settings_set (gs_area_settings, scenario, setting->key, text, error);

  g_autofree char *number = gs_amount_to_text (length);
  g_autofree char *with_unit = g_strjoin (" ", number, scenario->map->unit, NULL);

  return gs_settings_set (gs_area_settings, scenario, setting->key, with_unit, error);
}

static char *
format_length (const GsSetting *setting, gconstpointer holder)
{
  const GsScenario *scenario = holder;
  const GsArea area = gs_scenario_get_area (scenario);
  const GsAmount cells = g_str_equal (setting->key, "size") ? area.size : GS_WHOLE (area.altitude);

  return gs_amount_to_input (gs_amount_multiply (cells, scenario->map->cell_size));
}

static char *
describe_cells (gconstpointer owner)
{
  const GsScenario *scenario = owner;

  return gs_cells_to_display (gs_map_get_tiling (scenario->map),
                              gs_scenario_get_area (scenario).size, NULL);
}

static gboolean
get_unit (GBinding *binding, const GValue *owner, GValue *label, gpointer user_data)
{
  const GsScenario *scenario = g_value_get_pointer (owner);

  g_value_set_string (label, scenario->map->unit);
  return TRUE;
}

static GtkWidget *
length_row_new (GsAreaPanel *self, GsSetting setting)
{
  setting.parse = parse_length;
  setting.format = format_length;
  setting.help = N_ ("In the map’s unit, or with another: 20, 6 m or 4 cells");

  GtkWidget *row = gs_setting_row_new (self->form, &setting);
  GtkWidget *unit =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                    MOST_UNIT_CHARS, "margin-start", 4, "margin-end", 6, NULL);

  g_object_bind_property_full (self->form, "owner", unit, "label", G_BINDING_SYNC_CREATE, get_unit,
                               NULL, NULL, NULL);
  gs_text_row_add_suffix (GS_TEXT_ROW (row), unit);
  return row;
}

static GtkWidget *
row_new (GsAreaPanel *self, GsSetting setting)
{
  if (g_str_equal (setting.key, "size"))
    return gs_bind_subtitle (length_row_new (self, setting), self->form, describe_cells);
  if (g_str_equal (setting.key, "altitude"))
    return length_row_new (self, setting);
  if (g_str_equal (setting.key, "shape"))
    setting.parse = parse_shape;
  return gs_setting_row_new (self->form, &setting);
}

/* The areas last used */

/* The document's scenario with that area. NULL if there is none, or none that this map can measure.
 */
static GsScenario *
recall_area (GsAreaPanel *self, gsize position)
{
  g_autoptr (GVariant) areas = g_settings_get_value (gs_get_settings (), RECENT_KEY);
  const char *shape = NULL, *size = NULL, *angle = NULL;

  if (position >= g_variant_n_children (areas))
    return NULL;
  g_variant_get_child (areas, position, "(&s&s&s)", &shape, &size, &angle);

  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_document_get_scenario (self->document));

  begin_spell (scenario, scenario->overlays.area.shape);
  return parse_shape (gs_settings_find (gs_area_settings, "shape"), scenario, shape, NULL)
                 && gs_settings_set (gs_area_settings, scenario, "size", size, NULL)
                 && gs_settings_set (gs_area_settings, scenario, "angle", angle, NULL)
             ? g_steal_pointer (&scenario)
             : NULL;
}

static void
remember_area (GsAreaPanel *self)
{
  const GsScenario *scenario = gs_document_get_scenario (self->document);

  if (gs_area_is_lifted (&scenario->overlays.area))
    return;

  g_autofree char *shape = gs_settings_get (gs_area_settings, scenario, "shape");
  g_autofree char *size = gs_settings_get (gs_area_settings, scenario, "size");
  g_autofree char *angle = gs_settings_get (gs_area_settings, scenario, "angle");
  g_autoptr (GVariant) used = g_variant_ref_sink (g_variant_new ("(sss)", shape, size, angle));
  g_autoptr (GVariant) before = g_settings_get_value (gs_get_settings (), RECENT_KEY);
  GVariantBuilder areas = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(sss)"));

  g_variant_builder_add_value (&areas, used);
  for (gsize i = 0, count = 1; i < g_variant_n_children (before) && count < N_RECENT; i++)
    {
      g_autoptr (GVariant) other = g_variant_get_child_value (before, i);

      if (g_variant_equal (other, used))
        continue;
      g_variant_builder_add_value (&areas, other);
      count++;
    }
  g_settings_set_value (gs_get_settings (), RECENT_KEY, g_variant_builder_end (&areas));
}

static void
on_recent_clicked (GsAreaPanel *self, GtkWidget *button)
{
  gsize position = 0;

  while (self->buttons[position] != button)
    position++;

  g_autoptr (GsScenario) scenario = recall_area (self, position);

  if (scenario != NULL)
    gs_document_set_overlays (self->document, &scenario->overlays);
  gs_form_model_clear_problems (self->form);
}

static void
refresh (GsAreaPanel *self)
{
  gboolean has_any = FALSE;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  for (gsize i = 0; i < N_RECENT; i++)
    {
      g_autoptr (GsScenario) scenario = recall_area (self, i);
      g_autofree char *name = scenario != NULL ? gs_area_to_display (scenario) : g_strdup ("");

      gtk_button_set_label (GTK_BUTTON (self->buttons[i]), name);
      gtk_widget_set_visible (self->buttons[i], scenario != NULL);
      has_any |= scenario != NULL;
    }
  gtk_widget_set_visible (self->recent_group, has_any);
}

GtkWidget *
gs_area_panel_new (GsAreaTool *tool)
{
  g_return_val_if_fail (GS_IS_AREA_TOOL (tool), NULL);

  GsAreaPanel *self = g_object_new (GS_TYPE_AREA_PANEL, NULL);
  const GsOverlayKind *kind = &gs_overlay_table[GS_OVERLAY_AREA];

  self->document = g_object_ref (gs_tool_get_document (GS_TOOL (tool)));
  self->form = gs_overlay_form_new (self->document);
  for (const GsSetting *each = kind->settings; each->key != NULL; each++)
    adw_preferences_group_add (self->rows, row_new (self, *each));
  adw_preferences_group_add (
      self->rows, gs_setting_row_new (GS_FORM_MODEL (self->document),
                                      gs_settings_find (gs_scenario_settings, kind->rule)));
  g_signal_connect_object (tool, "used", G_CALLBACK (remember_area), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "notify::owner", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gs_get_settings (), "changed::" RECENT_KEY, G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
gs_area_panel_finalize (GObject *object)
{
  g_object_unref (GS_AREA_PANEL (object)->document);
  g_object_unref (GS_AREA_PANEL (object)->form);
  G_OBJECT_CLASS (gs_area_panel_parent_class)->finalize (object);
}

static void
gs_area_panel_class_init (GsAreaPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_area_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/tools/area-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GsAreaPanel, rows);
  gtk_widget_class_bind_template_child (widget_class, GsAreaPanel, recent_group);
  gtk_widget_class_bind_template_child (widget_class, GsAreaPanel, recent);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, remember_area);
}

static void
gs_area_panel_init (GsAreaPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gs_box_wrap (self->recent);
  for (gsize i = 0; i < N_RECENT; i++)
    {
      self->buttons[i] = gtk_button_new_with_label ("");
      gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->buttons[i]))),
                               PANGO_ELLIPSIZE_MIDDLE);
      g_signal_connect_swapped (self->buttons[i], "clicked", G_CALLBACK (on_recent_clicked), self);
      gtk_box_append (GTK_BOX (self->recent), self->buttons[i]);
    }
}
