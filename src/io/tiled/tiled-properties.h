/* What the custom properties of a Tiled map and its tiles say. No name for them is standard. */
#pragma once

#include "core/map/palette.h"
#include "io/tiled/tiled-node.h"

/* The value of the first property of @owner, or of a class in it, that has one of @names. Those
 * are in lower case, and match whatever the case and punctuation. NULL if there is none. */
const char *gs_tiled_find_property (const GsTiledNode *owner, const char *const *names);

typedef enum
{
  GS_TILE_COST_ABSENT,
  GS_TILE_COST_OPEN, /* absent too, but the tile says that it can be entered */
  GS_TILE_COST_GIVEN,
  GS_TILE_COST_UNUSABLE, /* a negative or huge one is taken to block the way */
} GsTileCost;

/* Sets the cost and the flags of @terrain as far as @tile gives them. */
GsTileCost gs_tile_read_rules (const GsTiledNode *tile, GsTerrain *terrain);

gboolean gs_tile_read_colour (const GsTiledNode *tile, guint32 *colour);

/* The settings that a map keeps through TMX, as properties "gridstep-KEY". NULL-terminated. */
extern const char *const gs_tiled_kept_options[];
