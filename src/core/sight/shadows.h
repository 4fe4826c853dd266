/* What one point can see, asked of many cells: the fast path beside gs_tracer_judge(). */
#pragma once

#include "core/sight/tracer.h"

typedef struct _GsShadows GsShadows;

/* Good for the cells of @box. Borrows @map and @cancellable. NULL past a limit, or when cancelled.
 * What is solid hides a cell's centre only by stopping both hair lines. */
GsShadows *gs_shadows_new (const GsMap *map, GsSpot from, GsObstacleKind kind, GsBox box,
                           GCancellable *cancellable, GError **error);
void gs_shadows_free (GsShadows *self);

/* Of an eye at @altitude over a @cell on the map. Once the work is cancelled, the result means
 * nothing. */
gboolean gs_shadows_hide (GsShadows *self, GsCell cell, int altitude);

typedef gboolean (*GsCellTest) (GsCell cell, gpointer user_data);

/* Sets each cell of @box in @layer to 1 if it passes @test, and else to 0. */
void gs_mark_cells (GsLayer *layer, GsBox box, GsCellTest test, gpointer user_data,
                    GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsShadows, gs_shadows_free)
