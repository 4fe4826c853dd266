/* The key of a list: the column, or the two, that say which cell a row is about. */
#pragma once

#include "core/grid/notation.h"
#include "io/spreadsheet/sample.h"

typedef enum
{
  GS_SPELLING_NONE,
  GS_SPELLING_DIGITS,  /* 0312, or 312 once a spreadsheet has dropped the zero; or 312.0 */
  GS_SPELLING_DOTTED,  /* 03.12 */
  GS_SPELLING_LETTERS, /* C12 */
  GS_SPELLING_PAIR,    /* 3,12 or (3, 12) */
} GsSpelling;

/* Also reads @numbers, unless they are bare digits, which only the whole column can split. */
GsSpelling gs_cell_find_spelling (const char *field, GsCell *numbers);

typedef struct
{
  guint columns[2];        /* the second is 0 if the first has the whole cell */
  GsSpelling spelling;     /* the commonest in such a column */
  GsLabels letters;        /* how its letters count */
  gint64 row_base;         /* 100 if the last two digits of 0312 are the row */
  gboolean has_zeros;      /* labels keep their leading zero, so a bare 3 is none */
  gboolean has_lost_zeros; /* labels with a dot went through a spreadsheet as numbers */

  /* What it makes of the sample. */
  guint n_read;  /* rows */
  guint n_cells; /* different ones */
  GsBox box;
  double density; /* the share of the box that it lists */
} GsListKey;

/* Finds how the rows of @sample from @first_row on write their cells in those columns. */
GsListKey gs_list_key_try (const GArray *sample, guint first_row, guint column, guint second);

/* The two numbers in the fields of the key's columns, in the order in which they are written. */
gboolean gs_list_key_read (const GsListKey *self, const char *field, const char *second,
                           GsCell *numbers, GError **error);

gboolean gs_field_read_whole (const char *field, gint64 least, gint64 most, gint64 *number,
                              GError **error);
