/* A spreadsheet that is being read: what the readers of grids and of lists share. */
#pragma once

#include "io/spreadsheet/glossary.h"
#include "io/spreadsheet/sample.h"

typedef struct
{
  const GsMapSource *source;
  GsOpenedMap *opened;
  GsMap *map; /* the one in opened */
  GsSheetReading *reading;
  GsGlossary *glossary;
  GsCsvCursor top; /* at the first row that is still to be read */
} GsSheet;

GsSheetAnswer gs_answer_with_kind (GsSheetKind kind);

/* Stops the reading: fails with @question, and notes the answers to offer. */
gboolean gs_sheet_ask (GsSheet *self, gsize line, const char *question, GsSheetAnswer first,
                       GsSheetAnswer second, GError **error);

/* The same, with a row for each cell and the kind of grid read so far as the answers. */
gboolean gs_sheet_ask_if_list (GsSheet *self, gsize line, const char *question, GError **error);

/* Puts the start and the target in opposite corners. */
void gs_sheet_place_markers (GsSheet *self);
