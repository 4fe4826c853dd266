/* Bringing new pieces onto a map: each under a name of its own, in the nearest free cell. */
#pragma once

#include "core/map/map.h"

typedef struct _GsMuster GsMuster;

/* Adds to @map, which must outlive it and change in no other way. */
GsMuster *gs_muster_new (GsMap *map);
void gs_muster_free (GsMuster *self);

/* Puts a copy of @piece in the free cells nearest to @cell, and on its side of any wall while that
 * has room. If that very cell @is_meant, it goes there wherever the map allows, as over a pit. A
 * name that is taken is numbered, as "Goblin 2". */
gboolean gs_muster_add (GsMuster *self, const GsPlace *piece, GsCell cell, gboolean is_meant,
                        GError **error);

/* The same, but each team gathers apart from the others that came this way, while there is room. */
gboolean gs_muster_add_to_team (GsMuster *self, const GsPlace *piece, GsCell cell, GError **error);

/* NULL before the first. Good until the next. */
const GsPlace *gs_muster_get_last (const GsMuster *self);

/* Cuts "Goblin x4" down to "Goblin", and returns 4; for any other name, 1. */
guint gs_name_take_count (char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsMuster, gs_muster_free)
