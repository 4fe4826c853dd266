#include "core/search/path.h"

/* A running sum, in a GArray that is sorted by key. */
typedef struct
{
  gint64 key;
  gint64 count;
  GsWide length;
  GsWide ticks;
} Sum;

#define CHARGE_KEY(kind, id) ((gint64) (kind) << 16 | (id))

GPtrArray *
gs_paths_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) gs_path_free);
}

GsPath *
gs_path_new (const GsArrival *arrival)
{
  GsPath *self = g_new0 (GsPath, 1);

  self->arrival = *arrival;
  self->sums = g_array_new (FALSE, FALSE, sizeof (Sum));
  self->moves = g_array_new (FALSE, FALSE, sizeof (GsMove));
  return self;
}

void
gs_path_free (GsPath *self)
{
  g_array_unref (self->sums);
  g_clear_pointer (&self->moves, g_array_unref);
  g_free (self);
}

/* Adds @sum to the one of its key. */
static void
add_sum (GArray *sums, const Sum *sum)
{
  guint i = 0;

  while (i < sums->len && g_array_index (sums, Sum, i).key < sum->key)
    i++;
  if (i == sums->len || g_array_index (sums, Sum, i).key != sum->key)
    g_array_insert_vals (sums, i, &(Sum){ .key = sum->key }, 1);

  Sum *known = &g_array_index (sums, Sum, i);

  known->count += sum->count;
  known->length += sum->length;
  known->ticks += sum->ticks;
}

/* Returns the @price, which is of one. What is free is not told. */
static gint64
add_charge (GsPath *self, gint64 key, gint64 count, gint64 length, gint64 price)
{
  if (count > 0 && price > 0)
    add_sum (self->sums, &(Sum){ key, count, (GsWide) length * count, (GsWide) price * count });
  return price;
}

static gint64
get_ground_key (const GsStep *step)
{
  if (step->flags & GS_STATE_LANDED)
    return CHARGE_KEY (GS_CHARGE_LANDING, step->terrain);
  return step->way != 0 ? CHARGE_KEY (GS_CHARGE_WAY, step->way)
                        : CHARGE_KEY (GS_CHARGE_TERRAIN, step->terrain);
}

gint64
gs_path_count_steps (GsPath *self, const GsPrices *prices, GsStepKind kind, const GsStep *step,
                     gint64 count)
{
  const gint64 length = prices->lengths[kind];
  const struct
  {
    gint64 key;
    gint64 count; /* in one step */
    gint64 cost;
  } extras[] = {
    { CHARGE_KEY (GS_CHARGE_EDGE, step->edges[0]), 1, prices->edge_costs[step->edges[0]] },
    { CHARGE_KEY (GS_CHARGE_EDGE, step->edges[1]), 1, prices->edge_costs[step->edges[1]] },
    { CHARGE_KEY (GS_CHARGE_CLIMB, 0), MAX (step->rise, 0), prices->climb_cost },
    { CHARGE_KEY (GS_CHARGE_DESCENT, 0), MAX (-step->rise, 0), prices->descent_cost },
    { CHARGE_KEY (GS_CHARGE_CONTROL_ENTER, 0), step->enters_control, prices->control_enter },
    { CHARGE_KEY (GS_CHARGE_CONTROL_LEAVE, 0), step->leaves_control, prices->control_leave },
  };
  gint64 price = add_charge (self, get_ground_key (step), count, length,
                             gs_prices_of_step (prices, kind, step->cost, 0));

  for (gsize i = 0; i < G_N_ELEMENTS (extras); i++)
    price += extras[i].count
             * add_charge (self, extras[i].key, count * extras[i].count, 0,
                           extras[i].cost * prices->length_scale);
  if (step->is_squeezed)
    price += add_charge (self, CHARGE_KEY (GS_CHARGE_SQUEEZE, 0), count, 0,
                         gs_prices_of_squeeze (prices, price) - price);
  if (step->is_amid_foe)
    price += add_charge (self, CHARGE_KEY (GS_CHARGE_FOE, 0), count, 0,
                         MAX (gs_prices_amid_foe (prices, kind) - price, 0));
  self->length += (GsWide) length * count;
  self->n_steps += count;
  self->n_moves += count;
  self->weight += gs_weigh_step (kind, FALSE) * count;
  return price;
}

static void
list_move (GsPath *self, const GsMove *move)
{
  if (self->n_steps <= GS_MAX_LISTED_STEPS)
    g_array_append_vals (self->moves, move, 1);
}

void
gs_path_add_step (GsPath *self, const GsPrices *prices, GsStepKind kind, const GsStep *step,
                  GsMove *move)
{
  move->price = gs_path_count_steps (self, prices, kind, step, 1);
  move->length = prices->lengths[kind];
  move->halt = step->halt;
  self->weight += gs_weigh_step (kind, move->is_backward || step->is_squeezed || step->is_amid_foe)
                  - gs_weigh_step (kind, FALSE);
  list_move (self, move);
}

void
gs_path_add_turning (GsPath *self, const GsPrices *prices, GsMove *move)
{
  move->is_turning = TRUE;
  move->price = add_charge (self, CHARGE_KEY (GS_CHARGE_TURNING, 0), 1, 0, prices->turning);
  self->n_moves++;
  list_move (self, move);
}

void
gs_path_add_leap (GsPath *self, const GsPrices *prices, gint64 length, GsMove *move)
{
  move->length = length;
  move->price = length * prices->cost_scale;
  add_sum (self->sums, &(Sum){ CHARGE_KEY (GS_CHARGE_LEAP, 0), 1, length, move->price });
  self->length += length;
  self->n_steps++;
  self->n_moves++;
  list_move (self, move);
}

void
gs_path_join (GsPath *self, const GsPath *previous)
{
  const gboolean is_whole = self->moves != NULL && self->moves->len == self->n_moves;

  self->previous = previous;
  self->n_steps += previous->n_steps;
  self->n_moves += previous->n_moves;
  self->weight += previous->weight;
  self->length += previous->length;
  self->straying += previous->straying;
  for (guint i = 0; i < previous->sums->len; i++)
    add_sum (self->sums, &g_array_index (previous->sums, Sum, i));
  if (!is_whole || previous->moves == NULL || self->n_steps > GS_MAX_LISTED_STEPS)
    g_clear_pointer (&self->moves, g_array_unref);
}

static GArray *
list_charges (const GsPrices *prices, const GArray *sums)
{
  GArray *charges = g_array_new (FALSE, FALSE, sizeof (GsCharge));

  for (guint i = 0; i < sums->len; i++)
    {
      const Sum *sum = &g_array_index (sums, Sum, i);
      const GsCharge charge = {
        .kind = (GsChargeKind) (sum->key >> 16),
        .id = (guint16) sum->key,
        .count = sum->count,
        .length = gs_prices_to_cells (prices, sum->length),
        .cost = gs_prices_to_points (prices, sum->ticks),
      };

      g_array_append_val (charges, charge);
    }
  return charges;
}

/* All the moves, in the order that they are made, and then NULL. */
static const GsMove **
list_moves (const GsPath *last)
{
  const GsMove **moves = g_new0 (const GsMove *, (gsize) last->n_moves + 1);
  gint64 position = last->n_moves;

  for (const GsPath *path = last; path != NULL; path = path->previous)
    for (guint i = 0; i < path->moves->len; i++)
      moves[--position] = &g_array_index (path->moves, GsMove, i);
  return moves;
}

static const GsHeading *
get_heading (const GsPrices *prices, GsState state)
{
  return &prices->headings[gs_state_get_facing (state)];
}

static GsAmount
count_left (const GsPrices *prices, const GsTurn *turn, GsWide time, GsWide spent)
{
  if (prices->is_per_turn && spent > prices->allowance)
    return GS_WHOLE (0);
  if (prices->is_per_turn)
    return gs_amount_subtract (prices->points, turn->spent);
  if (prices->turn.denominator == 1)
    return gs_prices_to_points (prices, turn->number * prices->allowance - time);
  return gs_amount_subtract (gs_amount_multiply (GS_WHOLE (turn->number), prices->points),
                             gs_prices_to_points (prices, time));
}

static GArray *
plan_turns (const GsPrices *prices, const GsMove *const *moves)
{
  GArray *itinerary = g_array_new (FALSE, FALSE, sizeof (GsTurn));
  guint n_steps = 0;

  while (*moves != NULL)
    {
      GsTurn turn = { .number = gs_prices_count_turns (prices, (*moves)->time) };
      const GsWide end = gs_prices_get_turn_end (prices, turn.number);
      const GsMove *last = *moves;
      GsWide spent = 0;
      GsWide length = 0;

      for (; *moves != NULL && (*moves)->time <= end; moves++)
        {
          last = *moves;
          spent += last->price;
          length += last->length;
          n_steps += !last->is_turning;
        }
      turn.last_step = n_steps;
      turn.spent = gs_prices_to_points (prices, spent);
      turn.left = count_left (prices, &turn, last->time, spent);
      turn.length = gs_prices_to_cells (prices, length);
      turn.facing = get_heading (prices, last->state)->facing;
      turn.halt = last->halt;
      g_array_append_val (itinerary, turn);
    }
  return itinerary;
}

/* Lists the cells and the strides of @route, which sets out from @start in @state. */
static void
list_steps (GsRoute *route, const GsPrices *prices, GsCell start, GsState state,
            const GsMove *const *moves)
{
  int sides_turned = 0;

  route->cells = g_array_sized_new (FALSE, FALSE, sizeof (GsCell), (guint) route->steps + 1);
  route->strides = g_array_sized_new (FALSE, FALSE, sizeof (GsStride), (guint) route->steps);
  g_array_append_val (route->cells, start);
  for (; *moves != NULL; state = (*moves++)->state)
    {
      const GsMove *move = *moves;
      const GsStride stride = { sides_turned, get_heading (prices, move->state)->facing,
                                move->is_backward, (move->state & GS_STATE_UNDER) != 0 };

      if (move->is_turning)
        {
          sides_turned +=
              get_heading (prices, state)->beside[0] == gs_state_get_facing (move->state) ? 1 : -1;
          continue;
        }
      g_array_append_val (route->cells, move->cell);
      g_array_append_val (route->strides, stride);
      sides_turned = 0;
    }
}

GsRoute *
gs_path_to_route (const GsPath *path, const GsPrices *prices, GsCell start)
{
  GsRoute *route = g_new (GsRoute, 1);
  const GsPath *first = path;

  while (first->previous != NULL)
    first = first->previous;
  *route = (GsRoute){
    .outcome = GS_ROUTE_FOUND,
    .cost = gs_prices_to_points (prices, path->arrival.total),
    .turns = gs_prices_count_turns (prices, path->arrival.time),
    .steps = path->n_steps,
    .length = gs_prices_to_cells (prices, path->length),
    .charges = list_charges (prices, path->sums),
  };

  /* Who need not move has no best way to face. */
  if (path->n_steps > 0 || prices->starts.count == 1)
    {
      route->first_facing = get_heading (prices, first->arrival.state)->facing;
      route->facing = get_heading (prices, path->arrival.state)->facing;
    }
  if (path->moves == NULL)
    return route;

  g_autofree const GsMove **moves = list_moves (path);

  list_steps (route, prices, start, first->arrival.state, moves);
  route->itinerary = plan_turns (prices, moves);
  return route;
}

GsJourney
gs_route_summarise (const GsRoute *route)
{
  if (route == NULL || route->outcome != GS_ROUTE_FOUND)
    return (GsJourney){ .is_refused = route == NULL };
  return (GsJourney){ .is_found = TRUE, .cost = route->cost, .turns = route->turns };
}

void
gs_route_drop_lists (GsRoute *route)
{
  g_clear_pointer (&route->cells, g_array_unref);
  g_clear_pointer (&route->strides, g_array_unref);
  g_clear_pointer (&route->itinerary, g_array_unref);
}

void
gs_route_free (GsRoute *route)
{
  g_return_if_fail (route != NULL);

  g_clear_pointer (&route->charges, g_array_unref);
  gs_route_drop_lists (route);
  g_strfreev (route->leaves);
  g_free (route);
}
