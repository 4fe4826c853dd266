/* Tells the lines that people type above a grid from the grid's first row. */
#pragma once

#include "io/spreadsheet/sheet.h"

/* Moves the top of @sheet past titles and blank lines, and takes the titles out of @sample, with a
 * warning for each. Asks where a line could as well be a row. */
gboolean gs_titles_skip (GsSheet *sheet, GArray *sample, GError **error);
