/* Turns points of a tiling's lattice into coordinates with a size and a direction. */
#pragma once

#include "core/grid/tiling.h"

typedef struct
{
  GsLatticePoint anchor; /* is put on 0, 0 */
  GsPoint steps;         /* so many lattice steps along x, and along y, ... */
  GsPoint length;        /* ... are this long. A negative length turns the axis round */
} GsFrame;

/* Divides first, so that a whole number of lengths is as exact as a product can be. */
static inline GsPoint
gs_frame_place (const GsFrame *self, GsLatticePoint point)
{
  return (GsPoint){ (double) (point.x - self->anchor.x) / self->steps.x * self->length.x,
                    (double) (point.y - self->anchor.y) / self->steps.y * self->length.y };
}

/* A shift, then a turn or a mirroring, then another shift. */
typedef struct
{
  GsPoint shift;
  GsPoint x_axis, y_axis; /* of length 1, and at right angles */
  GsPoint origin;
} GsPose;

#define GS_POSE_NONE ((GsPose){ .x_axis = { 1, 0 }, .y_axis = { 0, 1 } })

static inline GsPoint
gs_pose_apply (const GsPose *self, GsPoint point)
{
  const double x = point.x + self->shift.x, y = point.y + self->shift.y;

  return (GsPoint){ x * self->x_axis.x + y * self->y_axis.x + self->origin.x,
                    x * self->x_axis.y + y * self->y_axis.y + self->origin.y };
}

static inline GsPoint
gs_pose_undo (const GsPose *self, GsPoint point)
{
  const double x = point.x - self->origin.x, y = point.y - self->origin.y;

  return (GsPoint){ x * self->x_axis.x + y * self->x_axis.y - self->shift.x,
                    x * self->y_axis.x + y * self->y_axis.y - self->shift.y };
}

/* The corners of @cell, counter-clockwise when y is taken to run up. Returns how many. */
int gs_frame_place_outline (const GsFrame *self, const GsTiling *tiling, GsCell cell,
                            GsPoint corners[GS_MAX_SIDES]);

/* The rectangle around all corners of the cells of @box, which is not empty. */
void gs_frame_measure_box (const GsFrame *self, const GsTiling *tiling, GsBox box, GsPoint *min,
                           GsPoint *max);
