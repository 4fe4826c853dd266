#include "core/answer/range.h"

#include "core/base/unit.h"
#include "core/map/pieces.h"
#include "core/sight/ray.h"

static GsWide
measure_crow_flight (const GsTiling *tiling, const GsGap *gap)
{
  return gs_spots_measure (tiling, gs_spot_at_centre (tiling, gap->from),
                           gs_spot_at_centre (tiling, gap->to));
}

/* Between equals, the pair that is nearer as the crow flies. */
static gboolean
is_narrower (const GsTiling *tiling, const GsGap *a, const GsGap *b)
{
  const int order = gs_amount_compare (a->distance, b->distance);

  if (order != 0)
    return order < 0;
  return measure_crow_flight (tiling, a) < measure_crow_flight (tiling, b);
}

static GsGap
measure_between (const GsMap *map, const GsPlace *const pieces[2], GsCell from, GsCell to)
{
  GsGap gap = { from, to, gs_map_distance (map, from, to),
                gs_map_measure_rise (map, gs_map_get_heights (map, pieces[0], from),
                                     gs_map_get_heights (map, pieces[1], to)) };

  gap.distance = gs_join_rise (map->height_distance, gap.flat, gap.rise);
  return gap;
}

/* The one of @cells that is the fewest columns and rows from @cell. */
static GsCell
find_nearest (const GsFootprint *cells, GsCell cell)
{
  GsCell nearest = cells->cells[0];

  for (const GsCell *each = cells->cells; each < cells->cells + cells->count; each++)
    if (ABS (each->column - cell.column) + ABS (each->row - cell.row)
        < ABS (nearest.column - cell.column) + ABS (nearest.row - cell.row))
      nearest = *each;
  return nearest;
}

GsGap
gs_map_measure_gap (const GsMap *map, GsCell start, GsCell target)
{
  g_return_val_if_fail (map != NULL, (GsGap){ 0 });

  const GsPlace *pieces[] = { gs_map_find_piece (map, start),
                              gs_map_find_target (map, start, target) };
  const GsFootprint starts = gs_map_get_piece_footprint (map, pieces[0], start);
  const GsFootprint targets = gs_map_get_piece_footprint (map, pieces[1], target);
  const GsCell near = find_nearest (&starts, targets.cells[0]);
  GsGap best = measure_between (map, pieces, near, find_nearest (&targets, near));
  const GsWide farthest = gs_amount_floor (best.distance);
  const GsTiling *tiling = gs_map_get_tiling (map);

  /* From a good first pair, the heights of most others need not be looked at. */
  for (guint i = 0; i < starts.count; i++)
    for (guint j = 0; j < targets.count; j++)
      {
        const GsCell from = starts.cells[i];
        const GsCell to = targets.cells[j];

        if (MAX (ABS (to.column - from.column), ABS (to.row - from.row)) > farthest
            || !is_narrower (
                tiling, &(GsGap){ from, to, .distance = gs_map_distance (map, from, to) }, &best))
          continue;

        const GsGap gap = measure_between (map, pieces, from, to);

        if (is_narrower (tiling, &gap, &best))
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
