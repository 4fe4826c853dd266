/* A subject's table of places, whole or cut into pages. Lengths are pixels of 1/96 in. */
#pragma once

#include "paint/paper/subject.h"

#include <cairo.h>

/* What heads the table of @figure: "Turns, from row to column · On Foot". */
char *gs_table_describe (const GsScenario *scenario, GsFigure figure, gboolean is_for_file);

/* The width and height of all of it, or 0 for a subject without one. */
GsPoint gs_table_sheet_measure (const GsSubject *subject);

/* How many rectangles of @room it takes. Each repeats the names. */
int gs_table_sheet_count_parts (const GsSubject *subject, GsPoint room);

/* Draws one of those, with its top left corner at the origin. */
void gs_table_sheet_draw (cairo_t *cr, const GsSubject *subject, GsPoint room, int part,
                          gboolean is_for_file);
