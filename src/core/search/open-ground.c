#include "core/search/open-ground.h"

#include "core/search/route.h"
#include "core/search/survey.h"

/* In steps: room for a line of cells, with the corners and edges that it passes. */
#define CORRIDOR_WIDTH 3

typedef struct
{
  GsArrival arrival;
  int seed;
  gint64 counts[GS_N_STRIDES];
} Walk;

typedef struct
{
  const GsLeg *leg;
  const GsBoard *board;
} Source;

static gboolean
has_equal_steps (const GsTariff *tariff)
{
  return tariff->lengths[GS_STRIDE_DIAGONAL] == tariff->length_scale && !tariff->alternates;
}

/* Whether, turn by turn, a diagonal on open ground never gains on the two steps round it. */
static gboolean
has_idle_diagonals (const GsTariff *tariff)
{
  const GsWide straight = gs_tariff_price_ground (tariff, GS_STRIDE_STRAIGHT);
  const gint64 diagonal = gs_tariff_price_ground (tariff, GS_STRIDE_DIAGONAL);

  if (!tariff->has_minimum_move && diagonal > tariff->allowance)
    return TRUE;
  return !tariff->alternates && diagonal >= 2 * straight && tariff->allowance >= 2 * straight;
}

gboolean
gs_open_ground_has_formula (const GsMap *map, const GsTariff *tariff)
{
  const GsCell *stops = &g_array_index (map->stops, GsCell, 0);

  /* A single column of triangles falls apart into pairs. */
  if (!gs_tariff_allows_ground (tariff)
      || (map->grid == GS_GRID_TRIANGLE && gs_box_columns (map->bounds) == 1))
    return FALSE;
  if (!tariff->is_per_turn || has_equal_steps (tariff) || has_idle_diagonals (tariff))
    return TRUE;

  for (guint i = 1; i < map->stops->len; i++)
    if (stops[i].column != stops[i - 1].column && stops[i].row != stops[i - 1].row)
      return FALSE;
  return TRUE;
}

gboolean
gs_open_ground_is_cheapest (const GsMap *map, const GsTariff *tariff, GsCell from, GsCell to)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const gint64 direct = tariff->has_diagonals && has_equal_steps (tariff)
                            ? gs_tiling_moves_between (tiling, from, to)
                            : tiling->sides_between (tiling, from, to);

  /* To get to such terrain, and from it to the end, must take more steps than the whole leg. */
  const gint64 enough = direct + 2;
  const gint64 out = gs_survey_find_cheap (map, tariff, from, enough);

  return out + gs_survey_find_cheap (map, tariff, to, enough - out) >= enough;
}

/* The time after @count steps of one price, turn by turn. */
static GsWide
pace (const GsTariff *tariff, GsWide time, gint64 price, gint64 count)
{
  const GsWide spent = gs_tariff_get_spent (tariff, time);
  const GsWide in_this_turn = MAX (tariff->allowance - spent, 0) / price;
  const GsWide in_a_turn = tariff->allowance / price;
  const GsWide next_turn = time - spent + tariff->turn_span;

  if (count <= in_this_turn)
    return time + (GsWide) count * price;
  if (in_a_turn == 0)
    return next_turn + count * tariff->turn_span;

  const GsWide before_last = count - in_this_turn - 1;

  return next_turn + before_last / in_a_turn * tariff->turn_span
         + (before_last % in_a_turn + 1) * price;
}

/* Crosses @sides sides, two at a time in each of @diagonals diagonals. */
static Walk
walk (const GsLeg *leg, int seed, gint64 sides, gint64 diagonals)
{
  const GsTariff *tariff = leg->tariff;
  const GsArrival *from = &leg->seeds.items[seed];
  const gint64 seconds = tariff->alternates ? (diagonals + from->is_odd) / 2 : 0;
  Walk result = { *from, seed, { sides - 2 * diagonals, diagonals - seconds, seconds } };

  for (GsStride stride = 0; stride < GS_N_STRIDES; stride++)
    result.arrival.total +=
        (GsWide) result.counts[stride] * gs_tariff_price_ground (tariff, stride);
  result.arrival.is_odd = tariff->alternates && (diagonals + from->is_odd) % 2 != 0;
  result.arrival.time = result.arrival.total;
  if (tariff->is_per_turn)
    result.arrival.time = pace (
        tariff, from->time, gs_tariff_price_ground (tariff, GS_STRIDE_STRAIGHT), sides - diagonals);
  return result;
}

/* The best walks to @cell with an even and an odd diagonal count. One may take GS_NEVER. */
static void
find_walks (const GsLeg *leg, GsCell cell, Walk walks[2])
{
  const GsTariff *tariff = leg->tariff;
  const GsTiling *tiling = gs_map_get_tiling (leg->map);
  const gint64 sides = tiling->sides_between (tiling, leg->from, cell);
  const gboolean uses_diagonals =
      tariff->has_diagonals && (!tariff->is_per_turn || has_equal_steps (tariff));
  const gint64 most =
      uses_diagonals ? sides - gs_tiling_moves_between (tiling, leg->from, cell) : 0;

  /* Each pair of diagonals saves the same, or loses the same, so the best count is at one end. */
  const gint64 counts[] = { most, 0, most - 1, 1 };
  const int n_counts = most == 0 ? 1 : 2 + 2 * tariff->alternates;

  walks[0] = walks[1] = (Walk){ .arrival.time = GS_NEVER };
  for (int i = 0; i < n_counts; i++)
    for (int seed = 0; seed < leg->seeds.count; seed++)
      {
        const Walk candidate = walk (leg, seed, sides, counts[i]);
        Walk *best = &walks[candidate.arrival.is_odd];

        if (gs_arrival_compare (&candidate.arrival, &best->arrival) < 0)
          *best = candidate;
      }
}

static void
list_arrivals (const Walk walks[2], GsArrivals *arrivals)
{
  arrivals->count = 0;
  for (int i = 0; i < 2; i++)
    if (walks[i].arrival.time != GS_NEVER)
      gs_arrivals_insert (arrivals, &walks[i].arrival);
}

static void
get_arrivals (gconstpointer data, GsSlot slot, GsArrivals *arrivals)
{
  const Source *source = data;
  Walk walks[2];

  find_walks (source->leg, gs_board_get_cell (source->board, slot), walks);
  list_arrivals (walks, arrivals);
}

static GsTrail *
follow (const GsLeg *leg, const Walk *found, const GsStopFlag *stop)
{
  const GsTrail *previous = leg->before->pdata[found->seed];
  g_autoptr (GsTrail) trail = gs_trail_new (&found->arrival);

  for (GsStride stride = 0; stride < GS_N_STRIDES; stride++)
    gs_trail_count_steps (trail, gs_tariff_price_ground (leg->tariff, stride),
                          leg->tariff->lengths[stride], found->counts[stride]);
  gs_trail_join (trail, previous);
  if (trail->n_steps > GS_MAX_LISTED_STEPS
      && !gs_survey_meets_paint (leg->map, leg->tariff, leg->from, leg->to, CORRIDOR_WIDTH))
    return g_steal_pointer (&trail);
  if (trail->n_steps - previous->n_steps > GS_MAX_LISTED_STEPS)
    return NULL;

  /* Tracing pays the true prices, and so comes to a dead end at paint that it cannot pass by. */
  g_autoptr (GsBoard) board = gs_board_new (leg->map, leg->tariff, NULL);

  return gs_trail_trace (leg, board, &found->arrival, get_arrivals, &(Source){ leg, board }, stop);
}

GPtrArray *
gs_open_ground_walk (const GsLeg *leg, const GsStopFlag *stop)
{
  g_autoptr (GPtrArray) trails = gs_trails_new ();
  GsArrivals arrivals;
  Walk walks[2];

  find_walks (leg, leg->to, walks);
  list_arrivals (walks, &arrivals);
  for (int i = 0; i < arrivals.count; i++)
    {
      if (leg->is_last && gs_arrival_compare (&arrivals.items[i], &arrivals.items[0]) > 0)
        break;

      GsTrail *trail = follow (leg, &walks[arrivals.items[i].is_odd], stop);

      if (trail == NULL)
        return NULL;
      g_ptr_array_add (trails, trail);
    }
  if (!gs_open_ground_is_cheapest (leg->map, leg->tariff, leg->from, leg->to))
    return NULL;
  return g_steal_pointer (&trails);
}
