/* What a step costs and when it arrives: the movement rules of one map, in whole numbers.
 *
 * Prices are counted in ticks, a fraction of a point so fine that every price is whole. Route and
 * reach both price their steps here and nowhere else.
 */
#pragma once

#include "core/error.h"
#include "core/map.h"

/* Later than any time. */
#define GS_NEVER ((GsWide) 1 << 120)

#define GS_EDGE_BLOCKS (-1)

typedef enum
{
  GS_STRIDE_STRAIGHT,
  GS_STRIDE_DIAGONAL,
  GS_STRIDE_SECOND_DIAGONAL, /* every other one, where diagonals alternate */
  GS_N_STRIDES,
} GsStride;

/* A possible step. Both costs are multiples of 1 / GsTariff.cost_scale. */
typedef struct
{
  gint64 cost;  /* of the cell entered */
  gint64 extra; /* of the edges crossed */
  gboolean is_diagonal;
} GsStep;

/* One way of having got to a cell. The start is all zeros. */
typedef struct
{
  GsWide time;     /* pooled: the total. Per turn: earlier turns x turn_span + spent in this one */
  GsWide total;    /* the price of all steps */
  gboolean is_odd; /* the next diagonal is a second one */
} GsArrival;

typedef struct
{
  gboolean is_per_turn;
  gboolean adds_terrain;
  gboolean has_minimum_move;
  gboolean has_diagonals;
  gboolean alternates;
  gboolean is_rounded;

  /* Whether it can pay to reach a cell a turn late, for the sake of an odd diagonal count. */
  gboolean rewards_lateness;

  gint64 length_scale;
  gint64 lengths[GS_N_STRIDES]; /* multiples of 1 / length_scale */

  gint64 cost_scale;
  gint64 *terrain_costs; /* by id, with the ground's at 0; 0 for one that blocks or is unused */
  gint64 *edge_costs;    /* by id, or GS_EDGE_BLOCKS */
  gint64 least_cost;     /* of the terrains in use */

  GsAmount tick;    /* in points */
  GsAmount turn;    /* a turn's points, in ticks */
  GsWide allowance; /* the same, rounded down */
  GsWide turn_span; /* one more, which a minimum move counts as having spent */
} GsTariff;

/* NULL when the costs are past their limit. */
GsTariff *gs_tariff_new (const GsMap *map, GError **error);
void gs_tariff_free (GsTariff *self);

/* The turn, from 1, that @time falls in; and the last time that falls in turn number @turns. */
GsWide gs_tariff_count_turns (const GsTariff *self, GsWide time);
GsWide gs_tariff_get_turn_end (const GsTariff *self, GsWide turns);

GsAmount gs_tariff_to_points (const GsTariff *self, GsWide ticks);
GsAmount gs_tariff_to_cells (const GsTariff *self, GsWide length);

/* Whether @step fits into some turn, given the best of luck with the diagonal count. */
gboolean gs_tariff_may_afford (const GsTariff *self, const GsStep *step);

/* Whether unpainted cells can be walked over. */
gboolean gs_tariff_allows_ground (const GsTariff *self);

static inline GsStride
gs_step_get_stride (const GsStep *step, gboolean is_odd)
{
  if (!step->is_diagonal)
    return GS_STRIDE_STRAIGHT;
  return is_odd ? GS_STRIDE_SECOND_DIAGONAL : GS_STRIDE_DIAGONAL;
}

/* In ticks. Above 0 under either terrain rule, since no stride is shorter than 1. */
static inline gint64
gs_tariff_price (const GsTariff *self, GsStride stride, gint64 cost, gint64 extra)
{
  const gint64 length = self->lengths[stride];

  if (self->adds_terrain)
    return length * self->cost_scale + (cost - self->cost_scale + extra) * self->length_scale;
  return length * cost + extra * self->length_scale;
}

static inline gint64
gs_tariff_price_ground (const GsTariff *self, GsStride stride)
{
  return gs_tariff_price (self, stride, self->terrain_costs[0], 0);
}

/* How much of its last turn @time has used up. All of it at the start, which is in no turn. */
static inline GsWide
gs_tariff_get_spent (const GsTariff *self, GsWide time)
{
  if (!self->is_per_turn)
    return 0;
  if (time == 0)
    return self->turn_span;
  if (((time | self->turn_span) >> 32) == 0)
    return (guint32) (time - 1) % (guint32) self->turn_span + 1;
  return (time - 1) % self->turn_span + 1;
}

/* Takes @step without a pause. FALSE if the turn, of which @spent is gone, has too little left. */
static inline gboolean
gs_tariff_walk_on (const GsTariff *self, const GsArrival *from, GsWide spent, const GsStep *step,
                   GsArrival *to)
{
  const gint64 price =
      gs_tariff_price (self, gs_step_get_stride (step, from->is_odd), step->cost, step->extra);

  *to = (GsArrival){ from->time + price, from->total + price,
                     from->is_odd != (self->alternates && step->is_diagonal) };
  return !self->is_per_turn || spent + price <= self->allowance;
}

/* Ends the turn and takes @step as the first of the next. FALSE if it is too dear for any turn. */
static inline gboolean
gs_tariff_start_turn (const GsTariff *self, const GsArrival *from, GsWide spent, const GsStep *step,
                      GsArrival *to)
{
  const GsArrival rested = { from->time - spent + self->turn_span, from->total, FALSE };

  if (gs_tariff_walk_on (self, &rested, 0, step, to))
    return TRUE;
  to->time = rested.time + self->turn_span;
  to->is_odd = FALSE;
  return self->has_minimum_move;
}

/* Earlier first, then cheaper. The diagonal count plays no part. */
static inline int
gs_arrival_compare (const GsArrival *a, const GsArrival *b)
{
  if (a->time != b->time)
    return a->time < b->time ? -1 : 1;
  return (a->total > b->total) - (a->total < b->total);
}

static inline gboolean
gs_arrival_equal (const GsArrival *a, const GsArrival *b)
{
  return gs_arrival_compare (a, b) == 0 && a->is_odd == b->is_odd;
}

/* The ways of getting to one cell of which none beats another, best first. Only alternating
 * diagonals make for more than one. */
#define GS_MAX_ARRIVALS 12

typedef struct
{
  int count;
  GsArrival items[GS_MAX_ARRIVALS];
} GsArrivals;

/* Keeps the order. Past the room that there is, the latest goes. */
void gs_arrivals_insert (GsArrivals *self, const GsArrival *arrival);

/* The position of @arrival, or -1. */
int gs_arrivals_find (const GsArrivals *self, const GsArrival *arrival);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsTariff, gs_tariff_free)
