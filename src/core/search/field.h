/* When each cell is reached from one origin, worked out as far as has been asked for. */
#pragma once

#include "core/search/board.h"
#include "core/search/guide.h"

typedef struct _GsField GsField;

struct _GsField
{
  GsBoard *board; /* borrowed */

  /* All that is reached before this time, counting in a guide's estimate, is final and has been
   * walked on from. GS_NEVER once there is nowhere left to go. */
  GsWide frontier;
  gint64 n_visited;

  /* Goes on until the frontier is past @horizon, or for about @quota cells. FALSE when the field
   * has met something that it cannot handle, and is of no more use. */
  gboolean (*advance) (GsField *self, GsWide horizon, gint64 quota);
  void (*get_arrivals) (const GsField *self, GsSlot slot, GsArrivals *arrivals);

  /* The time of the best arrival at each of the GS_TILE_SLOTS slots from @first, or GS_NEVER. */
  void (*get_times) (const GsField *self, GsSlot first, GsWide *times);
  void (*free) (GsField *self);
};

/* Handles every rule. With a @guide, which may be NULL, it is A*. */
GsField *gs_dijkstra_new (GsBoard *board, GsCell origin, const GsArrivals *seeds,
                          const GsGuide *guide);

/* The fast path, for pooled points where a step's price depends on the cell entered alone.
 * NULL under other rules. It gives up at an edge that charges an extra, or a very dear cell. */
GsField *gs_flood_new (GsBoard *board, GsCell origin, const GsArrivals *seeds);

/* Starts with the fastest field that applies, and changes to the plain one if that gives up. */
typedef struct
{
  GsBoard *board;
  GsField *field;
  GsCell origin;
  GsArrivals seeds; /* the ways of having got to the origin */
} GsSearch;

/* Borrows @map and @tariff. @fence and @guide may be NULL. */
GsSearch *gs_search_new (const GsMap *map, const GsTariff *tariff, GsCell origin,
                         const GsArrivals *seeds, const GsFence *fence, const GsGuide *guide);
void gs_search_free (GsSearch *self);

/* Does a share of the work toward @horizon: a millisecond or two at most. */
void gs_search_advance (GsSearch *self, GsWide horizon);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsSearch, gs_search_free)
