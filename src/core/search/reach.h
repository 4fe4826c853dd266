/* Every cell whose route from one cell takes at most some number of turns. */
#pragma once

#include "core/base/error.h"
#include "core/map/mover.h"

/* It never changes, so any thread may read it. */
typedef struct _GsReach GsReach;

/* A start on a piece moves as it does for a route, and has in reach what it can cover. NULL past a
 * limit, or when cancelled. */
GsReach *gs_reach_new (const GsMap *map, const GsMover *mover, GsCell start, gint64 turns,
                       GCancellable *cancellable, GError **error);
void gs_reach_free (GsReach *self);

/* The cells in reach that a route may end a turn on, each with its turns + 1 (so 1 for the start),
 * saturating at G_MAXUINT16. */
const GsLayer *gs_reach_get_cells (const GsReach *self);

/* FALSE for a cell out of reach. @cost and @turns may be NULL. */
gboolean gs_reach_lookup (const GsReach *self, GsCell cell, GsAmount *cost, gint64 *turns);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsReach, gs_reach_free)
