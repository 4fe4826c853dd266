/* A map with the answers that go with it: what is drawn, printed or exported. All is borrowed. */
#pragma once

#include "core/map.h"
#include "core/search/reach.h"
#include "core/search/route.h"
#include "core/sight/sight.h"

typedef struct
{
  const GsMap *map;

  gboolean show_labels; /* cell coordinates, where they fit */
  gboolean show_markers;
  gboolean show_bands;

  /* Each is NULL when it is not shown. */
  const GsRoute *route;
  const GsReach *reach;
  const GsSight *sight;
  const GsLayer *hidden; /* the cells that the start cannot see */
  const GsLayer *area;
} GsScene;
