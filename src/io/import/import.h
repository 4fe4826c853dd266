/* Other programs' maps, and pictures. */
#pragma once

#include "io/base/opened-map.h"

/* Tells the formats of this folder, and pictures, by their content. FALSE for anything else. */
gboolean gs_import_recognise (GBytes *bytes, GsMapFormat *format);

/* The same for all but pictures. */
gboolean gs_import_recognise_text (GBytes *bytes, GsMapFormat *format);

/* See gs_map_suggest_preset(). */
const char *gs_import_suggest_preset (GBytes *bytes, GsMapFormat format);

/* Errors name the line and the cause; the caller names the file. */
GsOpenedMap *gs_import_read (const GsMapSource *source, GsMapFormat format, GError **error);
