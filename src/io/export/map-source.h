/* The cells of a map as a source: their coordinates, distance from the start, terrain and cost. */
#pragma once

#include "io/export/map-parts.h"
#include "io/export/source.h"

typedef struct
{
  GsMapPart part;
  GsListKind list; /* vertices are the cells' distinct corners, and have no fields */
  GsYAxis y_axis;  /* on a map y runs down, so up changes its sign */
  int decimals;
  const char *unit; /* one that the map's own converts to */
} GsMapRequest;

/* NULL for a part without cells, and past the limit on points. */
GsExportSource *gs_export_source_new_for_map (GsMapParts *parts, const GsMapRequest *request,
                                              GError **error);
