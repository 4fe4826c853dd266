/* The files of a Tiled map: itself, its tilesets, and the pictures of its tiles.
 *
 * A map may come from anyone, so only regular local files are read, and no more than one map
 * file's worth of them in all.
 */
#pragma once

#include "io/base/opened-map.h"
#include "io/tiled/tiled-node.h"

typedef struct _GsTiledFiles GsTiledFiles;

/* Each file that is referred to joins the sources of @opened. Both arguments must outlive it. */
GsTiledFiles *gs_tiled_files_new (const GsMapSource *source, GsOpenedMap *opened);
void gs_tiled_files_free (GsTiledFiles *self);

/* The root of a map or a tileset in XML or JSON. It lives as long as @self. */
const GsTiledNode *gs_tiled_files_parse (GsTiledFiles *self, const char *text, GError **error);

/* The root of the tileset at @source, as seen from the file @referrer, and its own @file.
 * NULL if it cannot be read, which it never can with a NULL @referrer. */
const GsTiledNode *gs_tiled_files_read_tileset (GsTiledFiles *self, GFile *referrer,
                                                const char *source, GFile **file);

/* Counts the pictures under @node, which is in @file, among the map's files. */
void gs_tiled_files_add_pictures (GsTiledFiles *self, GFile *file, const GsTiledNode *node);

/* The mean colour of tile @id of @tileset, which is in @file. @tile is its entry, or NULL. */
gboolean gs_tiled_files_find_colour (GsTiledFiles *self, GFile *file, const GsTiledNode *tileset,
                                     const GsTiledNode *tile, gint64 id, guint32 *colour);

/* Says what could not be read. */
void gs_tiled_files_report (const GsTiledFiles *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsTiledFiles, gs_tiled_files_free)
