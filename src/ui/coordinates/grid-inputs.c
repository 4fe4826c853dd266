#include "config.h"

#include "ui/coordinates/grid-inputs.h"

#include "core/base/amount-text.h"
#include "core/points/point-input.h"
#include "core/points/point-text.h"
#include "ui/coordinates/pattern-preset-row.h"
#include "ui/forms/setting-row.h"
#include "ui/forms/text-row.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rows.h"

#include <glib/gi18n.h>
#include <math.h>

#define SIZE_DECIMALS 4
#define COUNT_WIDTH_CHARS 6

/* In the order of GsSizeKind. One is typed, and the other two follow from it. */
static const char *const sizes[] = { "side", "across-flats", "across-corners" };

static const GsSetting *
find (const char *key)
{
  return gs_settings_find (gs_point_settings, key);
}

static GtkWidget *
row_new (GsFormModel *model, const char *key)
{
  GtkWidget *row = gs_setting_row_new (model, find (key));

  return find (key)->help != NULL ? gs_setting_row_explain (row) : row;
}

static char *
format_size (const GsSetting *setting, gconstpointer holder)
{
  const GsPointGrid *grid = holder;
  GsSizeKind kind = 0;

  while (kind < GS_SIZE_ACROSS_CORNERS && !g_str_equal (sizes[kind], setting->key))
    kind++;
  if (kind == grid->size_kind)
    return gs_setting_get (find (setting->key), grid);

  const double size = gs_point_grid_get_size (grid, kind);
  const double decimals = fmin (SIZE_DECIMALS + fmax (0, -ceil (log10 (size))), GS_MAX_DECIMALS);

  return gs_coordinate_to_display (size, size == round (size) ? 0 : (int) decimals);
}

static gboolean
has_triangles (GsFormModel *model)
{
  return gs_point_grid_get_tiling (gs_form_model_get_owner (model))->n_sides == 3;
}

/* A triangle has no opposite flats or corners, so its rows name the circles themselves. */
static void
name_inner_size (AdwPreferencesRow *row, GParamSpec *spec, GsFormModel *model)
{
  adw_preferences_row_set_title (row,
                                 has_triangles (model) ? _ ("Inner Diameter") : _ ("Across Flats"));
}

static void
name_outer_size (AdwPreferencesRow *row, GParamSpec *spec, GsFormModel *model)
{
  adw_preferences_row_set_title (row, has_triangles (model) ? _ ("Outer Diameter")
                                                            : _ ("Across Corners"));
}

/* @name, if given, keeps its title true. */
static GtkWidget *
size_row_new (GsFormModel *model, const char *key,
              void (*name) (AdwPreferencesRow *, GParamSpec *, GsFormModel *))
{
  GsSetting setting = *find (key);

  setting.format = format_size;

  GtkWidget *row = gs_setting_row_new (model, &setting);

  if (name != NULL)
    {
      name (ADW_PREFERENCES_ROW (row), NULL, model);
      g_signal_connect_object (model, "notify::owner", G_CALLBACK (name), row, G_CONNECT_SWAPPED);
    }
  return row;
}

static GtkWidget *
count_row_new (GsFormModel *model, const char *key)
{
  GtkWidget *row = row_new (model, key);

  gs_text_row_set_width_chars (GS_TEXT_ROW (row), COUNT_WIDTH_CHARS);
  return row;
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

/* One of the extent's two lengths. */
static GtkWidget *
extent_row_new (GsFormModel *model, const char *title, gsize offset)
{
  GsSetting setting = *find ("width");

  setting.key = setting.title = title;
  setting.offset = offset;
  setting.applies = fills_rectangle;
  return gs_setting_row_new (model, &setting);
}

static char *
format_diameter (const GsSetting *setting, gconstpointer holder)
{
  const GsPointGrid *grid = holder;

  return gs_double_to_text (fmin (grid->extent.x, grid->extent.y));
}

static GtkWidget *
diameter_row_new (GsFormModel *model)
{
  GsSetting setting = *find ("extent");

  setting.title = N_ ("Diameter");
  setting.format = format_diameter;
  setting.applies = fills_circle;
  return gs_setting_row_new (model, &setting);
}

static void
show_unit (AdwPreferencesGroup *group, GParamSpec *spec, GsFormModel *model)
{
  const GsPointGrid *grid = gs_form_model_get_owner (model);

  gtk_label_set_text (GTK_LABEL (adw_preferences_group_get_header_suffix (group)), grid->unit);
}

/* Its heading names the unit, whose own row is folded away, while @has_lengths if that is given. */
static GtkWidget *
with_unit (GsFormModel *model, GtkWidget *group, GsOwnerTest has_lengths)
{
  GtkWidget *label = gtk_label_new (NULL);

  gtk_widget_add_css_class (label, "dim-label");
  adw_preferences_group_set_header_suffix (
      ADW_PREFERENCES_GROUP (group),
      has_lengths != NULL ? gs_bind_visible (label, model, has_lengths) : label);
  show_unit (ADW_PREFERENCES_GROUP (group), NULL, model);
  g_signal_connect_object (model, "notify::owner", G_CALLBACK (show_unit), group,
                           G_CONNECT_SWAPPED);
  return group;
}

static GtkWidget *
folded_rows_new (GsFormModel *model, const char *title, const char *const *keys)
{
  GtkWidget *expander = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", title, NULL);

  for (; *keys != NULL; keys++)
    adw_expander_row_add_row (ADW_EXPANDER_ROW (expander), row_new (model, *keys));
  gs_set_accessible_name (expander, title);
  return expander;
}

GtkWidget *
gs_grid_inputs_new (GsPatternModel *pattern_model)
{
  g_return_val_if_fail (GS_IS_PATTERN_MODEL (pattern_model), NULL);

  static const char *const placing[] = { "origin", "anchor", "angle", "y-axis", "crs", NULL };
  static const char *const numbers[] = { "unit", "decimals", "numbered", NULL };
  static const char *const lines[] = { "line-width", "line-colour", "border-colour", NULL };
  GsFormModel *model = GS_FORM_MODEL (pattern_model);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
  GtkWidget *groups[] = {
    gs_group_new ("", gs_pattern_preset_row_new (pattern_model), row_new (model, "grid"),
                  row_new (model, "list"), NULL),
    with_unit (model,
               gs_group_new (
                   _ ("Fill"), row_new (model, "shape"), count_row_new (model, "columns"),
                   count_row_new (model, "rows"), count_row_new (model, "rings"),
                   extent_row_new (model, N_ ("Overall Width"), offsetof (GsPointGrid, extent.x)),
                   extent_row_new (model, N_ ("Overall Height"), offsetof (GsPointGrid, extent.y)),
                   diameter_row_new (model), row_new (model, "margin"), row_new (model, "edge"),
                   NULL),
               fills_lengths),
    with_unit (model,
               gs_group_new (_ ("Cell Size"), size_row_new (model, "side", NULL),
                             size_row_new (model, "across-flats", name_inner_size),
                             size_row_new (model, "across-corners", name_outer_size),
                             row_new (model, "width"), row_new (model, "height"),
                             row_new (model, "gap"), row_new (model, "hole"), NULL),
               NULL),
    gs_group_new ("", folded_rows_new (model, _ ("Origin and Angle"), placing),
                  folded_rows_new (model, _ ("Unit and Decimals"), numbers),
                  folded_rows_new (model, _ ("Lines"), lines), NULL),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    gtk_box_append (GTK_BOX (box), groups[i]);
  return box;
}
