/* What people put around a grid: titles, and the numbers or letters of its columns and rows. */
#pragma once

#include "io/spreadsheet/sheet.h"

typedef struct
{
  GsCell first;
  gint64 n_columns; /* that the top margin has; 0 if there is none */
  gboolean has_side;
  gboolean has_side_letters;
} GsMargins;

/* Moves the top of @sheet past the titles and the top margin, takes those out of @sample, and
 * numbers the map as the margins do. */
gboolean gs_margins_read (GsSheet *sheet, GArray *sample, GsMargins *margins, GError **error);

/* Whether @field is what the side margin must have for @row. */
gboolean gs_margins_check_side (const GsMargins *self, const GsMap *map, const char *field,
                                gint64 row, GError **error);
