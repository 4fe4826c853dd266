/* MegaMek's .board files. Texts are decoded already. */
#pragma once

#include "io/base/opened-map.h"

gboolean gs_megamek_recognise (const char *text);
GsOpenedMap *gs_megamek_read (const char *text, const GsMapSource *source, GError **error);
