/* What users are shown of a sheet, and what messages call its columns. */
#pragma once

#include "io/spreadsheet/list-shape.h"

/* Fills in the titles, the excerpt and the guessed columns of @reading. */
void gs_sheet_describe_columns (GsSheetReading *reading, const GsListShape *shape);
