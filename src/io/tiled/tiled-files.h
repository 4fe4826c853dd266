/* The files that a Tiled map refers to: tilesets, and the pictures of tiles.
 *
 * A map may come from anyone, so only regular local files are read, and no more than one map
 * file's worth of them in all.
 */
#pragma once

#include "io/base/opened-map.h"
#include "io/tiled/tiled-node.h"

typedef struct _GsTiledFiles GsTiledFiles;

GsTiledFiles *gs_tiled_files_new (const GsMapSource *source);
void gs_tiled_files_free (GsTiledFiles *self);

/* The root of the tileset at @source, as seen from the file @referrer, and its own @file.
 * NULL if it cannot be read, which it never can with a NULL @referrer. */
const GsTiledNode *gs_tiled_files_read_tileset (GsTiledFiles *self, GsTiledTree *tree,
                                                GFile *referrer, const char *source, GFile **file);

/* Counts the pictures under @node, which is in @file, among the map's files. */
void gs_tiled_files_add_pictures (GsTiledFiles *self, GFile *file, const GsTiledNode *node);

/* The mean colour of tile @id of @tileset, which is in @file. @tile is its entry, or NULL. */
gboolean gs_tiled_files_find_colour (GsTiledFiles *self, GFile *file, const GsTiledNode *tileset,
                                     const GsTiledNode *tile, gint64 id, guint32 *colour);

/* Says what could not be read, and lists the files among the sources. */
void gs_tiled_files_report (const GsTiledFiles *self, GsOpenedMap *opened);
