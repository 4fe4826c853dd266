/* The row of a list that is being read, and what it puts on the map. */
#pragma once

#include "io/spreadsheet/list-key.h"
#include "io/spreadsheet/list-shape.h"

#define GS_MAX_ROW_WARNINGS 5

typedef struct
{
  GsSheet *sheet;
  GsListKey key;
  GPtrArray *fields;             /* GStrings, by position from 1; the first stays empty */
  GPtrArray *faults;             /* a GError for each bad field */
  GPtrArray *texts;              /* those that its piece borrows */
  const char *units[GS_N_ROLES]; /* of numbers that have none; see list-units.h */
  guint n_filled;
  gsize line;
  gboolean is_cut_short;     /* at a quote that never closes */
  gboolean has_missing_pace; /* a speed of some row so far is for one */
  guint n_faults;            /* of all rows so far */
} GsListRow;

/* Once the sheet's columns have been chosen. */
GsListRow *gs_list_row_new (GsSheet *sheet, const GsListShape *shape);
void gs_list_row_free (GsListRow *self);

/* Takes the next row that is not empty. FALSE at the end. */
gboolean gs_list_row_next (GsListRow *self, GsCsvCursor *cursor);

/* "" for column 0. */
const char *gs_list_row_get_field (const GsListRow *self, guint column);

/* The two numbers of its cell, as they are written. */
gboolean gs_list_row_read_key (const GsListRow *self, GsCell *numbers, GError **error);

/* The cell of the sheet's map that has those @numbers. */
GsCell gs_list_row_find_cell (const GsListRow *self, GsCell numbers);

/* All but its cell. Its text is good until the next row. A bad field is noted among the faults. */
GsPlace gs_list_row_read_piece (GsListRow *self);

/* Gives @cell the row's terrain, level, place and piece, unless an earlier row has given it others.
 * A bad field is left out, and noted among its faults. */
void gs_list_row_paint (GsListRow *self, GsCell cell);

/* Warns of a fault in the row, unless there have been too many. */
void gs_list_row_warn (GsListRow *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same. @format has a place for the message of @fault. */
void gs_list_row_warn_of_fault (GsListRow *self, const char *format, const GError *fault);

/* Of each of its faults. */
void gs_list_row_warn_of_fields (GsListRow *self);

/* After the last row: of how many were too many. */
void gs_list_row_warn_of_rest (const GsListRow *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsListRow, gs_list_row_free)
