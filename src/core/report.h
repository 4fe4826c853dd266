/* The answer to a map's question, the same for the window and the command line. */
#pragma once

#include "core/search/route.h"
#include "core/sight/sight.h"

/* The part that is instant on any map. */
typedef struct
{
  GsAmount distance;      /* in cells */
  GsAmount map_distance;  /* in the map's unit */
  GsAmount straight_line; /* from centre to centre, in the map's unit */
  int band;               /* see gs_bands_find() */
  gboolean is_too_close;
} GsRange;

GsRange gs_map_measure_range (const GsMap *map);

/* The part that may take a search. */
typedef struct
{
  GsRoute *route; /* NULL when a limit refused it */
  GError *route_error;
  GsSight *sight; /* NULL when a limit refused it, or when it is long and nothing can block it */
  GError *sight_error;
} GsReport;

/* Once @stop is raised, the report is good for nothing but freeing. */
GsReport *gs_report_new (const GsMap *map, GsRouter *router, const GsStopFlag *stop);
void gs_report_free (GsReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsReport, gs_report_free)
