/* Which column of pasted rows gives what of a piece. Unlike a list of cells, they need only names.
 */
#pragma once

#include "io/spreadsheet/list-shape.h"

typedef struct
{
  GsListShape shape; /* sure only if the rows have names */
  guint count;       /* the column that says how many there are of each, or 0 */
} GsPieceColumns;

/* By the headings, or without any by what the columns hold. Keeps @sample. */
GsPieceColumns gs_piece_columns_find (const GArray *sample);
