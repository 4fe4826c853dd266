#include "config.h"

#include "ui/export/export-form.h"

#include "core/base/amount-text.h"
#include "core/base/unit.h"
#include "core/points/point-input.h"
#include "io/export/export.h"
#include "ui/export/export-text.h"
#include "ui/forms/form.h"
#include "ui/forms/setting-row.h"
#include "ui/widgets/memory.h"
#include "ui/widgets/rows.h"

#include <glib/gi18n.h>
#include <math.h>

#define MEMORY_KEY "export-options"
#define AMPLE_DECIMALS 6

typedef struct
{
  int part;
  const GsScene *scene;
} PartChoice;

struct _GsExportForm
{
  GtkBox parent_instance;

  GsPointGrid grid; /* on the Coordinates page, */
  GsAnswer *answer; /* and otherwise these */
  GsBox view;

  GsForm *file;    /* GsExport */
  GsForm *numbers; /* GsPointGrid: the one above, with the choices of the form */
  GsForm *part;    /* PartChoice */
  GsForm *lines;   /* a gboolean; for a pattern only, like its row */
  GtkWidget *hairline_row;
  GtkWidget *y_axis_row;
  gboolean is_for_shapes;
  int needed_decimals; /* in the unit last chosen */
  char *summary;       /* one of these two is NULL */
  char *problem;
};

G_DEFINE_FINAL_TYPE (GsExportForm, gs_export_form, GTK_TYPE_BOX)

enum
{
  PROP_SUMMARY = 1,
  PROP_PROBLEM,
};

static gboolean
offers_part (gconstpointer owner, int part)
{
  const PartChoice *choice = owner;

  return gs_scene_has_part (choice->scene, part);
}

static const GsSetting part_settings[] = {
  { "part", N_ ("Cells"), GS_FIELD (PartChoice, part), GS_AS_CHOICE (gs_part_choices),
    .offers = offers_part },
  { NULL },
};

static const GsSetting line_settings[] = {
  { "hairline", N_ ("Hairline"), .help = N_ ("0.025 mm, which lasers cut and do not engrave"),
    .size = sizeof (gboolean), GS_AS_FLAG },
  { NULL },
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
  const GsExport *file = gs_form_get (self->file);

  return file->format;
}

void
gs_export_form_set_format (GsExportForm *self, GsFormat format)
{
  gs_form_set_text (self->file, "format", gs_format_get_word (format));
}

gboolean
gs_export_form_has_decimal_comma (GsExportForm *self)
{
  const GsExport *file = gs_form_get (self->file);

  return file->has_decimal_comma;
}

static int
get_part (GsExportForm *self)
{
  const PartChoice *choice = gs_form_get (self->part);

  return choice->part;
}

const char *
gs_export_form_suggest_name (GsExportForm *self)
{
  if (self->answer == NULL)
    return gs_settings_find (gs_point_settings, "grid")->choices[self->grid.shape].word;
  return get_part (self) == GS_PART_VIEW ? "cells" : gs_part_choices[get_part (self)].word;
}

/* On the page another unit renames the lengths, but here it converts them. */
static GsPointGrid
convert_grid (GsExportForm *self)
{
  const GsPointGrid *chosen = gs_form_get (self->numbers);
  GsPointGrid grid = *chosen;

  g_strlcpy (grid.unit, self->grid.unit, sizeof grid.unit);
  gs_point_grid_convert (&grid, chosen->unit);
  gs_point_grid_recount (&grid, self->grid.list);
  if (self->lines != NULL && *(const gboolean *) gs_form_get (self->lines))
    grid.line_width = GS_HAIRLINE;
  else if (self->lines != NULL && grid.line_width == GS_HAIRLINE)
    grid.line_width = 0;
  return grid;
}

GsExportSource *
gs_export_form_make_source (GsExportForm *self, GError **error)
{
  const char *problem = gs_form_model_get_problem (GS_FORM_MODEL (self->numbers), NULL);
  const GsPointGrid grid = convert_grid (self);

  if (problem != NULL)
    {
      gs_fail (error, GS_ERROR_VALUE, "%s", problem);
      return NULL;
    }
  if (self->answer == NULL)
    return gs_export_source_new_for_grid (&grid, error);

  const char *unit = self->answer->scenario->map->unit;
  const GsMapRequest request = { get_part (self),
                                 grid.list,
                                 grid.y_axis,
                                 grid.decimals,
                                 gs_unit_is_known (unit) ? grid.unit : unit,
                                 self->view };

  return gs_export_source_new_for_map (self->answer, &request, error);
}

char *
gs_export_form_describe (GsExportForm *self, const GsExportSource *source)
{
  if (self->answer == NULL)
    return gs_pattern_count_to_display (source->pattern);

  g_autofree char *figure = gs_count_to_display (source->n_positions);

  return g_strdup_printf (ngettext ("%s cell", "%s cells", source->n_positions), figure);
}

static char *
summarise (GsExportForm *self, const GsExportSource *source)
{
  return self->answer == NULL ? gs_pattern_to_display (source->pattern)
                              : gs_export_form_describe (self, source);
}

static const char *
explain (GsExportForm *self, const GsExportSource *source)
{
  const GsFormat format = gs_export_form_get_format (self);
  const GsPattern *pattern = source->pattern;

  if (self->answer != NULL && get_part (self) == GS_PART_MAP && gs_format_is_table (format)
      && gs_map_count_edges (self->answer->scenario->map, 0) > 0)
    return _ ("A list of cells holds no walls, doors or ways.");
  if (format == GS_FORMAT_GEOJSON && (pattern == NULL || pattern->grid.epsg == 0))
    return _ ("Coordinates are plain lengths, not longitude and latitude.");
  if (format == GS_FORMAT_DXF && source->y_axis != GS_Y_UP)
    return _ ("CAD takes y as up, so it will show this mirrored.");
  if (!gs_format_is_drawing (format) || (pattern != NULL && pattern->grid.hole > 0))
    return NULL;
  if (source->list != GS_LIST_OUTLINES)
    return _ ("Points are drawn as dots. Choose Outlines for lines to cut or plot.");
  if (pattern != NULL && gs_pattern_has_loose_outlines (pattern))
    return _ ("Each opening is one closed path, and the border comes last.");
  return _ ("Each shared edge is drawn once, and the border comes last.");
}

static void
update (GsExportForm *self)
{
  const GsFormat format = gs_export_form_get_format (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (GsExportSource) source = gs_export_form_make_source (self, &error);
  g_autofree char *count = source != NULL ? summarise (self, source) : NULL;

  g_free (self->summary);
  g_free (self->problem);
  self->summary = source != NULL ? g_strjoin ("\n", count, explain (self, source), NULL) : NULL;
  self->problem = source == NULL ? g_strdup (error->message) : NULL;
  gtk_widget_set_visible (self->y_axis_row, format != GS_FORMAT_SVG);
  if (self->hairline_row != NULL)
    gtk_widget_set_visible (self->hairline_row, format == GS_FORMAT_SVG);
  g_object_notify (G_OBJECT (self), "problem");
  g_object_notify (G_OBJECT (self), "summary");
}

/* One decimal is a tenth of a millimetre on the page, and must not become a tenth of an inch. */
static void
keep_precision (GsExportForm *self)
{
  const GsPointGrid *chosen = gs_form_get (self->numbers);
  GsAmount factor = GS_WHOLE (1);

  gs_unit_convert (GS_WHOLE (1), chosen->unit, self->grid.unit, &factor);

  const int needed =
      MIN (self->grid.decimals + (int) ceil (log10 (gs_amount_to_double (factor))), AMPLE_DECIMALS);
  const gboolean is_new = needed != self->needed_decimals;
  g_autofree char *decimals = g_strdup_printf ("%d", needed);

  self->needed_decimals = needed;
  if (is_new && needed > chosen->decimals)
    gs_form_set_text (self->numbers, "decimals", decimals);
}

static void
recall (GsExportForm *self, const char *key, const char *name, const char *fallback)
{
  g_autofree char *text = gs_recall (MEMORY_KEY, name, fallback);

  if (!gs_form_set_text (self->numbers, key, text))
    gs_form_set_text (self->numbers, key, fallback);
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

  recall (self, "list", map_defaults[kind].list_key, map_defaults[kind].list);
  recall (self, "y-axis", map_defaults[kind].y_axis_key, map_defaults[kind].y_axis);
}

void
gs_export_form_remember (GsExportForm *self)
{
  for (const GsSetting *setting = gs_export_settings; setting->key != NULL; setting++)
    gs_form_remember (self->file, MEMORY_KEY, setting->key);
  if (self->answer == NULL)
    return;
  gs_form_remember (self->numbers, MEMORY_KEY, "decimals");
  gs_remember (MEMORY_KEY, map_defaults[self->is_for_shapes].list_key,
               gs_form_get_text (self->numbers, "list"));
  gs_remember (MEMORY_KEY, map_defaults[self->is_for_shapes].y_axis_key,
               gs_form_get_text (self->numbers, "y-axis"));
}

static void
on_file_changed (GsExportForm *self)
{
  if (self->answer != NULL && wants_shapes (self) != self->is_for_shapes)
    recall_map_choices (self);
  update (self);
}

static GtkWidget *
add_row (GtkWidget *group, GsForm *form, const char *key)
{
  GtkWidget *row = gs_form_row_new (form, key);

  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), row);
  return row;
}

/* A map's rows run down the picture already. */
static gboolean
offers_map_axis (gconstpointer owner, int y_axis)
{
  return y_axis != GS_Y_SCREEN;
}

static GtkWidget *
y_axis_row_new (GsExportForm *self)
{
  GsSetting setting = *gs_settings_find (gs_point_settings, "y-axis");

  setting.offers = self->answer != NULL ? offers_map_axis : NULL;
  return gs_setting_row_new (GS_FORM_MODEL (self->numbers), &setting);
}

static GsExportForm *
add_rows (GsExportForm *self)
{
  GtkWidget *group = adw_preferences_group_new ();

  add_row (group, self->file, "format");
  if (self->answer != NULL)
    {
      add_row (group, self->part, "part");
      g_signal_connect_object (self->part, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
    }
  add_row (group, self->numbers, "list");
  if (self->answer == NULL || gs_unit_is_known (self->answer->scenario->map->unit))
    add_row (group, self->numbers, "unit");
  self->y_axis_row = y_axis_row_new (self);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), self->y_axis_row);
  add_row (group, self->numbers, "decimals");
  gs_setting_row_explain (add_row (group, self->file, "decimal-comma"));
  if (self->lines != NULL)
    {
      self->hairline_row = gs_setting_row_explain (add_row (group, self->lines, "hairline"));
      g_signal_connect_object (self->lines, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
    }
  gtk_box_prepend (GTK_BOX (self), group);

  g_signal_connect_object (self->file, "notify", G_CALLBACK (on_file_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->numbers, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}

GsExportForm *
gs_export_form_new_for_grid (const GsPointGrid *grid)
{
  g_return_val_if_fail (grid != NULL, NULL);

  GsExportForm *self = g_object_new (GS_TYPE_EXPORT_FORM, NULL);

  self->grid = *grid;
  self->needed_decimals = MIN (grid->decimals, AMPLE_DECIMALS);
  self->lines = gs_form_new (line_settings, &(gboolean){ grid->line_width == GS_HAIRLINE },
                             sizeof (gboolean));
  self->numbers = gs_form_new (gs_point_settings, grid, sizeof *grid);
  g_signal_connect_object (self->numbers, "notify::owner", G_CALLBACK (keep_precision), self,
                           G_CONNECT_SWAPPED);
  return add_rows (self);
}

GsExportForm *
gs_export_form_new_for_map (GsAnswer *answer, GsBox view)
{
  g_return_val_if_fail (answer != NULL, NULL);

  GsExportForm *self = g_object_new (GS_TYPE_EXPORT_FORM, NULL);
  const PartChoice first = { GS_PART_VIEW, &answer->scene };

  self->answer = gs_answer_ref (answer);
  self->view = view;
  self->part = gs_form_new (part_settings, &first, sizeof first);
  gs_point_grid_init (&self->grid);
  self->numbers = gs_form_new (gs_point_settings, &self->grid, sizeof self->grid);
  if (gs_unit_is_known (answer->scenario->map->unit))
    gs_form_set_text (self->numbers, "unit", answer->scenario->map->unit);
  recall (self, "decimals", "decimals", gs_settings_find (gs_point_settings, "decimals")->fallback);
  recall_map_choices (self);
  return add_rows (self);
}

static void
gs_export_form_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const GsExportForm *self = GS_EXPORT_FORM (object);

  g_value_set_string (value, id == PROP_SUMMARY ? self->summary : self->problem);
}

static void
gs_export_form_finalize (GObject *object)
{
  GsExportForm *self = GS_EXPORT_FORM (object);

  g_free (self->summary);
  g_free (self->problem);
  g_object_unref (self->file);
  g_object_unref (self->numbers);
  g_clear_object (&self->part);
  g_clear_object (&self->lines);
  g_clear_pointer (&self->answer, gs_answer_unref);
  G_OBJECT_CLASS (gs_export_form_parent_class)->finalize (object);
}

static void
gs_export_form_class_init (GsExportFormClass *klass)
{
  GParamSpec *specs[] = {
    [PROP_SUMMARY] = g_param_spec_string ("summary", NULL, NULL, NULL, G_PARAM_READABLE),
    [PROP_PROBLEM] = g_param_spec_string ("problem", NULL, NULL, NULL, G_PARAM_READABLE),
  };

  G_OBJECT_CLASS (klass)->get_property = gs_export_form_get_property;
  G_OBJECT_CLASS (klass)->finalize = gs_export_form_finalize;
  g_object_class_install_properties (G_OBJECT_CLASS (klass), G_N_ELEMENTS (specs), specs);
}

static void
gs_export_form_init (GsExportForm *self)
{
  self->file = gs_form_new (gs_export_settings, &(GsExport){ 0 }, sizeof (GsExport));
  gs_form_recall (self->file, MEMORY_KEY);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 18, NULL);
}
