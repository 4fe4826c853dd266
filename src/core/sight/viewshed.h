/* What a cell, or the piece on it, can see: the fast path beside gs_sight_new(). */
#pragma once

#include "core/sight/sight.h"

typedef struct _GsViewshed GsViewshed;

/* Good for the cells of @box. Borrows @map and @cancellable. NULL past a limit, or when cancelled.
 */
GsViewshed *gs_viewshed_new (const GsMap *map, GsCell from, GsBox box, GCancellable *cancellable,
                             GError **error);
void gs_viewshed_free (GsViewshed *self);

/* Of a @cell on the map, or of the whole piece on it. */
gboolean gs_viewshed_hides (GsViewshed *self, GsCell cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsViewshed, gs_viewshed_free)
