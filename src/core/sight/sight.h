/* Line of sight, in integers, so that A to B always equals B to A. */
#pragma once

#include "core/base/error.h"
#include "core/sight/obstacles.h"

typedef enum
{
  GS_SIGHT_CLEAR,
  GS_SIGHT_GRAZING,
  GS_SIGHT_BLOCKED,
} GsSightVerdict;

/* What stopped a line. */
typedef enum
{
  GS_BLOCKER_TERRAIN,
  GS_BLOCKER_EDGE,
  GS_BLOCKER_GROUND,    /* the cell's level */
  GS_BLOCKER_OBSCURING, /* the terrain that brought the points up to the limit */
  GS_BLOCKER_HIDING,    /* the fog or the water that one end stands in */
} GsBlocker;

/* What became of the line that is shifted by a hair to one side. Where only one of the two lines
 * stays on the map, both tell of that one. */
typedef struct
{
  gboolean is_stopped;
  GsCell cell; /* the first blocking cell, or the cell that the line leaves by a blocking edge */
  int side;    /* that edge, or -1 when the cell itself blocks */
  GsPoint at;  /* where the line is stopped */
  GsBlocker blocker;
  gint64 obscured; /* the points along all of it, also beyond where it is stopped */
  guint16 feature; /* of the wall that stops it, or 0 */
} GsSightRay;

/* One crossed cell, seen from the side. */
typedef struct
{
  float along;            /* its centre's place on the line: 0 at the first eye, 1 at the last */
  guint8 ground_in_way;   /* by the map's rule on height */
  guint8 terrain_in_way;  /* the same, of a terrain that blocks, obscures or hides an end */
  guint8 is_on_left_line; /* most cells are on both */
  guint8 is_on_right_line;
} GsSightStep;

typedef struct
{
  GsSightVerdict verdict;
  GsSightRay rays[2]; /* to the left and to the right, as seen on screen from the first cell */
  GArray *crossed;    /* GsCell on the map, in order, both ends included */
  GArray *profile;    /* a GsSightStep for each of those */
  GsCell ends[2];     /* of a large piece, the cell that does best */
  double eyes[2];     /* the level of the eye at each */
  gint64 obscured;    /* the points on the worse line; of its two sums, the greater */
  GsSightRay shelter; /* under the cover rule of levels: stopped by what gives partial cover */
} GsSight;

/* Here and below, a cell stands for any piece on it. NULL past a limit, or when cancelled. */
GsSight *gs_sight_new (const GsMap *map, GsCell from, GsCell to, GCancellable *cancellable,
                       GError **error);
void gs_sight_free (GsSight *self);

/* Whether that one of its rays is stopped, and by something that the first does not tell of. */
gboolean gs_sight_has_own_blocker (const GsSight *self, int ray);

/* The feature that stopped @ray, or the terrain of the cell that did. */
const GsTerrain *gs_sight_ray_get_blocker (const GsSightRay *ray, const GsMap *map);

/* Whether @verdict counts as seen, by the map's rule on grazing. */
gboolean gs_sight_counts_as_seen (const GsMap *map, GsSightVerdict verdict);

/* The cells of @box that @from cannot see, by the map's rule on grazing, each with the value 1.
 * Cells off the map are left out. NULL past a limit, or when cancelled. */
GsLayer *gs_sight_find_hidden (const GsMap *map, GsCell from, GsBox box, GCancellable *cancellable,
                               GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsSight, gs_sight_free)
