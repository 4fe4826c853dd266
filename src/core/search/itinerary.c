#include "core/search/itinerary.h"

static GArray *
count_prices (const GsTariff *tariff, const GsTrail *last)
{
  g_autoptr (GArray) tallies = g_array_new (FALSE, FALSE, sizeof (GsTally));
  GArray *prices = g_array_new (FALSE, FALSE, sizeof (GsPriceCount));

  for (const GsTrail *trail = last; trail != NULL; trail = trail->previous)
    for (guint i = 0; i < trail->tallies->len; i++)
      {
        const GsTally *tally = &g_array_index (trail->tallies, GsTally, i);

        gs_tallies_add (tallies, tally->price, tally->count);
      }
  for (guint i = 0; i < tallies->len; i++)
    {
      const GsTally *tally = &g_array_index (tallies, GsTally, i);
      const GsPriceCount price = { gs_tariff_to_points (tariff, tally->price), tally->count };

      g_array_append_val (prices, price);
    }
  return prices;
}

/* All the steps, in the order that they are walked. */
static const GsFootstep **
list_footsteps (const GsTrail *last)
{
  const GsFootstep **footsteps = g_new0 (const GsFootstep *, (gsize) last->n_steps + 1);
  gint64 position = last->n_steps;

  for (const GsTrail *trail = last; trail != NULL; trail = trail->previous)
    for (guint i = 0; i < trail->footsteps->len; i++)
      footsteps[--position] = &g_array_index (trail->footsteps, GsFootstep, i);
  return footsteps;
}

static GsAmount
count_left (const GsMap *map, const GsTariff *tariff, const GsTurn *turn, GsWide time, GsWide spent)
{
  if (tariff->is_per_turn && spent > tariff->allowance)
    return GS_WHOLE (0);
  if (tariff->is_per_turn)
    return gs_amount_subtract (map->movement.points, turn->spent);
  if (tariff->turn.denominator == 1)
    return gs_tariff_to_points (tariff, turn->number * tariff->allowance - time);
  return gs_amount_subtract (gs_amount_multiply (GS_WHOLE (turn->number), map->movement.points),
                             gs_tariff_to_points (tariff, time));
}

static GArray *
plan_turns (const GsMap *map, const GsTariff *tariff, const GsFootstep *const *footsteps)
{
  GArray *itinerary = g_array_new (FALSE, FALSE, sizeof (GsTurn));

  for (guint i = 0; footsteps[i] != NULL;)
    {
      GsTurn turn = { .number = gs_tariff_count_turns (tariff, footsteps[i]->time) };
      const GsWide end = gs_tariff_get_turn_end (tariff, turn.number);
      GsWide time = 0;
      GsWide spent = 0;
      GsWide length = 0;

      for (; footsteps[i] != NULL && footsteps[i]->time <= end; i++)
        {
          time = footsteps[i]->time;
          spent += footsteps[i]->price;
          length += footsteps[i]->length;
        }
      turn.last_step = i;
      turn.spent = gs_tariff_to_points (tariff, spent);
      turn.left = count_left (map, tariff, &turn, time, spent);
      turn.length = gs_tariff_to_cells (tariff, length);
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
gs_route_new_from_trail (const GsMap *map, const GsTariff *tariff, const GsTrail *trail)
{
  GsRoute *route = g_new (GsRoute, 1);

  *route = (GsRoute){
    .outcome = GS_ROUTE_FOUND,
    .cost = gs_tariff_to_points (tariff, trail->arrival.total),
    .turns = gs_tariff_count_turns (tariff, trail->arrival.time),
    .steps = trail->n_steps,
    .length = gs_tariff_to_cells (tariff, trail->length),
    .prices = count_prices (tariff, trail),
  };
  if (trail->footsteps == NULL)
    return route;

  g_autofree const GsFootstep **footsteps = list_footsteps (trail);

  route->cells =
      g_array_set_size (g_array_new (FALSE, FALSE, sizeof (GsCell)), (guint) trail->n_steps + 1);
  g_array_index (route->cells, GsCell, 0) = gs_map_get_start (map);
  for (guint i = 0; footsteps[i] != NULL; i++)
    g_array_index (route->cells, GsCell, i + 1) = footsteps[i]->cell;
  route->itinerary = plan_turns (map, tariff, footsteps);
  return route;
}

void
gs_route_free (GsRoute *route)
{
  g_clear_pointer (&route->prices, g_array_unref);
  g_clear_pointer (&route->cells, g_array_unref);
  g_clear_pointer (&route->itinerary, g_array_unref);
  g_free (route);
}
