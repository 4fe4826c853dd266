/* Shows how a spreadsheet was read, asks what is in doubt, and lets all of it be changed. A table
 * has its first rows, and for a list a drop-down with the role above each column.
 *
 * The signal "changed", without arguments, comes when the user has made another choice.
 */
#pragma once

#include "io/base/sheet-choices.h"

#include <adwaita.h>

#define GS_TYPE_SHEET_GROUP (gs_sheet_group_get_type ())
G_DECLARE_FINAL_TYPE (GsSheetGroup, gs_sheet_group, GS, SHEET_GROUP, GtkBox)

/* @reading is what came of @choices. */
void gs_sheet_group_show (GsSheetGroup *self, const GsSheetChoices *choices,
                          const GsSheetReading *reading);

GsSheetChoices gs_sheet_group_get_choices (GsSheetGroup *self);
