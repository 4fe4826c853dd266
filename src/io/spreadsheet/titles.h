/* Tells the lines that people type above a grid from the grid's first row. */
#pragma once

#include "io/spreadsheet/csv.h"
#include "io/spreadsheet/glossary.h"

/* Moves @cursor past titles and blank lines, with a warning in @opened for each title. Fails
 * where a line could as well be a row. */
gboolean gs_titles_skip (GsCsvCursor *cursor, const GsGlossary *glossary, GsOpenedMap *opened,
                         GError **error);
