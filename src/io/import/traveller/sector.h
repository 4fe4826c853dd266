/* Traveller's sector files: tab-separated, in columns, or in the legacy layout. */
#pragma once

#include "io/base/opened-map.h"

/* Whether a line names the fields of a sector, as in the two newer layouts. */
gboolean gs_sector_has_header (const char *text);

/* Whether any line is a world in the legacy layout. */
gboolean gs_sector_has_worlds (const char *text);

GsOpenedMap *gs_sector_read (const char *text, const GsMapSource *source, GError **error);
