#include "config.h"

#include "core/search/leg.h"

#include "core/search/barrier.h"
#include "core/search/leaps.h"
#include "core/search/shortcut.h"
#include "core/search/trace.h"
#include "core/search/turns.h"

#include <glib/gi18n.h>

/* After this many cells, and again each time that it has grown fourfold, a search looks for a
 * barrier and for a corridor. */
#define FIRST_REVIEW 4096

/* In moves: a shorter leg is not worth counting turns for first, nor a corridor at once. */
#define LONG_LEG 64

/* In cells: a corridor this wide is always better than a search all round. */
#define NARROW 256

/* In moves: a longer leg over open ground is past the limit, unless it keeps to a corridor. */
#define LONGEST_OPEN_LEG 2048

/* How long after its first arrival at a waypoint a route may still come by, with an odd diagonal
 * count or with more of its turn left: so many turns, but no more than so many plain steps. */
#define LATE_TURNS 3
#define LATE_STEPS 100

/* Whether the end of @leg cannot be halted on, or a halt there cannot make up for being on the
 * wrong side of a deck. An arrival however late may then be the only one that gets any further. */
static gboolean
lateness_may_pay (const GsLeg *leg)
{
  const GsPrices *prices = leg->prices;
  const GsBody *body = prices->body;
  const guint16 terrain = gs_map_get_terrain_id (leg->map, leg->to);
  const GsStanding standing =
      body != NULL ? gs_layer_get (body->standings, leg->to) | gs_body_meet_terrain (body, leg->to)
                   : prices->terrain_standings[terrain];

  return (prices->is_per_turn && standing & GS_STANDING_NO_HALT) || prices->clearances[terrain] > 0;
}

/* Whether the search must go everywhere for such arrivals, or for a diagonal count where halts are
 * scarce. On an endless map, that is only for terrain, and only where a corridor can hem it in. */
static gboolean
has_endless_horizon (const GsLeg *leg)
{
  const GsPrices *prices = leg->prices;
  const gboolean is_bounded = gs_map_is_bounded (leg->map);
  const gboolean halts_are_scarce =
      prices->restricts_halts
      && (prices->body == NULL || prices->body->terrain_standings != NULL || is_bounded);

  if (leg->is_last || prices->leaps || (!is_bounded && prices->n_facings > 1))
    return FALSE;
  return prices->terrain_standings[gs_map_get_terrain_id (leg->map, leg->to)] != 0
         || (is_bounded && lateness_may_pay (leg))
         || (halts_are_scarce && prices->rewards_lateness);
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
   * the step that did not fit, unless halts are scarce or forced. */
  const GsWide next_turn_end = turn_start + 2 * prices->turn_span;

  if (prices->restricts_halts || prices->has_stops)
    return next_turn_end;
  if (last_start % prices->turn_span + cost <= prices->allowance)
    return MIN (last_start + cost, next_turn_end);
  return MIN (last_start + 2 * cost, next_turn_end);
}

/* The time by which @arrivals have every facing and diagonal count that is among @parts, or
 * GS_NEVER while one is missing. */
static GsWide
find_last_state (const GsPrices *prices, const GsArrivals *arrivals, GsState parts)
{
  const int n_states = prices->n_facings * (parts & GS_STATE_ODD ? 2 : 1);
  guint64 seen = 0;

  for (guint i = 0; i < arrivals->count; i++)
    {
      seen |= (guint64) 1 << (arrivals->items[i].state & parts);
      if (__builtin_popcountll (seen) == n_states)
        return arrivals->items[i].time;
    }
  return GS_NEVER;
}

/* The same for a leg that ends at a waypoint, since the next may want any state. */
static GsWide
wait_for_states (const GsLeg *leg, const GsArrivals *arrivals)
{
  const GsPrices *prices = leg->prices;
  const GsState parts = prices->state_parts & (GS_STATE_ODD | GS_STATE_FACING);
  const GsWide lasting = find_last_state (prices, arrivals, parts & ~prices->fleeting_parts);
  GsWide horizon = lasting;

  if (lasting == GS_NEVER)
    return GS_NEVER;
  if (prices->fleeting_parts != 0 || lateness_may_pay (leg))
    horizon += get_lateness (prices);
  if (!prices->is_per_turn)
    return horizon;

  /* One that lasts is waited for, and for a turn beyond. One that a halt clears is of use only for
   * a while. */
  const GsWide turn_end = gs_prices_get_turn_start (prices, lasting) + prices->turn_span;

  if (prices->state_parts != prices->fleeting_parts)
    return MAX (horizon, turn_end + prices->turn_span);
  return MAX (horizon, MIN (find_last_state (prices, arrivals, parts), turn_end));
}

/* The time up to which arrivals at the end of @leg are wanted, given the @arrivals known so far. */
static GsWide
find_horizon (const GsLeg *leg, const GsArrivals *arrivals)
{
  const GsPrices *prices = leg->prices;

  if (arrivals->count == 0 || has_endless_horizon (leg))
    return GS_NEVER;

  const GsArrival *best = gs_prices_choose_arrival (prices, arrivals);
  GsWide horizon = best->time;

  if (prices->leaps)
    return horizon;
  if (prices->is_per_turn && !gs_prices_is_uniform (prices))
    horizon = MAX (horizon, find_latest_cheaper (leg, best));
  return leg->is_last ? horizon : MAX (horizon, wait_for_states (leg, arrivals));
}

/* How far ahead of a field's frontier the arrivals at the end are final. One very dear cell would
 * otherwise make the search sweep all that is cheaper. */
static GsWide
get_lead (const GsLeg *leg)
{
  const GsPrices *prices = leg->prices;

  /* At a waypoint, the last move may be to turn on the spot. */
  if (prices->leaps || (prices->n_facings > 1 && !leg->is_last))
    return 0;

  const gint64 cost = prices->terrain_costs[gs_map_get_terrain_id (leg->map, leg->to)];
  const gboolean may_pay_less = prices->has_ways || prices->body != NULL || cost == 0;
  const GsWide lead =
      gs_prices_of_step (prices, GS_STEP_STRAIGHT, may_pay_less ? prices->least_cost : cost, 0);

  return prices->is_per_turn ? MIN (lead, prices->turn_span) : lead;
}

static GPtrArray *
refuse (GError **error)
{
  gs_fail (error, GS_ERROR_LIMIT, _ ("The search would go past the limit of 16,777,216 cells"));
  return NULL;
}

static GPtrArray *
trace_all (const GsLeg *leg, const GsCostField *field, const GsArrivals *arrivals, GsWide horizon,
           GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) paths = gs_paths_new ();

  for (guint i = 0; i < arrivals->count && arrivals->items[i].time <= horizon; i++)
    {
      const GsArrival *arrival = &arrivals->items[i];

      if (leg->is_last && arrival->total != gs_prices_choose_arrival (leg->prices, arrivals)->total)
        continue;

      GsPath *path = leg->prices->leaps ? gs_leaps_trace (leg, field, arrival, cancellable)
                                        : gs_trace (leg, field, arrival, cancellable);

      if (path == NULL && g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      g_assert (path != NULL);
      g_ptr_array_add (paths, path);
    }
  return g_steal_pointer (&paths);
}

/* Weighs the costs of the quickest ways alone, which the field of @turns has found. */
static GPtrArray *
trace_cheapest (const GsLeg *leg, const GsCostField *turns, GsWide latest,
                GCancellable *cancellable, GError **error)
{
  const GsSlot end = gs_board_find (turns->board, leg->to);
  g_autoptr (GByteArray) halts = gs_turns_find_halts (turns, end, latest, cancellable);
  g_autoptr (GsCostField) field = gs_dijkstra_new (turns->board, leg->from, leg->starts, halts);
  g_auto (GsArrivals) arrivals = { 0 };

  while (!g_cancellable_set_error_if_cancelled (cancellable, error))
    {
      field->get_arrivals (field, end, &arrivals);

      const GsWide horizon = MIN (find_horizon (leg, &arrivals), latest);

      if (field->frontier > horizon)
        return trace_all (leg, field, &arrivals, horizon, cancellable, error);
      gs_cost_field_advance (field, horizon);
    }
  return NULL;
}

static gint64
count_moves (const GsLeg *leg)
{
  return gs_tiling_moves_between (gs_map_get_tiling (leg->map), leg->from, leg->to);
}

/* A piece's ends are told apart by their costs too. */
static gboolean
counts_turns_first (const GsLeg *leg)
{
  return leg->prices->body == NULL && count_moves (leg) >= LONG_LEG && !has_endless_horizon (leg)
         && gs_shortcut_applies (GS_SHORTCUT_TURNS, leg->prices);
}

/* Whether @search would do better to start again within a corridor. It may have far to go, or have
 * spilt past the paint while it waits to afford some very dear terrain. */
static gboolean
finds_corridor (const GsLeg *leg, const GsSearch *search, GsCorridor *corridor)
{
  const GsMap *map = leg->map;
  const gint64 moves = count_moves (leg);
  gint64 limit = search->field->n_visited / 4 + (moves >= LONG_LEG ? NARROW * moves : 0);

  if (leg->prices->leaps && !gs_map_is_bounded (map) && !search->board->has_corridor)
    {
      gs_corridor_enclose (corridor, map, leg->from, leg->to, 2 * leg->prices->leap_length);
      return TRUE;
    }
  if (!gs_map_is_bounded (map))
    limit = moves > LONGEST_OPEN_LEG ? G_MAXINT64 : limit;
  else if (gs_layer_count (map->cells) > gs_box_count (map->bounds) / 64)
    return FALSE; /* patches of paint this dense run together */
  else
    limit = MIN (limit, gs_box_count (map->bounds) / 2);
  return !search->board->has_corridor && gs_shortcut_applies (GS_SHORTCUT_CORRIDOR, leg->prices)
         && gs_corridor_find (corridor, leg->prices, leg->from, leg->to, limit);
}

static GPtrArray *run (const GsLeg *leg, GsSearch *search, GCancellable *cancellable,
                       GError **error);

static GPtrArray *
run_within (const GsLeg *leg, const GsCorridor *corridor, GCancellable *cancellable, GError **error)
{
  if (!corridor->has_paint && gs_corridor_count (corridor) > GS_MAX_CELLS)
    return refuse (error);

  /* On open ground nearly every cell is on a quickest way, so counting turns narrows nothing. */
  g_autoptr (GsSearch) search = gs_search_new (leg->prices, leg->from, leg->starts, corridor,
                                               corridor->has_paint && counts_turns_first (leg));

  return run (leg, search, cancellable, error);
}

/* Carries @search on until the wanted arrivals at the end of the leg are final. */
static GPtrArray *
run (const GsLeg *leg, GsSearch *search, GCancellable *cancellable, GError **error)
{
  GsCostField *field = search->field;
  const GsSlot end = gs_board_load (search->board, leg->to);
  const GsWide lead = get_lead (leg);
  gint64 next_review = field->n_visited + field->n_visited / 16 + FIRST_REVIEW;
  GsPassage passage = GS_PASSAGE_UNKNOWN;
  g_auto (GsArrivals) arrivals = { 0 };
  GsCorridor corridor;

  while (!g_cancellable_set_error_if_cancelled (cancellable, error))
    {
      field->get_arrivals (field, end, &arrivals);

      const GsWide horizon = find_horizon (leg, &arrivals);

      if (field->frontier == GS_NEVER || (horizon != GS_NEVER && field->frontier > horizon - lead))
        return search->counts_turns && arrivals.count > 0
                   ? trace_cheapest (leg, field, horizon, cancellable, error)
                   : trace_all (leg, field, &arrivals, horizon, cancellable, error);

      if (field->n_visited >= next_review)
        {
          next_review = 4 * field->n_visited;
          if (arrivals.count == 0 && passage == GS_PASSAGE_UNKNOWN)
            passage = gs_barrier_probe (leg->prices, leg->from, leg->to, TRUE,
                                        field->n_visited / 16, cancellable);
          if (passage == GS_PASSAGE_CLOSED)
            return gs_paths_new ();
          if (finds_corridor (leg, search, &corridor))
            return run_within (leg, &corridor, cancellable, error);
        }
      if (gs_board_is_past_limit (search->board, field->n_nodes) && !gs_map_is_bounded (leg->map))
        return refuse (error);
      gs_cost_field_advance (field, horizon - lead);
    }
  return NULL;
}

/* With a facing or leaps, a search spreads all round, unless there is paint enough to hem it in. */
static gboolean
is_plainly_too_far (const GsLeg *leg)
{
  const GsPrices *prices = leg->prices;
  const GsMap *map = leg->map;
  const GsWide moves = count_moves (leg);

  if (moves > GS_MAX_CELLS)
    return TRUE;
  return (prices->n_facings > 1 || prices->leaps) && !gs_map_is_bounded (map)
         && prices->ground_cost != 0 && prices->terrain_standings[map->ground] == 0
         && gs_layer_count (map->cells) + gs_map_count_edges (map, 0) < moves
         && gs_map_count_directions (map) * moves * moves / 2 * prices->n_facings > GS_MAX_CELLS;
}

/* Replaces *@kept unless it fits @leg. */
static GsSearch *
keep_search (const GsLeg *leg, GsSearch **kept)
{
  const gboolean counts_turns = counts_turns_first (leg);

  if (*kept != NULL && (*kept)->counts_turns == counts_turns
      && gs_search_began_with (*kept, leg->from, leg->starts))
    return *kept;
  g_clear_pointer (kept, gs_search_free);
  *kept = gs_search_new (leg->prices, leg->from, leg->starts, NULL, counts_turns);
  return *kept;
}

static gboolean
has_closed_end (const GsLeg *leg)
{
  const GsPrices *prices = leg->prices;
  const guint16 terrain = gs_map_get_terrain_id (leg->map, leg->to);

  if (prices->leaps)
    return prices->terrain_standings[terrain] == GS_STANDING_PASSING;
  return prices->terrain_costs[terrain] == 0 && !prices->has_ways && !prices->is_landing[terrain];
}

GPtrArray *
gs_leg_search (const GsLeg *leg, GsSearch **kept, GCancellable *cancellable, GError **error)
{
  if (has_closed_end (leg))
    return gs_paths_new ();
  if (is_plainly_too_far (leg))
    return refuse (error);
  return run (leg, keep_search (leg, kept), cancellable, error);
}

/* Carries @search on until the best of @ends is known. Drops those that it finds walled off. */
static gboolean
settle_ends (const GsLeg *leg, GsSearch *search, GArray *ends, GCancellable *cancellable,
             GError **error)
{
  const gint64 limit =
      gs_map_is_bounded (leg->map) ? G_MAXINT64 : GS_MAX_CELLS / leg->prices->n_facings;

  for (gint64 review = FIRST_REVIEW;
       !gs_search_settle (search, ends, MIN (review, limit), cancellable); review *= 4)
    {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      if (review >= limit)
        return refuse (error) != NULL;

      /* One end that may be open is reason enough to go on. */
      while (ends->len > 0
             && gs_barrier_probe (leg->prices, leg->from, g_array_index (ends, GsCell, 0), TRUE,
                                  review / 16, cancellable)
                    == GS_PASSAGE_CLOSED)
        g_array_remove_index (ends, 0);
    }
  return TRUE;
}

GPtrArray *
gs_leg_search_any (const GsLeg *leg, const GArray *ends, GsSearch **kept, GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (GArray) open = g_array_copy ((GArray *) ends);
  g_autoptr (GPtrArray) paths = gs_paths_new ();
  GsLeg each = *leg;
  GsArrival best;
  GsArrival own;

  if (is_plainly_too_far (leg))
    return refuse (error);
  if (!settle_ends (leg, keep_search (leg, kept), open, cancellable, error))
    return NULL;
  if (!gs_search_find_best (*kept, (const GsCell *) open->data, open->len, &best))
    return g_steal_pointer (&paths);

  for (guint i = 0; i < open->len; i++)
    {
      each.to = g_array_index (open, GsCell, i);
      if (!gs_search_find_best (*kept, &each.to, 1, &own)
          || gs_prices_compare_ends (leg->prices, &own, &best) > 0)
        continue;

      GPtrArray *found = run (&each, *kept, cancellable, error);

      if (found == NULL)
        return NULL;
      g_ptr_array_extend_and_steal (paths, found);
    }
  return g_steal_pointer (&paths);
}
