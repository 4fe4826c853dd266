/* Settles which column of a list gives what: the user's choices, and for the rest the guesses. */
#pragma once

#include "io/spreadsheet/list-shape.h"

/* Fills in the titles, the excerpt and the guessed columns of @reading. */
void gs_list_describe_columns (GsSheetReading *reading, const GsListShape *shape);

/* Lets the user's choices overrule those. Fails unless the columns then give one key. */
gboolean gs_list_choose_columns (GsSheet *sheet, const GsListShape *shape, GError **error);
