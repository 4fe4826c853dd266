/* What the command line says of a spreadsheet, in place of the import dialog. */
#pragma once

#include "io/base/sheet-choices.h"

/* Prints which column of a list was taken for what, and which are left out. */
void gs_sheet_warn_of_roles (const GsSheetReading *reading);

/* The question, the options that answer it, and the first rows under their roles. */
char *gs_sheet_describe_question (const GsSheetReading *reading);
