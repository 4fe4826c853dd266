/* The line that Gridstep's own spreadsheets begin with:
 *
 *   gridstep=1,grid=hex-flat,stagger=even,first-column=1,first-row=1,…,terrain:Forest=1.5 #a5cf98
 *
 * Every field is plain text that a spreadsheet leaves alone.
 */
#pragma once

#include "io/spreadsheet/csv.h"
#include "io/spreadsheet/glossary.h"

/* @names are those that the sheet calls the terrains, by id, and NULL for unused ones. */
void gs_heading_append (GString *line, const GsScenario *scenario, GsCell first, char *const *names,
                        char separator);

/* Moves @cursor to the heading if one of the first lines is one, and takes its separator. */
gboolean gs_heading_find (GsCsvCursor *cursor);

/* Reads it into @map and @glossary. @first is set to the cell of the first field. */
gboolean gs_heading_read (GsCsvCursor *cursor, GsScenario *scenario, GsGlossary *glossary,
                          GsCell *first, GError **error);
