#pragma once

#include "ui/inputs/preset-row.h"

/* Saves, renames and deletes the user's own presets, and lists the damaged ones. */
void gs_presets_dialog_present (GsPresetRow *row);
