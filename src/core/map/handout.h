/* A map as its players may see it.
 *
 * What a picture hides is taken off the map before any answer is worked out. So nothing that
 * searches or paints knows of secrets, and none can give one away.
 */
#pragma once

#include "core/map/map.h"

typedef enum
{
  GS_HIDE_SECRETS = 1 << 0, /* the places, pieces and edge features that are secret */
  GS_HIDE_NAMES = 1 << 1,   /* every place and piece */
} GsHidden;

gboolean gs_map_has_secrets (const GsMap *self);

/* A secret door, shut or open, becomes the wall round it. */
void gs_map_hide (GsMap *self, GsHidden hidden);

/* Whether gs_map_hide() takes away @place, which may be NULL. */
gboolean gs_place_is_hidden (const GsPlace *place, GsHidden hidden);

/* Whether @name is that of a place or a team of which gs_map_hide() leaves nothing. */
gboolean gs_map_hides_name (const GsMap *self, GsHidden hidden, const char *name);
