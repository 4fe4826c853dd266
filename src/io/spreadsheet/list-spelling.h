/* The ways in which one field of a list can give a cell. */
#pragma once

#include "core/grid/notation.h"

typedef enum
{
  GS_SPELLING_NONE,
  GS_SPELLING_DIGITS,  /* 0312, or 312 once a spreadsheet has dropped the zero; or 312.0 */
  GS_SPELLING_DOTTED,  /* 03.12 */
  GS_SPELLING_LETTERS, /* C12 */
  GS_SPELLING_PAIR,    /* 3,12 or (3, 12) */
} GsSpelling;

GsSpelling gs_cell_find_spelling (const char *field);

/* The two numbers, in the order in which they are written. Of digits alone, the last @row_digits
 * are the second. */
gboolean gs_cell_read_spelling (const char *field, GsLabels letters, gsize row_digits,
                                GsCell *numbers);
