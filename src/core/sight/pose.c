/* The part of area.h that says where an area lies and which way it points. */
#include "core/sight/area.h"

#include "core/sight/ray.h"

/* In squares: under the rule of corners, a straight cone no longer than this starts at an edge. */
#define SHORT_CONE 3

GsAreaRule
gs_map_get_area_rule (const GsMap *map)
{
  g_return_val_if_fail (map != NULL, GS_AREA_RULE_CENTRES);

  return map->grid == GS_GRID_SQUARE ? map->area_rule : GS_AREA_RULE_CENTRES;
}

GsAreaRule
gs_area_get_rule (const GsArea *area, const GsMap *map)
{
  const gboolean has_template =
      area->shape == GS_AREA_BURST || area->shape == GS_AREA_RING || area->shape == GS_AREA_CONE;

  return has_template ? gs_map_get_area_rule (map) : GS_AREA_RULE_CENTRES;
}

gboolean
gs_area_is_aimed (const GsArea *area)
{
  g_return_val_if_fail (area != NULL, FALSE);

  return area->shape == GS_AREA_CONE || area->shape == GS_AREA_LINE;
}

gboolean
gs_area_has_angle (const GsArea *area, const GsMap *map)
{
  g_return_val_if_fail (area != NULL && map != NULL, FALSE);

  return area->shape == GS_AREA_CONE && gs_map_get_area_rule (map) == GS_AREA_RULE_CENTRES;
}

gboolean
gs_area_is_on_corner (const GsArea *area, const GsMap *map)
{
  g_return_val_if_fail (area != NULL && map != NULL, FALSE);

  if (area->shape == GS_AREA_BLOCK)
    return map->grid == GS_GRID_SQUARE && gs_amount_floor (area->size) % 2 == 0;
  return (area->shape == GS_AREA_BURST || area->shape == GS_AREA_RING)
         && gs_map_get_area_rule (map) != GS_AREA_RULE_CENTRES;
}

static GsCell
find_cell (const GsArea *area, const GsMap *map, const GArray *stops)
{
  if (area->place == GS_AREA_ON_CELL && area->own.has_cell)
    return gs_map_clamp (map, area->own.cell);
  return area->place == GS_AREA_ON_TARGET ? gs_stops_get_target (stops)
                                          : gs_stops_get_start (stops);
}

/* Of the cells that @cell stands for, the one whose centre is nearest to that of @other, if that
 * lies outside. */
static GsCell
find_facing_cell (const GsMap *map, GsCell cell, GsCell other)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsFootprint body = gs_map_get_footprint (map, cell);
  const GsPoint far = gs_tiling_centre_point (tiling, other);

  for (guint i = 0; i < body.count && !gs_footprint_contains (&body, other); i++)
    if (gs_point_distance (gs_tiling_centre_point (tiling, body.cells[i]), far)
        < gs_point_distance (gs_tiling_centre_point (tiling, cell), far))
      cell = body.cells[i];
  return cell;
}

/* The nearest of the eight directions, as a step of -1, 0 or 1 each way. */
static GsLatticePoint
round_heading (GsLatticePoint heading)
{
  const GsWide x = ABS (heading.x);
  const GsWide y = ABS (heading.y);

  /* A part counts from tan 22.5° = √2 − 1 times the other. */
  return (GsLatticePoint){ (x + y) * (x + y) > 2 * y * y ? CLAMP (heading.x, -1, 1) : 0,
                           (x + y) * (x + y) > 2 * x * x ? CLAMP (heading.y, -1, 1) : 0 };
}

static void
shift_point (GsAreaPose *pose, GsLatticePoint step)
{
  pose->point = (GsLatticePoint){ pose->point.x + step.x, pose->point.y + step.y };
}

/* Moves the tip of a cone from the centre of its square to the corner or edge that faces its aim.
 */
static void
pose_cone (GsAreaPose *pose, const GsArea *area, GsAreaRule rule, gboolean aims_at_cell)
{
  const GsLatticePoint axis = round_heading (pose->heading);
  const gint64 lean = gs_lattice_cross (axis, pose->heading) > 0 ? 1 : -1;

  shift_point (pose, axis);
  if (rule == GS_AREA_RULE_COVERAGE)
    {
      if (aims_at_cell)
        pose->heading = gs_lattice_subtract (pose->heading, axis);
      return;
    }
  if (axis.x * axis.y == 0 && gs_amount_floor (area->size) > SHORT_CONE)
    shift_point (pose, (GsLatticePoint){ -axis.y * lean, axis.x * lean });
  pose->heading = axis;
}

const GsPlace *
gs_area_find_piece (const GsArea *area, const GsMap *map, const GArray *stops, GsCell cell)
{
  if (area->place == GS_AREA_ON_CELL && area->own.depth > 0)
    return gs_places_lookup_at (map->places, cell, area->own.depth);
  return area->place == GS_AREA_ON_TARGET
             ? gs_map_find_target (map, gs_stops_get_start (stops), cell)
             : gs_map_find_piece (map, cell);
}

GsAreaPose
gs_area_get_pose (const GsArea *area, const GsMap *map, const GArray *stops)
{
  g_return_val_if_fail (area != NULL && map != NULL && stops != NULL, (GsAreaPose){ 0 });

  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsAreaRule rule = gs_map_get_area_rule (map);
  const GsCell placed = find_cell (area, map, stops);
  const GsCell source = area->own.has_aim ? placed : gs_stops_get_start (stops);
  const GsCell to = area->own.has_aim ? area->own.aim : gs_stops_get_target (stops);
  const gboolean is_free = area->place == GS_AREA_ON_CELL && area->own.has_cell;
  const GsCell from =
      gs_area_is_aimed (area) && !is_free ? find_facing_cell (map, source, to) : source;
  const GsCell cell = gs_cell_equal (placed, source) ? from : placed;
  const GsPlace *emitter =
      area->shape == GS_AREA_EMANATION ? gs_area_find_piece (area, map, stops, cell) : NULL;
  GsAreaPose pose = {
    .cell = cell,
    .point = tiling->centre (tiling, cell),
    .heading = gs_lattice_subtract (tiling->centre (tiling, to), tiling->centre (tiling, from)),
    .is_aimed = gs_area_is_aimed (area) && !gs_cell_equal (from, to),
    .source = gs_map_get_piece_footprint (map, emitter, cell),
    .altitude = emitter != NULL && area->altitude == 0 ? emitter->altitude : area->altitude,
    .tallness = emitter != NULL ? emitter->size : 1,
  };

  if (gs_area_is_on_corner (area, map))
    shift_point (&pose, (GsLatticePoint){ area->own.corner & GS_CORNER_TOP_RIGHT ? 1 : -1,
                                          area->own.corner & GS_CORNER_BOTTOM_LEFT ? 1 : -1 });
  if (area->shape == GS_AREA_CONE && pose.is_aimed && rule != GS_AREA_RULE_CENTRES)
    pose_cone (&pose, area, rule, gs_cell_equal (from, cell));

  pose.origin = pose.aim = gs_tiling_lattice_to_point (tiling, pose.point);
  if (pose.is_aimed)
    {
      const GsPoint way = gs_tiling_lattice_to_point (tiling, pose.heading);
      const double share = MAX (gs_amount_to_double (area->size), 1) / hypot (way.x, way.y);

      pose.aim = (GsPoint){ pose.origin.x + way.x * share, pose.origin.y + way.y * share };
    }
  return pose;
}
