/* Tiled's files in XML: TMX and TSX. */
#pragma once

#include "io/tiled/tiled-node.h"

/* Needs only the beginning of a file. */
gboolean gs_tiled_is_xml (const char *text);

/* Returns the root: a map or a tileset. */
GsTiledNode *gs_tiled_parse_xml (GsTiledTree *tree, const char *text, GError **error);
