/* Tiled's maps, in XML (TMX) or JSON (TMJ). Texts are decoded already. */
#pragma once

#include "io/base/opened-map.h"

/* TRUE for a tileset too, so that reading it can say what it is. */
gboolean gs_tiled_recognise (const char *text);

GsOpenedMap *gs_tiled_read (const char *text, const GsMapSource *source, GError **error);
