/* Tiled's files in JSON: TMJ and TSJ. */
#pragma once

#include "io/tiled/tiled-node.h"

/* Needs only the beginning of a file. */
gboolean gs_tiled_is_json (const char *text);

/* Returns the root: a map or a tileset. */
GsTiledNode *gs_tiled_parse_json (GsTiledTree *tree, const char *text, GError **error);
