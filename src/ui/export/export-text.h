/* Words for what is listed or exported. */
#pragma once

#include "core/points/point-grid.h"

/* "72 vertices", "72 centres" or "72 outlines". */
char *gs_list_to_display (GsListKind list, gint64 count);

/* "72 vertices · 95.263 × 80 mm". */
char *gs_point_grid_to_display (const GsPointGrid *grid);
