/* Cells, points and boxes: the small values that everything else is made of. */
#pragma once

#include <glib.h>
#include <math.h>

/* Offset numbers, whatever the notation in force. Columns run right and rows run down. */
typedef struct
{
  gint64 column;
  gint64 row;
} GsCell;

/* A block of cells, both corners included. Empty when last is before first. */
typedef struct
{
  GsCell first;
  GsCell last;
} GsBox;

/* A place on the map, y down. One unit is one step, centre to centre. */
typedef struct
{
  double x;
  double y;
} GsPoint;

#define GS_BOX_EMPTY ((GsBox){ { 0, 0 }, { -1, -1 } })

/* C's own division rounds toward zero, which is wrong left of the origin. @divisor is positive. */
static inline gint64
gs_floor_div (gint64 dividend, gint64 divisor)
{
  return dividend / divisor - (dividend % divisor < 0);
}

static inline GsPoint
gs_point_between (GsPoint from, GsPoint to, double share)
{
  return (GsPoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

static inline double
gs_point_distance (GsPoint a, GsPoint b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

static inline GsPoint
gs_point_subtract (GsPoint a, GsPoint b)
{
  return (GsPoint){ a.x - b.x, a.y - b.y };
}

static inline double
gs_point_cross (GsPoint a, GsPoint b)
{
  return a.x * b.y - a.y * b.x;
}

static inline double
gs_point_dot (GsPoint a, GsPoint b)
{
  return a.x * b.x + a.y * b.y;
}

/* Grows the rectangle from @min to @max until it holds @point. */
static inline void
gs_bounds_include (GsPoint *min, GsPoint *max, GsPoint point)
{
  *min = (GsPoint){ fmin (min->x, point.x), fmin (min->y, point.y) };
  *max = (GsPoint){ fmax (max->x, point.x), fmax (max->y, point.y) };
}

static inline gboolean
gs_cell_equal (GsCell a, GsCell b)
{
  return a.column == b.column && a.row == b.row;
}

/* Reading order: by row, then by column. */
static inline int
gs_cell_compare (GsCell a, GsCell b)
{
  if (a.row != b.row)
    return a.row < b.row ? -1 : 1;
  return (a.column > b.column) - (a.column < b.column);
}

/* For a GHashTable whose keys point to a GsCell. */
static inline guint
gs_cell_key_hash (gconstpointer key)
{
  const GsCell *cell = key;
  const guint64 mixed = (guint64) cell->column * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)
                        + (guint64) cell->row * G_GUINT64_CONSTANT (0xc2b2ae3d27d4eb4f);

  return (guint) (mixed >> 32);
}

static inline gboolean
gs_cell_key_equal (gconstpointer a, gconstpointer b)
{
  return gs_cell_equal (*(const GsCell *) a, *(const GsCell *) b);
}

static inline gint64
gs_box_columns (GsBox box)
{
  return MAX (box.last.column - box.first.column + 1, 0);
}

static inline gint64
gs_box_rows (GsBox box)
{
  return MAX (box.last.row - box.first.row + 1, 0);
}

static inline gboolean
gs_box_is_empty (GsBox box)
{
  return gs_box_columns (box) == 0 || gs_box_rows (box) == 0;
}

/* Saturates at G_MAXINT64. */
static inline gint64
gs_box_count (GsBox box)
{
  gint64 count;

  if (__builtin_mul_overflow (gs_box_columns (box), gs_box_rows (box), &count))
    return G_MAXINT64;
  return count;
}

static inline gboolean
gs_box_contains (GsBox box, GsCell cell)
{
  return cell.column >= box.first.column && cell.column <= box.last.column
         && cell.row >= box.first.row && cell.row <= box.last.row;
}

static inline gboolean
gs_box_equal (GsBox a, GsBox b)
{
  return gs_cell_equal (a.first, b.first) && gs_cell_equal (a.last, b.last);
}

static inline GsBox
gs_box_include (GsBox box, GsCell cell)
{
  if (gs_box_is_empty (box))
    return (GsBox){ cell, cell };
  return (GsBox){ { MIN (box.first.column, cell.column), MIN (box.first.row, cell.row) },
                  { MAX (box.last.column, cell.column), MAX (box.last.row, cell.row) } };
}

static inline GsBox
gs_box_union (GsBox a, GsBox b)
{
  return gs_box_is_empty (b) ? a : gs_box_include (gs_box_include (a, b.first), b.last);
}

static inline GsBox
gs_box_intersect (GsBox a, GsBox b)
{
  return (GsBox){ { MAX (a.first.column, b.first.column), MAX (a.first.row, b.first.row) },
                  { MIN (a.last.column, b.last.column), MIN (a.last.row, b.last.row) } };
}

static inline GsBox
gs_box_grow (GsBox box, gint64 margin)
{
  return (GsBox){ { box.first.column - margin, box.first.row - margin },
                  { box.last.column + margin, box.last.row + margin } };
}
