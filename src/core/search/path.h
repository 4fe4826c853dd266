/* One way from the start of a route to the end of one of its legs. */
#pragma once

#include "core/search/prices.h"
#include "core/search/route.h"

/* A step, or a turn on the spot by one side. */
typedef struct
{
  GsCell cell;   /* where it ends */
  GsWide time;   /* on getting there; per turn, some time in the same turn */
  GsState state; /* that it leaves */
  gboolean is_backward;

  /* The path fills in the rest. */
  gboolean is_turning;
  gint64 price;
  gint64 length; /* a multiple of 1 / GsPrices.length_scale */
  GsHalt halt;
} GsMove;

typedef struct _GsPath GsPath;

struct _GsPath
{
  const GsPath *previous; /* the legs before, borrowed; NULL at the start */
  GsArrival arrival;

  /* From the start. */
  gint64 n_steps;
  gint64 n_moves;
  gint64 weight; /* see gs_weigh_step() */
  GsWide length;
  double straying; /* the sum of how far each cell lies off the line of its leg */
  GArray *sums;    /* of what the steps pay for */

  /* GsMove of this leg alone, last first. NULL where the route is too long to list. */
  GArray *moves;
};

/* A stretch between two stops, and the ways of getting to its beginning. */
typedef struct
{
  const GsMap *map;
  const GsPrices *prices;
  GsCell from;
  GsCell to;
  gboolean is_last;
  const GPtrArray *before;  /* GsPath */
  const GsArrivals *starts; /* their arrivals, in the same order */
} GsLeg;

/* Of equally good paths, the lightest is taken: a step weighs the sides that it crosses, of which a
 * diagonal has two, and more if it is backward, squeezed or through a foe. */
static inline int
gs_weigh_step (GsStepKind kind, gboolean is_awkward)
{
  return (kind == GS_STEP_STRAIGHT ? 1 : 2) + (is_awkward ? 2 : 0);
}

/* For the paths of one leg, earliest first. It owns them. */
GPtrArray *gs_paths_new (void);

/* A path of no steps, listed, which has come from nowhere yet. */
GsPath *gs_path_new (const GsArrival *arrival);
void gs_path_free (GsPath *self);

/* Counts @count steps that are alike, without listing them. Returns the price of one. */
gint64 gs_path_count_steps (GsPath *self, const GsPrices *prices, GsStepKind kind,
                            const GsStep *step, gint64 count);

/* Each counts a move and lists it, before those listed so far. A leap pays with its last step, for
 * its whole @length, and its other steps have a length of 0. */
void gs_path_add_step (GsPath *self, const GsPrices *prices, GsStepKind kind, const GsStep *step,
                       GsMove *move);
void gs_path_add_turning (GsPath *self, const GsPrices *prices, GsMove *move);
void gs_path_add_leap (GsPath *self, const GsPrices *prices, gint64 length, GsMove *move);

/* Joins @self on to the legs before it, once all its steps are counted. */
void gs_path_join (GsPath *self, const GsPath *previous);

/* The figures that people read, for the route from @start that @path ends. */
GsRoute *gs_path_to_route (const GsPath *path, const GsPrices *prices, GsCell start);

/* Leaves @route with its figures alone, as one that is too long to list. */
void gs_route_drop_lists (GsRoute *route);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsPath, gs_path_free)
