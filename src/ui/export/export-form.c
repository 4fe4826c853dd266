#include "config.h"

#include "ui/export/export-form.h"

#include "core/amount-text.h"
#include "core/unit.h"
#include "ui/export/export-text.h"
#include "ui/export/input-row.h"
#include "ui/widgets/memory.h"
#include "ui/widgets/rows.h"

#include <glib/gi18n.h>

#define MEMORY_KEY "export-options"

struct _GsExportForm
{
  GtkBox parent_instance;

  GsPointGrid grid;  /* on the Coordinates page, */
  GsMapParts *parts; /* and otherwise this */
  GsMapPart offered[GS_N_PARTS];

  AdwComboRow *format_row;
  AdwComboRow *part_row;
  GtkWidget *comma_row;
  GtkWidget *list_row;
  GtkWidget *unit_row;
  GtkWidget *y_axis_row;
  GtkWidget *decimals_row;
  GtkLabel *summary;
  gboolean is_for_shapes;
};

G_DEFINE_FINAL_TYPE (GsExportForm, gs_export_form, GTK_TYPE_BOX)

static guint changed_signal;

static const GsChoice part_names[GS_N_PARTS] = {
  { "view", N_ ("In View") }, { "map", N_ ("Whole Map") }, { "route", N_ ("Route") },
  { "reach", N_ ("Reach") },  { "area", N_ ("Area") },
};

/* A map is wanted one way in a table, and another in CAD or GIS, so each has its own memory. */
static const struct
{
  const char *list_key, *list;
  const char *y_axis_key, *y_axis;
} map_defaults[] = {
  { "table-list", "centres", "table-y-axis", "down" },
  { "shapes-list", "outlines", "shapes-y-axis", "up" },
};

GsFormat
gs_export_form_get_format (GsExportForm *self)
{
  return adw_combo_row_get_selected (self->format_row);
}

void
gs_export_form_set_format (GsExportForm *self, GsFormat format)
{
  adw_combo_row_set_selected (self->format_row, format);
}

gboolean
gs_export_form_has_decimal_comma (GsExportForm *self)
{
  return gtk_switch_get_active (gs_switch_row_get_switch (self->comma_row));
}

static GsMapPart
get_part (GsExportForm *self)
{
  return self->offered[adw_combo_row_get_selected (self->part_row)];
}

const char *
gs_export_form_suggest_name (GsExportForm *self)
{
  if (self->parts == NULL)
    return gs_input_get_info (GS_INPUT_GRID)->choices[self->grid.shape].word;
  return get_part (self) == GS_PART_VIEW ? "cells" : part_names[get_part (self)].word;
}

/* The page's grid with the choices of the form. */
static gboolean
read_grid (GsExportForm *self, GsPointGrid *grid, GError **error)
{
  *grid = self->grid;
  if (!gs_input_row_read (self->list_row, grid, error)
      || !gs_input_row_read (self->y_axis_row, grid, error)
      || !gs_input_row_read (self->decimals_row, grid, error))
    return FALSE;
  if (self->parts == NULL)
    gs_point_grid_convert (grid, gs_input_row_get_value (self->unit_row));
  return TRUE;
}

GsExportSource *
gs_export_form_make_source (GsExportForm *self, GError **error)
{
  const char *unit = gs_input_row_get_value (self->unit_row);
  GsPointGrid grid;

  if (!read_grid (self, &grid, error))
    return NULL;
  if (self->parts == NULL)
    return gs_export_source_new_for_grid (&grid, error);

  const GsMapRequest request = { get_part (self), grid.list, grid.y_axis, grid.decimals,
                                 gs_unit_is_known (self->parts->map->unit)
                                     ? unit
                                     : self->parts->map->unit };

  return gs_export_source_new_for_map (self->parts, &request, error);
}

char *
gs_export_form_describe (GsExportForm *self, const GsExportSource *source)
{
  if (self->parts == NULL)
    return gs_list_to_display (source->list, source->n_positions);

  g_autofree char *figure = gs_count_to_display (source->n_positions);

  return g_strdup_printf (ngettext ("%s cell", "%s cells", source->n_positions), figure);
}

/* Outlines cover more ground than as many vertices, which the plot behind the form may show. */
static char *
summarise (GsExportForm *self, const GsExportSource *source)
{
  GsPointGrid grid;

  if (self->parts == NULL && read_grid (self, &grid, NULL))
    return gs_point_grid_to_display (&grid);
  return gs_export_form_describe (self, source);
}

static const char *
explain (GsFormat format, const GsExportSource *source)
{
  if (format == GS_FORMAT_GEOJSON)
    return _ ("Coordinates are plain lengths, not longitude and latitude.");
  if (!gs_format_is_drawing (format))
    return NULL;
  if (source->list != GS_LIST_OUTLINES)
    return _ ("Points are drawn as dots. Choose Outlines for lines to cut or plot.");
  return _ ("Each shared edge is drawn once, and the border comes last.");
}

static void
update (GsExportForm *self)
{
  const GsFormat format = gs_export_form_get_format (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (GsExportSource) source = gs_export_form_make_source (self, &error);
  g_autofree char *count = source != NULL ? summarise (self, source) : NULL;
  g_autofree char *text = source != NULL ? g_strjoin ("\n", count, explain (format, source), NULL)
                                         : g_strdup (error->message);

  gtk_label_set_text (self->summary, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->summary),
                              (const char *[]){ source != NULL ? "dim-label" : "error", NULL });
  gtk_widget_set_visible (self->comma_row, gs_format_is_table (format));
  gtk_widget_set_visible (self->y_axis_row, format != GS_FORMAT_SVG);
  g_signal_emit (self, changed_signal, 0);
}

/* Rows also change while the form is being put together and taken apart. */
static gboolean
is_live (GsExportForm *self)
{
  return gtk_widget_get_realized (GTK_WIDGET (self));
}

static void
on_row_changed (GtkWidget *row, gpointer self)
{
  if (is_live (self))
    update (self);
}

static void
recall_into (GtkWidget *row, const char *key, const char *fallback)
{
  g_autofree char *value = gs_recall (MEMORY_KEY, key, fallback);

  gs_input_row_set_value (row, value);
}

static gboolean
wants_shapes (GsExportForm *self)
{
  const GsFormat format = gs_export_form_get_format (self);

  return gs_format_is_drawing (format) || format == GS_FORMAT_GEOJSON;
}

static void
recall_map_choices (GsExportForm *self)
{
  const gboolean kind = self->is_for_shapes = wants_shapes (self);

  recall_into (self->list_row, map_defaults[kind].list_key, map_defaults[kind].list);
  recall_into (self->y_axis_row, map_defaults[kind].y_axis_key, map_defaults[kind].y_axis);
}

void
gs_export_form_remember (GsExportForm *self)
{
  gs_remember (MEMORY_KEY, "format", gs_format_get_word (gs_export_form_get_format (self)));
  gs_remember (MEMORY_KEY, "decimal-comma",
               gs_export_form_has_decimal_comma (self) ? "true" : "false");
  if (self->parts == NULL)
    return;
  gs_remember (MEMORY_KEY, "decimals", gs_input_row_get_value (self->decimals_row));
  gs_remember (MEMORY_KEY, map_defaults[self->is_for_shapes].list_key,
               gs_input_row_get_value (self->list_row));
  gs_remember (MEMORY_KEY, map_defaults[self->is_for_shapes].y_axis_key,
               gs_input_row_get_value (self->y_axis_row));
}

static void
on_choice_changed (GsExportForm *self)
{
  if (!is_live (self))
    return;
  if (self->parts != NULL && wants_shapes (self) != self->is_for_shapes)
    recall_map_choices (self);
  update (self);
}

GsExportForm *
gs_export_form_new_for_grid (const GsPointGrid *grid)
{
  GsExportForm *self = g_object_new (GS_TYPE_EXPORT_FORM, NULL);
  g_autofree char *decimals = g_strdup_printf ("%d", grid->decimals);

  self->grid = *grid;
  gtk_widget_set_visible (GTK_WIDGET (self->part_row), FALSE);
  gs_input_row_set_value (self->decimals_row, decimals);
  gs_input_row_set_value (self->unit_row, grid->unit);
  adw_combo_row_set_selected (ADW_COMBO_ROW (self->list_row), grid->list);
  adw_combo_row_set_selected (ADW_COMBO_ROW (self->y_axis_row), grid->y_axis);
  update (self);
  return self;
}

GsExportForm *
gs_export_form_new_for_map (GsMapParts *parts)
{
  GsExportForm *self = g_object_new (GS_TYPE_EXPORT_FORM, NULL);
  const char *titles[GS_N_PARTS + 1] = { NULL };

  for (GsMapPart part = 0, count = 0; part < GS_N_PARTS; part++)
    if (gs_map_parts_has (parts, part))
      {
        self->offered[count] = part;
        titles[count++] = _ (part_names[part].title);
      }
  gs_chooser_show (GTK_WIDGET (self->part_row), titles, 0);
  self->parts = gs_map_parts_ref (parts);
  gtk_widget_set_visible (self->unit_row, gs_unit_is_known (parts->map->unit));
  gs_input_row_set_value (self->unit_row, parts->map->unit);
  recall_into (self->decimals_row, "decimals", gs_input_get_info (GS_INPUT_DECIMALS)->fallback);
  recall_map_choices (self);
  update (self);
  return self;
}

static void
gs_export_form_finalize (GObject *object)
{
  g_clear_pointer (&GS_EXPORT_FORM (object)->parts, gs_map_parts_unref);
  G_OBJECT_CLASS (gs_export_form_parent_class)->finalize (object);
}

static void
gs_export_form_class_init (GsExportFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_export_form_finalize;
  changed_signal = g_signal_new ("changed", GS_TYPE_EXPORT_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static GtkWidget *
add_row (GtkWidget *group, GtkWidget *row)
{
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), row);
  return row;
}

static GtkWidget *
add_input (GsExportForm *self, GtkWidget *group, GsInput input)
{
  return add_row (
      group, gs_input_row_new (input, gs_input_get_info (input)->fallback, on_row_changed, self));
}

static void
gs_export_form_init (GsExportForm *self)
{
  GtkWidget *group = adw_preferences_group_new ();
  g_autofree char *format = gs_recall (MEMORY_KEY, "format", "csv");
  g_autofree char *comma = gs_recall (MEMORY_KEY, "decimal-comma", "false");
  const int position = gs_choice_parse (gs_format_get_choices (), format, NULL);

  gs_point_grid_init (&self->grid);
  self->format_row =
      ADW_COMBO_ROW (add_row (group, gs_choice_row_new (_ ("Format"), gs_format_get_choices ())));
  self->part_row = ADW_COMBO_ROW (add_row (group, gs_choice_row_new (_ ("Cells"), NULL)));
  self->list_row = add_input (self, group, GS_INPUT_LIST);
  self->unit_row = add_input (self, group, GS_INPUT_UNIT);
  self->y_axis_row = add_input (self, group, GS_INPUT_Y_AXIS);
  self->decimals_row = add_input (self, group, GS_INPUT_DECIMALS);
  self->comma_row = add_row (group, gs_switch_row_new (_ ("Decimal Comma")));
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->comma_row),
                               _ ("1,5 and semicolons, for European spreadsheets"));
  self->summary = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                                "max-width-chars", 30, NULL);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
  gtk_box_append (GTK_BOX (self), group);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->summary));

  gs_export_form_set_format (self, MAX (position, 0));
  gtk_switch_set_active (gs_switch_row_get_switch (self->comma_row), g_str_equal (comma, "true"));
  g_signal_connect_swapped (self->format_row, "notify::selected", G_CALLBACK (on_choice_changed),
                            self);
  g_signal_connect_swapped (self->part_row, "notify::selected", G_CALLBACK (on_choice_changed),
                            self);
}
