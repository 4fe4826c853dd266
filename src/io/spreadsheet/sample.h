/* The first rows of a sheet that are not empty, to judge it by. Columns count from 1. */
#pragma once

#include "io/spreadsheet/csv.h"

typedef struct
{
  GsCsvCursor start;
  GsCsvCursor end;
  GPtrArray *fields; /* up to the last that is filled */
  guint width;       /* with the empty fields after that */
} GsSampleRow;

/* An array of GsSampleRow. */
GArray *gs_sample_new (GsCsvCursor cursor);

static inline const GsSampleRow *
gs_sample_get_row (const GArray *sample, guint row)
{
  return &g_array_index (sample, GsSampleRow, row);
}

/* How many fields @row has. */
static inline guint
gs_sample_count (const GArray *sample, guint row)
{
  return gs_sample_get_row (sample, row)->fields->len;
}

/* "" for column 0, and past the end of the row. */
const char *gs_sample_get (const GArray *sample, guint row, guint column);

gboolean gs_field_is_sentence (const char *field);

/* Also as programs write one that they hold as a real number: 3.0 or 3E+00. */
gboolean gs_field_to_whole (const char *field, gint64 *number);
