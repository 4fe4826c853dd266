/* The part of area.h that says whom an area catches. Its cells are its outline as seen from above.
 * Where height counts, it is a solid within that outline. */
#include "core/sight/outline.h"
#include "core/sight/ray.h"

#include <math.h>

/* Lets a point that lies exactly on a solid's surface count, however it was rounded. */
#define TOLERANCE 1e-9

typedef struct
{
  const GsMap *map;
  const GsTiling *tiling;
  const GsArea *area;
  const GsAreaPose *pose;
  GsAreaRule rule;
} Solid;

static GsLatticePoint
find_offset (const Solid *solid, GsCell cell)
{
  return gs_lattice_subtract (solid->tiling->centre (solid->tiling, cell), solid->pose->point);
}

/* Over the ground: to the farthest corner of @cell under that rule, and else between cells. */
static GsAmount
measure_across (const Solid *solid, GsCell from, GsCell cell)
{
  return solid->rule == GS_AREA_RULE_CORNERS
             ? gs_area_measure_far_corner (solid->map, find_offset (solid, cell))
             : gs_map_distance (solid->map, from, cell);
}

/* Whether the point @height above the origin, over the centre of @cell, is within a cone's angle.
 */
static gboolean
is_in_angle (const Solid *solid, GsCell cell, double height)
{
  const GsPoint offset = gs_tiling_lattice_to_point (solid->tiling, find_offset (solid, cell));
  const GsPoint axis = gs_tiling_lattice_to_point (solid->tiling, solid->pose->heading);
  const double length = hypot (axis.x, axis.y);
  const double aside = hypot (gs_point_cross (axis, offset) / length, height);
  const double half_angle = solid->rule == GS_AREA_RULE_CENTRES   ? solid->area->angle * G_PI / 360
                            : solid->rule == GS_AREA_RULE_CORNERS ? G_PI_4
                                                                  : atan (0.5);

  return atan2 (aside, gs_point_dot (axis, offset) / length) <= half_angle + TOLERANCE;
}

/* Whether it holds the cube over @cell that is @rise above the nearest of its source over @from. */
static gboolean
holds_cube (const Solid *solid, GsCell from, GsCell cell, gint64 rise)
{
  const GsArea *area = solid->area;
  const gint64 side = (gint64) gs_amount_floor (area->size);
  /* A template starts at the floor of its origin's cube, and any other area at the middle. */
  const double height = fabs ((double) rise + (solid->rule != GS_AREA_RULE_CENTRES ? 0.5 : 0));

  if (area->shape == GS_AREA_LINE)
    return rise == 0;
  if (area->shape == GS_AREA_BLOCK)
    return rise >= -side / 2 && rise <= (side - 1) / 2;
  if (height < 1 && area->shape != GS_AREA_EMANATION)
    return TRUE;
  if (area->shape == GS_AREA_CONE && !is_in_angle (solid, cell, height))
    return FALSE;
  if (solid->rule != GS_AREA_RULE_COVERAGE)
    {
      const GsAmount distance = gs_join_rise (
          solid->map->height_distance, measure_across (solid, from, cell), (gint64) ceil (height));

      return gs_amount_compare (distance, area->size) <= 0;
    }

  const GsPoint offset = gs_tiling_lattice_to_point (solid->tiling, find_offset (solid, cell));

  return area->shape == GS_AREA_CONE
         || hypot (hypot (offset.x, offset.y), height)
                <= gs_amount_to_double (area->size) + TOLERANCE;
}

/* Over each of its cells that is among the area's, its nearest cube decides. */
static GsAreaFate
judge_piece (const Solid *solid, const GsLayer *cells, const GsPlace *piece)
{
  const GsFootprint body = gs_map_get_piece_footprint (solid->map, piece, piece->cell);
  const GsFootprint *source = &solid->pose->source;
  const GsPlace origin = { .size = solid->pose->tallness, .altitude = solid->pose->altitude };
  GsAreaFate fate = GS_AREA_BESIDE;

  for (const GsCell *cell = body.cells; cell < body.cells + body.count; cell++)
    for (guint i = 0; i < source->count && gs_layer_get (cells, *cell) != 0; i++)
      {
        const GsCell from = source->cells[i];
        const gint64 rise =
            gs_map_measure_rise (solid->map, gs_map_get_heights (solid->map, &origin, from),
                                 gs_map_get_heights (solid->map, piece, *cell));

        if (holds_cube (solid, from, *cell, rise))
          return GS_AREA_CAUGHT;
        fate = rise > 0 ? GS_AREA_ABOVE : GS_AREA_BELOW;
      }
  return fate;
}

GArray *
gs_area_list_pieces (const GsMap *map, const GsArea *area, const GsAreaPose *pose,
                     const GsLayer *cells, GsAreaFate fate)
{
  g_return_val_if_fail (map != NULL && area != NULL && pose != NULL && cells != NULL, NULL);

  const Solid solid = { map, gs_map_get_tiling (map), area, pose, gs_area_get_rule (area, map) };
  g_autoptr (GArray) pieces = gs_places_list_pieces (map->places);
  GArray *found = g_array_new (FALSE, FALSE, sizeof (GsPlace));

  for (guint i = 0; i < pieces->len; i++)
    if (judge_piece (&solid, cells, &g_array_index (pieces, GsPlace, i)) == fate)
      g_array_append_val (found, g_array_index (pieces, GsPlace, i));
  return found;
}
