/* A spreadsheet with a row for each cell. */
#pragma once

#include "io/spreadsheet/list-shape.h"

/* The sample of @shape begins at the top of @sheet. */
gboolean gs_list_read (GsSheet *sheet, const GsListShape *shape, GError **error);
