/* What one cell can see, asked of many cells: the fast path beside gs_sight_judge(). */
#pragma once

#include "core/sight/sight.h"

typedef struct _GsShadows GsShadows;

/* Good for the cells of @box. Borrows @map and @stop. NULL when stopped. */
GsShadows *gs_shadows_new (const GsMap *map, GsCell from, GsBox box, const GsStopFlag *stop,
                           GError **error);
void gs_shadows_free (GsShadows *self);

/* @cell must be on the map. Once the work is stopped, the answer means nothing. */
gboolean gs_shadows_hide (const GsShadows *self, GsCell cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsShadows, gs_shadows_free)
