/* Follows lines between exact points over one map, and finds what stops them. The rules on height
 * and obscuring are here, and nowhere else.
 */
#pragma once

#include "core/map/pieces.h"
#include "core/sight/sight.h"

/* In cells: how far a line between two cells can stray from the box around them. */
#define GS_LINE_MARGIN 3

/* Eyes count in this many parts of a level, since an altitude need not be whole levels. */
#define GS_EYE_SCALE 3600

/* The centres that one end looks from, and is seen at: one for each cell of the piece there. */
typedef struct
{
  GsSpot spots[GS_MAX_PIECE_SIZE * GS_MAX_PIECE_SIZE];
  guint count;
} GsSightEnd;

/* Of @piece, or without one of @cell. */
GsSightEnd gs_sight_end_find (const GsMap *map, const GsPlace *piece, GsCell cell);

/* The centre of a whole piece, in parts of a lattice step. That of an even size is a corner. */
GsLatticePoint gs_footprint_find_centre (const GsTiling *tiling, const GsFootprint *body);

/* Where the hair line from that centre toward @aim begins. */
GsSpot gs_footprint_find_start (const GsTiling *tiling, const GsFootprint *body, GsLatticePoint aim,
                                GsShift shift);

/* Refuses so many lines between two cells as would take too long. */
gboolean gs_check_lines (const GsTiling *tiling, GsCell from, GsCell to, guint n_lines,
                         GError **error);

/* Keeps the chunk last read at hand, since a line seldom leaves it. */
typedef struct
{
  const GsLayer *layer;
  GsCell origin;
  const GsChunk *chunk;
} GsLayerCursor;

#define GS_MAX_BARRIERS 16

/* A wall, or a side of a cell, that has stopped a line and would at any height. */
typedef struct
{
  GsSegment segment;
  gboolean is_wall;
  GsCell cell; /* otherwise. It stops no line that ends in it */
} GsBarrier;

/* Borrows its map, which must not change meanwhile. */
typedef struct
{
  const GsMap *map;
  const GsTiling *tiling;
  GsObstacles obstacles;
  GsLayerCursor cells;
  GsLayerCursor levels;
  GsBox paint; /* optional: beyond it lies only clear, flat ground, where lines are not followed */
  GsBarrier barriers[GS_MAX_BARRIERS]; /* the last that were met */
  guint n_barriers;                    /* in all */
} GsTracer;

/* One shifted line on its way. */
typedef struct
{
  GsRay ray;
  GsWide length; /* the dot product of its span with itself */
  GsCell ends[2];
  gint64 eyes[2];
  gint64 sums[2];         /* of obscuring points: the usual, and those that are counted apart */
  gboolean is_end_hidden; /* by the terrain that it stands in */
  gboolean stays_on_map;  /* for certain, which spares a test in each cell */
  gboolean is_on_map;
  gboolean has_left_map;
  GsSightStep step; /* what is in the way in the ray's cell */
  GsSightRay fate;
} GsTrace;

void gs_tracer_init (GsTracer *self, const GsMap *map, GsObstacleKind kind);

/* Whether two cells are so far from the border that no line between them can leave the map. */
gboolean gs_tracer_stays_on_map (const GsTracer *self, GsCell from, GsCell to);

/* The verdict on the two hair lines from @from to @to. It means nothing once the work is
 * cancelled. */
GsSightVerdict gs_tracer_judge (GsTracer *self, GsSpot from, GsSpot to, GCancellable *cancellable);

/* Whether that line is blocked by what stopped an earlier one, which is far quicker to tell. */
gboolean gs_tracer_knows_blocked (const GsTracer *self, GsSpot from, GsSpot to);

/* For those who want each cell. A trace may be extended until its ray is in the cell of @to. */
void gs_tracer_begin (GsTracer *self, GsTrace *trace, GsSpot from, GsSpot to, GsShift shift);
void gs_tracer_extend (GsTracer *self, GsTrace *trace);

/* Fills in @rays, by GsShift, from two @traces that have reached their end. */
GsSightVerdict gs_traces_conclude (const GsTrace traces[2], GsSightRay rays[2]);

/* The altitude of its highest cube, where lines to @piece pass over solid ground. NULL has 0. */
static inline int
gs_piece_get_top (const GsPlace *piece)
{
  return piece != NULL ? piece->altitude + MAX (piece->size, 1) - 1 : 0;
}

/* An altitude that no ground reaches. */
#define GS_ABOVE_ALL_GROUND G_MAXINT

/* Whether nothing solid lies between the centres of two cells, each at its altitude. One clear hair
 * line will do. */
gboolean gs_map_has_clear_line (const GsMap *map, GsCell from, int from_altitude, GsCell to,
                                int to_altitude);
