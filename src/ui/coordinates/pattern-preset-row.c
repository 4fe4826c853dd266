#include "config.h"

#include "ui/coordinates/pattern-preset-row.h"

#include "core/points/point-input.h"
#include "io/native/pattern-presets.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

struct _GsPatternPresetRow
{
  AdwComboRow parent_instance;

  GsFormModel *model;
  GPtrArray *presets;
  GPtrArray *problems; /* not yet reported */
  GtkWidget *save;
  GtkWidget *delete;
  guint shown;
};

G_DEFINE_FINAL_TYPE (GsPatternPresetRow, gs_pattern_preset_row, ADW_TYPE_COMBO_ROW)

/* After the presets comes one more item, for a pattern that is none of them. */
static const GsPatternPreset *
preset_at (GsPatternPresetRow *self, guint position)
{
  return position < self->presets->len ? g_ptr_array_index (self->presets, position) : NULL;
}

static void
refresh (GsPatternPresetRow *self)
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

  gs_chooser_show (GTK_WIDGET (self), (const char *const *) names->pdata, self->shown);
  gtk_widget_set_visible (self->save, preset == NULL);
  gtk_widget_set_visible (self->delete, preset != NULL && preset->file != NULL);
}

static void
reload (GsPatternPresetRow *self)
{
  g_clear_pointer (&self->presets, g_ptr_array_unref);
  self->presets = gs_pattern_presets_load (self->problems);
  refresh (self);
}

static void
report_problems (GsPatternPresetRow *self)
{
  for (guint i = 0; i < self->problems->len; i++)
    gs_show_toast (GTK_WIDGET (self), g_ptr_array_index (self->problems, i));
  g_ptr_array_set_size (self->problems, 0);
}

static void
on_selected (GsPatternPresetRow *self)
{
  const guint position = adw_combo_row_get_selected (ADW_COMBO_ROW (self));

  if (position != self->shown && preset_at (self, position) != NULL)
    gs_pattern_model_replace (GS_PATTERN_MODEL (self->model), &preset_at (self, position)->pattern);
  else if (position == self->presets->len)
    self->shown = position;
}

static void
on_file_claimed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsPatternPresetRow *self = GS_PATTERN_PRESET_ROW (source);
  g_autoptr (GFile) file = gs_choose_file_finish (result);
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    return;
  if (gs_pattern_preset_save (file, gs_form_model_get_owner (self->model), &error))
    reload (self);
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
on_save_clicked (GsPatternPresetRow *self)
{
  gs_ask_name (GTK_WIDGET (self), _ ("Save as Preset"), _ ("It holds all the rows of this page."),
               "", on_named, g_object_ref (self));
}

/* Its values stay on the page, from where they can be saved again. */
static void
on_delete_clicked (GsPatternPresetRow *self)
{
  const GsPatternPreset *preset = preset_at (self, self->shown);
  g_autoptr (GError) error = NULL;
  g_autofree char *news =
      g_strdup_printf (_ ("Deleted “%s”. Its values are still on the page."), preset->name);

  gs_show_toast (GTK_WIDGET (self),
                 g_file_delete (preset->file, NULL, &error) ? news : error->message);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  reload (self);
}

GtkWidget *
gs_pattern_preset_row_new (GsPatternModel *model)
{
  g_return_val_if_fail (GS_IS_PATTERN_MODEL (model), NULL);

  GsPatternPresetRow *self = g_object_new (GS_TYPE_PATTERN_PRESET_ROW, NULL);

  self->model = g_object_ref (GS_FORM_MODEL (model));
  reload (self);
  g_signal_connect_object (model, "notify::owner", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::selected", G_CALLBACK (on_selected), NULL);
  return GTK_WIDGET (self);
}

static void
gs_pattern_preset_row_finalize (GObject *object)
{
  GsPatternPresetRow *self = GS_PATTERN_PRESET_ROW (object);

  g_object_unref (self->model);
  g_ptr_array_unref (self->presets);
  g_ptr_array_unref (self->problems);
  G_OBJECT_CLASS (gs_pattern_preset_row_parent_class)->finalize (object);
}

static void
gs_pattern_preset_row_class_init (GsPatternPresetRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_pattern_preset_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, GS_RESOURCE_PATH
                                               "/coordinates/pattern-preset-row.ui");
  gtk_widget_class_bind_template_child (widget_class, GsPatternPresetRow, save);
  gtk_widget_class_bind_template_child (widget_class, GsPatternPresetRow, delete);
  gtk_widget_class_bind_template_callback (widget_class, report_problems);
  gtk_widget_class_bind_template_callback (widget_class, on_save_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_delete_clicked);
}

static void
gs_pattern_preset_row_init (GsPatternPresetRow *self)
{
  self->problems = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}
