/* The terrains and edge features that a map uses, in columns. Lengths are pixels of 1/96 in. */
#pragma once

#include "paint/base/text.h"
#include "paint/paper/subject.h"

#define GS_LEGEND_COLUMN_WIDTH 220
#define GS_LEGEND_ROW_HEIGHT 24

/* The height of @count entries, in as many columns as fit in @width. */
double gs_legend_measure (int count, double width);

/* How many entries fit in a rectangle of @size. */
int gs_legend_count_fitting (GsPoint size);

/* Draws up to @count entries from the one at @first, with the top left corner at the origin. */
void gs_legend_draw (cairo_t *cr, const GsSubject *subject, int first, int count, double width,
                     gboolean is_for_file);
