/* The row of a list that is being read, with its fields by their roles. */
#pragma once

#include "io/spreadsheet/sheet.h"

typedef struct
{
  GsSheet *sheet;
  GPtrArray *fields; /* GStrings, by position from 1; the first stays empty */
  guint n_filled;
  gsize line;
} GsListRow;

/* Once the sheet's columns have been chosen. */
GsListRow *gs_list_row_new (GsSheet *sheet);
void gs_list_row_free (GsListRow *self);

void gs_list_row_take (GsListRow *self, GsCsvCursor *cursor);

/* "" for column 0, and for a role that has no column. */
const char *gs_list_row_get_field (const GsListRow *self, guint column);
const char *gs_list_row_get (const GsListRow *self, GsRole role);

/* Puts the line and the column's heading before the message. Returns FALSE. */
gboolean gs_list_row_blame (const GsListRow *self, GsRole role, GError **error);

gboolean gs_list_row_read_number (const GsListRow *self, GsRole role, gint64 least, gint64 most,
                                  gint64 *number, GError **error);

/* The same, but an empty field leaves @number as it is. */
gboolean gs_list_row_read_count (const GsListRow *self, GsRole role, gint64 least, gint64 most,
                                 int *number, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsListRow, gs_list_row_free)
