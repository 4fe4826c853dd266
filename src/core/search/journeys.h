/* What it takes to get from one start to many targets, from a single search. */
#pragma once

#include "core/search/route.h"

typedef enum
{
  GS_JOURNEYS_EXACT,
  GS_JOURNEYS_RACE, /* of a bounded map. Per turn the cost may be left out, which is far quicker */

  /* For gs_journeys_measure_turn() alone, and with the mover as it is given, at any pace. */
  GS_JOURNEYS_FIRST_TURN,
} GsJourneysKind;

/* One thread at a time. */
typedef struct _GsJourneys GsJourneys;

/* @start and the targets are of @map, or copies, or bare cells without a name. A piece moves as
 * gs_mover_for_start() has it. NULL when the costs are past their limit. */
GsJourneys *gs_journeys_new (const GsMap *map, const GsMover *mover, const GsPlace *start,
                             GsJourneysKind kind, GError **error);
void gs_journeys_free (GsJourneys *self);

/* What gs_router_find() would give. Once cancelled, it is refused. */
GsJourney gs_journeys_measure (GsJourneys *self, const GsPlace *target, GCancellable *cancellable);

/* The same toward another piece, but only a journey of one turn is found. */
GsJourney gs_journeys_measure_turn (GsJourneys *self, const GsPlace *piece,
                                    GCancellable *cancellable);

/* Of a race. Lowers each of @ranks, which go by the cells of @box in reading order, to how soon the
 * cell is in reach. Ranks compare between the paces of one mover. FALSE when cancelled. */
gboolean gs_journeys_rank_cells (GsJourneys *self, GsBox box, double *ranks,
                                 GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsJourneys, gs_journeys_free)
