#include "config.h"

#include "ui/coordinates/grid-inputs.h"

#include "core/base/amount-text.h"
#include "core/points/point-input.h"
#include "core/points/point-text.h"
#include "ui/coordinates/pattern-preset-row.h"
#include "ui/forms/setting-row.h"
#include "ui/forms/text-row.h"

#include <glib/gi18n.h>
#include <math.h>

#define SIZE_DECIMALS 4
#define COUNT_WIDTH_CHARS 6

/* A row of gs_point_settings. From the format on, what is given takes the place of the setting's.
 */
typedef struct
{
  const char *group; /* its id in grid-inputs.ui */
  const char *key;
  char *(*format) (const GsSetting *setting, gconstpointer holder);
  const char *triangle_title;
  const char *title;
  GsOwnerTest applies;
  gsize offset;
} Row;

/* In the order of GsSizeKind. One is typed, and the other two follow from it. */
static const char *const sizes[] = { "side", "across-flats", "across-corners" };

static char *
format_size (const GsSetting *setting, gconstpointer holder)
{
  const GsPointGrid *grid = holder;
  GsSizeKind kind = 0;

  while (kind < GS_SIZE_ACROSS_CORNERS && !g_str_equal (sizes[kind], setting->key))
    kind++;
  if (kind == grid->size_kind)
    return gs_setting_get (gs_settings_find (gs_point_settings, setting->key), grid);

  const double size = gs_point_grid_get_size (grid, kind);
  const double decimals = fmin (SIZE_DECIMALS + fmax (0, -ceil (log10 (size))), GS_MAX_DECIMALS);

  return gs_coordinate_to_display (size, size == round (size) ? 0 : (int) decimals);
}

static char *
format_diameter (const GsSetting *setting, gconstpointer holder)
{
  const GsPointGrid *grid = holder;

  return gs_double_to_text (fmin (grid->extent.x, grid->extent.y));
}

static gboolean
fills_rectangle (gconstpointer grid)
{
  return ((const GsPointGrid *) grid)->fill == GS_FILL_RECTANGLE;
}

static gboolean
fills_circle (gconstpointer grid)
{
  return ((const GsPointGrid *) grid)->fill == GS_FILL_CIRCLE;
}

static gboolean
fills_lengths (gconstpointer grid)
{
  return fills_rectangle (grid) || fills_circle (grid);
}

static const Row rows[] = {
  { "pattern", "grid" },
  { "pattern", "list" },
  { "fill", "shape" },
  { "fill", "columns" },
  { "fill", "rows" },
  { "fill", "rings" },
  { "fill", "width", .title = N_ ("Overall Width"), .applies = fills_rectangle,
    .offset = offsetof (GsPointGrid, extent.x) },
  { "fill", "width", .title = N_ ("Overall Height"), .applies = fills_rectangle,
    .offset = offsetof (GsPointGrid, extent.y) },
  { "fill", "extent", format_diameter, .title = N_ ("Diameter"), .applies = fills_circle },
  { "fill", "margin" },
  { "fill", "edge" },
  { "size", "side", format_size },
  /* A triangle has no opposite flats or corners, so its rows name the circles themselves. */
  { "size", "across-flats", format_size, N_ ("Inner Diameter") },
  { "size", "across-corners", format_size, N_ ("Outer Diameter") },
  { "size", "width" },
  { "size", "height" },
  { "size", "gap" },
  { "size", "hole" },
  { "placing", "origin" },
  { "placing", "anchor" },
  { "placing", "angle" },
  { "placing", "y-axis" },
  { "placing", "crs" },
  { "numbers", "unit" },
  { "numbers", "decimals" },
  { "numbers", "numbered" },
  { "lines", "line-width" },
  { "lines", "line-colour" },
  { "lines", "border-colour" },
};

static gboolean
grid_to_title (GBinding *binding, const GValue *grid, GValue *title, gpointer user_data)
{
  const Row *row = user_data;
  const char *usual = gs_settings_find (gs_point_settings, row->key)->title;
  const int n_sides = gs_point_grid_get_tiling (g_value_get_pointer (grid))->n_sides;

  g_value_set_string (title, _ (n_sides == 3 ? row->triangle_title : usual));
  return TRUE;
}

static gboolean
grid_to_unit (GBinding *binding, const GValue *grid, GValue *unit, gpointer user_data)
{
  g_value_set_string (unit, ((const GsPointGrid *) g_value_get_pointer (grid))->unit);
  return TRUE;
}

static GtkWidget *
row_new (GsFormModel *model, const Row *row)
{
  GsSetting setting = *gs_settings_find (gs_point_settings, row->key);

  setting.format = row->format != NULL ? row->format : setting.format;
  setting.title = row->title != NULL ? row->title : setting.title;
  setting.applies = row->applies != NULL ? row->applies : setting.applies;

  /* The model keeps what was typed by its key, so another field needs another key. */
  if (row->offset != 0)
    {
      setting.offset = row->offset;
      setting.key = row->title;
    }

  GtkWidget *widget = gs_setting_row_new (model, &setting);

  if (setting.kind == GS_SETTING_COUNT && g_str_equal (row->group, "fill"))
    gs_text_row_set_width_chars (GS_TEXT_ROW (widget), COUNT_WIDTH_CHARS);
  if (row->triangle_title != NULL)
    g_object_bind_property_full (model, "owner", widget, "title", G_BINDING_SYNC_CREATE,
                                 grid_to_title, NULL, (gpointer) row, NULL);
  return setting.help != NULL ? gs_setting_row_explain (widget) : widget;
}

GtkWidget *
gs_grid_inputs_build (GsFormModel *model)
{
  g_return_val_if_fail (GS_IS_PATTERN_MODEL (model), NULL);

  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (GS_RESOURCE_PATH "/coordinates/grid-inputs.ui");
  GObject *fill_unit = gtk_builder_get_object (builder, "fill_unit");

  adw_preferences_group_add (ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "pattern")),
                             gs_pattern_preset_row_new (GS_PATTERN_MODEL (model)));
  for (const Row *row = rows; row < rows + G_N_ELEMENTS (rows); row++)
    {
      GObject *group = gtk_builder_get_object (builder, row->group);

      if (ADW_IS_EXPANDER_ROW (group))
        adw_expander_row_add_row (ADW_EXPANDER_ROW (group), row_new (model, row));
      else
        adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), row_new (model, row));
    }

  /* The headings name the unit, whose own row is folded away. */
  g_object_bind_property_full (model, "owner", fill_unit, "label", G_BINDING_SYNC_CREATE,
                               grid_to_unit, NULL, NULL, NULL);
  gs_bind_visible (GTK_WIDGET (fill_unit), model, fills_lengths);
  return g_object_ref (GTK_WIDGET (gtk_builder_get_object (builder, "inputs")));
}
