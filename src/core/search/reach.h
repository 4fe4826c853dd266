/* Every cell whose route from a map's start takes at most some number of turns. */
#pragma once

#include "core/error.h"
#include "core/map.h"

typedef struct _GsReach GsReach;

/* Waypoints play no part. NULL past a limit, or when stopped. */
GsReach *gs_reach_new (const GsMap *map, gint64 turns, const GsStopFlag *stop, GError **error);

/* A reach never changes, so copies share it, and any thread may read one. */
GsReach *gs_reach_copy (const GsReach *self);
void gs_reach_free (GsReach *self);

/* The cells in reach, each with its turns + 1 (so 1 for the start), saturating at G_MAXUINT16. */
const GsLayer *gs_reach_get_cells (const GsReach *self);

/* FALSE for a cell out of reach. @cost and @turns may be NULL. */
gboolean gs_reach_lookup (const GsReach *self, GsCell cell, GsAmount *cost, gint64 *turns);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsReach, gs_reach_free)
