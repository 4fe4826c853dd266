#include "core/search/leg.h"

#include "core/search/barrier.h"
#include "core/search/open-ground.h"
#include "core/search/survey.h"

/* In moves. A shorter leg is searched all round, which the next target can use again. */
#define LEAST_GUIDED_LEG 600
#define LEAST_FENCED_LEG 64

/* A search looks for a barrier after this many cells, and again each time it has grown fourfold. */
#define FIRST_PROBE 4096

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

static GsPassage
probe (const GsLeg *leg, gint64 quota, const GsStopFlag *stop)
{
  return gs_barrier_probe (leg->map, leg->tariff, leg->from, leg->to, TRUE, quota, stop);
}

/* The last word on a leg that is too long to search: TRUE if there is no way anyhow. */
static gboolean
give_up (const GsLeg *leg, const GsStopFlag *stop, GError **error)
{
  if (probe (leg, GS_MAX_CELLS, stop) == GS_PASSAGE_CLOSED)
    return TRUE;
  return !gs_stop_flag_is_raised (stop, error) && gs_refuse_long_search (error);
}

/* Carries @search on until the wanted @arrivals at the end of the leg are final. */
static gboolean
settle (const GsLeg *leg, GsSearch *search, GsWide lead, GsArrivals *arrivals,
        const GsStopFlag *stop, GError **error)
{
  const GsSlot end = gs_board_load (search->board, leg->to);
  gint64 next_probe = search->field->n_visited + FIRST_PROBE + search->field->n_visited / 16;

  for (;;)
    {
      const GsField *field = search->field;

      field->get_arrivals (field, end, arrivals);

      const GsWide horizon = find_horizon (leg, arrivals);

      if (field->frontier == GS_NEVER || (horizon != GS_NEVER && field->frontier > horizon - lead))
        {
          while (arrivals->count > 0 && arrivals->items[arrivals->count - 1].time > horizon)
            arrivals->count--;
          return TRUE;
        }
      if (gs_stop_flag_is_raised (stop, error))
        return FALSE;
      if (gs_board_is_past_limit (search->board, field->n_visited) && !gs_map_is_bounded (leg->map))
        {
          arrivals->count = 0;
          return give_up (leg, stop, error);
        }
      if (arrivals->count == 0 && field->n_visited >= next_probe)
        {
          const GsPassage passage = probe (leg, field->n_visited / 16, stop);

          if (passage == GS_PASSAGE_CLOSED)
            return TRUE;
          next_probe = passage == GS_PASSAGE_OPEN ? G_MAXINT64 : 4 * field->n_visited;
        }
      gs_search_advance (search, horizon - lead);
    }
}

static void
get_arrivals (gconstpointer source, GsSlot slot, GsArrivals *arrivals)
{
  const GsField *field = source;

  field->get_arrivals (field, slot, arrivals);
}

static GPtrArray *
run (const GsLeg *leg, GsSearch *search, const GsGuide *guide, const GsStopFlag *stop,
     GError **error)
{
  g_autoptr (GPtrArray) trails = gs_trails_new ();
  GsArrivals arrivals;

  if (!settle (leg, search, find_lead (leg, guide), &arrivals, stop, error))
    return NULL;

  for (int i = 0; i < arrivals.count; i++)
    {
      if (leg->is_last && gs_arrival_compare (&arrivals.items[i], &arrivals.items[0]) > 0)
        break;

      GsTrail *trail = gs_trail_trace (leg, search->board, &arrivals.items[i], get_arrivals,
                                       search->field, stop);

      if (trail == NULL && gs_stop_flag_is_raised (stop, error))
        return NULL;
      g_assert (trail != NULL);
      g_ptr_array_add (trails, trail);
    }
  return g_steal_pointer (&trails);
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

/* The fewest cells that a search must visit. */
static gint64
count_least_work (const GsLeg *leg, const GsFence *fence, gint64 moves)
{
  const GsBox box = gs_box_include ((GsBox){ leg->from, leg->from }, leg->to);

  if (fence == NULL)
    return moves;
  return moves * MIN (MIN (gs_box_columns (box), gs_box_rows (box)), fence->width);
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
    return give_up (leg, stop, error) ? gs_trails_new () : NULL;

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
