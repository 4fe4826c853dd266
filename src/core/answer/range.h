/* How far the target is: the part of an answer that is instant on any map. */
#pragma once

#include "core/map/scenario.h"

/* Between the nearest cells of what two stops stand for, in height too. */
typedef struct
{
  GsCell from;
  GsCell to;
  GsAmount flat;     /* in cells, like the rest */
  gint64 rise;       /* of the target above the start; 0 where height is ignored */
  GsAmount distance; /* the two joined */
} GsGap;

typedef struct
{
  GsGap gap;
  GsAmount distance;      /* in cells */
  GsAmount map_distance;  /* in the map's unit */
  GsAmount straight_line; /* from centre to centre, in the map's unit */
  int band;               /* among gs_map_dup_bands() of the start; see gs_bands_find() */
  gboolean is_too_close;
} GsRange;

GsGap gs_map_measure_gap (const GsMap *map, GsCell start, GsCell target);
GsRange gs_scenario_measure_range (const GsScenario *scenario);

/* So many cells in the map's unit: "20 ft". */
char *gs_map_length_to_display (const GsMap *map, GsAmount cells);
