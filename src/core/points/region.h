/* A part of the plane, bounded by rings of lines and arcs, and what it leaves of a cell. */
#pragma once

#include "core/points/frame.h"

/* A clipped outline follows an arc in steps of at most a degree. */
#define GS_MAX_OUTLINE 384

/* A line or an arc. It ends where the next one of its ring begins. */
typedef struct
{
  GsPoint from;
  double sweep;   /* in radians, counter-clockwise; 0 for a line */
  GsPoint normal; /* of a line: of length 1, and pointing out of the region */
  GsPoint centre; /* of an arc, like the next */
  double radius;
} GsCurve;

/* Closed, with the region on its left. A ring of one curve is a circle. */
typedef struct
{
  GsCurve *curves;
  int n_curves;
} GsRing;

typedef struct
{
  GsRing *rings;
  int n_rings;
  double tolerance; /* what is no farther outside than this touches it */
} GsRegion;

/* Both lie about 0, 0. With a size below 0 they hold nothing. */
void gs_region_add_rectangle (GsRegion *self, double half_width, double half_height);
void gs_region_add_circle (GsRegion *self, double radius);
void gs_region_clear (GsRegion *self);

/* These two need a region of one ring, which is a convex polygon or a circle. The second cuts a
 * convex, counter-clockwise outline of up to six corners in place, and returns how many it then
 * has: 0 if no area is left. */
gboolean gs_region_holds (const GsRegion *self, const GsPoint *points, int count);
int gs_region_clip (const GsRegion *self, GsPoint outline[GS_MAX_OUTLINE], int count);

/* The rectangle around it once it is posed. An arc counts as its whole circle. */
void gs_region_get_bounds (const GsRegion *self, const GsPose *pose, GsPoint *min, GsPoint *max);
void gs_region_measure (const GsRegion *self, double *area, double *perimeter);

/* Keeps what lies no farther than @limit along @normal, and returns how many corners that has.
 * Corners within @tolerance of each other become one. A convex outline gains at most one, but
 * with rounding it needs room for half as many again. */
int gs_outline_cut (GsPoint *outline, int count, GsPoint normal, double limit, double tolerance);

/* The area is negative for an outline that runs clockwise. */
double gs_outline_get_area (const GsPoint *outline, int count);
double gs_outline_get_perimeter (const GsPoint *outline, int count);
