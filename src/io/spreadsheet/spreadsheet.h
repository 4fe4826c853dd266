/* A map in a spreadsheet, with a field or a row for each cell. docs/spreadsheets.md describes it.
 */
#pragma once

#include "io/base/opened-map.h"

GsOpenedMap *gs_spreadsheet_read (const char *text, const GsMapSource *source, GError **error);

/* Whether it has, or could well have, a row for each cell. */
gboolean gs_spreadsheet_is_list (const char *text);

/* Writes the terrain of every cell in the map's extent. @separator is a comma or a tab. */
gboolean gs_spreadsheet_write (const GsScenario *scenario, char separator, GOutputStream *stream,
                               GCancellable *cancellable, GError **error);
