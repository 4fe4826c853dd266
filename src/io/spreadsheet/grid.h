/* A spreadsheet with a field for each cell, and what people put around those: titles, notes, and
 * the numbers or letters of the columns and rows. */
#pragma once

#include "io/spreadsheet/sheet.h"

/* @sample begins at the top of @sheet, and loses the rows that are no cells. */
gboolean gs_grid_read (GsSheet *sheet, GArray *sample, GError **error);

/* The same for a sheet whose top is at Gridstep's own heading. */
gboolean gs_grid_read_own (GsSheet *sheet, GError **error);
