/* Chooses a pattern to start from, and saves or deletes one of the user's own. */
#pragma once

#include "ui/coordinates/pattern-model.h"

#include <adwaita.h>

#define GS_TYPE_PATTERN_PRESET_ROW (gs_pattern_preset_row_get_type ())
G_DECLARE_FINAL_TYPE (GsPatternPresetRow, gs_pattern_preset_row, GS, PATTERN_PRESET_ROW,
                      AdwComboRow)

GtkWidget *gs_pattern_preset_row_new (GsPatternModel *model);
