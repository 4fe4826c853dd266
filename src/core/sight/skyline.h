/* For every direction from one point, the depth of the nearest thing in the way. */
#pragma once

#include "core/sight/ray.h"

#define GS_DEPTH_OPEN ((GsWide) 1 << 120)

typedef struct _GsSkyline GsSkyline;

GsSkyline *gs_skyline_new (void);
void gs_skyline_free (GsSkyline *self);

/* Puts something at @depth in all directions between @left and, clockwise, @right. */
void gs_skyline_add (GsSkyline *self, GsLatticePoint left, GsLatticePoint right, GsWide depth);

/* The depths a hair to either side of @direction, by GsShift. */
void gs_skyline_look (const GsSkyline *self, GsLatticePoint direction, GsWide depths[2]);

/* The greatest depth in any direction. */
GsWide gs_skyline_get_deepest (const GsSkyline *self);
