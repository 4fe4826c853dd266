/* The encodings of a Tiled layer's cells. */
#pragma once

#include "io/tiled/tiled-node.h"

/* Decodes the text of @block, which is @data itself or one of its chunks, into exactly @count
 * tile numbers without their flags. It never unpacks more than that. */
guint32 *gs_tiled_decode_cells (const GsTiledNode *data, const GsTiledNode *block, gsize count,
                                GError **error);
