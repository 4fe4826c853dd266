/* Shows a terrain as the map does, and offers the other marks when it is pressed.
 *
 * The signal "chosen" has the GsTerrainMark that the user picked, as an int.
 */
#pragma once

#include "core/map/palette.h"

#include <adwaita.h>

#define GS_TYPE_MARK_BUTTON (gs_mark_button_get_type ())
G_DECLARE_FINAL_TYPE (GsMarkButton, gs_mark_button, GS, MARK_BUTTON, AdwBin)

void gs_mark_button_set_terrain (GsMarkButton *self, const GsTerrain *terrain);
