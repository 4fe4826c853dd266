/* One way from the start of a route to the end of one of its legs. */
#pragma once

#include "core/error.h"
#include "core/search/board.h"

typedef struct
{
  GsCell cell; /* entered */
  GsWide time; /* on getting there */
  gint64 price;
  gint64 length; /* a multiple of 1 / GsTariff.length_scale */
} GsFootstep;

typedef struct
{
  gint64 price;
  gint64 count;
} GsTally;

typedef struct _GsTrail GsTrail;

struct _GsTrail
{
  const GsTrail *previous; /* the legs before, borrowed; NULL at the start */
  GsArrival arrival;

  /* From the start. */
  gint64 n_steps;
  GsWide length;
  double straying; /* the sum of how far each cell lies off the line of its leg */

  /* Of this leg alone. */
  GArray *tallies;   /* GsTally, cheapest first */
  GArray *footsteps; /* GsFootstep, last first; NULL where the route is too long to list */
};

/* A stretch between two stops, and the ways of getting to its beginning. */
typedef struct
{
  const GsMap *map;
  const GsTariff *tariff;
  GsCell from;
  GsCell to;
  gboolean is_last;
  const GPtrArray *before; /* GsTrail */
  GsArrivals seeds;        /* their arrivals, in the same order */
} GsLeg;

typedef void (*GsArrivalsFunc) (gconstpointer source, GsSlot slot, GsArrivals *arrivals);

/* For the trails of one leg, best first. It owns them. */
GPtrArray *gs_trails_new (void);

/* A trail of no steps, listed, which has come from nowhere yet. */
GsTrail *gs_trail_new (const GsArrival *arrival);
void gs_trail_free (GsTrail *self);

/* Counts steps without listing them. */
void gs_trail_count_steps (GsTrail *self, gint64 price, gint64 length, gint64 count);

/* Joins @self on to the legs before it, once all its steps are counted. */
void gs_trail_join (GsTrail *self, const GsTrail *previous);

/* Follows @arrival back from the end of @leg to a seed. Of equally good steps it takes the one
 * nearest the straight line. NULL when stopped, or where the map does not bear @get_arrivals out.
 */
GsTrail *gs_trail_trace (const GsLeg *leg, GsBoard *board, const GsArrival *arrival,
                         GsArrivalsFunc get_arrivals, gconstpointer source, const GsStopFlag *stop);

/* Adds @count to the tally of @price, keeping the order. */
void gs_tallies_add (GArray *tallies, gint64 price, gint64 count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsTrail, gs_trail_free)
