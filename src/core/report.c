#include "core/report.h"

/* Where nothing blocks sight the line is traced just for the terrain on it, so only a short one. */
#define MAX_IDLE_LINE 10000

GsRange
gs_map_measure_range (const GsMap *map)
{
  const GsCell start = gs_map_get_start (map);
  const GsCell target = gs_map_get_target (map);
  const GsAmount distance = gs_map_distance (map, start, target);

  return (GsRange){
    .distance = distance,
    .map_distance = gs_amount_multiply (distance, map->cell_size),
    .straight_line = gs_amount_multiply (
        gs_straight_distance (gs_map_get_tiling (map), start, target), map->cell_size),
    .band = gs_bands_find (map->bands, distance),
    .is_too_close = map->minimum_range > 0 && gs_amount_ceil (distance) <= map->minimum_range,
  };
}

GsReport *
gs_report_new (const GsMap *map, GsRouter *router, const GsStopFlag *stop)
{
  GsReport *self = g_new0 (GsReport, 1);

  self->route = gs_router_find (router, map, stop, &self->route_error);
  if (gs_map_blocks_sight (map)
      || gs_tiling_moves_between (gs_map_get_tiling (map), gs_map_get_start (map),
                                  gs_map_get_target (map))
             <= MAX_IDLE_LINE)
    self->sight = gs_sight_new (map, gs_map_get_start (map), gs_map_get_target (map), stop,
                                &self->sight_error);
  return self;
}

void
gs_report_free (GsReport *self)
{
  g_clear_pointer (&self->route, gs_route_free);
  g_clear_pointer (&self->sight, gs_sight_free);
  g_clear_error (&self->route_error);
  g_clear_error (&self->sight_error);
  g_free (self);
}
