/* The first rows of a spreadsheet, and for a list a drop-down with the role above each column.
 *
 * The signal "chosen" comes with a GsSheetChoices pointer, the change, when the user picks a role.
 */
#pragma once

#include "io/base/sheet-choices.h"

#include <adwaita.h>

#define GS_TYPE_SHEET_TABLE (gs_sheet_table_get_type ())
G_DECLARE_FINAL_TYPE (GsSheetTable, gs_sheet_table, GS, SHEET_TABLE, AdwBin)

void gs_sheet_table_show (GsSheetTable *self, const GsSheetReading *reading);
