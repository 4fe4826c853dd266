#include "core/answer/range.h"

#include "core/base/unit.h"
#include "core/map/pieces.h"

/* In cells, above level 0. */
static GsAmount
measure_height (const GsMap *map, GsCell cell, const GsPlace *piece)
{
  const GsAmount level = gs_amount_divide (gs_map_get_level_size (map), map->cell_size);

  return gs_amount_add (gs_amount_multiply (level, GS_WHOLE (gs_map_get_level (map, cell))),
                        GS_WHOLE (piece != NULL ? piece->altitude : 0));
}

/* In whole cells, of the second above the first. */
static gint64
measure_rise (const GsMap *map, const GsCell cells[2], const GsPlace *const pieces[2])
{
  if (map->height_distance == GS_HEIGHT_DISTANCE_IGNORED)
    return 0;

  const GsAmount rise = gs_amount_subtract (measure_height (map, cells[1], pieces[1]),
                                            measure_height (map, cells[0], pieces[0]));

  return (gint64) (rise.numerator / rise.denominator);
}

static GsAmount
join (GsHeightDistance rule, GsAmount flat, GsAmount upright)
{
  const gboolean is_steep = gs_amount_compare (upright, flat) > 0;
  const GsAmount longer = is_steep ? upright : flat;
  const GsAmount shorter = is_steep ? flat : upright;

  if (rule == GS_HEIGHT_DISTANCE_ADDED)
    return gs_amount_add (longer, shorter);
  if (rule == GS_HEIGHT_DISTANCE_DIAGONAL)
    return gs_amount_add (longer, GS_WHOLE (gs_amount_floor (shorter) / 2));
  return longer;
}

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

  const GsPlace *pieces[] = { gs_map_find_piece (map, start), gs_map_find_piece (map, target) };
  const GsFootprint starts = gs_map_get_footprint (map, start);
  const GsFootprint targets = gs_map_get_footprint (map, target);
  GsGap best = { 0 };

  for (guint i = 0; i < starts.count * targets.count; i++)
    {
      const GsCell cells[] = { starts.cells[i / targets.count], targets.cells[i % targets.count] };
      GsGap gap = { cells[0], cells[1], gs_map_distance (map, cells[0], cells[1]),
                    measure_rise (map, cells, pieces) };

      gap.distance = join (map->height_distance, gap.flat, GS_WHOLE (ABS (gap.rise)));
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
  const GsGap gap = gs_map_measure_gap (map, gs_stops_get_start (scenario->stops),
                                        gs_stops_get_target (scenario->stops));
  GsAmount straight = gs_straight_distance (gs_map_get_tiling (map), gap.from, gap.to);

  if (gap.rise != 0)
    straight = gs_amount_from_double (hypot (gs_amount_to_double (straight), (double) gap.rise));
  return (GsRange){
    .gap = gap,
    .distance = gap.distance,
    .map_distance = gs_amount_multiply (gap.distance, map->cell_size),
    .straight_line = gs_amount_multiply (straight, map->cell_size),
    .band = gs_bands_find (map->bands, gap.distance),
    .is_too_close = map->minimum_range > 0 && gs_amount_ceil (gap.distance) <= map->minimum_range,
  };
}

char *
gs_map_length_to_display (const GsMap *map, GsAmount cells)
{
  return gs_length_to_display (gs_amount_multiply (cells, map->cell_size), map->unit);
}
