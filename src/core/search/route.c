/* Joins legs into a route. Each leg hands all its useful arrivals on to the next, so the route is
 * the best over the legs together. */
#include "core/search/route.h"

#include "core/map-compare.h"
#include "core/search/barrier.h"
#include "core/search/itinerary.h"
#include "core/search/leg.h"
#include "core/search/open-ground.h"

typedef enum
{
  METHOD_FORMULA,
  METHOD_FENCED_SEARCH,
  METHOD_SEARCH,
} Method;

/* A stop, and the ways found to it. */
typedef struct
{
  GsCell cell;
  GPtrArray *trails;
} Stage;

struct _GsRouter
{
  GsMap *map; /* what all the rest was worked out on; its stops are out of date */
  GsTariff *tariff;
  GsSearch *search;
  GArray *stages[METHOD_SEARCH + 1]; /* Stage: the start and the waypoints, by each method */
};

static void
stage_clear (gpointer data)
{
  const Stage *stage = data;

  g_ptr_array_unref (stage->trails);
}

GsRouter *
gs_router_new (void)
{
  GsRouter *self = g_new0 (GsRouter, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (self->stages); i++)
    {
      self->stages[i] = g_array_new (FALSE, FALSE, sizeof (Stage));
      g_array_set_clear_func (self->stages[i], stage_clear);
    }
  return self;
}

static void
forget (GsRouter *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->stages); i++)
    g_array_set_size (self->stages[i], 0);
  g_clear_pointer (&self->search, gs_search_free);
  g_clear_pointer (&self->tariff, gs_tariff_free);
  g_clear_pointer (&self->map, gs_map_free);
}

void
gs_router_free (GsRouter *self)
{
  forget (self);
  for (gsize i = 0; i < G_N_ELEMENTS (self->stages); i++)
    g_array_unref (self->stages[i]);
  g_free (self);
}

static gboolean
take_map (GsRouter *self, const GsMap *map, GError **error)
{
  if (self->map != NULL && gs_map_same_terrain (self->map, map)
      && gs_map_same_movement (self->map, map))
    return TRUE;

  forget (self);
  self->tariff = gs_tariff_new (map, error);
  if (self->tariff != NULL)
    self->map = gs_map_copy (map);
  return self->tariff != NULL;
}

/* Whether no paint bears on any leg. It must hold for all, since what is best on open ground is
 * not always the diagonal count that a painted leg would like to start with. */
static gboolean
can_fence (const GsRouter *self, const GArray *stops)
{
  GsFence fence;

  for (guint i = 1; i < stops->len; i++)
    if (!gs_leg_find_fence (self->map, self->tariff, g_array_index (stops, GsCell, i - 1),
                            g_array_index (stops, GsCell, i), &fence))
      return FALSE;
  return TRUE;
}

static GPtrArray *
walk_leg (GsRouter *self, Method method, const Stage *from, GsCell to, gboolean is_last,
          const GsStopFlag *stop, GError **error)
{
  GsLeg leg = { self->map, self->tariff, from->cell, to, is_last, from->trails };
  GsFence fence;

  if (from->trails->len == 0 || gs_cell_equal (from->cell, to))
    return g_ptr_array_ref (from->trails);

  for (guint i = 0; i < from->trails->len; i++)
    leg.seeds.items[leg.seeds.count++] = ((const GsTrail *) from->trails->pdata[i])->arrival;
  if (method == METHOD_FORMULA)
    return gs_open_ground_walk (&leg, stop);
  if (method == METHOD_FENCED_SEARCH
      && gs_leg_find_fence (self->map, self->tariff, leg.from, to, &fence))
    return gs_leg_search (&leg, &fence, &self->search, stop, error);
  return gs_leg_search (&leg, NULL, &self->search, stop, error);
}

/* The trails to the last of @stops. Legs up to the first stop that has moved are used again. */
static GPtrArray *
walk_legs (GsRouter *self, Method method, const GArray *stops, const GsStopFlag *stop,
           GError **error)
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
      const Stage start = { cells[0], gs_trails_new () };

      g_ptr_array_add (start.trails, gs_trail_new (&(GsArrival){ 0 }));
      g_array_append_val (stages, start);
    }
  for (guint i = stages->len;; i++)
    {
      GPtrArray *trails = walk_leg (self, method, &g_array_index (stages, Stage, i - 1), cells[i],
                                    i == last, stop, error);

      if (trails == NULL || i == last)
        return trails;
      g_array_append_vals (stages, &(Stage){ cells[i], trails }, 1);
    }
}

static const GsTrail *
choose_trail (const GPtrArray *trails)
{
  const GsTrail *best = trails->pdata[0];

  for (guint i = 1; i < trails->len; i++)
    {
      const GsTrail *trail = trails->pdata[i];

      if (gs_arrival_compare (&trail->arrival, &best->arrival) == 0
          && (trail->straying < best->straying
              || (trail->straying == best->straying && trail->n_steps < best->n_steps)))
        best = trail;
    }
  return best;
}

static gboolean
has_closed_leg (const GsRouter *self, const GArray *stops, gboolean heeds_prices,
                const GsStopFlag *stop)
{
  for (guint i = 1; i < stops->len; i++)
    if (gs_barrier_probe (self->map, self->tariff, g_array_index (stops, GsCell, i - 1),
                          g_array_index (stops, GsCell, i), heeds_prices, GS_MAX_CELLS, stop)
        == GS_PASSAGE_CLOSED)
      return TRUE;
  return FALSE;
}

static GsRoute *
explain_failure (const GsRouter *self, const GArray *stops, const GsStopFlag *stop, GError **error)
{
  const gboolean is_too_dear = self->tariff->is_per_turn && !self->tariff->has_minimum_move
                               && !has_closed_leg (self, stops, FALSE, stop);

  if (gs_stop_flag_is_raised (stop, error))
    return NULL;
  return gs_route_new_without_way (is_too_dear ? GS_ROUTE_STEP_TOO_DEAR : GS_ROUTE_NONE);
}

static gboolean
has_all_stops (const GsMap *map)
{
  for (guint i = 0; i < map->stops->len; i++)
    if (!gs_map_contains (map, g_array_index (map->stops, GsCell, i)))
      return FALSE;
  return TRUE;
}

GsRoute *
gs_router_find (GsRouter *self, const GsMap *map, const GsStopFlag *stop, GError **error)
{
  g_autoptr (GPtrArray) trails = NULL;
  g_autoptr (GError) refusal = NULL;

  if (gs_stop_flag_is_raised (stop, error) || !take_map (self, map, error))
    return NULL;
  if (!has_all_stops (map))
    return gs_route_new_without_way (GS_ROUTE_NONE);

  if (gs_open_ground_has_formula (map, self->tariff))
    trails = walk_legs (self, METHOD_FORMULA, map->stops, stop, NULL);
  if (trails == NULL)
    trails = walk_legs (self, can_fence (self, map->stops) ? METHOD_FENCED_SEARCH : METHOD_SEARCH,
                        map->stops, stop, &refusal);
  if (trails != NULL && trails->len > 0)
    return gs_route_new_from_trail (map, self->tariff, choose_trail (trails));

  /* A route that is too long to search may still be plainly walled off. */
  if (trails != NULL || has_closed_leg (self, map->stops, TRUE, stop))
    return explain_failure (self, map->stops, stop, error);
  if (!gs_stop_flag_is_raised (stop, error))
    g_propagate_error (error, g_steal_pointer (&refusal));
  return NULL;
}
