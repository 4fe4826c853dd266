#include "core/search/itinerary.h"

static GArray *
add_up (const GsPath *last, gboolean by_charge)
{
  GArray *sums = g_array_new (FALSE, FALSE, sizeof (GsSum));

  for (const GsPath *path = last; path != NULL; path = path->previous)
    {
      const GArray *own = by_charge ? path->by_charge : path->by_price;

      for (guint i = 0; i < own->len; i++)
        gs_sums_add (sums, &g_array_index (own, GsSum, i));
    }
  return sums;
}

static GArray *
count_prices (const GsPrices *prices, const GsPath *last)
{
  g_autoptr (GArray) sums = add_up (last, FALSE);
  GArray *counts = g_array_new (FALSE, FALSE, sizeof (GsPriceCount));

  for (guint i = 0; i < sums->len; i++)
    {
      const GsSum *sum = &g_array_index (sums, GsSum, i);
      const GsPriceCount count = { gs_prices_to_points (prices, sum->key), sum->count };

      g_array_append_val (counts, count);
    }
  return counts;
}

static GArray *
list_charges (const GsPrices *prices, const GsPath *last)
{
  g_autoptr (GArray) sums = add_up (last, TRUE);
  GArray *charges = g_array_new (FALSE, FALSE, sizeof (GsCharge));

  for (guint i = 0; i < sums->len; i++)
    {
      const GsSum *sum = &g_array_index (sums, GsSum, i);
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
gs_route_new_without_way (GsRouteOutcome outcome)
{
  GsRoute *route = g_new (GsRoute, 1);

  *route = (GsRoute){ .outcome = outcome, .cost = GS_WHOLE (0), .length = GS_WHOLE (0) };
  return route;
}

GsRoute *
gs_route_new_from_path (const GsPrices *prices, GsCell start, const GsPath *path)
{
  GsRoute *route = g_new (GsRoute, 1);

  *route = (GsRoute){
    .outcome = GS_ROUTE_FOUND,
    .cost = gs_prices_to_points (prices, path->arrival.total),
    .turns = gs_prices_count_turns (prices, path->arrival.time),
    .steps = path->n_steps,
    .length = gs_prices_to_cells (prices, path->length),
    .prices = count_prices (prices, path),
    .charges = list_charges (prices, path),
  };
  if (path->steps == NULL)
    return route;

  g_autofree const GsPathStep **steps = list_steps (path);

  route->cells =
      g_array_set_size (g_array_new (FALSE, FALSE, sizeof (GsCell)), (guint) path->n_steps + 1);
  g_array_index (route->cells, GsCell, 0) = start;
  for (guint i = 0; steps[i] != NULL; i++)
    g_array_index (route->cells, GsCell, i + 1) = steps[i]->cell;
  route->itinerary = plan_turns (prices, steps);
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
gs_route_free (GsRoute *route)
{
  g_return_if_fail (route != NULL);

  g_clear_pointer (&route->prices, g_array_unref);
  g_clear_pointer (&route->charges, g_array_unref);
  g_clear_pointer (&route->cells, g_array_unref);
  g_clear_pointer (&route->itinerary, g_array_unref);
  g_free (route);
}
