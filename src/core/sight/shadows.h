/* What one cell can see, asked of many cells: the fast path beside gs_sight_judge(). */
#pragma once

#include "core/sight/sight.h"

typedef struct _GsShadows GsShadows;

/* Good for the cells of @box. Borrows @map and @stop. NULL when stopped. */
GsShadows *gs_shadows_new (const GsMap *map, GsCell from, GsBox box, const GsStopFlag *stop,
                           GError **error);

/* Hides nothing. */
GsShadows *gs_shadows_new_empty (const GsMap *map, const GsStopFlag *stop);
void gs_shadows_free (GsShadows *self);

/* Sets each cell of @box in @layer: to 1 if it is on the map and hidden, or without @marks_hidden
 * seen, and else to 0. Once the work is stopped, the result means nothing. */
void gs_shadows_mark (const GsShadows *self, GsBox box, gboolean marks_hidden, GsLayer *layer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsShadows, gs_shadows_free)
