/* Tells the lines that people type above a grid from the grid's first row. */
#pragma once

#include "io/spreadsheet/sheet.h"

/* Moves the top of @sheet past titles and blank lines, with a warning for each title. Asks where a
 * line could as well be a row. */
gboolean gs_titles_skip (GsSheet *sheet, GError **error);
