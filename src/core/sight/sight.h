/* Line of sight, in integers, so that A to B always equals B to A. */
#pragma once

#include "core/error.h"
#include "core/map.h"

typedef enum
{
  GS_SIGHT_CLEAR,
  GS_SIGHT_GRAZING,
  GS_SIGHT_BLOCKED,
} GsSightVerdict;

/* What became of the line that is shifted by a hair to one side. Where only one of the two lines
 * stays on the map, both tell of that one. */
typedef struct
{
  gboolean is_stopped;
  GsCell cell; /* the first blocking cell, or the cell that the line leaves by a blocking edge */
  int side;    /* that edge, or -1 when the cell itself blocks */
  GsPoint at;  /* where the line is stopped */
} GsSightRay;

typedef struct
{
  GsSightVerdict verdict;
  GsSightRay rays[2]; /* to the left and to the right, as seen on screen from the first cell */
  GArray *crossed;    /* GsCell on the map, in order, both ends included */
} GsSight;

/* Whether the ground, a painted cell or an edge blocks sight. */
gboolean gs_map_blocks_sight (const GsMap *map);

/* NULL past a limit, or when stopped. */
GsSight *gs_sight_new (const GsMap *map, GsCell from, GsCell to, const GsStopFlag *stop,
                       GError **error);
void gs_sight_free (GsSight *self);

/* The verdict alone, with no list and so no limit. FALSE when stopped. */
gboolean gs_sight_judge (const GsMap *map, GsCell from, GsCell to, GsSightVerdict *verdict,
                         const GsStopFlag *stop, GError **error);

/* Whether @verdict counts as seen, by the map's rule on grazing. */
gboolean gs_sight_counts_as_seen (const GsMap *map, GsSightVerdict verdict);

/* The cells of @box that @from cannot see, by the map's rule on grazing, each with the value 1.
 * Cells off the map are left out. NULL past the limit on cells, or when stopped. */
GsLayer *gs_sight_find_hidden (const GsMap *map, GsCell from, GsBox box, const GsStopFlag *stop,
                               GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsSight, gs_sight_free)
