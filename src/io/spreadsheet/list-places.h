/* The places and pieces that the rows of a list name. */
#pragma once

#include "io/spreadsheet/list-row.h"

/* Sets @differs where an earlier row has named @cell otherwise. */
gboolean gs_list_add_places (const GsListRow *row, GsCell cell, gboolean *differs, GError **error);

/* @box, grown to hold all cells of the large pieces, of which a list names only one. */
GsBox gs_list_include_pieces (const GsMap *map, GsBox box);
