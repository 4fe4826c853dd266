#include "config.h"

#include "ui/import/preset-chooser.h"

#include "core/map/adopt.h"
#include "io/native/presets.h"
#include "ui/widgets/rows.h"

#include <glib/gi18n.h>

struct _GsPresetChooser
{
  AdwComboRow parent_instance;

  GPtrArray *presets;
  GsScenario *first_rules;
  guint first_position; /* after the presets, if those rules are from none */
};

G_DEFINE_FINAL_TYPE (GsPresetChooser, gs_preset_chooser, ADW_TYPE_COMBO_ROW)

static const GsPreset *
get_preset (GsPresetChooser *self, guint position)
{
  return position < self->presets->len ? self->presets->pdata[position] : NULL;
}

static guint
find_position (GsPresetChooser *self, const char *id)
{
  guint position = 0;

  while (position < self->presets->len && !g_str_equal (get_preset (self, position)->id, id))
    position++;
  return position;
}

const GsScenario *
gs_preset_chooser_get_rules (GsPresetChooser *self)
{
  g_return_val_if_fail (GS_IS_PRESET_CHOOSER (self), NULL);

  const guint position = adw_combo_row_get_selected (ADW_COMBO_ROW (self));

  return position == self->first_position ? self->first_rules
                                          : get_preset (self, position)->scenario;
}

void
gs_preset_chooser_select (GsPresetChooser *self, const char *id)
{
  g_return_if_fail (GS_IS_PRESET_CHOOSER (self) && id != NULL);

  adw_combo_row_set_selected (ADW_COMBO_ROW (self), find_position (self, id));
}

const GsPreset *
gs_preset_chooser_get_unchanged (GsPresetChooser *self)
{
  g_return_val_if_fail (GS_IS_PRESET_CHOOSER (self), NULL);

  const GsPreset *preset = get_preset (self, adw_combo_row_get_selected (ADW_COMBO_ROW (self)));

  return preset != NULL
                 && gs_scenario_follows_rules (gs_preset_chooser_get_rules (self), preset->scenario)
             ? preset
             : NULL;
}

static void
describe (GsPresetChooser *self)
{
  const GsPreset *preset = gs_preset_chooser_get_unchanged (self);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), preset != NULL
                                                          ? preset->description
                                                          : _ ("The rules of the open map"));
}

GsPresetChooser *
gs_preset_chooser_new (const GsScenario *rules)
{
  g_return_val_if_fail (rules != NULL, NULL);

  GsPresetChooser *self = g_object_new (GS_TYPE_PRESET_CHOOSER, "title", _ ("Preset"), "use-markup",
                                        FALSE, "subtitle-lines", 2, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  self->first_rules = gs_scenario_copy (rules);
  self->first_position = find_position (self, rules->preset);
  for (guint i = 0; i < self->presets->len; i++)
    g_ptr_array_add (names, get_preset (self, i)->name);
  if (self->first_position == self->presets->len)
    g_ptr_array_add (names, (gpointer) C_ ("preset", "None"));
  gs_chooser_show (GTK_WIDGET (self), (const char *const *) names->pdata, self->first_position);
  describe (self);
  g_signal_connect (self, "notify::selected", G_CALLBACK (describe), NULL);
  return self;
}

static void
gs_preset_chooser_finalize (GObject *object)
{
  GsPresetChooser *self = GS_PRESET_CHOOSER (object);

  g_ptr_array_unref (self->presets);
  gs_scenario_free (self->first_rules);
  G_OBJECT_CLASS (gs_preset_chooser_parent_class)->finalize (object);
}

static void
gs_preset_chooser_class_init (GsPresetChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_preset_chooser_finalize;
}

static void
gs_preset_chooser_init (GsPresetChooser *self)
{
  self->presets = gs_presets_load (NULL);
}
