/* Distance on open ground. Terrain, walls and waypoints never change it. */
#pragma once

#include "core/base/amount.h"
#include "core/grid/tiling.h"

/* What a diagonal step on squares counts. Other tilings ignore it. */
typedef enum
{
  GS_DIAGONALS_EQUAL,         /* 1 */
  GS_DIAGONALS_ALTERNATING,   /* 1, 2, 1, 2 */
  GS_DIAGONALS_ALTERNATING_2, /* 2, 1, 2, 1 */
  GS_DIAGONALS_ONE_AND_HALF,
  GS_DIAGONALS_EXACT, /* the square root of 2 */
  GS_DIAGONALS_DOUBLE,
  GS_DIAGONALS_NONE, /* not allowed */
} GsDiagonals;

/* The length of @count diagonal steps in a row, from a fresh count. */
GsAmount gs_diagonals_length (GsDiagonals rule, gint64 count);

GsAmount gs_distance (const GsTiling *tiling, GsDiagonals rule, GsCell a, GsCell b);

/* gs_distance() rounded up, in integers: cheap enough to ask for every cell in view. */
gint64 gs_distance_ceil (const GsTiling *tiling, GsDiagonals rule, GsCell a, GsCell b);

/* As the crow flies, from centre to centre, in steps. */
GsAmount gs_straight_distance (const GsTiling *tiling, GsCell a, GsCell b);
