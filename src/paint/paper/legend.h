/* What goes under a map, in rows: the lines of its verdict, and then in columns the terrains and
 * edge features that it uses. Lengths are pixels of 1/96 in.
 */
#pragma once

#include "paint/base/text.h"
#include "paint/paper/subject.h"

#define GS_LEGEND_ROW_HEIGHT 24

/* How it fills a width. A plain value. */
typedef struct
{
  gboolean is_for_file;
  double width;
  double column; /* the width of one */
  int columns;
  int n_lines; /* of the verdict, as it is wrapped */
  int n_rows;  /* those included */
} GsLegendCut;

/* The least width that cuts no name short, unless that is very long. */
double gs_legend_get_least_width (const GsSubject *subject, gboolean is_for_file);

GsLegendCut gs_legend_cut (const GsSubject *subject, double width, gboolean has_verdict,
                           gboolean is_for_file);

/* Draws up to @count rows from the one at @first, with the top left corner at the origin. */
void gs_legend_draw (cairo_t *cr, const GsSubject *subject, const GsLegendCut *cut, int first,
                     int count);
