/* Other programs' maps, and pictures. */
#pragma once

#include "io/store/map-file.h"

/* Tells the formats of this folder, and pictures, by their content. FALSE for anything else. */
gboolean gs_import_recognise (GBytes *bytes, GsMapFormat *format);

/* The same for all but pictures. */
gboolean gs_import_recognise_text (GBytes *bytes, GsMapFormat *format);

/* Errors name the line and the cause; the caller names the file. */
GsOpenedMap *gs_import_read (const GsMapSource *source, GsMapFormat format, GError **error);

/* Hexes and squares only. Of an endless map it writes the box around the paint and markers. */
gboolean gs_tmx_write (const GsMap *map, GOutputStream *stream, GCancellable *cancellable,
                       GError **error);
