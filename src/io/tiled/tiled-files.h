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

typedef struct
{
  const GsTiledNode *node; /* with no tiles if its file is missing */
  GFile *file;             /* that the node is from; borrowed, and may be NULL */
} GsTileset;

/* The tileset that the map's element @node holds or refers to. */
GsTileset gs_tiled_files_load_tileset (GsTiledFiles *self, const GsTiledNode *node);

/* Sets @colour to the mean of tile @id, if it has a picture. @tile is its entry, or NULL. */
void gs_tiled_files_find_colour (GsTiledFiles *self, GsTileset tileset, const GsTiledNode *tile,
                                 gint64 id, guint32 *colour);

/* Says what could not be read. */
void gs_tiled_files_report (const GsTiledFiles *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsTiledFiles, gs_tiled_files_free)
