#include "config.h"

#include "core/search/leg.h"

#include "core/search/barrier.h"
#include "core/search/open-ground.h"
#include "core/search/survey.h"

#include <glib/gi18n.h>

/* In moves. A shorter leg is searched all round, which the next target can use again. */
#define LEAST_GUIDED_LEG 600
#define LEAST_FENCED_LEG 64

/* A search looks for a barrier after this many cells, and again each time it has grown fourfold. */
#define FIRST_PROBE 4096

/* After this many cells of an endless map, a search checks whether it has spilt far past the paint,
 * as it does while it waits to afford some very dear terrain. */
#define FIRST_SPILL_CHECK 65536

/* How long after its first arrival at a waypoint a route may still come by with an odd diagonal
 * count: so many turns, but no more than so many plain steps. */
#define LATE_TURNS 3
#define LATE_STEPS 100

gboolean
gs_leg_find_fence (const GsMap *map, const GsTariff *tariff, GsCell from, GsCell to, GsFence *fence)
{
  if (!tariff->is_per_turn || !tariff->has_diagonals || !gs_tariff_allows_ground (tariff))
    return FALSE;

  /* On open ground the turns of a route can be taken in any order, and some order stays within
   * two turns' walk of the line. */
  const GsWide steps_per_turn =
      tariff->allowance / gs_tariff_price_ground (tariff, GS_STRIDE_STRAIGHT);

  *fence = (GsFence){ from, to, (gint64) MIN (2 * steps_per_turn + 4, GS_MAX_STEPS) };
  return !gs_survey_meets_paint (map, tariff, from, to, fence->width + 2)
         && gs_open_ground_is_cheapest (map, tariff, from, to);
}

/* The time up to which arrivals at the end of the leg are wanted, given those known so far. */
static GsWide
find_horizon (const GsLeg *leg, const GsArrivals *arrivals)
{
  const GsTariff *tariff = leg->tariff;
  GsWide other_count = GS_NEVER;

  if (arrivals->count == 0)
    return GS_NEVER;

  const GsArrival *best = &arrivals->items[0];

  if (leg->is_last || !tariff->alternates)
    return best->time;

  for (int i = arrivals->count - 1; i > 0; i--)
    if (arrivals->items[i].is_odd != best->is_odd)
      other_count = arrivals->items[i].time;
  if (!tariff->is_per_turn)
    return other_count;

  const GsWide turn_end = best->time - gs_tariff_get_spent (tariff, best->time) + tariff->turn_span;
  const GsWide plain_step = MAX (tariff->cost_scale, tariff->terrain_costs[0]);
  const GsWide lateness = MIN (LATE_TURNS * tariff->turn_span, LATE_STEPS * plain_step);

  return MAX (MIN (other_count, turn_end), best->time + lateness);
}

/* How far ahead of the frontier the arrivals at the end are final. One very dear cell would
 * otherwise make the search sweep all that is cheaper. */
static GsWide
find_lead (const GsLeg *leg, const GsGuide *guide)
{
  const GsTariff *tariff = leg->tariff;
  const gint64 cost = tariff->terrain_costs[gs_map_get_terrain_id (leg->map, leg->to)];
  GsWide lead = gs_tariff_price (tariff, GS_STRIDE_STRAIGHT, cost, 0);

  if (tariff->is_per_turn)
    lead = MIN (lead, tariff->turn_span);
  return guide != NULL ? MAX (lead - gs_guide_get_last_step (guide), 0) : lead;
}

static GPtrArray *
refuse (GError **error)
{
  gs_fail (error, GS_ERROR_LIMIT, _ ("The search would go past the limit of 16,777,216 cells"));
  return NULL;
}

static void
get_arrivals (gconstpointer source, GsSlot slot, GsArrivals *arrivals)
{
  const GsField *field = source;

  field->get_arrivals (field, slot, arrivals);
}

static GPtrArray *
trace_all (const GsLeg *leg, GsSearch *search, const GsArrivals *arrivals, GsWide horizon,
           const GsStopFlag *stop, GError **error)
{
  g_autoptr (GPtrArray) trails = gs_trails_new ();

  for (int i = 0; i < arrivals->count && arrivals->items[i].time <= horizon; i++)
    {
      const GsArrival *arrival = &arrivals->items[i];

      if (leg->is_last && gs_arrival_compare (arrival, &arrivals->items[0]) > 0)
        break;

      GsTrail *trail =
          gs_trail_trace (leg, search->board, arrival, get_arrivals, search->field, stop);

      if (trail == NULL && gs_stop_flag_is_raised (stop, error))
        return NULL;
      g_assert (trail != NULL);
      g_ptr_array_add (trails, trail);
    }
  return g_steal_pointer (&trails);
}

static gboolean
finds_barrier (const GsLeg *leg, gint64 n_visited, gint64 *next_probe, const GsStopFlag *stop)
{
  if (n_visited < *next_probe)
    return FALSE;

  const GsPassage passage =
      gs_barrier_probe (leg->map, leg->tariff, leg->from, leg->to, TRUE, n_visited / 16, stop);

  *next_probe = passage == GS_PASSAGE_OPEN ? G_MAXINT64 : 4 * n_visited;
  return passage == GS_PASSAGE_CLOSED;
}

/* TRUE, with @fence set, if the search would do better to start again within that. */
static gboolean
has_spilt (const GsLeg *leg, const GsSearch *search, gint64 *next_check, GsFence *fence)
{
  const gint64 n_visited = search->field->n_visited;

  if (n_visited < *next_check || !gs_box_is_empty (search->board->bounds))
    return FALSE;

  const GsBox island = gs_survey_find_island (
      leg->map, gs_box_include ((GsBox){ leg->from, leg->from }, leg->to), n_visited / 16);

  *next_check = 2 * n_visited;
  *fence = (GsFence){ island.first, island.last };
  return !gs_box_is_empty (island);
}

/* Carries @search on until the wanted arrivals at the end of the leg are final. */
static GPtrArray *
run (const GsLeg *leg, GsSearch *search, const GsGuide *guide, const GsStopFlag *stop,
     GError **error)
{
  const GsSlot end = gs_board_load (search->board, leg->to);
  const GsWide lead = find_lead (leg, guide);
  gint64 next_probe = search->field->n_visited + search->field->n_visited / 16 + FIRST_PROBE;
  gint64 next_spill_check = FIRST_SPILL_CHECK;
  GsArrivals arrivals;
  GsFence fence;

  while (!gs_stop_flag_is_raised (stop, error))
    {
      const GsField *field = search->field;

      field->get_arrivals (field, end, &arrivals);

      const GsWide horizon = find_horizon (leg, &arrivals);

      if (field->frontier == GS_NEVER || (horizon != GS_NEVER && field->frontier > horizon - lead))
        return trace_all (leg, search, &arrivals, horizon, stop, error);
      if (arrivals.count == 0 && finds_barrier (leg, field->n_visited, &next_probe, stop))
        return gs_trails_new ();
      if (has_spilt (leg, search, &next_spill_check, &fence))
        {
          g_autoptr (GsSearch) confined =
              gs_search_new (leg->map, leg->tariff, leg->from, &leg->seeds, &fence, NULL);

          return run (leg, confined, NULL, stop, error);
        }
      if (gs_board_is_past_limit (search->board, field->n_visited) && !gs_map_is_bounded (leg->map))
        return refuse (error);
      gs_search_advance (search, horizon - lead);
    }
  return NULL;
}

static gboolean
fits (const GsSearch *search, const GsLeg *leg)
{
  if (search == NULL || !gs_cell_equal (search->origin, leg->from)
      || search->seeds.count != leg->seeds.count)
    return FALSE;
  for (int i = 0; i < leg->seeds.count; i++)
    if (!gs_arrival_equal (&search->seeds.items[i], &leg->seeds.items[i]))
      return FALSE;
  return TRUE;
}

/* The fewest cells that a search must visit: in a strip, all of it. */
static gint64
count_least_work (const GsLeg *leg, const GsFence *fence, gint64 moves)
{
  const gint64 across =
      MIN (ABS (leg->to.column - leg->from.column), ABS (leg->to.row - leg->from.row));

  if (fence == NULL || across == 0)
    return moves;

  const gint64 width = MIN (fence->width, across);

  return MAX (moves, (gint64) ((GsWide) moves * width * (2 * across - width) / across));
}

GPtrArray *
gs_leg_search (const GsLeg *leg, const GsFence *fence, GsSearch **kept, const GsStopFlag *stop,
               GError **error)
{
  const gint64 moves = gs_tiling_moves_between (gs_map_get_tiling (leg->map), leg->from, leg->to);
  GsGuide guide;

  if (gs_map_get_terrain (leg->map, leg->to)->blocks_movement)
    return gs_trails_new ();
  if (count_least_work (leg, fence, moves) > GS_MAX_CELLS)
    return refuse (error);

  const gboolean is_fenced = fence != NULL && moves >= LEAST_FENCED_LEG;
  const gboolean is_guided = !is_fenced && moves >= LEAST_GUIDED_LEG
                             && !gs_map_is_bounded (leg->map)
                             && gs_guide_init (&guide, leg->map, leg->tariff, leg->from, leg->to);

  if (is_fenced || is_guided || !fits (*kept, leg))
    g_clear_pointer (kept, gs_search_free);
  if (is_fenced || is_guided)
    {
      g_autoptr (GsSearch) search =
          gs_search_new (leg->map, leg->tariff, leg->from, &leg->seeds, is_fenced ? fence : NULL,
                         is_guided ? &guide : NULL);

      return run (leg, search, is_guided ? &guide : NULL, stop, error);
    }
  if (*kept == NULL)
    *kept = gs_search_new (leg->map, leg->tariff, leg->from, &leg->seeds, NULL, NULL);
  return run (leg, *kept, NULL, stop, error);
}
