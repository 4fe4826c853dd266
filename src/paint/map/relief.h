/* Levels as relief: a tint that deepens with height, contours with a shadow, and numbers. */
#pragma once

#include "paint/base/pixel.h"
#include "paint/map/pass.h"

/* The tint for each value that the map's levels can hold, or NULL where there is none to draw. */
GsPixel *gs_relief_list_tints (const GsPass *pass);

void gs_draw_contours (const GsPass *pass);
void gs_draw_levels (const GsPass *pass);

/* Among small cells, a few of each plateau have its level there. */
gboolean gs_cell_has_level_in_middle (const GsPass *pass, GsCell cell);
