/* What a step costs and when it arrives: the movement rules of one map, in whole numbers.
 *
 * Prices are counted in ticks, a fraction of a point so fine that every price is whole. steps.h
 * puts them together into the moves that a search makes.
 */
#pragma once

#include "core/base/error.h"
#include "core/map/mover.h"
#include "core/search/arrivals.h"
#include "core/search/body.h"
#include "core/search/route.h"

#include <stdbool.h>

#define GS_EDGE_BLOCKS (-1)
#define GS_MAX_DIRECTIONS 8

/* In cells. */
#define GS_MAX_LEAP 500

typedef enum
{
  GS_STEP_STRAIGHT,
  GS_STEP_DIAGONAL,
  GS_STEP_SECOND_DIAGONAL, /* every other one, where diagonals alternate */
  GS_N_STEP_KINDS,
} GsStepKind;

/* What a terrain or an edge feature does to a step, beside unpainted ground. */
typedef enum
{
  GS_EFFECT_NONE,
  GS_EFFECT_HINDERS,
  GS_EFFECT_HELPS, /* some step may be cheaper for it */
} GsEffect;

/* A possible step, and what it pays for. The way back may differ. */
typedef struct
{
  gint64 cost;  /* of the terrain or the way, as a multiple of 1 / GsPrices.cost_scale */
  gint64 extra; /* of the edges, the rise and zones of control, likewise */
  gboolean is_diagonal;

  guint16 terrain;
  guint16 way;      /* the feature whose cost is paid in place of the terrain's, or 0 */
  guint16 edges[2]; /* the features crossed, or 0 */
  int rise;
  GsHalt halt;    /* what ends the turn with it. Only the trace tells which foe */
  GsState flags;  /* whether it ends under a deck, or is a landing */
  bool is_uneven; /* some cell of the piece changes its floor */
  bool enters_control;
  bool leaves_control;
  bool is_squeezed;
  bool is_amid_foe;
} GsStep;

/* The directions that a mover can come to from one that it faces. */
typedef struct
{
  GsFacing facing;
  guint8 beside[2]; /* clockwise, and the other way */
  guint8 behind;
} GsHeading;

typedef struct
{
  GsMap *map; /* derived for the mover's pace */
  gboolean is_per_turn;
  gboolean adds_terrain;
  gboolean has_minimum_move;
  gboolean halts_at_waypoints;
  gboolean has_diagonals;
  gboolean cuts_corners; /* a diagonal needs only one free way round */
  gboolean alternates;
  gboolean is_rounded;

  GsState state_parts;    /* those that the rules ever set */
  GsState fleeting_parts; /* those that a halt clears */
  GsArrivals starts;      /* of a route: one for each facing that it may set out with */

  int n_facings;  /* 1 where it has no facing, and the next three do not matter */
  gint64 turning; /* the price of turning by one side, in ticks */
  gboolean steps_backward;
  GsHeading headings[GS_MAX_DIRECTIONS]; /* by direction */

  gboolean flies;     /* and does not leap */
  gboolean leaps;     /* see leaps.h. Its steps then only tell what walls it in */
  gint64 leap_length; /* the most moves of one */

  /* Whether it can pay to reach a cell a turn late, for the sake of an odd diagonal count. */
  gboolean rewards_lateness;
  gboolean restricts_halts; /* per turn, some terrain in use, or a piece, cannot be halted on */
  gboolean has_stops;       /* per turn, some step ends the turn */
  GsBody *body;             /* NULL where pieces play no part */

  gint64 length_scale;
  gint64 lengths[GS_N_STEP_KINDS]; /* multiples of 1 / length_scale */

  /* Costs are multiples of 1 / cost_scale. The arrays go by id. */
  gint64 cost_scale;
  gint64 ground_cost;
  gint64 *terrain_costs;     /* 0 for one that blocks or is unused, and at 0 */
  gint64 *edge_costs;        /* the extra, or GS_EDGE_BLOCKS */
  gint64 *way_costs;         /* 0 for a feature that is no way */
  guint8 *terrain_standings; /* GsStanding */
  bool *has_corner;          /* of terrains: a diagonal cannot brush past it */
  bool *is_landing;          /* of terrains: barred, but a route may end on it */
  guint8 *terrain_effects;   /* GsEffect */
  guint8 *edge_effects;
  gboolean has_ways;
  gint64 landing_cost;
  gint64 least_cost; /* of the terrains and ways in use */
  gint64 greatest_cost;
  gint64 greatest_extra; /* of any step, for all its extras together, and for pieces' sake */
  GsAmount squeeze_cost; /* its denominator divides every price */

  gboolean heeds_control; /* the next four matter only then */
  gboolean control_stops;
  gboolean control_locks;
  gint64 control_enter;
  gint64 control_leave;

  gboolean heeds_levels; /* the rest matters only then */
  gboolean has_depths;
  gboolean has_decks;
  gint16 *depths; /* of terrains, like the next */
  gint16 *clearances;
  gint64 climb_cost;
  gint64 descent_cost;
  int level_span; /* no two cells differ by more */
  int max_climb;

  GsAmount points;  /* per turn */
  GsAmount tick;    /* in points */
  GsAmount turn;    /* a turn's points, in ticks */
  GsWide allowance; /* the same, rounded down */
  GsWide turn_span; /* one more, which a minimum move counts as having spent */
} GsPrices;

/* For @mover on @world, as the piece at @start if there is one. @start may be NULL. NULL when the
 * costs are past their limit. */
GsPrices *gs_prices_new (const GsMap *world, const GsMover *mover, const GsCell *start,
                         GError **error);
void gs_prices_free (GsPrices *self);

/* The turn, from 1, that @time falls in; and the last time that falls in turn number @turns. */
GsWide gs_prices_count_turns (const GsPrices *self, GsWide time);
GsWide gs_prices_get_turn_end (const GsPrices *self, GsWide turns);

GsAmount gs_prices_to_points (const GsPrices *self, GsWide ticks);
GsAmount gs_prices_to_cells (const GsPrices *self, GsWide length);

/* Whether @step fits into some turn, given the best of luck with the diagonal count. */
gboolean gs_prices_may_afford (const GsPrices *self, const GsStep *step);

/* Whether a diagonal, if there is one, is always as long as any other step. */
gboolean gs_prices_has_equal_steps (const GsPrices *self);

/* Whether every step has one price and may end a turn, so that the quickest way is the cheapest. */
gboolean gs_prices_is_uniform (const GsPrices *self);

/* The one of @arrivals that a route would end with: of the fewest turns, and then the cheapest. */
const GsArrival *gs_prices_choose_arrival (const GsPrices *self, const GsArrivals *arrivals);

/* By their turns, and then by their cost. */
int gs_prices_compare_ends (const GsPrices *self, const GsArrival *a, const GsArrival *b);

static inline gboolean
gs_prices_has_large_body (const GsPrices *self)
{
  return self->body != NULL && self->body->footprint.count > 1;
}

/* A node is a slot and a facing: the slot is shifted by so many bits. */
static inline int
gs_prices_get_facing_bits (const GsPrices *self)
{
  return self->n_facings > 1 ? GS_FACING_BITS : 0;
}

/* In ticks. Above 0 under either terrain rule, since no step is shorter than 1. */
static inline gint64
gs_prices_of_step (const GsPrices *self, GsStepKind kind, gint64 cost, gint64 extra)
{
  const gint64 length = self->lengths[kind];

  if (self->adds_terrain)
    return length * self->cost_scale + (cost - self->cost_scale + extra) * self->length_scale;
  return length * cost + extra * self->length_scale;
}

/* Of a step that is squeezed, and would otherwise cost @price. */
static inline gint64
gs_prices_of_squeeze (const GsPrices *self, gint64 price)
{
  return price / (gint64) self->squeeze_cost.denominator * (gint64) self->squeeze_cost.numerator;
}

/* The least that a step through a foe costs: twice a plain one. */
static inline gint64
gs_prices_amid_foe (const GsPrices *self, GsStepKind kind)
{
  return 2 * self->lengths[kind] * self->cost_scale;
}

/* All that @step costs. */
static inline gint64
gs_prices_of_whole_step (const GsPrices *self, GsStepKind kind, const GsStep *step)
{
  gint64 price = gs_prices_of_step (self, kind, step->cost, step->extra);

  if (G_UNLIKELY (step->is_squeezed))
    price = gs_prices_of_squeeze (self, price);
  return G_UNLIKELY (step->is_amid_foe) ? MAX (price, gs_prices_amid_foe (self, kind)) : price;
}

static inline gint64
gs_prices_of_ground (const GsPrices *self, GsStepKind kind)
{
  return gs_prices_of_step (self, kind, self->ground_cost, 0);
}

/* How much of its last turn @time has used up. All of it at the start, which is in no turn. */
static inline GsWide
gs_prices_get_spent (const GsPrices *self, GsWide time)
{
  if (!self->is_per_turn)
    return 0;
  if (time == 0)
    return self->turn_span;
  if (((time | self->turn_span) >> 32) == 0)
    return (guint32) (time - 1) % (guint32) self->turn_span + 1;
  return (time - 1) % self->turn_span + 1;
}

/* Per turn: the end of the turn before the one that @time falls in. */
static inline GsWide
gs_prices_get_turn_start (const GsPrices *self, GsWide time)
{
  return time - gs_prices_get_spent (self, time);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsPrices, gs_prices_free)

/* @amount in whole parts of 1 / @scale, which must be a multiple of its denominator. */
static inline gint64
gs_amount_scale_up (GsAmount amount, gint64 scale)
{
  return (gint64) (amount.numerator * (scale / amount.denominator));
}
