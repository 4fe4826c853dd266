#include "core/search/route.h"

#include "core/search/reach.h"

struct _GsRouter
{
  int unused;
};

struct _GsReach
{
  GsMap *map;
  GsLayer *cells;
};

GsRouter *
gs_router_new (void)
{
  return g_new0 (GsRouter, 1);
}
void
gs_router_free (GsRouter *self)
{
  g_free (self);
}

static GsAmount
step_price (const GsMap *map)
{
  return gs_amount_multiply (gs_palette_get (map->terrains, map->ground)->cost,
                             map->movement.action_cost);
}

static GsCell
step_toward (const GsTiling *tiling, GsCell cell, GsCell goal)
{
  if (tiling->has_diagonals)
    return (GsCell){ cell.column + CLAMP (goal.column - cell.column, -1, 1),
                     cell.row + CLAMP (goal.row - cell.row, -1, 1) };
  for (int side = 0;; side++)
    {
      const GsCell next = tiling->neighbour (tiling, cell, side);

      if (tiling->sides_between (tiling, next, goal) < tiling->sides_between (tiling, cell, goal))
        return next;
    }
}

GsRoute *
gs_router_find (GsRouter *self, const GsMap *map, const GsStopFlag *stop, GError **error)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsCell *stops = (const GsCell *) map->stops->data;
  GsRoute *route = g_new0 (GsRoute, 1);
  GsCell cell = stops[0];

  route->length = GS_WHOLE (0);
  for (guint i = 1; i < map->stops->len; i++)
    {
      route->length = gs_amount_add (route->length, gs_map_distance (map, stops[i - 1], stops[i]));
      route->steps += gs_tiling_moves_between (tiling, stops[i - 1], stops[i]);
    }
  route->cost = gs_amount_multiply (route->length, step_price (map));
  route->turns = gs_amount_ceil (gs_amount_divide (route->cost, map->movement.points));
  route->prices = g_array_new (FALSE, FALSE, sizeof (GsPriceCount));
  if (route->steps > 0)
    g_array_append_vals (route->prices, &(GsPriceCount){ step_price (map), route->steps }, 1);
  if (route->steps > GS_MAX_LISTED_STEPS)
    return route;
  route->itinerary = g_array_new (FALSE, FALSE, sizeof (GsTurn));
  route->cells = g_array_new (FALSE, FALSE, sizeof (GsCell));
  g_array_append_val (route->cells, cell);
  for (guint i = 1; i < map->stops->len; i++)
    while (!gs_cell_equal (cell, stops[i]))
      {
        cell = step_toward (tiling, cell, stops[i]);
        g_array_append_val (route->cells, cell);
      }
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

GsReach *
gs_reach_new (const GsMap *map, gint64 turns, const GsStopFlag *stop, GError **error)
{
  GsReach *self = g_new (GsReach, 1);

  *self = (GsReach){ gs_map_copy (map), gs_layer_new () };
  gs_layer_set (self->cells, gs_map_get_start (map), 1);
  return self;
}

void
gs_reach_free (GsReach *self)
{
  gs_map_free (self->map);
  gs_layer_free (self->cells);
  g_free (self);
}
const GsLayer *
gs_reach_get_cells (const GsReach *self)
{
  return self->cells;
}

gboolean
gs_reach_lookup (const GsReach *self, GsCell cell, GsAmount *cost, gint64 *turns)
{
  *cost = GS_WHOLE (0);
  *turns = 0;
  return gs_layer_get (self->cells, cell) != 0;
}
