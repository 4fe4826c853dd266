/* A subject's table of places, whole or cut into pages. Lengths are pixels of 1/96 in. */
#pragma once

#include "paint/paper/subject.h"

#include <cairo.h>

/* How a table is cut into parts that each repeat the names. The columns' names stand upright, so
 * that a column need only be as wide as its figures. */
typedef struct
{
  double names;  /* the width of the rows' names, and the height of the columns' */
  double column; /* the width of one */
  guint columns; /* of a part */
  guint rows;
  GsPoint size; /* of a part */
  guint across; /* parts */
  int n_parts;
} GsTableCut;

/* Into parts that fit @room. All is 0 for a subject without a table. */
GsTableCut gs_table_sheet_cut (const GsSubject *subject, GsPoint room);

/* Draws one of those, with its top left corner at the origin, and a title of up to @width. */
void gs_table_sheet_draw (cairo_t *cr, const GsSubject *subject, GsTableCut cut, int part,
                          double width, gboolean is_for_file);
