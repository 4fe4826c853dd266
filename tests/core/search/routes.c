#include "routes.h"

#include "brute.h"
#include "maps.h"

#include <math.h>

#define assert_near(amount, value)                                                                 \
  g_assert_cmpfloat_with_epsilon (gs_amount_to_double (amount), (value), BRUTE_EPSILON)

GsRoute *
find_route (const GsScenario *scenario)
{
  g_autoptr (GsRouter) router = gs_router_new ();
  g_autoptr (GError) error = NULL;
  GsRoute *route =
      gs_router_find (router, scenario->map, scenario->mover, scenario->stops, NULL, &error);

  g_assert_no_error (error);
  return route;
}

static void
assert_passes_stops (const GsScenario *scenario, const GArray *cells)
{
  guint n_passed = 0;

  for (guint i = 0; i < cells->len; i++)
    while (n_passed < scenario->stops->len
           && gs_cell_equal (g_array_index (cells, GsCell, i),
                             g_array_index (scenario->stops, GsCell, n_passed)))
      n_passed++;
  g_assert_cmpuint (n_passed, ==, scenario->stops->len);
  assert_cell (g_array_index (cells, GsCell, 0), gs_stops_get_start (scenario->stops));
  assert_cell (g_array_index (cells, GsCell, cells->len - 1),
               gs_stops_get_target (scenario->stops));
}

static void
assert_charges_add_up (const GsRoute *route)
{
  GsAmount cost = GS_WHOLE (0);
  double length = 0;
  gint64 steps = 0;

  for (guint i = 0; i < route->charges->len; i++)
    {
      const GsCharge *charge = &g_array_index (route->charges, GsCharge, i);

      g_assert_true (charge->count > 0 && charge->cost.numerator > 0);
      cost = gs_amount_add (cost, charge->cost);
      length += gs_amount_to_double (charge->length);
      if (charge->kind == GS_CHARGE_TERRAIN || charge->kind == GS_CHARGE_WAY)
        steps += charge->count;
    }
  g_assert_true (gs_amount_equal (cost, route->cost));
  g_assert_cmpfloat_with_epsilon (gs_amount_to_double (route->length), length,
                                  1e-12 * (1 + length));
  g_assert_cmpint (steps, ==, route->steps);
}

/* Returns the price of the steps from position @first to @last, and counts their diagonals. */
static double
price_stretch (const GsScenario *scenario, const GArray *cells, guint first, guint last, int *count,
               double *length)
{
  const GsDiagonals rule = scenario->map->diagonals;
  double sum = 0;

  *length = -gs_amount_to_double (gs_diagonals_length (rule, *count));
  for (guint i = first; i < last; i++)
    {
      const GsCell from = g_array_index (cells, GsCell, i);
      const GsCell to = g_array_index (cells, GsCell, i + 1);
      const double price = brute_price (scenario, from, to, *count);
      const gboolean is_straight =
          gs_tiling_side_toward (gs_map_get_tiling (scenario->map), from, to) >= 0;

      g_assert_cmpfloat (price, >, 0);
      sum += price;
      *count += !is_straight;
      *length += is_straight;
    }
  *length += gs_amount_to_double (gs_diagonals_length (rule, *count));
  return sum;
}

void
assert_route_adds_up (const GsScenario *scenario, const GsRoute *route)
{
  const gboolean is_pooled = scenario->mover->turn_rule == GS_TURN_RULE_POOLED;
  const double points = gs_amount_to_double (gs_mover_get_points (scenario->mover));
  GsTurn turn = { 0 };
  double cost = 0;
  double whole_length = 0;
  int count = 0;

  assert_charges_add_up (route);
  g_assert_true ((route->cells == NULL) == (route->steps > GS_MAX_LISTED_STEPS));
  if (route->cells == NULL)
    return;

  assert_passes_stops (scenario, route->cells);
  for (guint i = 0; i < route->itinerary->len; i++)
    {
      const GsTurn before = turn;
      double length = 0;

      turn = g_array_index (route->itinerary, GsTurn, i);
      count = is_pooled || scenario->mover->carries_diagonals ? count : 0;

      const double spent =
          price_stretch (scenario, route->cells, before.last_step, turn.last_step, &count, &length);

      cost += spent;
      whole_length += length;
      assert_near (turn.spent, spent);
      assert_near (turn.length, length);
      assert_near (turn.left,
                   is_pooled ? (double) turn.number * points - cost : fmax (points - spent, 0));
      g_assert_true (turn.left.numerator >= 0
                     && gs_amount_compare (turn.left, gs_mover_get_points (scenario->mover)) < 0);
      g_assert_true (is_pooled ? turn.number > before.number : turn.number == before.number + 1);
      if (!is_pooled && i + 1 < route->itinerary->len)
        g_assert_false (
            gs_map_get_terrain (scenario->map, g_array_index (route->cells, GsCell, turn.last_step))
                ->no_halt);
      if (!is_pooled && spent > points + BRUTE_EPSILON)
        g_assert_true (scenario->mover->minimum_move && turn.last_step == before.last_step + 1);
    }
  assert_near (route->cost, cost);
  assert_near (route->length, whole_length);
  g_assert_true (route->turns == turn.number);
  g_assert_cmpint (route->steps, ==, turn.last_step);
  g_assert_cmpint (route->steps, ==, route->cells->len - 1);
}

void
assert_same_route (const GsRoute *a, const GsRoute *b)
{
  g_assert_cmpint (a->outcome, ==, b->outcome);
  g_assert_true (a->turns == b->turns);
  g_assert_true (gs_amount_equal (a->cost, b->cost));
  g_assert_cmpint (a->steps, ==, b->steps);
  if (a->cells != NULL)
    g_assert_cmpmem (a->cells->data, a->cells->len * sizeof (GsCell), b->cells->data,
                     b->cells->len * sizeof (GsCell));
}

int
count_sides (const GsMap *map, const GsRoute *route)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  gint64 sides = 0;

  for (guint i = 1; i < route->cells->len; i++)
    sides += tiling->sides_between (tiling, g_array_index (route->cells, GsCell, i - 1),
                                    g_array_index (route->cells, GsCell, i));
  return (int) sides;
}
