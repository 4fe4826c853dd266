/* Tells a sheet with a row for each cell, and which of its columns gives what. */
#pragma once

#include "io/spreadsheet/sheet.h"

typedef enum
{
  GS_LIST_UNLIKELY,
  GS_LIST_POSSIBLE, /* bare numbers, which are a grid unless the user says otherwise */
  GS_LIST_DOUBTFUL,
  GS_LIST_SURE,
} GsListVerdict;

/* Rows are those of the sample. */
typedef struct
{
  GsListVerdict verdict;
  gboolean has_header; /* in the row above the first */
  guint first_row;
  guint columns[GS_N_ROLES]; /* positions from 1, or 0 */
} GsListShape;

GsListShape gs_list_find_shape (const GArray *sample, const GsGlossary *glossary);

/* The column whose heading is @name, whatever its letter case and punctuation; or 0. */
guint gs_list_find_heading (const GArray *sample, const GsListShape *shape, const char *name);

/* Where two tables lie side by side: a second column for the cell, or one beyond an empty column
 * that repeats a heading. Otherwise 0. */
guint gs_list_find_repeated_heading (const GArray *sample, const GsListShape *shape);
