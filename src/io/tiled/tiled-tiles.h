/* Turns the tiles of a Tiled map into terrains, as they are met. */
#pragma once

#include "io/base/draft.h"
#include "io/tiled/tiled-files.h"

typedef struct _GsTiledTiles GsTiledTiles;

/* Reads the tilesets of @map. @draft and @files must outlive the result. */
GsTiledTiles *gs_tiled_tiles_new (GsDraft *draft, GsTiledFiles *files, const GsTiledNode *map);
void gs_tiled_tiles_free (GsTiledTiles *self);

typedef enum
{
  GS_TILE_PLAIN,
  GS_TILE_HAS_COST, /* other than 1 */
  GS_TILE_BLOCKS,
} GsTileHindrance;

typedef struct
{
  guint32 gid;
  GsTileHindrance hindrance;

  /* The most that it hides in the tiles below: all with rules of its own or as a bridge, costs if
   * it is a kind of ground, and nothing if it may be a mere decoration. */
  GsTileHindrance covers;
} GsTile;

/* The tile of a number in the map, which is not 0. NULL past the limit. */
const GsTile *gs_tiled_tiles_get (GsTiledTiles *self, guint32 gid, GError **error);

/* Adds its terrain to the map if need be. 0 past the limit. */
guint16 gs_tiled_tiles_get_terrain (GsTiledTiles *self, const GsTile *found, GError **error);

/* Adds warnings about what was missing or guessed. */
void gs_tiled_tiles_report (const GsTiledTiles *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsTiledTiles, gs_tiled_tiles_free)
