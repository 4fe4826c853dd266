/* The best way from the first of some stops, through the others, to the last. */
#pragma once

#include "core/base/error.h"
#include "core/map/mover.h"
#include "core/map/stops.h"

#define GS_MAX_LISTED_STEPS 99999 /* which makes 100,000 cells */

typedef enum
{
  GS_ROUTE_FOUND,
  GS_ROUTE_NONE,          /* blocked cells or edges close every way */
  GS_ROUTE_STEP_TOO_DEAR, /* every way has a step that costs more than a whole turn */
  GS_ROUTE_NO_HALT,       /* every way has a stretch of over a turn with nowhere to halt */
  GS_ROUTE_TOO_HIGH,      /* the target is a piece so far up or down that only a flier gets at it */
} GsRouteOutcome;

typedef enum
{
  GS_CHARGE_TERRAIN, /* steps into the terrain .id */
  GS_CHARGE_WAY,     /* steps along the feature .id, whose cost was paid in place of a terrain's */
  GS_CHARGE_EDGE,    /* crossings of the feature .id, for its extra */
  GS_CHARGE_CLIMB,   /* levels up */
  GS_CHARGE_DESCENT, /* levels down */
  GS_CHARGE_TURNING, /* sides turned */
  GS_CHARGE_CONTROL_ENTER, /* steps into a controlled cell */
  GS_CHARGE_CONTROL_LEAVE, /* and out of one */
  GS_CHARGE_LANDING, /* the step that lands on the terrain .id, which the pace is barred from */
  GS_CHARGE_LEAP,    /* cells leapt */
  GS_CHARGE_SQUEEZE, /* steps that were squeezed, for what that adds */
  GS_CHARGE_FOE,     /* steps through a foe's cells, for what that adds */
  GS_CHARGE_RISE,    /* cells that a flier climbs or dives, for what that adds */
} GsChargeKind;

/* One thing that a route pays for. */
typedef struct
{
  GsChargeKind kind;
  guint16 id;      /* in the map's terrains or features; 0 for levels */
  gint64 count;    /* of steps, crossings or levels */
  GsAmount length; /* of the steps, in cells; 0 for crossings and levels */
  GsAmount cost;   /* of them all, action cost included. Above 0 */
} GsCharge;

/* How one step is taken. */
typedef struct
{
  int sides_turned; /* on the spot before it, clockwise; below 0 the other way */
  GsFacing facing;  /* during it; GS_FACING_ANY where the pace has none */
  gboolean is_backward;
  gboolean is_under; /* it ends beneath a deck */
} GsStride;

/* What a turn was cut short by, in its last step. */
typedef enum
{
  GS_HALT_FREE,    /* nothing */
  GS_HALT_TERRAIN, /* one that ends the move */
  GS_HALT_EDGE,    /* such a feature */
  GS_HALT_CONTROL, /* a foe's zone of control */
} GsHaltKind;

typedef struct
{
  GsHaltKind kind;
  guint16 id; /* of the terrain, of the feature, or as gs_map_find_control() numbers the foe */
} GsHalt;

/* One line of the itinerary. A turn may be spent on turning alone. */
typedef struct
{
  GsWide number;   /* from 1. Pooled turns in which no step is completed have no line */
  guint last_step; /* the position in GsRoute.cells of where the turn ends */
  GsAmount spent;  /* on the steps completed in this turn */
  GsAmount left;   /* lost, or carried on when points are pooled */
  GsAmount length; /* walked in this turn, in cells */
  GsFacing facing; /* at its end; GS_FACING_ANY where the pace has none */
  GsHalt halt;
} GsTurn;

typedef struct
{
  GsRouteOutcome outcome; /* without a route, all but the last three are 0 or NULL */
  GsAmount cost;
  GsWide turns;
  gint64 steps;
  GsAmount length;       /* in cells, with diagonals as the rule counts them */
  GArray *charges;       /* GsCharge, by kind and then by id; they add up to the cost */
  GArray *cells;         /* GsCell, both ends included; NULL past GS_MAX_LISTED_STEPS */
  GArray *itinerary;     /* GsTurn; NULL when the cells are */
  GArray *strides;       /* GsStride, for each step; NULL when the cells are */
  GsFacing first_facing; /* as given, or else the best; GS_FACING_ANY where the pace has none */
  GsFacing facing;       /* at the end */
  gboolean is_leap;      /* each turn is one leap, over the cells listed */
  int size;              /* of the piece that moves, whose own cell is the one listed; or 1 */
  int altitude;          /* at which that sets out */
  gboolean ends_beside;  /* the target, which is another piece */
  gboolean in_reach;     /* that piece is within the mover's reach before it takes a step */
  gint64 rise;           /* the cells that a flier climbs to get there; below 0 for a dive */
  GStrv leaves;          /* the names of the foes whose reach it leaves, in that order; or NULL */
} GsRoute;

/* The figures of a route, without its cells. */
typedef struct
{
  gboolean is_refused; /* its search was past a limit, so nothing is known */
  gboolean is_found;
  GsAmount cost;
  GsWide turns;
} GsJourney;

/* Remembers its last search, so that moving only the target is quick. One thread at a time. */
typedef struct _GsRouter GsRouter;

GsRouter *gs_router_new (void);
void gs_router_free (GsRouter *self);

/* A start on a piece moves as that piece, though at the pace of @mover: see gs_mover_for_start().
 * NULL past a limit, or when cancelled. */
GsRoute *gs_router_find (GsRouter *self, const GsMap *map, const GsMover *mover,
                         const GArray *stops, GCancellable *cancellable, GError **error);

/* The same for a pace that is compared with the one in force. A small search is kept for each. */
GsRoute *gs_router_find_aside (GsRouter *self, const GsMap *map, const GsMover *mover,
                               const GArray *stops, GCancellable *cancellable);

void gs_route_free (GsRoute *route);

/* The mover's, with its own cell at @cell, where it may be squeezed. */
int gs_route_get_size_at (const GsRoute *route, const GsMap *map, GsCell cell);

/* @route is NULL if it was refused. */
GsJourney gs_route_summarise (const GsRoute *route);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsRouter, gs_router_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsRoute, gs_route_free)
