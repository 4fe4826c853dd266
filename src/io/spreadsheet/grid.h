/* A spreadsheet with a field for each cell. */
#pragma once

#include "io/spreadsheet/sheet.h"

gboolean gs_grid_read (GsSheet *sheet, GError **error);

/* The same for a sheet whose top is at Gridstep's own heading. */
gboolean gs_grid_read_own (GsSheet *sheet, GError **error);
