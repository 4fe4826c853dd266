/* Doors: edge features that can stand open.
 *
 * An open door is painted with a twin in the palette, "Door (open)", which has no effect at all, so
 * search and sight know nothing of doors. The twin is there only while one stands open.
 */
#pragma once

#include "core/map/map.h"

/* Whether a feature is a door unless a file says otherwise: it has that word in its name, and is
 * in the way of something. */
gboolean gs_feature_seems_door (const GsTerrain *feature);

/* The same for a secret, which has that word in its name. */
gboolean gs_feature_seems_secret (const GsTerrain *feature);

/* Whether it leads through a wall, whatever it blocks: it is a door, or is called one or a passage.
 */
gboolean gs_feature_is_doorway (const GsTerrain *feature);

/* The entry @id; or for an open door, what it is when shut. */
const GsTerrain *gs_features_get_shut (const GsPalette *features, guint16 id);

/* Whether the entry @id is a door that is needed to shut open ones. */
gboolean gs_feature_has_open_twin (const GsPalette *features, guint16 id);

/* Whether one side of @cell has a door, shut or open. */
gboolean gs_map_has_door (const GsMap *self, GsCell cell, int side);

/* Opens or shuts it. Fails only when the palette is full. */
gboolean gs_map_toggle_door (GsMap *self, GsCell cell, int side, GError **error);

/* Where a door of @before has another name or colour in @features, its twin follows. */
void gs_doors_follow_palette (GsPalette *features, const GsPalette *before);

/* A copy in which the shut @doors, each a GsEdge, are gone; with NULL, every one that blocks
 * movement or a piece's reach. Whoever has no route on @self but has one there is behind a shut
 * door. NULL where there is no such door. */
GsMap *gs_map_open_doors (const GsMap *self, const GArray *doors);

/* Adds to @doors, as GsEdge, the shut ones that a step between two cells goes through, unless it
 * has them already. A diagonal goes through none if it has a free way round its corner. */
void gs_map_add_doors_between (const GsMap *self, GsCell from, GsCell to, GArray *doors);
