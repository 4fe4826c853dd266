/* A line from a cell's centre, shifted by a hair, followed from cell to cell in integers.
 *
 * The shift only decides on which side of the line a corner lies that is exactly on it.
 */
#pragma once

#include "core/amount.h"
#include "core/tiling.h"

/* As seen on screen, looking along the line. */
typedef enum
{
  GS_SHIFT_LEFT,
  GS_SHIFT_RIGHT,
} GsShift;

typedef struct
{
  const GsTiling *tiling;
  GsLatticePoint start;
  GsLatticePoint span; /* not 0,0 */
  GsShift shift;
  GsCell cell; /* where it has got to */
} GsRay;

/* Starts in @from and aims at @to. It may be followed on past @to. */
GsRay gs_ray_aim (const GsTiling *tiling, GsCell from, GsCell to, GsShift shift);

/* Moves on to the next cell, and returns the side by which it left the last. */
int gs_ray_advance (GsRay *self);

/* Where the line crosses @side of @cell. */
GsPoint gs_ray_find_crossing (const GsRay *self, GsCell cell, int side);

static inline GsLatticePoint
gs_lattice_subtract (GsLatticePoint a, GsLatticePoint b)
{
  return (GsLatticePoint){ a.x - b.x, a.y - b.y };
}

/* Above 0 when @b points to the right of @a, which is clockwise on screen. */
static inline GsWide
gs_lattice_cross (GsLatticePoint a, GsLatticePoint b)
{
  return (GsWide) a.x * b.y - (GsWide) a.y * b.x;
}

/* The dot product on the map, times this, is whole on every tiling. */
#define GS_DOT_SCALE 12

static inline GsWide
gs_lattice_dot (const GsTiling *tiling, GsLatticePoint a, GsLatticePoint b)
{
  const GsPoint unit = tiling->lattice_unit;
  const gint64 x_weight = (gint64) (GS_DOT_SCALE * unit.x * unit.x * 2 + 1) / 2;
  const gint64 y_weight = (gint64) (GS_DOT_SCALE * unit.y * unit.y * 2 + 1) / 2;

  return (GsWide) (a.x * x_weight) * b.x + (GsWide) (a.y * y_weight) * b.y;
}

/* From the start of the ray to the centre of @cell. */
static inline GsLatticePoint
gs_ray_get_offset (const GsRay *self, GsCell cell)
{
  return gs_lattice_subtract (self->tiling->centre (self->tiling, cell), self->start);
}
