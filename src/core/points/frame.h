/* Turns points of a tiling's lattice into coordinates with a size, an origin and a direction. */
#pragma once

#include "core/tiling.h"

typedef struct
{
  GsLatticePoint anchor; /* is put on the origin */
  GsPoint origin;
  GsPoint steps;  /* so many lattice steps along x, and along y, ... */
  GsPoint length; /* ... are this long. A negative length turns the axis round */
} GsFrame;

/* Divides first, so that a whole number of lengths is as exact as a product can be. */
static inline GsPoint
gs_frame_place (const GsFrame *self, GsLatticePoint point)
{
  const double x = (double) (point.x - self->anchor.x) / self->steps.x * self->length.x;
  const double y = (double) (point.y - self->anchor.y) / self->steps.y * self->length.y;

  return (GsPoint){ x + self->origin.x, y + self->origin.y };
}

/* From coordinates to the map units of @tiling. */
GsPoint gs_frame_to_map (const GsFrame *self, const GsTiling *tiling, GsPoint point);

/* The corners of @cell, counter-clockwise when y is taken to run up. Returns how many. */
int gs_frame_place_outline (const GsFrame *self, const GsTiling *tiling, GsCell cell,
                            GsPoint corners[GS_MAX_SIDES]);

/* The rectangle around all corners of the cells of @box, which is not empty. */
void gs_frame_measure_box (const GsFrame *self, const GsTiling *tiling, GsBox box, GsPoint *min,
                           GsPoint *max);
