/* Which cells lie behind something solid, as seen from the origin of an area. */
#pragma once

#include "core/sight/area.h"

typedef struct _GsShelter GsShelter;

/* As seen from @source, a cell of the pose's. Good for the cells of @box. Borrows @map and
 * @cancellable. NULL when cancelled. */
GsShelter *gs_shelter_new (const GsMap *map, const GsAreaPose *pose, GsCell source, GsBox box,
                           GCancellable *cancellable, GError **error);
void gs_shelter_free (GsShelter *self);

gboolean gs_shelter_covers (GsShelter *self, GsCell cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsShelter, gs_shelter_free)
