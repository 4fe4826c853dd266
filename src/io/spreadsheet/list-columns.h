/* Settles which column of a list gives what: the user's choices, and for the rest the guesses. */
#pragma once

#include "io/spreadsheet/list-shape.h"

/* Fills in the columns and the titles of the sheet's reading. */
gboolean gs_list_choose_columns (GsSheet *sheet, const GArray *sample, const GsListShape *shape,
                                 GError **error);

/* A sentence on what was taken for what. */
char *gs_list_describe_columns (const GsSheetReading *reading);

/* Names those that hold something and have no role, since one may be the terrain or its cost. */
void gs_list_warn_of_unused_columns (const GsSheet *sheet, const GArray *sample,
                                     const GsListShape *shape);
