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
  self->steps = g_array_new (FALSE, FALSE, sizeof (GsPathStep));
  return self;
}

void
gs_path_free (GsPath *self)
{
  g_array_unref (self->sums);
  g_clear_pointer (&self->steps, g_array_unref);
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

gint64
gs_path_count_steps (GsPath *self, const GsPrices *prices, GsStepKind kind, const GsStep *step,
                     gint64 count)
{
  const gint64 length = prices->lengths[kind];
  const gboolean is_way = step->way != 0;
  const gboolean is_up = step->rise > 0;
  const gint64 n_levels = ABS (step->rise);
  gint64 price = add_charge (self,
                             is_way ? CHARGE_KEY (GS_CHARGE_WAY, step->way)
                                    : CHARGE_KEY (GS_CHARGE_TERRAIN, step->terrain),
                             count, length, gs_prices_of_step (prices, kind, step->cost, 0));

  for (gsize i = 0; i < G_N_ELEMENTS (step->edges); i++)
    price += add_charge (self, CHARGE_KEY (GS_CHARGE_EDGE, step->edges[i]), count, 0,
                         prices->edge_costs[step->edges[i]] * prices->length_scale);
  price += n_levels
           * add_charge (
               self, CHARGE_KEY (is_up ? GS_CHARGE_CLIMB : GS_CHARGE_DESCENT, 0), count * n_levels,
               0, (is_up ? prices->climb_cost : prices->descent_cost) * prices->length_scale);

  self->length += (GsWide) length * count;
  self->n_steps += count;
  self->n_sides += kind == GS_STEP_STRAIGHT ? count : 2 * count;
  return price;
}

void
gs_path_join (GsPath *self, const GsPath *previous)
{
  const gboolean is_whole = self->steps != NULL && self->steps->len == self->n_steps;

  self->previous = previous;
  self->n_steps += previous->n_steps;
  self->n_sides += previous->n_sides;
  self->length += previous->length;
  self->straying += previous->straying;
  for (guint i = 0; i < previous->sums->len; i++)
    add_sum (self->sums, &g_array_index (previous->sums, Sum, i));
  if (!is_whole || previous->steps == NULL || self->n_steps > GS_MAX_LISTED_STEPS)
    g_clear_pointer (&self->steps, g_array_unref);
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

/* All the steps, in the order that they are walked. */
static const GsPathStep **
list_steps (const GsPath *last)
{
  const GsPathStep **steps = g_new0 (const GsPathStep *, (gsize) last->n_steps + 1);
  gint64 position = last->n_steps;

  for (const GsPath *path = last; path != NULL; path = path->previous)
    for (guint i = 0; i < path->steps->len; i++)
      steps[--position] = &g_array_index (path->steps, GsPathStep, i);
  return steps;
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
plan_turns (const GsPrices *prices, const GsPathStep *const *steps)
{
  GArray *itinerary = g_array_new (FALSE, FALSE, sizeof (GsTurn));

  for (guint i = 0; steps[i] != NULL;)
    {
      GsTurn turn = { .number = gs_prices_count_turns (prices, steps[i]->time) };
      const GsWide end = gs_prices_get_turn_end (prices, turn.number);
      GsWide time = 0;
      GsWide spent = 0;
      GsWide length = 0;

      for (; steps[i] != NULL && steps[i]->time <= end; i++)
        {
          time = steps[i]->time;
          spent += steps[i]->price;
          length += steps[i]->length;
        }
      turn.last_step = i;
      turn.spent = gs_prices_to_points (prices, spent);
      turn.left = count_left (prices, &turn, time, spent);
      turn.length = gs_prices_to_cells (prices, length);
      g_array_append_val (itinerary, turn);
    }
  return itinerary;
}

GsRoute *
gs_path_to_route (const GsPath *path, const GsPrices *prices, GsCell start)
{
  GsRoute *route = g_new (GsRoute, 1);

  *route = (GsRoute){
    .outcome = GS_ROUTE_FOUND,
    .cost = gs_prices_to_points (prices, path->arrival.total),
    .turns = gs_prices_count_turns (prices, path->arrival.time),
    .steps = path->n_steps,
    .length = gs_prices_to_cells (prices, path->length),
    .charges = list_charges (prices, path->sums),
  };
  if (path->steps == NULL)
    return route;

  g_autofree const GsPathStep **steps = list_steps (path);

  route->cells =
      g_array_set_size (g_array_new (FALSE, FALSE, sizeof (GsCell)), (guint) path->n_steps + 1);
  g_array_index (route->cells, GsCell, 0) = start;
  for (guint i = 0; steps[i] != NULL; i++)
    g_array_index (route->cells, GsCell, i + 1) = steps[i]->cell;
  route->strides =
      g_array_set_size (g_array_new (FALSE, TRUE, sizeof (GsStride)), (guint) path->n_steps);
  route->itinerary = plan_turns (prices, steps);
  return route;
}
