/* A map with the answers that go with it: what is drawn, printed or exported. All is borrowed. */
#pragma once

#include "core/answer/territory.h"
#include "core/map/scenario.h"
#include "core/search/reach.h"
#include "core/search/route.h"
#include "core/sight/area.h"
#include "core/sight/cover.h"

/* A set of things to show: a bit for each GsOverlay, and then these. */
typedef enum
{
  GS_SHOW_LABELS = 1 << GS_N_OVERLAYS, /* coordinates in every cell, where they fit */
  GS_SHOW_LEGEND = GS_SHOW_LABELS << 1,
  GS_SHOW_MARKERS = GS_SHOW_LABELS << 2,
  GS_SHOW_RIM = GS_SHOW_LABELS << 3,   /* coordinates on the rim, at markers and in roomy cells */
  GS_SHOW_PACES = GS_SHOW_LABELS << 4, /* with the reach, that of every pace */
  GS_SHOW_SECRETS = GS_SHOW_LABELS << 5,
  GS_SHOW_TABLE = GS_SHOW_LABELS << 6,    /* of the ticked places */
  GS_SHOW_LINE = GS_SHOW_LABELS << 7,     /* of sight from the start to the target, and the cover */
  GS_SHOW_JOURNEYS = GS_SHOW_LABELS << 8, /* with the route, what it takes at every pace */
} GsShown;

#define GS_SHOW(overlay) ((GsShown) (1 << (overlay)))
#define GS_SHOW_ROUTE GS_SHOW (GS_OVERLAY_ROUTE)

typedef struct
{
  const char *name; /* as stored */
  const GsReach *reach;
  gboolean leaps;
} GsPaceReach;

typedef struct
{
  const GsMap *map;
  const GsScenario *scenario; /* for its stops. On paper, its map is more than is drawn */
  GsShown shown;

  /* Each is NULL when it is not shown. */
  const GsRoute *route;
  const GsSight *sight;
  const GsCover *cover;

  /* What an overlay marks: the cells in reach, those that the start cannot see, those of the area,
   * and each rival's. */
  const GsLayer *cells[GS_N_OVERLAYS];

  /* What some overlays have beside their cells. */
  const GsReach *reach;
  const GsPaceReach *paces; /* those shown together, among them the one of that reach */
  guint n_paces;
  const GsLayer *control; /* with the reach of a piece that heeds them, its foes' zones */
  const GsArea *area_shape;
  const GsAreaPose *area_pose;
  gboolean is_area_seen; /* its origin, by the start */
  const GsTerritory *territory;

  const GsPlace *ghost; /* a piece that the route has moved, as it was before; or NULL */
} GsScene;

/* "4,−2 · Inn · Road · 4 hexes from the start", and what an arrow or a zone shows there. */
char *gs_scene_describe_cell (const GsScene *self, GsCell cell);

/* Whether it has a route that is drawn from stop to stop; see gs_route_goes_by_stops(). */
gboolean gs_scene_leaps (const GsScene *self);

/* Whether the rules give the start and the pieces a facing. The next two need that. */
gboolean gs_scene_has_facing (const GsScene *self);

/* Of the piece on @cell, or else of the start; GS_FACING_ANY if it has been given none. */
GsFacing gs_scene_get_given_facing (const GsScene *self, GsCell cell);

/* The way that its arrow points. Without a given facing, the start's is the way it sets out. */
GsFacing gs_scene_get_facing (const GsScene *self, GsCell cell);
