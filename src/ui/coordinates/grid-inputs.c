#include "config.h"

#include "ui/coordinates/grid-inputs.h"

#include "core/base/amount-text.h"
#include "core/points/point-input.h"
#include "core/points/point-text.h"
#include "io/native/pattern-presets.h"
#include "ui/forms/setting-row.h"
#include "ui/forms/text-row.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>
#include <math.h>

#define SIZE_DECIMALS 4
#define COUNT_WIDTH_CHARS 6

#define GS_TYPE_GRID_INPUTS (gs_grid_inputs_get_type ())
G_DECLARE_FINAL_TYPE (GsGridInputs, gs_grid_inputs, GS, GRID_INPUTS, GtkBox)

struct _GsGridInputs
{
  GtkBox parent_instance;

  GtkWidget *preset_row;
  GtkWidget *save;
  GtkWidget *delete;
  GtkWidget *fill_unit;

  GsFormModel *model;
  GPtrArray *presets;
  GPtrArray *problems; /* of loading those; not yet reported */
  guint shown;
};

G_DEFINE_FINAL_TYPE (GsGridInputs, gs_grid_inputs, GTK_TYPE_BOX)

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

/* After the presets comes one more item, for a pattern that is none of them. */
static const GsPatternPreset *
preset_at (GsGridInputs *self, guint position)
{
  return position < self->presets->len ? g_ptr_array_index (self->presets, position) : NULL;
}

static void
show_preset (GsGridInputs *self)
{
  const GsPointGrid *pattern = gs_form_model_get_owner (self->model);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  self->shown = self->presets->len;
  for (guint i = 0; i < self->presets->len; i++)
    {
      g_ptr_array_add (names, preset_at (self, i)->name);
      if (gs_point_grid_equal (&preset_at (self, i)->pattern, pattern))
        self->shown = i;
    }
  g_ptr_array_add (names, (gpointer) C_ ("preset", "None"));

  const GsPatternPreset *preset = preset_at (self, self->shown);

  gs_chooser_show (self->preset_row, (const char *const *) names->pdata, self->shown);
  gtk_widget_set_visible (self->save, preset == NULL);
  gtk_widget_set_visible (self->delete, preset != NULL && preset->file != NULL);
}

static void
load_presets (GsGridInputs *self)
{
  g_clear_pointer (&self->presets, g_ptr_array_unref);
  self->presets = gs_pattern_presets_load (self->problems);
  show_preset (self);
}

static void
report_problems (GsGridInputs *self)
{
  for (guint i = 0; i < self->problems->len; i++)
    gs_show_toast (GTK_WIDGET (self), g_ptr_array_index (self->problems, i));
  g_ptr_array_set_size (self->problems, 0);
}

static void
on_preset_selected (GsGridInputs *self)
{
  const guint position = adw_combo_row_get_selected (ADW_COMBO_ROW (self->preset_row));

  if (position != self->shown && preset_at (self, position) != NULL)
    gs_pattern_model_replace (GS_PATTERN_MODEL (self->model), &preset_at (self, position)->pattern);
  else if (position == self->presets->len)
    self->shown = position;
}

static void
on_file_claimed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsGridInputs *self = GS_GRID_INPUTS (source);
  g_autoptr (GFile) file = gs_choose_file_finish (result);
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    return;
  if (gs_pattern_preset_save (file, gs_form_model_get_owner (self->model), &error))
    load_presets (self);
  else
    gs_show_toast (GTK_WIDGET (self), error->message);
}

static void
on_named (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) self = user_data;
  g_autofree char *name = gs_ask_name_finish (result);
  g_autoptr (GFile) file = name != NULL ? gs_pattern_preset_choose_file (name) : NULL;

  if (file != NULL)
    gs_claim_file (self, file, on_file_claimed, NULL);
}

static void
on_save_clicked (GsGridInputs *self)
{
  gs_ask_name (GTK_WIDGET (self), _ ("Save as Preset"), _ ("It holds all the rows of this page."),
               "", on_named, g_object_ref (self));
}

/* Its values stay on the page, from where they can be saved again. */
static void
on_delete_clicked (GsGridInputs *self)
{
  const GsPatternPreset *preset = preset_at (self, self->shown);
  g_autoptr (GError) error = NULL;
  g_autofree char *news =
      g_strdup_printf (_ ("Deleted “%s”. Its values are still on the page."), preset->name);

  gs_show_toast (GTK_WIDGET (self),
                 g_file_delete (preset->file, NULL, &error) ? news : error->message);
  gtk_widget_grab_focus (self->preset_row);
  load_presets (self);
}

GtkWidget *
gs_grid_inputs_new (GsFormModel *model)
{
  g_return_val_if_fail (GS_IS_PATTERN_MODEL (model), NULL);

  GsGridInputs *self = g_object_new (GS_TYPE_GRID_INPUTS, NULL);

  self->model = g_object_ref (model);
  load_presets (self);
  g_signal_connect_object (model, "notify::owner", G_CALLBACK (show_preset), self,
                           G_CONNECT_SWAPPED);
  for (const Row *row = rows; row < rows + G_N_ELEMENTS (rows); row++)
    {
      GObject *group =
          gtk_widget_get_template_child (GTK_WIDGET (self), GS_TYPE_GRID_INPUTS, row->group);

      if (ADW_IS_EXPANDER_ROW (group))
        adw_expander_row_add_row (ADW_EXPANDER_ROW (group), row_new (model, row));
      else
        adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), row_new (model, row));
    }

  /* The headings name the unit, whose own row is folded away. */
  g_object_bind_property_full (model, "owner", self->fill_unit, "label", G_BINDING_SYNC_CREATE,
                               grid_to_unit, NULL, NULL, NULL);
  gs_bind_visible (self->fill_unit, model, fills_lengths);
  return GTK_WIDGET (self);
}

static void
gs_grid_inputs_finalize (GObject *object)
{
  GsGridInputs *self = GS_GRID_INPUTS (object);

  g_object_unref (self->model);
  g_ptr_array_unref (self->presets);
  g_ptr_array_unref (self->problems);
  G_OBJECT_CLASS (gs_grid_inputs_parent_class)->finalize (object);
}

static void
gs_grid_inputs_class_init (GsGridInputsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_grid_inputs_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/coordinates/grid-inputs.ui");
  gtk_widget_class_bind_template_child (widget_class, GsGridInputs, save);
  gtk_widget_class_bind_template_child (widget_class, GsGridInputs, delete);
  gtk_widget_class_bind_template_child (widget_class, GsGridInputs, preset_row);
  gtk_widget_class_bind_template_child (widget_class, GsGridInputs, fill_unit);
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (i == 0 || !g_str_equal (rows[i].group, rows[i - 1].group))
      gtk_widget_class_bind_template_child_full (widget_class, rows[i].group, FALSE, 0);
  gtk_widget_class_bind_template_callback (widget_class, report_problems);
  gtk_widget_class_bind_template_callback (widget_class, on_preset_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_save_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_delete_clicked);
}

static void
gs_grid_inputs_init (GsGridInputs *self)
{
  self->problems = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}
