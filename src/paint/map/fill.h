/* Fills and hatches every cell of a frame. */
#pragma once

#include "paint/map/pass.h"

/* By whichever of the next two ways suits the pass. They give the same picture. */
void gs_fill_cells (const GsPass *pass);

/* As paths, on paper that is painted already. Not for a frame that is far out. */
void gs_fill_cells_plainly (const GsPass *pass);

/* As pixels, a scanline at a time. */
void gs_fill_cells_by_spans (const GsPass *pass);
