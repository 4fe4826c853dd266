/* A spreadsheet that is being read: what the readers of grids and of lists share. */
#pragma once

#include "io/spreadsheet/csv.h"
#include "io/spreadsheet/glossary.h"

typedef struct
{
  const GsMapSource *source;
  GsOpenedMap *opened;
  GsMap *map; /* the one in opened */
  GsSheetReading *reading;
  GsGlossary *glossary;
  GsCsvCursor top; /* at the first row that is still to be read */
} GsSheet;

/* Where the source can ask, notes the question and returns TRUE, to go on with the first answer.
 * Otherwise it fails, naming the options that answer. */
gboolean gs_sheet_ask (GsSheet *self, gsize line, const char *question, GsSheetAnswer first,
                       GsSheetAnswer second, GError **error);

/* Whether the sheet is of @kind, or has a field for each cell and no more. */
gboolean gs_sheet_ask_kind (GsSheet *self, gsize line, const char *question, GsSheetKind kind,
                            GError **error);

/* Fails if @cursor has passed a quote that never closed. */
gboolean gs_sheet_check_quotes (const GsCsvCursor *cursor, GError **error);

/* Puts the start and the target in opposite corners. */
void gs_sheet_place_markers (GsSheet *self);

/* The first rows that are not empty, to judge a sheet by. */
typedef struct
{
  GsCsvCursor start;
  GPtrArray *fields; /* up to the last that is filled, or as many as a list can have */
} GsSampleRow;

#define GS_MAX_LIST_COLUMNS 256

/* An array of GsSampleRow. */
GArray *gs_sample_new (GsCsvCursor cursor);

static inline const GsSampleRow *
gs_sample_get_row (const GArray *sample, guint row)
{
  return &g_array_index (sample, GsSampleRow, row);
}

/* @column counts from 1. "" for column 0, and past the end of the row. */
const char *gs_sample_get (const GArray *sample, guint row, guint column);

/* Also as programs write one that they hold as a real number: 3.0 or 3E+00. */
gboolean gs_field_to_whole (const char *field, gint64 *number);
