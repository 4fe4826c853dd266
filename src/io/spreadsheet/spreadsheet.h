/* A terrain grid in a spreadsheet, one field to a cell. docs/formats.md describes it. */
#pragma once

#include "io/store/map-file.h"

/* Errors name the line and the cause; the caller names the file. */
GsOpenedMap *gs_spreadsheet_read (const GsMapSource *source, GError **error);

/* Writes the terrain of every cell in the map's extent. @separator is a comma or a tab. */
gboolean gs_spreadsheet_write (const GsMap *map, char separator, GOutputStream *stream,
                               GCancellable *cancellable, GError **error);
