/* The rounded label that names an outline. */
#pragma once

#include "paint/map/obstacles.h"

double gs_pill_get_height (const GsPass *pass);

/* Sets the pass's text. Returns the pill's size, for the caller to place. */
GsPatch gs_pill_set_text (const GsPass *pass, const char *text);

void gs_pill_draw (const GsPass *pass, GsPatch pill, GsColour colour);
