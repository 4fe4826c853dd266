/* A block of one of five tilings, at a real size: what the Coordinates page lists.
 *
 * Every point comes from its indices, so any of them can be had at once and none drifts.
 * Values that users type go through point-input.h, which checks them.
 */
#pragma once

#include "core/amount.h"
#include "core/points/frame.h"

#define GS_MAX_UNIT_BYTES 64

typedef enum
{
  GS_SHAPE_SQUARE,
  GS_SHAPE_RECTANGLE,
  GS_SHAPE_TRIANGLE,
  GS_SHAPE_HEX_FLAT,
  GS_SHAPE_HEX_POINTY,
} GsShape;

/* Across flats and across corners are the diameters of a cell's inner and outer circles. */
typedef enum
{
  GS_SIZE_SIDE,
  GS_SIZE_ACROSS_FLATS,
  GS_SIZE_ACROSS_CORNERS,
} GsSizeKind;

/* The spot of the first cell that is put on the origin. */
typedef enum
{
  GS_ANCHOR_CORNER,
  GS_ANCHOR_CENTRE,
  GS_ANCHOR_TIP, /* a hex's other kind of corner */
} GsAnchor;

typedef enum
{
  GS_LIST_VERTICES, /* columns x rows corners */
  GS_LIST_CENTRES,  /* of columns x rows cells */
  GS_LIST_OUTLINES, /* every corner of each of those cells */
} GsListKind;

typedef enum
{
  GS_Y_UP,
  GS_Y_DOWN, /* the same drawing, so y - origin.y changes its sign */
} GsYAxis;

/* A plain value. Lengths are in @unit. */
typedef struct
{
  GsShape shape;
  GsSizeKind size_kind;
  double size;  /* of all shapes but the rectangle, */
  double width; /* which has these two */
  double height;
  gint64 columns;
  gint64 rows;
  GsPoint origin;
  GsAnchor anchor;
  GsListKind list;
  GsYAxis y_axis;
  int decimals;
  char unit[GS_MAX_UNIT_BYTES];
} GsPointGrid;

typedef struct
{
  GsCell index; /* column and row, from 0 */
  int corner;   /* from 0 in an outline, and otherwise 0 */
  GsPoint at;
} GsGridPoint;

/* Refuses more than GS_MAX_POINTS. */
gboolean gs_point_count_check (GsWide count, GError **error);

double gs_point_grid_get_size (const GsPointGrid *self, GsSizeKind kind);

/* The same grid in another unit. FALSE when the two do not convert. */
gboolean gs_point_grid_convert (GsPointGrid *self, const char *unit);

gint64 gs_point_grid_count (const GsPointGrid *self);

/* Row by row, from 0. */
GsGridPoint gs_point_grid_get (const GsPointGrid *self, gint64 position);

/* The points that are listed for one column and row. Returns how many. @frame is the grid's own. */
int gs_point_grid_place (const GsPointGrid *self, const GsFrame *frame, GsCell index,
                         GsPoint points[GS_MAX_SIDES]);

/* The columns and rows of all points in the rectangle between @a and @b, and of a few more. */
GsBox gs_point_grid_cover (const GsPointGrid *self, GsPoint a, GsPoint b);

/* The position of the point that is nearest to @point, or -1 when that is far off the grid. */
gint64 gs_point_grid_find (const GsPointGrid *self, GsPoint point);

/* The rectangle around the vertices, or around the cells of the other two lists. */
void gs_point_grid_measure (const GsPointGrid *self, GsPoint *min, GsPoint *max);

/* The grid is a box of a map's tiling, placed by a frame. A rectangle is a stretched square. */
const GsTiling *gs_point_grid_get_tiling (const GsPointGrid *self);
GsBox gs_point_grid_get_cells (const GsPointGrid *self);
GsFrame gs_point_grid_get_frame (const GsPointGrid *self);

/* From the column and row of a vertex to its place on the lattice, and back. */
GsLatticePoint gs_point_grid_index_to_vertex (const GsPointGrid *self, GsCell index);
GsCell gs_point_grid_vertex_to_index (const GsPointGrid *self, GsLatticePoint vertex);
