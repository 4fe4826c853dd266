#include "core/search/approach.h"

#include "core/search/melee.h"
#include "core/search/path.h"
#include "core/search/squeeze.h"
#include "core/sight/obstacles.h"

/* The mover as it approaches @other. It goes right next to an ally. */
static GsPlace
make_striker (const GsBody *body, const GsPlace *other)
{
  GsPlace piece = *body->piece;

  if (gs_places_are_allies (&piece, other))
    piece.reach = 1;
  return piece;
}

static void
add_end (GArray *approaches, gint64 rise, GsCell end)
{
  guint i = 0;

  while (i < approaches->len && g_array_index (approaches, GsApproach, i).rise != rise)
    i++;
  if (i == approaches->len)
    g_array_append_vals (approaches,
                         &(GsApproach){ rise, g_array_new (FALSE, FALSE, sizeof (GsCell)) }, 1);
  g_array_append_val (g_array_index (approaches, GsApproach, i).ends, end);
}

/* Any terrain will do for these, but no other piece may be in the way. */
static void
add_ends_over (GArray *approaches, const GsPrices *prices, GsCell target)
{
  const GsBody *body = prices->body;
  const GsFootprint spots = gs_body_list_spots_over (body->is_carried ? NULL : body, target);

  for (guint i = 0; i < spots.count; i++)
    {
      const GsCell spot = spots.cells[i];
      const GsBody *there = gs_squeeze_get_body (prices, spot);
      const gboolean stays_put = gs_cell_equal (spot, body->piece->cell);
      const GsFootprint covered = stays_put
                                      ? gs_map_get_piece_footprint (body->world, body->piece, spot)
                                      : gs_body_cover (there, spot);

      if (gs_footprint_contains (&covered, target)
          && (stays_put
              || (gs_map_contains (body->world, spot)
                  && gs_body_has_room (there, spot, body->piece->altitude))))
        add_end (approaches, 0, spot);
    }
}

/* Whether a route to a piece includes the climb or dive. */
static gboolean
changes_height (const GsPrices *prices)
{
  return prices->flies && prices->map->height_distance != GS_HEIGHT_DISTANCE_IGNORED;
}

/* The altitude over @spot that is as high as the mover starts; below 0 where the ground is higher.
 */
static gint64
get_level_altitude (const GsBody *body, GsCell spot)
{
  const GsMap *map = body->world;

  return body->piece->altitude
         - gs_map_measure_rise (map, gs_map_get_heights (map, NULL, body->piece->cell),
                                gs_map_get_heights (map, NULL, spot));
}

/* Whether the mover may stay where @piece is, in the shape that it has @there. */
static gboolean
may_stay (const GsBody *there, const GsPlace *piece)
{
  if (piece->altitude == there->piece->altitude && gs_cell_equal (piece->cell, there->piece->cell))
    return TRUE;
  return piece->altitude >= 0 && piece->altitude <= GS_MAX_LEVEL
         && gs_body_has_room (there, piece->cell, piece->altitude)
         && gs_body_can_rise (there, piece->cell, piece->altitude)
         && !(gs_body_meet_terrain (there, piece->cell) & GS_STANDING_NO_STAY);
}

static gboolean
find_rise_of_flier (const GsBody *there, GsPlace piece, const GsPlace *other, gint64 *rise)
{
  const gint64 level = get_level_altitude (there, piece.cell);
  const int nearest = piece.altitude = (int) CLAMP (level, 0, GS_MAX_LEVEL);
  gint64 least = 0;

  if (!gs_piece_find_rise (there->world, &piece, other, &least))
    return FALSE;

  /* Each climb is followed by the dive that is as long. */
  for (gint64 change = ABS (least);
       ABS (change) <= ABS (least) + 2 * (gint64) (piece.reach + GS_MAX_PIECE_SIZE);
       change = change > 0 ? -change : 1 - change)
    {
      piece.altitude = nearest + (int) change;
      if (may_stay (there, &piece)
          && ((change == least && !gs_map_has_solid_ground (there->world))
              || gs_piece_reaches (there->world, &piece, other)))
        {
          *rise = piece.altitude - level;
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
gs_approach_find_rise (const GsPrices *prices, const GsPlace *other, GsCell end, gint64 *rise)
{
  const GsBody *body = prices->body;
  const GsBody *smallest = body->squeezed != NULL ? body->squeezed : body;
  GsPlace piece = make_striker (body, other);

  piece.cell = end;
  if (!gs_piece_is_near (body->world, &piece, other)
      || (gs_layer_get (smallest->standings, end) & GS_STANDING_FOE
          && !gs_cell_equal (end, body->piece->cell)))
    return FALSE;

  const GsBody *there = gs_squeeze_get_body (prices, end);

  *rise = 0;
  if (changes_height (prices))
    return find_rise_of_flier (there, piece, other, rise);
  return may_stay (there, &piece) && gs_piece_reaches (body->world, &piece, other);
}

GsBox
gs_approach_enclose_ends (const GsPrices *prices, const GsPlace *other)
{
  const GsPlace piece = make_striker (prices->body, other);

  return gs_piece_enclose_spots (prices->body->world, &piece, other);
}

static void
add_ends_in_reach (GArray *approaches, const GsPrices *prices, const GsPlace *other)
{
  const GsBox box = gs_approach_enclose_ends (prices, other);
  gint64 rise = 0;

  for (GsCell end = box.first; end.row <= box.last.row; end.row++)
    for (end.column = box.first.column; end.column <= box.last.column; end.column++)
      if (gs_approach_find_rise (prices, other, end, &rise))
        add_end (approaches, rise, end);
}

typedef struct
{
  const GsTiling *tiling;
  GsPoint point;
} Viewpoint;

static int
compare_nearness (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const Viewpoint *from = user_data;
  const GsCell *cells[] = { a, b };
  const double farther =
      gs_point_distance (from->point, gs_tiling_centre_point (from->tiling, *cells[0]))
      - gs_point_distance (from->point, gs_tiling_centre_point (from->tiling, *cells[1]));

  return (farther > 0) - (farther < 0);
}

static int
compare_rises (gconstpointer a, gconstpointer b)
{
  const gint64 longer = ABS (((const GsApproach *) a)->rise) - ABS (((const GsApproach *) b)->rise);

  return (longer > 0) - (longer < 0);
}

static void
approach_clear (GsApproach *self)
{
  g_array_unref (self->ends);
}

GArray *
gs_approaches_list (const GsPrices *prices, GsCell from, GsCell target)
{
  const GsTiling *tiling = gs_map_get_tiling (prices->map);
  const GsPlace *other = gs_body_find_target (prices->body, target);
  GArray *approaches = g_array_new (FALSE, FALSE, sizeof (GsApproach));

  g_array_set_clear_func (approaches, (GDestroyNotify) approach_clear);
  if (prices->body == NULL)
    add_end (approaches, 0, target);
  else if (other == NULL)
    add_ends_over (approaches, prices, target);
  else
    add_ends_in_reach (approaches, prices, other);

  g_array_sort (approaches, compare_rises);
  for (guint i = 0; i < approaches->len; i++)
    g_array_sort_with_data (g_array_index (approaches, GsApproach, i).ends, compare_nearness,
                            &(Viewpoint){ tiling, gs_tiling_centre_point (tiling, from) });
  return approaches;
}

/* Nothing but height can keep it from reaching the other from one of that one's own cells. */
gboolean
gs_approach_is_too_high (const GsPrices *prices, GsCell target)
{
  const GsPlace *other = gs_body_find_target (prices->body, target);

  if (other == NULL || prices->flies || !gs_map_contains (prices->map, other->cell))
    return FALSE;

  const GsPlace piece = make_striker (prices->body, other);

  return !gs_piece_has_spot_in_reach (prices->body->world, &piece, other);
}

static GsAmount
get_least (GsAmount a, GsAmount b)
{
  return gs_amount_compare (a, b) < 0 ? a : b;
}

/* The points that the turns of @journey leave unspent. */
static GsAmount
count_spare (const GsJourney *journey, const GsPrices *prices)
{
  const GsAmount whole = gs_amount_multiply (GS_WHOLE (journey->turns), prices->points);

  return gs_amount_subtract (whole, get_least (whole, journey->cost));
}

/* Cost and rise are joined as distance and height are. What that adds is paid from the points that
 * are spare, and then in further turns. */
GsJourney
gs_journey_add_rise (GsJourney flat, const GsPrices *prices, gint64 rise)
{
  if (!flat.is_found || rise == 0)
    return flat;

  const GsAmount plain = gs_prices_to_points (prices, prices->cost_scale * prices->length_scale);
  const GsAmount cost =
      gs_amount_multiply (plain, gs_join_rise (prices->map->height_distance,
                                               gs_amount_divide (flat.cost, plain), rise));
  const GsAmount unpaid =
      gs_amount_subtract (gs_amount_subtract (cost, flat.cost), count_spare (&flat, prices));
  const GsWide more_turns = gs_amount_ceil (gs_amount_divide (unpaid, prices->points));

  return (GsJourney){ .is_found = TRUE, .cost = cost, .turns = flat.turns + MAX (more_turns, 0) };
}

/* Spends as much of @owed as @turn has left, and returns the rest. */
static GsAmount
spend_in_turn (GsTurn *turn, GsAmount owed)
{
  const GsAmount paid = get_least (owed, turn->left);

  turn->spent = gs_amount_add (turn->spent, paid);
  turn->left = gs_amount_subtract (turn->left, paid);
  return gs_amount_subtract (owed, paid);
}

/* Adds @extra to the itinerary of @route, whose figures are still those of the flat way. */
static void
plan_rise (GsRoute *route, const GsPrices *prices, GsAmount extra)
{
  const GsJourney flat = gs_route_summarise (route);
  GsAmount early = get_least (extra, count_spare (&flat, prices));
  GsAmount late = gs_amount_subtract (extra, early);

  for (guint i = route->itinerary->len; i > 0; i--)
    early = spend_in_turn (&g_array_index (route->itinerary, GsTurn, i - 1), early);
  for (GsWide number = flat.turns + 1; late.numerator > 0; number++)
    {
      GsTurn turn = { number, (guint) route->steps, GS_WHOLE (0), prices->points, GS_WHOLE (0) };

      late = spend_in_turn (&turn, late);
      g_array_append_val (route->itinerary, turn);
    }
}

void
gs_route_add_rise (GsRoute *route, const GsPrices *prices, gint64 rise)
{
  const GsJourney whole = gs_journey_add_rise (gs_route_summarise (route), prices, rise);
  const GsCharge charge = { GS_CHARGE_RISE, 0, ABS (rise), GS_WHOLE (0),
                            gs_amount_subtract (whole.cost, route->cost) };

  if (whole.turns - route->turns > GS_MAX_LISTED_STEPS)
    gs_route_drop_lists (route);
  if (route->itinerary != NULL)
    plan_rise (route, prices, charge.cost);
  if (charge.cost.numerator > 0)
    g_array_append_val (route->charges, charge);
  route->rise = rise;
  route->cost = whole.cost;
  route->turns = whole.turns;
}

gboolean
gs_journey_is_better (const GsJourney *a, const GsJourney *b)
{
  if (!a->is_found || !b->is_found)
    return a->is_found;
  return a->turns != b->turns ? a->turns < b->turns : gs_amount_compare (a->cost, b->cost) < 0;
}

gboolean
gs_approach_may_beat (const GsApproach *self, const GsPrices *prices, const GsJourney *known)
{
  const GsJourney on_the_spot = { .is_found = TRUE, .cost = GS_WHOLE (0) };
  const GsJourney least = gs_journey_add_rise (on_the_spot, prices, self->rise);

  return gs_journey_is_better (&least, known);
}

/* By how much the mover's altitude changes at the end of @route. */
static gint64
measure_lift (const GsRoute *route, const GsPrices *prices)
{
  const GsCell end = g_array_index (route->cells, GsCell, route->steps);

  if (!route->ends_beside || !changes_height (prices))
    return 0;
  return get_level_altitude (prices->body, end) + route->rise - prices->body->piece->altitude;
}

static GStrv
list_foes_left (const GsRoute *route, const GsPrices *prices)
{
  const GsBody *body = prices->body;
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autofree bool *reaches = g_new0 (bool, body->others->len);
  g_autofree bool *is_left = g_new0 (bool, body->others->len);
  const gint64 lift = measure_lift (route, prices);
  GsPlace mover = *body->piece;

  /* Each cell of the climb or dive is one more step. */
  for (gint64 steps = 0; steps <= route->steps + ABS (lift); steps++)
    {
      if (steps <= route->steps)
        mover.cell = g_array_index (route->cells, GsCell, steps);
      else
        mover.altitude += lift > 0 ? 1 : -1;
      for (guint i = 0; i < body->others->len; i++)
        {
          const GsPlace *other = &g_array_index (body->others, GsPlace, i);
          const bool reached = reaches[i];

          reaches[i] = !is_left[i] && gs_piece_reaches (body->world, other, &mover);
          if (reached && !reaches[i] && !gs_places_are_allies (other, &mover))
            {
              is_left[i] = true;
              g_strv_builder_add (names, other->name);
            }
        }
    }
  return g_strv_builder_end (names);
}

void
gs_route_note_pieces (GsRoute *route, const GsPrices *prices, GsCell target)
{
  const GsBody *body = prices->body;
  const GsPlace *other = gs_body_find_target (body, target);

  route->ends_beside = other != NULL;
  if (other != NULL)
    {
      const GsPlace piece = make_striker (body, other);

      route->in_reach = gs_piece_reaches (body->world, &piece, other);
    }
  if (body != NULL && route->cells != NULL)
    route->leaves = list_foes_left (route, prices);
  if (route->leaves != NULL && route->leaves[0] == NULL)
    g_clear_pointer (&route->leaves, g_strfreev);
}
