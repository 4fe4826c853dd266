/* The terrain sets of a tileset, in which many maps name their terrains and nowhere else. */
#pragma once

#include "io/tiled/tiled-node.h"

/* From a tile's id to the node of the terrain that most of it shows: a "wangcolor", or in files
 * before Tiled 1.5 a "wangcornercolor", "wangedgecolor" or "terrain". */
GHashTable *gs_tiled_list_set_terrains (const GsTiledNode *tileset);
