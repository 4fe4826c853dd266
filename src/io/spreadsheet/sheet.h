/* A spreadsheet that is being read: what the readers of grids and of lists share. */
#pragma once

#include "io/spreadsheet/glossary.h"

typedef struct
{
  const GsMapSource *source;
  const GsSheetChoices *choices; /* the ones in source */
  GsOpenedMap *opened;
  GsMap *map; /* the one in opened */
  GsSheetReading *reading;
  GsGlossary *glossary;
  GsCsvCursor top; /* at the first row that is still to be read */
} GsSheet;
