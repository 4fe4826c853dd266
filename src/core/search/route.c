/* Joins legs into a route. Each leg hands all its useful arrivals on to the next, so the route is
 * the best over the legs together. */
#include "core/search/route.h"

#include "core/map/map-compare.h"
#include "core/search/approach.h"
#include "core/search/barrier.h"
#include "core/search/leg.h"
#include "core/search/open-ground.h"
#include "core/search/shortcut.h"
#include "core/search/squeeze.h"
#include "core/search/steps.h"

/* In slots: the most that is kept of the search at another pace than the one in force. */
#define MAX_KEPT_ASIDE (256 * 256)

typedef enum
{
  METHOD_FORMULA,
  METHOD_SEARCH,
} Method;

/* A stop, and the ways found to it. */
typedef struct
{
  GsCell cell;
  GPtrArray *paths;
} Stage;

struct _GsRouter
{
  GsMap *world; /* with the mover, what all the rest was worked out on */
  GsMover *mover;
  const GsPlace *piece; /* of the world: the one that moves, or NULL */
  GsPrices *prices;
  GsSearch *search;
  GArray *stages[METHOD_SEARCH + 1]; /* Stage: the start and the waypoints, by each method */
  GsRouter *by_pace[GS_MAX_PACES];   /* each NULL, or see gs_router_find_aside() */
};

static void
stage_clear (Stage *stage)
{
  g_ptr_array_unref (stage->paths);
}

GsRouter *
gs_router_new (void)
{
  GsRouter *self = g_new0 (GsRouter, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (self->stages); i++)
    {
      self->stages[i] = g_array_new (FALSE, FALSE, sizeof (Stage));
      g_array_set_clear_func (self->stages[i], (GDestroyNotify) stage_clear);
    }
  return self;
}

static void
forget (GsRouter *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->stages); i++)
    g_array_set_size (self->stages[i], 0);
  g_clear_pointer (&self->search, gs_search_free);
  g_clear_pointer (&self->prices, gs_prices_free);
  g_clear_pointer (&self->world, gs_map_free);
  g_clear_pointer (&self->mover, gs_mover_free);
}

void
gs_router_free (GsRouter *self)
{
  g_return_if_fail (self != NULL);

  forget (self);
  for (gsize i = 0; i < G_N_ELEMENTS (self->stages); i++)
    g_array_unref (self->stages[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (self->by_pace); i++)
    g_clear_pointer (&self->by_pace[i], gs_router_free);
  g_free (self);
}

static gboolean
take_map (GsRouter *self, const GsMap *map, const GsMover *mover, GsCell start, GError **error)
{
  if (self->prices != NULL && gs_map_find_piece (self->world, start) == self->piece
      && gs_map_equal (self->world, map) && gs_mover_equal (self->mover, mover))
    return TRUE;

  forget (self);
  self->world = gs_map_copy (map);
  self->mover = gs_mover_copy (mover);
  self->piece = gs_map_find_piece (self->world, start);
  self->prices = gs_prices_new (map, mover, &start, error);
  return self->prices != NULL;
}

static gboolean
has_formula (const GsRouter *self, const GsCell *stops, guint n_stops)
{
  GsShortcut shortcut = GS_SHORTCUT_STRAIGHT_FORMULA;

  for (guint i = 1; i < n_stops; i++)
    if (stops[i].column != stops[i - 1].column && stops[i].row != stops[i - 1].row)
      shortcut = GS_SHORTCUT_FORMULA;
  return gs_shortcut_applies (shortcut, self->prices);
}

/* Only the last leg has @ends. */
static GPtrArray *
walk_leg (GsRouter *self, Method method, const Stage *from, GsCell to, const GArray *ends,
          GCancellable *cancellable, GError **error)
{
  const gboolean is_last = ends != NULL;
  g_auto (GsArrivals) starts = { 0 };
  const GsLeg leg = {
    self->prices->map, self->prices, from->cell, to, is_last, from->paths, &starts
  };

  if (from->paths->len == 0
      || gs_cell_equal (from->cell, is_last ? g_array_index (ends, GsCell, 0) : to))
    return g_ptr_array_ref (from->paths);

  for (guint i = 0; i < from->paths->len; i++)
    gs_arrivals_insert (&starts, &((const GsPath *) from->paths->pdata[i])->arrival);
  if (method == METHOD_FORMULA)
    return gs_open_ground_walk (&leg, cancellable);
  if (is_last && self->prices->body != NULL)
    return gs_leg_search_any (&leg, ends, &self->search, cancellable, error);
  return gs_leg_search (&leg, &self->search, cancellable, error);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return gs_arrival_compare_fully (&(*(const GsPath *const *) a)->arrival,
                                   &(*(const GsPath *const *) b)->arrival);
}

/* Readies the @paths to a waypoint for the next leg. Who has landed there may set out again. */
static void
call_at_waypoint (const GsPrices *prices, GsCell waypoint, GPtrArray *paths)
{
  const gboolean meets_piece =
      prices->body != NULL
      && gs_layer_get (gs_squeeze_get_body (prices, waypoint)->standings, waypoint)
             & GS_STANDING_NO_HALT;

  if (prices->halts_at_waypoints && meets_piece)
    g_ptr_array_set_size (paths, 0);
  for (guint i = 0; i < paths->len; i++)
    {
      GsArrival *arrival = &((GsPath *) paths->pdata[i])->arrival;

      arrival->state &= ~GS_STATE_LANDED;
      if (prices->halts_at_waypoints)
        gs_arrival_end_turn (arrival, prices, gs_prices_get_turn_start (prices, arrival->time));
    }
  g_ptr_array_sort (paths, compare_paths);
}

/* The paths to the @ends of the last of @stops. Legs up to the first stop that has moved are used
 * again. */
static GPtrArray *
walk_legs (GsRouter *self, Method method, const GArray *stops, const GArray *ends,
           GCancellable *cancellable, GError **error)
{
  GArray *stages = self->stages[method];
  const GsCell *cells = &g_array_index (stops, GsCell, 0);
  const guint last = stops->len - 1;
  guint n_good = 0;

  while (n_good < MIN (stages->len, last)
         && gs_cell_equal (g_array_index (stages, Stage, n_good).cell, cells[n_good]))
    n_good++;
  g_array_set_size (stages, n_good);

  if (stages->len == 0)
    {
      const Stage start = { cells[0], gs_paths_new () };

      for (guint i = 0; i < self->prices->starts.count; i++)
        g_ptr_array_add (start.paths, gs_path_new (&self->prices->starts.items[i]));
      g_array_append_val (stages, start);
    }
  for (guint i = stages->len;; i++)
    {
      GPtrArray *paths = walk_leg (self, method, &g_array_index (stages, Stage, i - 1), cells[i],
                                   i == last ? ends : NULL, cancellable, error);

      if (paths == NULL || i == last)
        return paths;
      if (!gs_cell_equal (cells[i], cells[i - 1]))
        call_at_waypoint (self->prices, cells[i], paths);
      g_array_append_vals (stages, &(Stage){ cells[i], paths }, 1);
    }
}

static gboolean
is_better (const GsPrices *prices, const GsPath *a, const GsPath *b)
{
  const int order = gs_prices_compare_ends (prices, &a->arrival, &b->arrival);

  if (order != 0)
    return order < 0;
  if (a->weight != b->weight)
    return a->weight < b->weight;
  if (a->straying != b->straying)
    return a->straying < b->straying;
  return a->n_steps < b->n_steps;
}

static const GsPath *
choose_path (const GsPrices *prices, const GPtrArray *paths)
{
  const GsPath *best = paths->pdata[0];

  for (guint i = 1; i < paths->len; i++)
    if (is_better (prices, paths->pdata[i], best))
      best = paths->pdata[i];
  return best;
}

static gboolean
has_closed_leg (const GsRouter *self, const GArray *stops, const GArray *ends,
                gboolean heeds_prices, GCancellable *cancellable)
{
  for (guint i = 1; i < stops->len; i++)
    {
      const gboolean is_last = i == stops->len - 1;
      const GsCell from = g_array_index (stops, GsCell, i - 1);
      const GsCell *to =
          is_last ? &g_array_index (ends, GsCell, 0) : &g_array_index (stops, GsCell, i);
      const guint n_ends = is_last ? ends->len : 1;
      guint n_closed = 0;

      while (n_closed < n_ends
             && gs_barrier_probe (self->prices, from, to[n_closed], heeds_prices, GS_MAX_CELLS,
                                  cancellable)
                    == GS_PASSAGE_CLOSED)
        n_closed++;
      if (n_closed == n_ends)
        return TRUE;
    }
  return FALSE;
}

static GsRoute *
new_without_way (GsRouteOutcome outcome)
{
  GsRoute *route = g_new (GsRoute, 1);

  *route = (GsRoute){ .outcome = outcome, .cost = GS_WHOLE (0), .length = GS_WHOLE (0) };
  return route;
}

static GsRouteOutcome
find_obstacle (const GsRouter *self, const GArray *stops, const GArray *ends,
               GCancellable *cancellable)
{
  const GsPrices *prices = self->prices;
  const gboolean cannot_turn = prices->is_per_turn && prices->turning > prices->allowance;
  const gboolean limits_steps = prices->is_per_turn && !prices->has_minimum_move;

  if (prices->leaps || !(cannot_turn || limits_steps || prices->restricts_halts)
      || has_closed_leg (self, stops, ends, FALSE, cancellable))
    return GS_ROUTE_NONE;
  if (cannot_turn || has_closed_leg (self, stops, ends, TRUE, cancellable))
    return GS_ROUTE_STEP_TOO_DEAR;
  if (prices->restricts_halts)
    return GS_ROUTE_NO_HALT;

  /* The probe is too hopeful of decks and landings, and of the diagonal count. */
  return prices->alternates ? GS_ROUTE_STEP_TOO_DEAR : GS_ROUTE_NONE;
}

static GsRoute *
explain_failure (const GsRouter *self, const GArray *stops, const GArray *ends,
                 GCancellable *cancellable, GError **error)
{
  const GsRouteOutcome outcome = find_obstacle (self, stops, ends, cancellable);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return new_without_way (outcome);
}

static GsRoute *
find_to_ends (GsRouter *self, const GArray *stops, const GArray *ends, GCancellable *cancellable,
              GError **error)
{
  g_autoptr (GPtrArray) paths = NULL;
  g_autoptr (GError) refusal = NULL;

  if (has_formula (self, &g_array_index (stops, GsCell, 0), stops->len))
    paths = walk_legs (self, METHOD_FORMULA, stops, ends, cancellable, NULL);
  if (paths == NULL)
    paths = walk_legs (self, METHOD_SEARCH, stops, ends, cancellable, &refusal);
  if (paths != NULL && paths->len > 0)
    return gs_path_to_route (choose_path (self->prices, paths), self->prices,
                             gs_stops_get_start (stops));

  /* A route that is too long to search may still be plainly walled off. */
  if (paths != NULL || has_closed_leg (self, stops, ends, TRUE, cancellable))
    return explain_failure (self, stops, ends, cancellable, error);
  if (!g_cancellable_set_error_if_cancelled (cancellable, error))
    g_propagate_error (error, g_steal_pointer (&refusal));
  return NULL;
}

/* The best of the routes by each approach. */
static GsRoute *
find (GsRouter *self, const GArray *stops, GCancellable *cancellable, GError **error)
{
  for (guint i = 0; i < stops->len; i++)
    if (!gs_map_contains (self->world, g_array_index (stops, GsCell, i)))
      return new_without_way (GS_ROUTE_NONE);

  const GsCell target = gs_stops_get_target (stops);
  g_autoptr (GArray) approaches =
      gs_approaches_list (self->prices, g_array_index (stops, GsCell, stops->len - 2), target);
  g_autoptr (GsRoute) best = new_without_way (
      approaches->len == 0 && gs_approach_is_too_high (self->prices, target) ? GS_ROUTE_TOO_HIGH
                                                                             : GS_ROUTE_NONE);

  for (guint i = 0; i < approaches->len; i++)
    {
      const GsApproach *approach = &g_array_index (approaches, GsApproach, i);
      const GsJourney known = gs_route_summarise (best);

      if (!gs_approach_may_beat (approach, self->prices, &known))
        break;

      g_autoptr (GsRoute) route = find_to_ends (self, stops, approach->ends, cancellable, error);

      if (route == NULL)
        return NULL;
      if (route->outcome == GS_ROUTE_FOUND && approach->rise != 0)
        gs_route_add_rise (route, self->prices, approach->rise);

      const GsJourney own = gs_route_summarise (route);

      if (best->outcome == GS_ROUTE_NONE || gs_journey_is_better (&own, &known))
        {
          gs_route_free (best);
          best = g_steal_pointer (&route);
        }
    }
  return g_steal_pointer (&best);
}

/* A copy of @mover that does not land unless a stop may be ashore, and so keeps the shortcuts. */
static GsMover *
simplify_mover (const GsMover *mover, const GsMap *map, const GArray *stops)
{
  GsMover *copy = gs_mover_copy (mover);

  if (copy->paces->len > 0 && gs_map_find_piece (map, gs_stops_get_start (stops)) == NULL)
    {
      GsPace *pace = &g_array_index (copy->paces, GsPace, copy->pace);
      gboolean is_ashore = FALSE;

      for (guint i = 0; i < stops->len && pace->lands && !is_ashore; i++)
        {
          const GsTerrain *terrain = gs_map_get_terrain (map, g_array_index (stops, GsCell, i));
          const GsPaceCost *own = gs_pace_find_cost (pace, terrain);

          is_ashore = own != NULL ? own->is_barred : terrain->blocks_movement;
        }
      pace->lands = is_ashore;
    }
  return copy;
}

GsRoute *
gs_router_find (GsRouter *self, const GsMap *map, const GsMover *mover, const GArray *stops,
                GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (map != NULL && mover != NULL, NULL);
  g_return_val_if_fail (stops != NULL && stops->len >= 2, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  const GsCell start = gs_stops_get_start (stops);
  g_autoptr (GsMover) simplified = simplify_mover (mover, map, stops);

  if (g_cancellable_set_error_if_cancelled (cancellable, error)
      || !take_map (self, map, simplified, start, error))
    return NULL;

  const GsBody *body = self->prices->body;
  g_autoptr (GArray) own_stops = g_array_copy ((GArray *) stops);

  gs_stops_set_start (own_stops, gs_body_get_origin (body, start));

  GsRoute *route = find (self, own_stops, cancellable, error);

  if (route != NULL)
    {
      route->is_leap = self->prices->leaps;
      route->size = body != NULL ? body->size : 1;
      route->altitude = body != NULL ? body->piece->altitude : 0;
      gs_route_note_pieces (route, self->prices, gs_stops_get_target (stops));
    }
  return route;
}

int
gs_route_get_size_at (const GsRoute *route, const GsMap *map, GsCell cell)
{
  return gs_map_fit_piece (
      map, &(GsPlace){ cell, .team = "", .size = route->size, .altitude = route->altitude });
}

GsRoute *
gs_router_find_aside (GsRouter *self, const GsMap *map, const GsMover *mover, const GArray *stops,
                      GCancellable *cancellable)
{
  g_return_val_if_fail (self != NULL && mover != NULL && mover->pace < GS_MAX_PACES, NULL);

  if (self->by_pace[mover->pace] == NULL)
    self->by_pace[mover->pace] = gs_router_new ();

  GsRouter *own = self->by_pace[mover->pace];
  GsRoute *route = gs_router_find (own, map, mover, stops, cancellable, NULL);

  if (own->search != NULL && own->search->board->n_slots > MAX_KEPT_ASIDE)
    forget (own);
  return route;
}
