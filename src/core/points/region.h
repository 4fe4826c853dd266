/* A rectangle or a circle about 0, 0, and what it leaves of a cell. */
#pragma once

#include "core/grid/cell.h"

/* A clipped outline follows a circle in steps of at most a degree. */
#define GS_MAX_OUTLINE 384

typedef struct
{
  gboolean is_round;
  GsPoint half;     /* of its width and height */
  double tolerance; /* what is no farther outside than this touches it */
} GsRegion;

gboolean gs_region_holds (const GsRegion *self, const GsPoint *points, int count);

/* Cuts a convex, counter-clockwise outline of up to six corners in place. Returns how many it then
 * has, which is 0 if no area is left. */
int gs_region_clip (const GsRegion *self, GsPoint outline[GS_MAX_OUTLINE], int count);

double gs_region_get_area (const GsRegion *self);
double gs_region_get_perimeter (const GsRegion *self);

/* The area is negative for an outline that runs clockwise. */
double gs_outline_get_area (const GsPoint *outline, int count);
double gs_outline_get_perimeter (const GsPoint *outline, int count);
