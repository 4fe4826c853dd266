/* Two ways to fill and hatch every cell of a frame, which give the same picture. */
#pragma once

#include "paint/map/pass.h"

/* As paths. Not for a frame that is far out. */
void gs_fill_cells_plainly (const GsPass *pass);

/* As pixels, a scanline at a time. */
void gs_fill_cells_by_spans (const GsPass *pass);
