/* The drop-down of presets, which says when the map's values have departed from the one chosen. */
#pragma once

#include "io/native/presets.h"
#include "ui/document/document.h"

#include <adwaita.h>

#define GS_TYPE_PRESET_ROW (gs_preset_row_get_type ())
G_DECLARE_FINAL_TYPE (GsPresetRow, gs_preset_row, GS, PRESET_ROW, AdwComboRow)

GtkWidget *gs_preset_row_new (GsDocument *document);
GsDocument *gs_preset_row_get_document (GsPresetRow *self);

/* Reads the user's presets again. What the rest give is good until then. */
void gs_preset_row_reload (GsPresetRow *self);
const GsPreset *gs_preset_row_get_preset (GsPresetRow *self); /* the map's; or NULL */
const GPtrArray *gs_preset_row_get_presets (GsPresetRow *self);
const GPtrArray *gs_preset_row_get_problems (GsPresetRow *self);
