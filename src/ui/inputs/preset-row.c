#include "config.h"

#include "ui/inputs/preset-row.h"

#include "core/regrid.h"
#include "ui/inputs/binding.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

struct _GsPresetRow
{
  AdwComboRow parent_instance;

  GsDocument *document;
  GPtrArray *presets;
  GPtrArray *problems;
  GtkWidget *reset;
  gboolean is_refreshing;
  gboolean has_reported;
};

G_DEFINE_FINAL_TYPE (GsPresetRow, gs_preset_row, ADW_TYPE_COMBO_ROW)

/* After the presets comes one more item, for a map that started from none of them. */
static const GsPreset *
preset_at (GsPresetRow *self, guint position)
{
  return position < self->presets->len ? g_ptr_array_index (self->presets, position) : NULL;
}

static void
refresh (GsPresetRow *self)
{
  const GsMap *map = gs_document_get_map (self->document);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  guint selected = self->presets->len;

  for (guint i = 0; i < self->presets->len; i++)
    {
      g_ptr_array_add (names, preset_at (self, i)->name);
      if (g_str_equal (preset_at (self, i)->id, map->preset))
        selected = i;
    }
  g_ptr_array_add (names, (gpointer) C_ ("preset", "None"));

  const GsPreset *preset = preset_at (self, selected);
  const gboolean has_departed = preset != NULL && !gs_map_follows_rules (map, preset->map);

  self->is_refreshing = TRUE;
  gs_chooser_show (GTK_WIDGET (self), (const char *const *) names->pdata, selected);
  self->is_refreshing = FALSE;
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), has_departed ? _ ("Changed") : "");
  gtk_widget_set_visible (self->reset, has_departed);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), preset != NULL ? preset->description : NULL);
}

static void
apply_selected (GsPresetRow *self)
{
  const GsPreset *preset = preset_at (self, adw_combo_row_get_selected (ADW_COMBO_ROW (self)));
  const GsMap *before = gs_document_get_map (self->document);
  g_autoptr (GError) error = NULL;

  if (self->is_refreshing)
    return;

  g_autoptr (GsMap) map =
      preset != NULL ? gs_map_adopt_rules (before, preset->map, &error) : gs_map_copy (before);

  if (error != NULL)
    {
      gs_show_toast (GTK_WIDGET (self), error->message);
      return;
    }
  if (preset == NULL)
    gs_map_set_preset (map, "");
  else if (*preset->description != '\0')
    gs_show_toast (GTK_WIDGET (self), preset->description);
  gs_commit_with_care (GTK_WIDGET (self), self->document, map);
  gs_document_clear_problems (self->document);
}

static void
report_problems (GsPresetRow *self)
{
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u damaged preset was skipped", "%u damaged presets were skipped",
                                 self->problems->len),
                       self->problems->len);

  if (self->problems->len > 0 && !self->has_reported)
    gs_show_toast_with_action (GTK_WIDGET (self), text, _ ("_Details"), "win.manage-presets");
  self->has_reported = TRUE;
}

void
gs_preset_row_reload (GsPresetRow *self)
{
  g_clear_pointer (&self->presets, g_ptr_array_unref);
  g_ptr_array_set_size (self->problems, 0);
  self->presets = gs_presets_load (self->problems);
  refresh (self);
}

GtkWidget *
gs_preset_row_new (GsDocument *document)
{
  GsPresetRow *self = g_object_new (GS_TYPE_PRESET_ROW, "title", _ ("Preset"), NULL);

  self->document = g_object_ref (document);
  gs_preset_row_reload (self);
  g_signal_connect_object (document, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::selected", G_CALLBACK (apply_selected), NULL);
  return GTK_WIDGET (self);
}

GsDocument *
gs_preset_row_get_document (GsPresetRow *self)
{
  return self->document;
}

const GPtrArray *
gs_preset_row_get_presets (GsPresetRow *self)
{
  return self->presets;
}

const GPtrArray *
gs_preset_row_get_problems (GsPresetRow *self)
{
  return self->problems;
}

static void
gs_preset_row_finalize (GObject *object)
{
  GsPresetRow *self = GS_PRESET_ROW (object);

  g_object_unref (self->document);
  g_ptr_array_unref (self->presets);
  g_ptr_array_unref (self->problems);
  G_OBJECT_CLASS (gs_preset_row_parent_class)->finalize (object);
}

static void
gs_preset_row_class_init (GsPresetRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_preset_row_finalize;
}

static void
gs_preset_row_init (GsPresetRow *self)
{
  self->problems = g_ptr_array_new_with_free_func (g_free);
  self->reset = gs_icon_button_new ("edit-undo-symbolic", _ ("Back to the Preset’s Values"), NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), self->reset);
  g_signal_connect_swapped (self->reset, "clicked", G_CALLBACK (apply_selected), self);
  g_signal_connect (self, "realize", G_CALLBACK (report_problems), NULL);
  gs_set_accessible_name (GTK_WIDGET (self), _ ("Preset"));
}
