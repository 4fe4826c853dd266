/* The implementations behind gs_tiling_get(). */
#pragma once

#include "core/grid/tiling.h"

#define GS_SQRT3 1.7320508075688772935

extern const GsTiling gs_pointy_tilings[2]; /* by stagger */
extern const GsTiling gs_flat_tilings[2];
extern const GsTiling gs_square_tiling;
extern const GsTiling gs_triangle_tiling;
