#include "core/search/horizon.h"

/* How long after its first arrival at a waypoint a route may still come by, with an odd diagonal
 * count or with more of its turn left: so many turns, but no more than so many plain steps. */
#define LATE_TURNS 3
#define LATE_STEPS 100

static gboolean
piece_cannot_halt_at_end (const GsLeg *leg)
{
  const GsBody *body = leg->prices->body;

  return leg->prices->is_per_turn && body != NULL
         && (gs_layer_get (body->standings, leg->to) == GS_STANDING_ALLY
             || gs_body_meets_no_halt (body, leg->to));
}

/* Where a waypoint cannot be halted on, or a halt cannot make up for the diagonal count, an arrival
 * however late may be the only one that gets any further. */
gboolean
gs_horizon_is_endless (const GsLeg *leg)
{
  const GsPrices *prices = leg->prices;

  /* Allies alone are too few to be worth the whole of an endless map. */
  const gboolean halts_are_scarce =
      prices->restricts_halts
      && (prices->body == NULL || prices->body->heeds_no_halt || gs_map_is_bounded (leg->map));

  return !leg->is_last
         && (prices->forbids_halt[gs_map_get_terrain_id (leg->map, leg->to)]
             || (piece_cannot_halt_at_end (leg) && gs_map_is_bounded (leg->map))
             || (halts_are_scarce && prices->rewards_lateness));
}

static GsWide
get_lateness (const GsPrices *prices)
{
  const GsWide plain_step = MAX (prices->cost_scale, prices->ground_cost);

  return MIN (LATE_TURNS * prices->turn_span, LATE_STEPS * plain_step);
}

/* Per turn: the latest that an arrival can be which costs no more than @best, and is of use. */
static GsWide
find_latest_cheaper (const GsLeg *leg, const GsArrival *best)
{
  const GsPrices *prices = leg->prices;
  const GsWide turn_start = gs_prices_get_turn_start (prices, best->time);
  const GsWide last_start = leg->starts->items[leg->starts->count - 1].time;
  GsWide cost = 0;

  for (guint i = 0; i < leg->starts->count; i++)
    cost = MAX (cost, best->total - leg->starts->items[i].total);
  if (leg->is_last)
    return MIN (MAX (turn_start, last_start) + cost, turn_start + prices->turn_span);

  /* A turn later, it may still catch up with @best. What is lost at the end of a turn is less than
   * the step that did not fit, unless halts are scarce. */
  const GsWide next_turn_end = turn_start + 2 * prices->turn_span;

  if (prices->restricts_halts)
    return next_turn_end;
  if (last_start % prices->turn_span + cost <= prices->allowance)
    return MIN (last_start + cost, next_turn_end);
  return MIN (last_start + 2 * cost, next_turn_end);
}

/* The time by which every state is among @arrivals, or GS_NEVER while one is missing. */
static GsWide
find_last_state (const GsPrices *prices, const GsArrivals *arrivals)
{
  guint seen = 0;

  for (guint i = 0; i < arrivals->count; i++)
    {
      seen |= 1U << arrivals->items[i].state;
      if ((guint) __builtin_popcount (seen) == prices->n_states)
        return arrivals->items[i].time;
    }
  return GS_NEVER;
}

GsWide
gs_horizon_find (const GsLeg *leg, const GsArrivals *arrivals)
{
  const GsPrices *prices = leg->prices;

  if (arrivals->count == 0 || gs_horizon_is_endless (leg))
    return GS_NEVER;

  const GsArrival *first = &arrivals->items[0];
  const GsArrival *best = gs_prices_choose_arrival (prices, arrivals);
  GsWide horizon = best->time;

  if (prices->is_per_turn && !gs_prices_is_uniform (prices))
    horizon = MAX (horizon, find_latest_cheaper (leg, best));
  if (!leg->is_last && piece_cannot_halt_at_end (leg))
    horizon = MAX (horizon, first->time + get_lateness (prices));
  if (leg->is_last || prices->n_states == 1)
    return horizon;

  /* The next leg may want any state. One that lasts is waited for, and for a turn beyond. */
  const GsWide last_state = find_last_state (prices, arrivals);

  if (!prices->is_per_turn || (prices->lasting_parts != 0 && last_state == GS_NEVER))
    return last_state;
  if (prices->lasting_parts != 0)
    return MAX (horizon, gs_prices_get_turn_start (prices, last_state) + 2 * prices->turn_span);

  /* One that a halt clears is of use only for a while. */
  const GsWide turn_end = gs_prices_get_turn_start (prices, first->time) + prices->turn_span;

  horizon = MAX (horizon, MIN (last_state, turn_end));
  return MAX (horizon, first->time + get_lateness (prices));
}

GsWide
gs_horizon_get_lead (const GsLeg *leg)
{
  const GsPrices *prices = leg->prices;
  const gint64 cost = prices->terrain_costs[gs_map_get_terrain_id (leg->map, leg->to)];
  const gboolean may_pay_less = prices->has_ways || prices->body != NULL;
  const GsWide lead =
      gs_prices_of_step (prices, GS_STEP_STRAIGHT, may_pay_less ? prices->least_cost : cost, 0);

  return prices->is_per_turn ? MIN (lead, prices->turn_span) : lead;
}
