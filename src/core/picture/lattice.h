/* A grid as it lies in a picture, in pixels, where pixel i covers i to i + 1. */
#pragma once

#include "core/grid/tiling.h"

typedef struct
{
  GsGrid grid;    /* never triangles */
  GsPoint centre; /* of one cell */

  /* To two neighbouring centres: the first to the right, or on flat hexes right and down, and the
   * second 90 or 60 degrees clockwise from it. */
  GsPoint steps[2];
} GsLattice;

/* The point @first and @second steps from the centre. */
static inline GsPoint
gs_lattice_place (const GsLattice *self, double first, double second)
{
  return (GsPoint){ self->centre.x + first * self->steps[0].x + second * self->steps[1].x,
                    self->centre.y + first * self->steps[0].y + second * self->steps[1].y };
}

/* The reverse of that. */
static inline GsPoint
gs_lattice_count_steps (const GsLattice *self, GsPoint point)
{
  const GsPoint *steps = self->steps;
  const GsPoint offset = gs_point_subtract (point, self->centre);
  const double area = gs_point_cross (steps[0], steps[1]);

  return (GsPoint){ gs_point_cross (offset, steps[1]) / area,
                    gs_point_cross (steps[0], offset) / area };
}

/* Cells @factor times as wide. Squares keep a corner where it was, and hexes a centre. */
static inline GsLattice
gs_lattice_scale (const GsLattice *self, double factor)
{
  const double shift = self->grid == GS_GRID_SQUARE ? (factor - 1) / 2 : 0;

  return (GsLattice){ self->grid,
                      gs_lattice_place (self, shift, shift),
                      { { self->steps[0].x * factor, self->steps[0].y * factor },
                        { self->steps[1].x * factor, self->steps[1].y * factor } } };
}

/* The same grid in a copy of the picture that is @factor times as large. */
static inline GsLattice
gs_lattice_magnify (const GsLattice *self, double factor)
{
  GsLattice larger = gs_lattice_scale (self, factor);

  larger.centre = (GsPoint){ self->centre.x * factor, self->centre.y * factor };
  return larger;
}
