#include "config.h"

#include "ui/export/coordinates-panel.h"

#include "core/base/amount-text.h"
#include "core/base/unit.h"
#include "core/points/point-input.h"
#include "io/base/safe-file.h"
#include "io/export/map-source.h"
#include "ui/export/export-job.h"
#include "ui/export/export-text.h"
#include "ui/export/file-preview.h"
#include "ui/files/file-dialogs.h"
#include "ui/forms/form.h"
#include "ui/forms/setting-row.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/memory.h"

#include <glib/gi18n.h>
#include <math.h>

#define MEMORY_KEY "export-options"
#define AMPLE_DECIMALS 6
#define MOST_COPIED_POINTS 250000

#define GS_TYPE_COORDINATES_PANEL (gs_coordinates_panel_get_type ())
G_DECLARE_FINAL_TYPE (GsCoordinatesPanel, gs_coordinates_panel, GS, COORDINATES_PANEL,
                      GsOutputPanel)

struct _GsCoordinatesPanel
{
  GsOutputPanel parent_instance;

  AdwPreferencesGroup *group;
  GtkWidget *copy;
  GsFilePreview *preview;
  GtkWidget *hairline_row;
  GtkWidget *y_axis_row;

  GsPointGrid grid; /* on the Coordinates page, */
  GsAnswer *answer; /* and otherwise these */
  GsBox view;

  GsForm *choices; /* of Choices */
  GsForm *numbers; /* of a GsPointGrid: the one above, with what is chosen here */
  gboolean is_for_shapes;
  int needed_decimals; /* in the unit last chosen */
};

G_DEFINE_FINAL_TYPE (GsCoordinatesPanel, gs_coordinates_panel, GS_TYPE_OUTPUT_PANEL)

typedef struct
{
  GsExport export; /* first, so that its own settings work on the whole */
  const GsAnswer *answer;
  int part;             /* of a map */
  gboolean is_hairline; /* for a pattern */
} Choices;

/* A map is wanted one way in a table, and another in CAD or GIS, so each has its own memory. */
static const struct
{
  const char *list_key, *list;
  const char *y_axis_key, *y_axis;
} map_defaults[] = {
  { "table-list", "centres", "table-y-axis", "down" },
  { "shapes-list", "outlines", "shapes-y-axis", "up" },
};

static const Choices *
get_choices (const GsCoordinatesPanel *self)
{
  return gs_form_get (self->choices);
}

/* On the page another unit renames the lengths, but here it converts them. */
static GsPointGrid
convert_grid (GsCoordinatesPanel *self)
{
  const GsPointGrid *chosen = gs_form_get (self->numbers);
  GsPointGrid grid = *chosen;

  g_strlcpy (grid.unit, self->grid.unit, sizeof grid.unit);
  gs_point_grid_convert (&grid, chosen->unit);
  gs_point_grid_recount (&grid, self->grid.list);
  if (get_choices (self)->is_hairline)
    grid.line_width = GS_HAIRLINE;
  else if (grid.line_width == GS_HAIRLINE)
    grid.line_width = 0;
  return grid;
}

/* NULL when the choices are bad. */
static GsExportSource *
make_source (GsCoordinatesPanel *self, GError **error)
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
  const GsMapRequest request = { get_choices (self)->part,
                                 grid.list,
                                 grid.y_axis,
                                 grid.decimals,
                                 gs_unit_is_known (unit) ? grid.unit : unit,
                                 self->view };

  return gs_export_source_new_for_map (self->answer, &request, error);
}

/* "72 vertices" or "120 cells". */
static char *
count_to_display (GsCoordinatesPanel *self, const GsExportSource *source)
{
  if (self->answer == NULL)
    return gs_pattern_count_to_display (source->pattern);

  g_autofree char *figure = gs_count_to_display (source->n_positions);

  return g_strdup_printf (ngettext ("%s cell", "%s cells", source->n_positions), figure);
}

static const char *
explain (GsCoordinatesPanel *self, const GsExportSource *source)
{
  const GsFormat format = get_choices (self)->export.format;
  const GsPattern *pattern = source->pattern;

  if (self->answer != NULL && get_choices (self)->part == GS_PART_MAP && gs_format_is_table (format)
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

static char *
summarise (GsCoordinatesPanel *self, const GsExportSource *source)
{
  g_autofree char *count = self->answer == NULL ? gs_pattern_to_display (source->pattern)
                                                : count_to_display (self, source);

  return g_strjoin ("\n", count, explain (self, source), NULL);
}

static void
update (GsCoordinatesPanel *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GsExportSource) source = make_source (self, &error);
  g_autofree char *summary = source != NULL ? summarise (self, source) : NULL;
  const gboolean is_too_long = source != NULL && source->n_points > MOST_COPIED_POINTS;
  GsExport export = get_choices (self)->export;

  g_object_set (self, "problem", source == NULL ? error->message : NULL, "summary", summary, NULL);
  gtk_widget_set_visible (self->y_axis_row, export.format != GS_FORMAT_SVG);
  if (self->hairline_row != NULL)
    gtk_widget_set_visible (self->hairline_row, export.format == GS_FORMAT_SVG);
  gtk_widget_set_sensitive (self->copy, source != NULL && !is_too_long);
  gtk_widget_set_tooltip_text (self->copy,
                               is_too_long ? _ ("The clipboard takes up to 250,000 points") : NULL);
  export.source = source;
  if (source != NULL)
    gs_file_preview_show_export (self->preview, &export);
}

/* One decimal is a tenth of a millimetre on the page, and must not become a tenth of an inch. */
static void
keep_precision (GsCoordinatesPanel *self)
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
recall (GsCoordinatesPanel *self, const char *key, const char *name, const char *fallback)
{
  g_autofree char *text = gs_recall (MEMORY_KEY, name, fallback);

  if (!gs_form_set_text (self->numbers, key, text))
    gs_form_set_text (self->numbers, key, fallback);
}

static gboolean
wants_shapes (GsCoordinatesPanel *self)
{
  const GsFormat format = get_choices (self)->export.format;

  return gs_format_is_drawing (format) || format == GS_FORMAT_GEOJSON;
}

static void
recall_map_choices (GsCoordinatesPanel *self)
{
  const gboolean kind = self->is_for_shapes = wants_shapes (self);

  recall (self, "list", map_defaults[kind].list_key, map_defaults[kind].list);
  recall (self, "y-axis", map_defaults[kind].y_axis_key, map_defaults[kind].y_axis);
}

static void
remember (GsCoordinatesPanel *self)
{
  for (const GsSetting *setting = gs_export_settings; setting->key != NULL; setting++)
    gs_form_remember (self->choices, MEMORY_KEY, setting->key);
  if (self->answer == NULL)
    return;
  gs_form_remember (self->numbers, MEMORY_KEY, "decimals");
  gs_remember (MEMORY_KEY, map_defaults[self->is_for_shapes].list_key,
               gs_form_get_text (self->numbers, "list"));
  gs_remember (MEMORY_KEY, map_defaults[self->is_for_shapes].y_axis_key,
               gs_form_get_text (self->numbers, "y-axis"));
}

static void
on_choices_changed (GsCoordinatesPanel *self)
{
  if (self->answer != NULL && wants_shapes (self) != self->is_for_shapes)
    recall_map_choices (self);
  update (self);
}

static char *
word_toast (GsCoordinatesPanel *self, const GsExportSource *source, GFile *file,
            gboolean follows_ending)
{
  const char *format = gs_format_get_title (get_choices (self)->export.format);
  g_autofree char *count = count_to_display (self, source);

  if (file == NULL)
    /* Translators: "Copied 72 vertices as CSV". */
    return g_strdup_printf (_ ("Copied %s as %s"), count, format);

  g_autofree char *name = gs_file_get_name (file);

  if (follows_ending)
    /* Translators: "Exported 72 vertices as SVG, to match the ending of “grid.svg”". */
    return g_strdup_printf (_ ("Exported %s as %s, to match the ending of “%s”"), count, format,
                            name);
  /* Translators: "Exported 72 vertices as CSV to “grid.csv”". */
  return g_strdup_printf (_ ("Exported %s as %s to “%s”"), count, format, name);
}

/* Without a @file, to the clipboard. Another ending may have brought choices that are past a limit.
 * The form then says so. */
static void
start (GsCoordinatesPanel *self, GFile *file, gboolean follows_ending)
{
  GsExport export = get_choices (self)->export;

  export.source = make_source (self, NULL);
  if (export.source == NULL)
    return;

  g_autofree char *toast = word_toast (self, export.source, file, follows_ending);

  remember (self);
  gs_export_job_start (gs_output_panel_get_main_window (GS_OUTPUT_PANEL (self)), &export, file,
                       toast);
  gs_output_panel_close (GS_OUTPUT_PANEL (self));
}

static void
on_copy_clicked (GsCoordinatesPanel *self)
{
  start (self, NULL, FALSE);
}

static gboolean
has_ending (GFile *file, int chosen)
{
  g_autofree char *name = gs_file_get_name (file);
  GsFormat other;
  const GsEnding ending = gs_format_judge_ending (chosen, name, &other);

  return ending == GS_ENDING_FITS || ending == GS_ENDING_OTHER_FORMAT;
}

static void
on_file_chosen (GObject *panel, GAsyncResult *result, gpointer user_data)
{
  GsCoordinatesPanel *self = GS_COORDINATES_PANEL (panel);
  g_autoptr (GFile) file = gs_choose_file_finish (result);
  GsFormat format = get_choices (self)->export.format;

  if (file == NULL)
    return;

  g_autofree char *name = gs_file_get_name (file);
  const GsEnding ending = gs_format_judge_ending (format, name, &format);

  gs_form_set_text (self->choices, "format", gs_format_get_word (format));
  start (self, file, ending == GS_ENDING_OTHER_FORMAT);
}

static const char *
suggest_name (GsCoordinatesPanel *self)
{
  const int part = get_choices (self)->part;

  if (self->answer == NULL)
    return gs_settings_find (gs_point_settings, "grid")->choices[self->grid.shape].word;
  return part == GS_PART_VIEW ? "cells" : gs_part_choices[part].word;
}

static void
gs_coordinates_panel_run (GsOutputPanel *panel)
{
  GsCoordinatesPanel *self = GS_COORDINATES_PANEL (panel);
  const GsFormat format = get_choices (self)->export.format;
  const GsFileKind kind = { _ ("Export To"),
                            gs_format_get_title (format),
                            { gs_format_get_word (format) },
                            has_ending,
                            format };

  gs_choose_file_to_write (GTK_WIDGET (self), &kind, NULL, suggest_name (self), on_file_chosen,
                           NULL);
}

static gboolean
offers_part (gconstpointer owner, int part)
{
  const Choices *choices = owner;

  return gs_scene_has_part (&choices->answer->scene, part);
}

static GsForm *
choices_new (const GsPageContents *contents)
{
  const GsSetting table[] = {
    *gs_settings_find (gs_export_settings, "format"),
    *gs_settings_find (gs_export_settings, "decimal-comma"),
    { "part", N_ ("Cells"), GS_FIELD (Choices, part), GS_AS_CHOICE (gs_part_choices),
      .offers = contents->answer != NULL ? offers_part : NULL },
    { "hairline", N_ ("Hairline"), .help = N_ ("0.025 mm, which lasers cut and do not engrave"),
      GS_FIELD (Choices, is_hairline), GS_AS_FLAG },
    { NULL },
  };
  const Choices base = {
    .answer = contents->answer,
    .part = GS_PART_VIEW,
    .is_hairline = contents->grid != NULL && contents->grid->line_width == GS_HAIRLINE,
  };
  GsForm *form = gs_form_new (table, &base, sizeof base);

  gs_form_recall (form, MEMORY_KEY);
  return form;
}

static void
take_pattern (GsCoordinatesPanel *self, const GsPointGrid *grid)
{
  self->grid = *grid;
  self->needed_decimals = MIN (grid->decimals, AMPLE_DECIMALS);
  self->numbers = gs_form_new (gs_point_settings, grid, sizeof *grid);
  g_signal_connect_object (self->numbers, "notify::owner", G_CALLBACK (keep_precision), self,
                           G_CONNECT_SWAPPED);
}

static void
take_map (GsCoordinatesPanel *self, GsAnswer *answer, const GsViewport *viewport)
{
  const GsMap *map = answer->scenario->map;
  const GsPoint far_corner = { viewport->width, viewport->height };

  self->answer = gs_answer_ref (answer);
  self->view = gs_map_find_view (map, gs_viewport_pixel_to_point (viewport, (GsPoint){ 0, 0 }),
                                 gs_viewport_pixel_to_point (viewport, far_corner));
  gs_point_grid_init (&self->grid);
  self->numbers = gs_form_new (gs_point_settings, &self->grid, sizeof self->grid);
  if (gs_unit_is_known (map->unit))
    gs_form_set_text (self->numbers, "unit", map->unit);
  recall (self, "decimals", "decimals", gs_settings_find (gs_point_settings, "decimals")->fallback);
  recall_map_choices (self);
}

/* A map's rows run down the picture already. */
static gboolean
offers_map_axis (gconstpointer owner, int y_axis)
{
  return y_axis != GS_Y_SCREEN;
}

static GtkWidget *
add_row (GsCoordinatesPanel *self, GsForm *form, const char *key)
{
  GtkWidget *row = gs_form_row_new (form, key);

  adw_preferences_group_add (self->group, row);
  return row;
}

static void
add_rows (GsCoordinatesPanel *self)
{
  GsSetting y_axis = *gs_settings_find (gs_point_settings, "y-axis");

  add_row (self, self->choices, "format");
  if (self->answer != NULL)
    add_row (self, self->choices, "part");
  add_row (self, self->numbers, "list");
  if (self->answer == NULL || gs_unit_is_known (self->answer->scenario->map->unit))
    add_row (self, self->numbers, "unit");
  y_axis.offers = self->answer != NULL ? offers_map_axis : NULL;
  self->y_axis_row = gs_setting_row_new (GS_FORM_MODEL (self->numbers), &y_axis);
  adw_preferences_group_add (self->group, self->y_axis_row);
  add_row (self, self->numbers, "decimals");
  gs_setting_row_explain (add_row (self, self->choices, "decimal-comma"));
  if (self->answer == NULL)
    self->hairline_row = gs_setting_row_explain (add_row (self, self->choices, "hairline"));
}

GsOutputPanel *
gs_coordinates_panel_new (const GsPageContents *contents)
{
  g_return_val_if_fail (contents != NULL, NULL);

  GsCoordinatesPanel *self = g_object_new (GS_TYPE_COORDINATES_PANEL, NULL);

  self->choices = choices_new (contents);
  if (contents->answer != NULL)
    take_map (self, contents->answer, contents->viewport);
  else
    take_pattern (self, contents->grid);
  add_rows (self);
  g_signal_connect_object (self->choices, "notify", G_CALLBACK (on_choices_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->numbers, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GS_OUTPUT_PANEL (self);
}

static void
gs_coordinates_panel_finalize (GObject *object)
{
  GsCoordinatesPanel *self = GS_COORDINATES_PANEL (object);

  g_object_unref (self->choices);
  g_object_unref (self->numbers);
  g_clear_pointer (&self->answer, gs_answer_unref);
  G_OBJECT_CLASS (gs_coordinates_panel_parent_class)->finalize (object);
}

static void
gs_coordinates_panel_class_init (GsCoordinatesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_coordinates_panel_finalize;
  GS_OUTPUT_PANEL_CLASS (klass)->run = gs_coordinates_panel_run;
  g_type_ensure (GS_TYPE_FILE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/export/coordinates-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GsCoordinatesPanel, group);
  gtk_widget_class_bind_template_child (widget_class, GsCoordinatesPanel, copy);
  gtk_widget_class_bind_template_child (widget_class, GsCoordinatesPanel, preview);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_clicked);
}

static void
gs_coordinates_panel_init (GsCoordinatesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (gtk_button_get_child (GTK_BUTTON (self->copy)), "wrap", TRUE, NULL);
}
