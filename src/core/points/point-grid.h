/* The description of a pattern: one of five tilings at a real size, and the shape that it fills.
 *
 * Values that users type go through point-input.h, which checks them. pattern.h has the points.
 */
#pragma once

#include "core/base/amount.h"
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
  GS_ANCHOR_BOX, /* no spot: the least x and y of all points */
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
  GS_Y_DOWN,   /* the same drawing, so y - origin.y changes its sign */
  GS_Y_SCREEN, /* the same numbers as up, so the drawing is upside down */
} GsYAxis;

/* What the cells fill. */
typedef enum
{
  GS_FILL_POINTS, /* columns x rows of whatever is listed */
  GS_FILL_CELLS,
  GS_FILL_RECTANGLE,
  GS_FILL_CIRCLE,
  GS_FILL_HEXAGON,
} GsFill;

typedef enum
{
  GS_RIM_WHOLE,
  GS_RIM_CLIP,
} GsRim;

#define GS_HAIRLINE (-1.0)   /* as a line's width: 0.025 mm in any unit */
#define GS_USUAL_COLOUR (-1) /* of a border */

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

  GsFill fill;
  GsPoint extent; /* a circle's diameter is the lesser of the two */
  int rings;
  double margin;
  GsRim rim;
  double gap;
  double hole;  /* its diameter, or 0 */
  double angle; /* in degrees, counter-clockwise in the drawing */
  gboolean is_numbered;
  int epsg; /* the number of a coordinate system, or 0 */

  double line_width; /* 0 suits it to the cell */
  int line_colour;   /* 0xRRGGBB, like the next */
  int border_colour;
} GsPointGrid;

/* Refuses more than GS_MAX_POINTS. */
gboolean gs_point_count_check (GsWide count, GError **error);

double gs_point_grid_get_size (const GsPointGrid *self, GsSizeKind kind);

/* Whether it fills a rectangle or a circle. */
gboolean gs_point_grid_has_extent (const GsPointGrid *self);

/* Whether its border is the outer edge of its cells: round outlines, or a hexagon of drilled cells.
 */
gboolean gs_point_grid_ends_with_cells (const GsPointGrid *self);

/* Whether it fills one of those or a hexagon, and so has its anchor in the middle. */
gboolean gs_point_grid_is_centred (const GsPointGrid *self);

/* The width of its lines in its unit, or 0 if none was chosen. */
double gs_point_grid_get_line_width (const GsPointGrid *self);

/* The same grid in another unit. FALSE when the two do not convert. */
gboolean gs_point_grid_convert (GsPointGrid *self, const char *unit);

/* For when its list has changed from @former: makes its columns and rows cover the same ground as
 * nearly as they can, where they count whatever is listed. */
void gs_point_grid_recount (GsPointGrid *self, GsListKind former);

/* The grid is a box of a map's tiling, which a frame lays flat: its anchor on 0, 0 and y up.
 * A rectangle is a stretched square. */
const GsTiling *gs_point_grid_get_tiling (const GsPointGrid *self);
GsBox gs_point_grid_get_cells (const GsPointGrid *self);
GsFrame gs_point_grid_get_frame (const GsPointGrid *self);

/* From the column and row of a vertex to its place on the lattice, and back. */
GsLatticePoint gs_point_grid_index_to_vertex (const GsPointGrid *self, GsCell index);
GsCell gs_point_grid_vertex_to_index (const GsPointGrid *self, GsLatticePoint vertex);
