/* What the command line says of a spreadsheet, in place of the import dialog. */
#pragma once

#include "io/base/sheet-choices.h"

#include <gio/gio.h>

/* Prints which column of a list was taken for what. Nobody is there to answer a question, so that
 * is an error. @file is NULL for standard input. */
gboolean gs_sheet_report (const GsSheetReading *reading, GFile *file, GError **error);
