/* A line between two exact points, shifted by a hair, followed from cell to cell in integers.
 *
 * The shift only decides on which side of the line a corner lies that is exactly on it.
 */
#pragma once

#include "core/base/amount.h"
#include "core/grid/tiling.h"

/* Spots and rays count in this many parts of a lattice step. */
#define GS_SPOT_SCALE 1000

/* An exact point of a cell. From one on its outline, a line must lead into that cell. */
typedef struct
{
  GsCell cell;
  GsLatticePoint point;
  int altitude; /* in cells above the ground */
} GsSpot;

GsSpot gs_spot_at_centre (const GsTiling *tiling, GsCell cell);

/* A @corner of @cell, moved a thousandth of the way to its centre. */
GsSpot gs_spot_at_corner (const GsTiling *tiling, GsCell cell, int corner);

static inline GsSpot
gs_spot_lift (GsSpot spot, int altitude)
{
  return (GsSpot){ spot.cell, spot.point, altitude };
}

/* From parts of a lattice step to map units. */
GsPoint gs_fine_point_locate (const GsTiling *tiling, GsLatticePoint point);

typedef struct
{
  GsLatticePoint from, to; /* in parts of a lattice step */
} GsSegment;

GsSegment gs_segment_of_side (const GsTiling *tiling, GsCell cell, int side);

/* As seen on screen, looking along the line. */
typedef enum
{
  GS_SHIFT_LEFT,
  GS_SHIFT_RIGHT,
} GsShift;

/* A cell's corners from its centre, with the first again after the last. */
typedef struct
{
  GsLatticePoint corners[GS_MAX_SIDES + 1];
  GsWide asides[GS_MAX_SIDES + 1]; /* how far each lies to the right of the centre */
} GsRayShape;

typedef struct
{
  const GsTiling *tiling;
  GsLatticePoint start;
  GsLatticePoint span; /* not 0,0 */
  GsShift shift;

  GsCell cell;             /* where it has got to */
  GsLatticePoint offset;   /* from the start to that cell's centre */
  gboolean has_met_corner; /* until it has, the other shift takes the same way */

  int shape; /* every step swaps the two, which differ only on triangles */
  GsRayShape shapes[2];
} GsRay;

/* Starts at @from and aims at @to. It may be followed on past @to. */
void gs_ray_aim (GsRay *self, const GsTiling *tiling, GsSpot from, GsSpot to, GsShift shift);

/* Moves on to the next cell, and returns the side by which it left the last. */
int gs_ray_advance (GsRay *self);

/* Where the line crosses @segment, in map units. */
GsPoint gs_ray_find_crossing (const GsRay *self, GsSegment segment);

static inline GsLatticePoint
gs_lattice_subtract (GsLatticePoint a, GsLatticePoint b)
{
  return (GsLatticePoint){ a.x - b.x, a.y - b.y };
}

/* From lattice steps to their parts. */
static inline GsLatticePoint
gs_lattice_refine (GsLatticePoint point)
{
  return (GsLatticePoint){ point.x * GS_SPOT_SCALE, point.y * GS_SPOT_SCALE };
}

/* Above 0 when @b points to the right of @a, which is clockwise on screen. */
static inline GsWide
gs_lattice_cross (GsLatticePoint a, GsLatticePoint b)
{
  return (GsWide) a.x * b.y - (GsWide) a.y * b.x;
}

/* Grows with how far @point lies to the right of the line through @self. For a side of a cell, that
 * is inward. */
static inline GsWide
gs_segment_measure_aside (GsSegment self, GsLatticePoint point)
{
  return gs_lattice_cross (gs_lattice_subtract (self.to, self.from),
                           gs_lattice_subtract (point, self.from));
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

/* Grows with the distance over the ground. */
static inline GsWide
gs_spots_measure (const GsTiling *tiling, GsSpot a, GsSpot b)
{
  const GsLatticePoint span = gs_lattice_subtract (b.point, a.point);

  return gs_lattice_dot (tiling, span, span);
}
