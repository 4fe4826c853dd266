/* The best way from a map's start, through its waypoints, to its target. */
#pragma once

#include "core/error.h"
#include "core/map.h"

#define GS_MAX_LISTED_STEPS 99999 /* which makes 100,000 cells */

typedef enum
{
  GS_ROUTE_FOUND,
  GS_ROUTE_NONE,          /* blocked cells or edges close every way */
  GS_ROUTE_STEP_TOO_DEAR, /* every way has a step that costs more than a whole turn */
} GsRouteOutcome;

typedef struct
{
  GsAmount price; /* of one step, action cost included */
  gint64 count;
} GsPriceCount;

/* One line of the itinerary. */
typedef struct
{
  GsWide number;   /* from 1. Pooled turns in which no step is completed have no line */
  guint last_step; /* the position in GsRoute.cells of where the turn ends */
  GsAmount spent;  /* on the steps completed in this turn */
  GsAmount left;   /* lost, or carried on when points are pooled */
  GsAmount length; /* walked in this turn, in cells */
} GsTurn;

typedef struct
{
  GsRouteOutcome outcome; /* without a route, all the rest is 0 or NULL */
  GsAmount cost;
  GsWide turns;
  gint64 steps;
  GsAmount length;   /* in cells, with diagonals as the rule counts them */
  GArray *prices;    /* GsPriceCount, cheapest first; they add up to the cost */
  GArray *cells;     /* GsCell, both ends included; NULL past GS_MAX_LISTED_STEPS */
  GArray *itinerary; /* GsTurn; NULL when the cells are */
} GsRoute;

/* Remembers its last search, so that moving only the target is quick. One thread at a time. */
typedef struct _GsRouter GsRouter;

GsRouter *gs_router_new (void);
void gs_router_free (GsRouter *self);

/* NULL past a limit, or when stopped. */
GsRoute *gs_router_find (GsRouter *self, const GsMap *map, const GsStopFlag *stop, GError **error);
void gs_route_free (GsRoute *route);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsRouter, gs_router_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsRoute, gs_route_free)
