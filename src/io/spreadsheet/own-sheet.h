/* Gridstep's own spreadsheets, which gs_spreadsheet_write() makes. They begin with a heading:
 *
 *   gridstep=1,grid=hex-flat,stagger=even,first-column=1,first-row=1,…,terrain:Forest=1.5 #a5cf98
 *
 * Every field is plain text that a spreadsheet leaves alone.
 */
#pragma once

#include "io/spreadsheet/sheet.h"

/* Moves @cursor to the heading if one of the first lines is one, and takes its separator. */
gboolean gs_heading_find (GsCsvCursor *cursor);

/* Reads it from the top of @sheet. @first is set to the cell of the first field. */
gboolean gs_heading_read (GsSheet *sheet, GsCell *first, GError **error);
