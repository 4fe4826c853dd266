/* An AdwComboRow of the presets that a file can be read with. */
#pragma once

#include "io/native/presets.h"

#include <adwaita.h>

#define GS_TYPE_PRESET_CHOOSER (gs_preset_chooser_get_type ())
G_DECLARE_FINAL_TYPE (GsPresetChooser, gs_preset_chooser, GS, PRESET_CHOOSER, AdwComboRow)

/* Starts at the preset of @rules, which are copied and stand for it, with all their changes. */
GsPresetChooser *gs_preset_chooser_new (const GsScenario *rules);

const GsScenario *gs_preset_chooser_get_rules (GsPresetChooser *self);

/* Selects the preset @id. */
void gs_preset_chooser_select (GsPresetChooser *self, const char *id);

/* The chosen preset, or NULL for rules that the user has changed. */
const GsPreset *gs_preset_chooser_get_unchanged (GsPresetChooser *self);
