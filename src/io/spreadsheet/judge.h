/* Judges the reading of a sheet by its result, and asks where that is unlikely to be the map: where
 * it has strange terrains, or many cells that the sheet lacks. What the user chose is not doubted.
 */
#pragma once

#include "io/spreadsheet/list-shape.h"

GsSheetAnswer gs_answer_with_kind (GsSheetKind kind);

/* Stops the reading: fails with @question, and notes the answers to offer. */
gboolean gs_sheet_ask (GsSheet *self, gsize line, const char *question, GsSheetAnswer first,
                       GsSheetAnswer second, GError **error);

/* The same, with a row for each cell and the kind of grid read so far as the answers. */
gboolean gs_sheet_ask_if_list (GsSheet *self, gsize line, const char *question, GError **error);

/* Also refuses what is no sheet at all. The cells begin in @first_column. @is_block says that there
 * are several rows and columns of them, and that all rows are as long. */
gboolean gs_judge_grid (GsSheet *sheet, const GArray *sample, guint first_column, gboolean is_block,
                        GError **error);

/* What the keys of all rows come to. */
typedef struct
{
  gint64 n_rows;
  GsBox numbers;  /* around the two numbers of each */
  GsCell strides; /* the greatest numbers that all differences between those are multiples of */
} GsCoverage;

gboolean gs_judge_list_terrains (GsSheet *sheet, const GsListShape *shape, GError **error);
gboolean gs_judge_list_cells (GsSheet *sheet, const GsListShape *shape, const GsCoverage *coverage,
                              GError **error);
