/* Asks for the stagger of hexes in a way that anyone can answer from their sheet, with pictures.
 *
 * The signal "chosen", without arguments, comes when the user picks the other picture.
 */
#pragma once

#include "core/map/map.h"

#include <adwaita.h>

#define GS_TYPE_STAGGER_ROW (gs_stagger_row_get_type ())
G_DECLARE_FINAL_TYPE (GsStaggerRow, gs_stagger_row, GS, STAGGER_ROW, AdwPreferencesRow)

/* Words the question for @map's grid and numbering, and hides the row where it has no hexes. */
void gs_stagger_row_show (GsStaggerRow *self, const GsMap *map);

GsStagger gs_stagger_row_get_stagger (GsStaggerRow *self);
