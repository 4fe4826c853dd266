#include "core/answer/range.h"

#include "core/base/unit.h"
#include "core/map/pieces.h"

/* Between equals, the pair that is nearer as the crow flies. */
static gboolean
is_narrower (const GsTiling *tiling, const GsGap *a, const GsGap *b)
{
  const int order = gs_amount_compare (a->distance, b->distance);

  if (order != 0)
    return order < 0;
  return gs_amount_compare (gs_straight_distance (tiling, a->from, a->to),
                            gs_straight_distance (tiling, b->from, b->to))
         < 0;
}

GsGap
gs_map_measure_gap (const GsMap *map, GsCell start, GsCell target)
{
  g_return_val_if_fail (map != NULL, (GsGap){ 0 });

  const GsPlace *pieces[] = { gs_map_find_piece (map, start),
                              gs_map_find_target (map, start, target) };
  const GsFootprint starts = gs_map_get_piece_footprint (map, pieces[0], start);
  const GsFootprint targets = gs_map_get_piece_footprint (map, pieces[1], target);
  GsGap best = { 0 };

  for (guint i = 0; i < starts.count * targets.count; i++)
    {
      const GsCell cells[] = { starts.cells[i / targets.count], targets.cells[i % targets.count] };
      GsGap gap = { cells[0], cells[1], gs_map_distance (map, cells[0], cells[1]),
                    gs_map_measure_rise (map, gs_map_get_heights (map, pieces[0], cells[0]),
                                         gs_map_get_heights (map, pieces[1], cells[1])) };

      gap.distance = gs_join_rise (map->height_distance, gap.flat, gap.rise);
      if (i == 0 || is_narrower (gs_map_get_tiling (map), &gap, &best))
        best = gap;
    }
  return best;
}

GsRange
gs_scenario_measure_range (const GsScenario *scenario)
{
  g_return_val_if_fail (scenario != NULL, (GsRange){ 0 });

  const GsMap *map = scenario->map;
  const GsCell start = gs_stops_get_start (scenario->stops);
  const GsGap gap = gs_map_measure_gap (map, start, gs_stops_get_target (scenario->stops));
  g_autoptr (GArray) bands = gs_map_dup_bands (map, start);
  GsAmount straight = gs_straight_distance (gs_map_get_tiling (map), gap.from, gap.to);

  if (gap.rise != 0)
    straight = gs_amount_from_double (hypot (gs_amount_to_double (straight), (double) gap.rise));
  return (GsRange){
    .gap = gap,
    .distance = gap.distance,
    .map_distance = gs_amount_multiply (gap.distance, map->cell_size),
    .straight_line = gs_amount_multiply (straight, map->cell_size),
    .band = gs_bands_find (bands, gap.distance),
    .is_too_close = map->minimum_range > 0 && gs_amount_ceil (gap.distance) <= map->minimum_range,
  };
}

char *
gs_map_length_to_display (const GsMap *map, GsAmount cells)
{
  return gs_length_to_display (gs_amount_multiply (cells, map->cell_size), map->unit);
}
