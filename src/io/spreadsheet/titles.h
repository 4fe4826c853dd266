/* The lines that people write above a grid of cells. */
#pragma once

#include "io/spreadsheet/sheet.h"

/* Moves the top of @sheet past titles and blank lines, with a warning for each title, and takes
 * them out of @sample. Asks where a line could as well be a row. */
gboolean gs_sheet_skip_titles (GsSheet *sheet, GArray *sample, GError **error);
