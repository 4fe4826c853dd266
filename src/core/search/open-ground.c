#include "core/search/open-ground.h"

#include "core/search/surroundings.h"
#include "core/search/trace.h"

/* In steps: room for a line of cells, with the corners and edges that it passes. */
#define LINE_WIDTH 3

typedef struct
{
  GsArrival arrival;
  guint start;
  gint64 counts[GS_N_STEP_KINDS];
} Walk;

/* The arrivals that there would be if all were ground. */
typedef struct
{
  GsCostField field;
  const GsLeg *leg;
} OpenField;

/* Whether all that is cheaper than the ground lies too far from a leg to be of use. */
static gboolean
is_cheapest (const GsPrices *prices, GsCell from, GsCell to)
{
  const GsTiling *tiling = gs_map_get_tiling (prices->map);
  const gint64 direct = prices->has_diagonals && gs_prices_has_equal_steps (prices)
                            ? gs_tiling_moves_between (tiling, from, to)
                            : tiling->sides_between (tiling, from, to);

  /* To get to such terrain, and from it to the end, must take more steps than the whole leg. A way
   * is found at only one of its two cells. */
  const gint64 enough = direct + (prices->has_ways ? 4 : 2);
  const gint64 out = gs_surroundings_find_help (prices, from, enough);

  return out + gs_surroundings_find_help (prices, to, enough - out) >= enough;
}

/* The time after @count steps of one price, turn by turn. */
static GsWide
add_steps (const GsPrices *prices, GsWide time, gint64 price, gint64 count)
{
  const GsWide spent = gs_prices_get_spent (prices, time);
  const GsWide in_this_turn = MAX (prices->allowance - spent, 0) / price;
  const GsWide in_a_turn = prices->allowance / price;
  const GsWide next_turn = time - spent + prices->turn_span;

  if (count <= in_this_turn)
    return time + (GsWide) count * price;
  if (in_a_turn == 0)
    return next_turn + count * prices->turn_span;

  const GsWide before_last = count - in_this_turn - 1;

  return next_turn + before_last / in_a_turn * prices->turn_span
         + (before_last % in_a_turn + 1) * price;
}

/* Crosses @sides sides, two at a time in each of @diagonals diagonals. */
static Walk
walk (const GsLeg *leg, guint start, gint64 sides, gint64 diagonals)
{
  const GsPrices *prices = leg->prices;
  const GsArrival *from = &leg->starts->items[start];
  const gint64 count = prices->alternates ? diagonals + (from->state == GS_STATE_ODD) : 0;
  const gint64 seconds = count / 2;
  Walk result = { *from, start, { sides - 2 * diagonals, diagonals - seconds, seconds } };

  for (GsStepKind kind = 0; kind < GS_N_STEP_KINDS; kind++)
    result.arrival.total += (GsWide) result.counts[kind] * gs_prices_of_ground (prices, kind);
  result.arrival.state = count % 2 != 0 ? GS_STATE_ODD : 0;
  result.arrival.time = result.arrival.total;
  if (prices->is_per_turn)
    result.arrival.time = add_steps (
        prices, from->time, gs_prices_of_ground (prices, GS_STEP_STRAIGHT), sides - diagonals);
  return result;
}

/* The best walks to @cell with an even and an odd diagonal count. One may take GS_NEVER. */
static void
find_walks (const GsLeg *leg, GsCell cell, Walk walks[2])
{
  const GsPrices *prices = leg->prices;
  const GsTiling *tiling = gs_map_get_tiling (leg->map);
  const gint64 sides = tiling->sides_between (tiling, leg->from, cell);
  const gboolean uses_diagonals =
      prices->has_diagonals && (!prices->is_per_turn || gs_prices_has_equal_steps (prices));
  const gint64 most =
      uses_diagonals ? sides - gs_tiling_moves_between (tiling, leg->from, cell) : 0;

  /* Each pair of diagonals saves the same, or loses the same, so the best count is at one end. */
  const gint64 counts[] = { most, 0, most - 1, 1 };
  const int n_counts = most == 0 ? 1 : 2 + 2 * prices->alternates;

  walks[0] = walks[1] = (Walk){ .arrival.time = GS_NEVER };
  for (int i = 0; i < n_counts; i++)
    for (guint start = 0; start < leg->starts->count; start++)
      {
        const Walk candidate = walk (leg, start, sides, counts[i]);
        Walk *best = &walks[candidate.arrival.state];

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
get_arrivals (const GsCostField *field, GsSlot slot, GsArrivals *arrivals)
{
  const OpenField *self = (const OpenField *) field;
  Walk walks[2];

  find_walks (self->leg, gs_board_get_cell (field->board, slot), walks);
  list_arrivals (walks, arrivals);
}

static GsPath *
follow (const GsLeg *leg, const Walk *found, GCancellable *cancellable)
{
  const GsPath *previous = leg->before->pdata[found->start];
  const GsStep step = { .cost = leg->prices->ground_cost, .terrain = leg->map->ground };
  g_autoptr (GsPath) path = gs_path_new (&found->arrival);

  for (GsStepKind kind = 0; kind < GS_N_STEP_KINDS; kind++)
    gs_path_count_steps (path, leg->prices, kind, &step, found->counts[kind]);
  gs_path_join (path, previous);
  if (path->n_steps > GS_MAX_LISTED_STEPS
      && !gs_surroundings_meet_line (leg->prices, leg->from, leg->to, LINE_WIDTH))
    return g_steal_pointer (&path);
  if (path->n_steps - previous->n_steps > GS_MAX_LISTED_STEPS)
    return NULL;

  /* Tracing pays the true prices, and so comes to a dead end at paint that it cannot pass by. */
  g_autoptr (GsBoard) board = gs_board_new (leg->prices, NULL);
  const OpenField open = { { .board = board, .get_arrivals = get_arrivals }, leg };

  return gs_trace (leg, &open.field, &found->arrival, cancellable);
}

GPtrArray *
gs_open_ground_walk (const GsLeg *leg, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) paths = gs_paths_new ();
  g_auto (GsArrivals) arrivals = { 0 };
  Walk walks[2];

  if (!is_cheapest (leg->prices, leg->from, leg->to))
    return NULL;

  find_walks (leg, leg->to, walks);
  list_arrivals (walks, &arrivals);
  for (guint i = 0; i < arrivals.count; i++)
    {
      if (leg->is_last && gs_arrival_compare (&arrivals.items[i], &arrivals.items[0]) > 0)
        break;

      GsPath *path = follow (leg, &walks[arrivals.items[i].state], cancellable);

      if (path == NULL)
        return NULL;
      g_ptr_array_add (paths, path);
    }
  return g_steal_pointer (&paths);
}
