/* One way from the start of a route to the end of one of its legs. */
#pragma once

#include "core/search/prices.h"
#include "core/search/route.h"

typedef struct
{
  GsCell cell; /* entered */
  GsWide time; /* on getting there; per turn, some time in the same turn */
  gint64 price;
  gint64 length; /* a multiple of 1 / GsPrices.length_scale */
} GsPathStep;

typedef struct _GsPath GsPath;

struct _GsPath
{
  const GsPath *previous; /* the legs before, borrowed; NULL at the start */
  GsArrival arrival;

  /* From the start. */
  gint64 n_steps;
  gint64 n_sides; /* crossed, of which a diagonal has two */
  GsWide length;
  double straying; /* the sum of how far each cell lies off the line of its leg */
  GArray *sums;    /* of what the steps pay for */

  /* GsPathStep of this leg alone, last first. NULL where the route is too long to list. */
  GArray *steps;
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

/* For the paths of one leg, earliest first. It owns them. */
GPtrArray *gs_paths_new (void);

/* A path of no steps, listed, which has come from nowhere yet. */
GsPath *gs_path_new (const GsArrival *arrival);
void gs_path_free (GsPath *self);

/* Counts @count steps that are alike, without listing them. Returns the price of one. */
gint64 gs_path_count_steps (GsPath *self, const GsPrices *prices, GsStepKind kind,
                            const GsStep *step, gint64 count);

/* Joins @self on to the legs before it, once all its steps are counted. */
void gs_path_join (GsPath *self, const GsPath *previous);

/* The figures that people read, for the route from @start that @path ends. */
GsRoute *gs_path_to_route (const GsPath *path, const GsPrices *prices, GsCell start);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsPath, gs_path_free)
