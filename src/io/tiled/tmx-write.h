/* Writes a map for the Tiled editor. */
#pragma once

#include "core/map/scenario.h"

#include <gio/gio.h>

/* Hexes and squares only. Of an endless map it writes the box around the paint and markers.
 * The tiles' pictures are inside it, unless @sheet_name names a file beside it that has them. */
gboolean gs_tmx_write (const GsScenario *scenario, const char *sheet_name, GOutputStream *stream,
                       GCancellable *cancellable, GError **error);

/* A PNG of the tiles of @count terrains from @first on, as that file has them. */
GBytes *gs_tile_sheet_draw (const GsMap *map, guint16 first, guint16 count, GError **error);
