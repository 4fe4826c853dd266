/* A spreadsheet with a row for each cell. */
#pragma once

#include "io/spreadsheet/list-shape.h"

/* @shape was found in @sample, which begins at the top of @sheet. */
gboolean gs_list_read (GsSheet *sheet, const GArray *sample, const GsListShape *shape,
                       GError **error);
