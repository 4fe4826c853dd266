/* The settings of a GsPointGrid, shared by the Coordinates page, its memory and the command line.
 */
#pragma once

#include "core/base/setting.h"
#include "core/points/point-grid.h"

#define GS_MAX_DECIMALS 15

/* Their owner is a GsPointGrid. What holds between them is checked by gs_pattern_new(). */
extern const GsSetting gs_point_settings[];

/* The defaults. */
void gs_point_grid_init (GsPointGrid *self);
gboolean gs_point_grid_is_default (const GsPointGrid *self);
gboolean gs_point_grid_equal (const GsPointGrid *a, const GsPointGrid *b);

/* FALSE for the two sizes that follow from the one that was typed. */
gboolean gs_point_grid_stores (const GsPointGrid *self, const GsSetting *setting);
