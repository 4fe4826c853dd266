/* Turns the tiles of a Tiled map into terrains, as they are met. */
#pragma once

#include "io/import/draft.h"
#include "io/import/tiled-node.h"

typedef struct _GsTiledTiles GsTiledTiles;

/* Reads the tilesets of @map, those in other files into @tree. All four must outlive the result. */
GsTiledTiles *gs_tiled_tiles_new (GsDraft *draft, GsTiledTree *tree, const GsTiledNode *map,
                                  const GsMapSource *source);
void gs_tiled_tiles_free (GsTiledTiles *self);

/* The terrain of a tile's number in the map, which is not 0. Returns 0 past the limit. */
guint16 gs_tiled_tiles_get_terrain (GsTiledTiles *self, guint32 gid, GError **error);

/* Adds warnings about what was missing or guessed. */
void gs_tiled_tiles_report (const GsTiledTiles *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsTiledTiles, gs_tiled_tiles_free)
