#include "core/sight/outline.h"

#include "core/search/survey.h"
#include "core/sight/ray.h"

#include <math.h>

/* In radians: lets a centre that lies exactly on a cone's edge count, however it was rounded. */
#define ANGLE_TOLERANCE 1e-14

/* A box of so few cells is tested cell by cell. */
#define SMALL_BOX 16

typedef struct
{
  const GsMap *map;
  const GsTiling *tiling;
  GsAreaShape shape;
  GsCell origin;
  GsRay aim; /* from the origin */
  double half_angle;
  GsAmount size;
  gint64 whole_size; /* rounded down */
  GsBoxFunc func;
  gpointer user_data;
  const GsStopFlag *stop;
} Walk;

typedef enum
{
  OVERLAP_NONE,
  OVERLAP_SOME,
  OVERLAP_ALL,
} Overlap;

GsCell
gs_area_get_origin (const GsMap *map, const GsArea *area)
{
  return area->is_on_target ? gs_map_get_target (map) : gs_map_get_start (map);
}

static gint64
measure (const Walk *walk, GsCell a, GsCell b)
{
  return gs_distance_ceil (walk->tiling, walk->map->movement.diagonals, a, b);
}

/* Whether @cell, whose distance rounds up to @distance, lies within the size less @shortening. */
static gboolean
is_within (const Walk *walk, GsCell cell, gint64 distance, int shortening)
{
  if (distance + shortening != walk->whole_size + 1 || walk->size.denominator == 1)
    return distance + shortening <= walk->whole_size;

  const GsAmount exact = gs_map_distance (walk->map, walk->origin, cell);

  return gs_amount_compare (gs_amount_add (exact, GS_WHOLE (shortening)), walk->size) <= 0;
}

/* The angle between the aim and the centre of @cell. */
static double
measure_angle (const Walk *walk, GsCell cell)
{
  const GsPoint unit = walk->tiling->lattice_unit;
  const GsLatticePoint offset = gs_ray_get_offset (&walk->aim, cell);

  return atan2 (fabs ((double) gs_lattice_cross (walk->aim.span, offset)) * unit.x * unit.y,
                (double) gs_lattice_dot (walk->tiling, walk->aim.span, offset) / GS_DOT_SCALE);
}

static gboolean
holds_cell (const Walk *walk, GsCell cell)
{
  const gint64 distance = measure (walk, walk->origin, cell);

  if (!is_within (walk, cell, distance, 0) || !gs_map_contains (walk->map, cell))
    return FALSE;
  if (walk->shape == GS_AREA_RING)
    return !is_within (walk, cell, distance, 1);
  if (walk->shape == GS_AREA_CONE)
    return distance > 0 && measure_angle (walk, cell) <= walk->half_angle + ANGLE_TOLERANCE;
  return TRUE;
}

/* Of a disc of @radius steps about @middle with the band from @least to @most. */
static Overlap
overlap_band (double middle, double radius, double least, double most)
{
  if (middle + radius < least || middle - radius > most)
    return OVERLAP_NONE;
  return middle - radius > least && middle + radius < most ? OVERLAP_ALL : OVERLAP_SOME;
}

/* Errs toward OVERLAP_SOME. */
static Overlap
overlap_box (const Walk *walk, GsBox box, GsCell middle)
{
  const GsTiling *tiling = walk->tiling;
  const gint64 to_first = tiling->sides_between (tiling, middle, box.first);
  const gint64 to_last = tiling->sides_between (tiling, middle, box.last);
  const double radius = (double) MAX (to_first, to_last) + 3;
  const double size = (double) walk->whole_size;
  Overlap overlap = overlap_band ((double) measure (walk, walk->origin, middle), radius,
                                  walk->shape == GS_AREA_RING ? size - 1 : -INFINITY, size);

  if (!gs_map_is_bounded (walk->map))
    {
      const double out = (double) gs_tiling_moves_between (tiling, (GsCell){ 0, 0 }, middle);
      const Overlap with_map = overlap_band (out, radius, -INFINITY, GS_MAX_STEPS);

      overlap = MIN (overlap, with_map);
    }
  if (walk->shape == GS_AREA_CONE && overlap != OVERLAP_NONE)
    {
      const GsPoint offset =
          gs_tiling_lattice_to_point (tiling, gs_ray_get_offset (&walk->aim, middle));
      const double gap = hypot (offset.x, offset.y);
      const Overlap with_angle =
          gap <= radius ? OVERLAP_SOME
                        : overlap_band (measure_angle (walk, middle), asin (radius / gap),
                                        -INFINITY, walk->half_angle);

      overlap = MIN (overlap, with_angle);
    }
  return overlap;
}

static gboolean
walk_cells (const Walk *walk, GsBox box)
{
  for (GsCell cell = box.first; cell.row <= box.last.row; cell.row++)
    for (cell.column = box.first.column; cell.column <= box.last.column; cell.column++)
      if (holds_cell (walk, cell) && !walk->func ((GsBox){ cell, cell }, walk->user_data))
        return FALSE;
  return TRUE;
}

/* Halves boxes until they lie inside or outside, so the work follows the length of the outline. */
static gboolean
walk_box (const Walk *walk, GsBox box)
{
  if (gs_box_count (box) <= SMALL_BOX)
    return walk_cells (walk, box);
  if (gs_stop_flag_is_raised (walk->stop, NULL))
    return FALSE;

  const GsCell middle = { box.first.column + gs_box_columns (box) / 2,
                          box.first.row + gs_box_rows (box) / 2 };
  const Overlap overlap = overlap_box (walk, box, middle);
  GsBox halves[] = { box, box };

  if (overlap != OVERLAP_SOME)
    return overlap == OVERLAP_NONE || walk->func (box, walk->user_data);

  if (gs_box_columns (box) > gs_box_rows (box))
    {
      halves[0].last.column = middle.column - 1;
      halves[1].first.column = middle.column;
    }
  else
    {
      halves[0].last.row = middle.row - 1;
      halves[1].first.row = middle.row;
    }
  return walk_box (walk, halves[0]) && walk_box (walk, halves[1]);
}

static gint64
count_moves (const Walk *walk, GsCell cell)
{
  if (walk->map->movement.diagonals == GS_DIAGONALS_NONE)
    return walk->tiling->sides_between (walk->tiling, walk->origin, cell);
  return gs_tiling_moves_between (walk->tiling, walk->origin, cell);
}

/* Of the cells that the ray enters at its present number of moves out, the one nearest the line.
 * Leaves the ray in the first cell beyond. */
static GsCell
pick_line_cell (const Walk *walk, GsRay *ray)
{
  const gint64 moves = count_moves (walk, ray->cell);
  GsCell nearest = ray->cell;
  GsWide least = G_MAXINT64;

  for (; count_moves (walk, ray->cell) == moves; gs_ray_advance (ray))
    {
      const GsWide aside = gs_lattice_cross (ray->span, gs_ray_get_offset (ray, ray->cell));

      if (ABS (aside) < least)
        {
          least = ABS (aside);
          nearest = ray->cell;
        }
    }
  return nearest;
}

static gboolean
walk_line (const Walk *walk)
{
  const GsBox near_map = gs_box_grow (walk->map->bounds, 2);
  GsRay ray = walk->aim;

  gs_ray_advance (&ray);
  while (!gs_stop_flag_is_raised (walk->stop, NULL))
    {
      const GsCell cell = pick_line_cell (walk, &ray);
      const gboolean is_gone =
          gs_map_is_bounded (walk->map)
              ? !gs_box_contains (near_map, cell)
              : gs_tiling_moves_between (walk->tiling, (GsCell){ 0, 0 }, cell) > GS_MAX_STEPS + 4;

      if (is_gone || !is_within (walk, cell, measure (walk, walk->origin, cell), 0))
        return TRUE;
      if (gs_map_contains (walk->map, cell) && !walk->func ((GsBox){ cell, cell }, walk->user_data))
        return FALSE;
    }
  return FALSE;
}

gboolean
gs_area_walk (const GsMap *map, const GsArea *area, GsBoxFunc func, gpointer user_data,
              const GsStopFlag *stop)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsCell origin = gs_area_get_origin (map, area);
  Walk walk = {
    .map = map,
    .tiling = tiling,
    .shape = area->shape,
    .origin = origin,
    .aim = gs_ray_aim (tiling, gs_map_get_start (map), gs_map_get_target (map), GS_SHIFT_LEFT),
    .half_angle = area->angle * G_PI / 360,
    .size = area->size,
    .whole_size = (gint64) gs_amount_floor (area->size),
    .func = func,
    .user_data = user_data,
    .stop = stop,
  };

  walk.aim.start = tiling->centre (tiling, origin);
  walk.aim.cell = origin;
  if (area->shape == GS_AREA_LINE)
    return walk_line (&walk);
  return walk_box (&walk,
                   gs_survey_clip (map, gs_box_grow ((GsBox){ origin, origin }, walk.whole_size)));
}
