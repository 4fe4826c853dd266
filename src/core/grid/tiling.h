/* The one interface to the shape of a grid. Everything above it is written once for all grids.
 *
 * Centres and corners lie on an integer lattice, which keeps sight and shared edges exact.
 * Cell 0,0 is centred on the origin, and every tiling repeats after two columns and two rows.
 */
#pragma once

#include "core/grid/cell.h"

#define GS_MAX_SIDES 6

typedef enum
{
  GS_GRID_HEX_POINTY,
  GS_GRID_HEX_FLAT,
  GS_GRID_SQUARE,
  GS_GRID_TRIANGLE,
} GsGrid;

/* Which rows of pointy hexes are pushed right, or which columns of flat hexes are pushed down. */
typedef enum
{
  GS_STAGGER_ODD,
  GS_STAGGER_EVEN,
} GsStagger;

typedef struct
{
  gint64 x;
  gint64 y;
} GsLatticePoint;

typedef struct
{
  gint64 q;
  gint64 r;
} GsAxial;

/* One side of a cell, which runs from the corner of the same number to the next. */
typedef struct
{
  GsCell cell;
  int side;
} GsEdge;

typedef struct _GsTiling GsTiling;

struct _GsTiling
{
  GsGrid grid;
  GsStagger stagger;
  int n_sides;
  gboolean is_staggered;  /* hexes: the stagger matters, and axial coordinates exist */
  gboolean has_diagonals; /* squares: a step across side i and then side i + 1 may be one move */
  GsPoint lattice_unit;   /* the map size of one lattice step along x and along y */
  GsPoint pitch;          /* the mean map distance from one column, and one row, to the next */

  /* Corners run clockwise on screen. Side i joins corners i and i + 1, and has neighbour i.
   * A corner number may wrap around; a side number may not. */
  GsCell (*neighbour) (const GsTiling *self, GsCell cell, int side);
  GsLatticePoint (*centre) (const GsTiling *self, GsCell cell);
  GsLatticePoint (*corner) (const GsTiling *self, GsCell cell, int corner);
  gint64 (*sides_between) (const GsTiling *self, GsCell a, GsCell b);
  GsCell (*cell_at) (const GsTiling *self, double lattice_x, double lattice_y);
};

/* Static, so tilings compare by address. @stagger is ignored on squares and triangles. */
const GsTiling *gs_tiling_get (GsGrid grid, GsStagger stagger);

GsPoint gs_tiling_lattice_to_point (const GsTiling *self, GsLatticePoint point);
GsPoint gs_tiling_centre_point (const GsTiling *self, GsCell cell);
GsPoint gs_tiling_corner_point (const GsTiling *self, GsCell cell, int corner);

/* The cell under @point. Any finite point will do, even one past the limit on cells. */
GsCell gs_tiling_pick (const GsTiling *self, GsPoint point);

/* The side of @cell that it shares with @other, or -1. */
int gs_tiling_side_toward (const GsTiling *self, GsCell cell, GsCell other);

/* The side of @cell whose middle is nearest to @point. */
int gs_tiling_nearest_side (const GsTiling *self, GsCell cell, GsPoint point);

/* The fewest moves from @a to @b, where a diagonal is one move. */
gint64 gs_tiling_moves_between (const GsTiling *self, GsCell a, GsCell b);

/* Whether @cell is within GS_MAX_STEPS moves of the origin. */
gboolean gs_tiling_is_within_limit (const GsTiling *self, GsCell cell);

/* A box that holds every cell touching the rectangle from @min to @max, and a few more. */
GsBox gs_tiling_cover (const GsTiling *self, GsPoint min, GsPoint max);

/* The rectangle around all corners of the cells of @box, which is not empty. */
void gs_tiling_measure_box (const GsTiling *self, GsBox box, GsPoint *min, GsPoint *max);

/* For staggered tilings only. */
GsAxial gs_cell_to_axial (const GsTiling *tiling, GsCell cell);
GsCell gs_axial_to_cell (const GsTiling *tiling, GsAxial axial);

/* Directions are the sides, and then the diagonals: across side i and then side i + 1. */
static inline GsCell
gs_take_step (const GsTiling *tiling, GsCell cell, int direction)
{
  const GsCell next = tiling->neighbour (tiling, cell, direction % tiling->n_sides);

  if (direction < tiling->n_sides)
    return next;
  return tiling->neighbour (tiling, next, (direction + 1) % tiling->n_sides);
}

/* The same edge as the neighbour has it, running the other way. */
static inline GsEdge
gs_edge_reverse (const GsTiling *tiling, GsEdge edge)
{
  const GsCell other = tiling->neighbour (tiling, edge.cell, edge.side);

  return (GsEdge){ other, gs_tiling_side_toward (tiling, other, edge.cell) };
}

/* The next side of the same cell, or with a @direction of -1 the one before. */
static inline GsEdge
gs_edge_turn (const GsTiling *tiling, GsEdge edge, int direction)
{
  return (GsEdge){ edge.cell, (edge.side + tiling->n_sides + direction) % tiling->n_sides };
}

/* The next edge round its first corner, or with a @direction of -1 round its last. */
static inline GsEdge
gs_edge_pivot (const GsTiling *tiling, GsEdge edge, int direction)
{
  return gs_edge_turn (tiling, gs_edge_reverse (tiling, edge), direction);
}
