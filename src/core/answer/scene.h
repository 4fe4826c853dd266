/* A map with the answers that go with it: what is drawn, printed or exported. All is borrowed. */
#pragma once

#include "core/answer/territory.h"
#include "core/map/scenario.h"
#include "core/search/reach.h"
#include "core/search/route.h"
#include "core/sight/area.h"
#include "core/sight/cover.h"

typedef struct
{
  const char *name; /* as stored */
  const GsReach *reach;
} GsPaceReach;

typedef struct
{
  const GsMap *map;
  const GsScenario *scenario; /* for its stops. On paper, its map is more than is drawn */

  gboolean show_rim;    /* coordinates along the rim, at the markers, and in roomy cells */
  gboolean show_labels; /* coordinates in every cell, where they fit */
  gboolean show_markers;
  gboolean show_bands;

  /* Each is NULL when it is not shown. */
  const GsRoute *route;
  const GsReach *reach;
  const GsPaceReach *paces; /* those shown together, among them the one of that reach */
  guint n_paces;
  const GsSight *sight;
  const GsCover *cover;
  const GsLayer *hidden; /* the cells that the start cannot see */
  const GsLayer *area;
  const GsArea *area_shape;
  const GsAreaPose *area_pose;
  const GsTerritory *territory;
} GsScene;
