#include "core/sight/outline.h"

#include "core/sight/ray.h"
#include "core/sight/template.h"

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
  GsAreaPose pose;
  const GsTemplate *template; /* NULL where centres decide */
  double half_angle;
  GsAmount size;
  gint64 whole_size; /* rounded down */
  GsBoxFunc func;
  gpointer user_data;
  GCancellable *cancellable;
} Walk;

typedef enum
{
  OVERLAP_NONE,
  OVERLAP_SOME,
  OVERLAP_ALL,
} Overlap;

static GsLatticePoint
find_offset (const Walk *walk, GsCell cell)
{
  return gs_lattice_subtract (walk->tiling->centre (walk->tiling, cell), walk->pose.point);
}

/* From the nearest cell of the source, rounded up. */
static gint64
measure (const Walk *walk, GsCell cell)
{
  const GsFootprint *source = &walk->pose.source;
  gint64 least = G_MAXINT64;

  for (guint i = 0; i < source->count; i++)
    {
      const gint64 distance =
          gs_distance_ceil (walk->tiling, walk->map->diagonals, source->cells[i], cell);

      least = MIN (least, distance);
    }
  return least;
}

/* Whether @cell, whose distance rounds up to @distance, lies within the size less @shortening. */
static gboolean
is_within (const Walk *walk, GsCell cell, gint64 distance, int shortening)
{
  if (distance + shortening != walk->whole_size + 1 || walk->size.denominator == 1)
    return distance + shortening <= walk->whole_size;

  for (guint i = 0; i < walk->pose.source.count; i++)
    {
      const GsAmount exact = gs_map_distance (walk->map, walk->pose.source.cells[i], cell);

      if (gs_amount_compare (gs_amount_add (exact, GS_WHOLE (shortening)), walk->size) <= 0)
        return TRUE;
    }
  return FALSE;
}

/* The angle between the aim and the centre of @cell. */
static double
measure_angle (const Walk *walk, GsCell cell)
{
  const GsPoint unit = walk->tiling->lattice_unit;
  const GsLatticePoint offset = find_offset (walk, cell);

  return atan2 (fabs ((double) gs_lattice_cross (walk->pose.heading, offset)) * unit.x * unit.y,
                (double) gs_lattice_dot (walk->tiling, walk->pose.heading, offset) / GS_DOT_SCALE);
}

static gboolean
holds_cell (const Walk *walk, GsCell cell)
{
  if (walk->template != NULL)
    return gs_template_holds (walk->template, cell);
  if (walk->shape == GS_AREA_BLOCK)
    return TRUE;

  const gint64 distance = measure (walk, cell);

  if (!is_within (walk, cell, distance, 0))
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

/* Of the cells within @radius steps of @middle. */
static Overlap
overlap_shape (const Walk *walk, GsCell middle, double radius)
{
  if (walk->template != NULL)
    return overlap_band (gs_template_measure_depth (walk->template, middle),
                         radius + GS_TEMPLATE_SLACK, 0, INFINITY);
  if (walk->shape == GS_AREA_BLOCK)
    return OVERLAP_ALL;

  const double size = (double) walk->whole_size;
  const Overlap overlap = overlap_band ((double) measure (walk, middle), radius,
                                        walk->shape == GS_AREA_RING ? size - 1 : -INFINITY, size);

  if (walk->shape != GS_AREA_CONE || overlap == OVERLAP_NONE)
    return overlap;

  const GsPoint offset = gs_tiling_lattice_to_point (walk->tiling, find_offset (walk, middle));
  const double gap = hypot (offset.x, offset.y);
  const Overlap with_angle = gap <= radius
                                 ? OVERLAP_SOME
                                 : overlap_band (measure_angle (walk, middle), asin (radius / gap),
                                                 -INFINITY, walk->half_angle);

  return MIN (overlap, with_angle);
}

/* Errs toward OVERLAP_SOME. */
static Overlap
overlap_box (const Walk *walk, GsBox box, GsCell middle)
{
  if (walk->template != NULL && gs_template_misses (walk->template, box))
    return OVERLAP_NONE;

  const GsTiling *tiling = walk->tiling;
  const gint64 to_first = tiling->sides_between (tiling, middle, box.first);
  const gint64 to_last = tiling->sides_between (tiling, middle, box.last);
  const double radius = (double) MAX (to_first, to_last) + 3;
  const Overlap overlap = overlap_shape (walk, middle, radius);

  if (gs_map_is_bounded (walk->map))
    return overlap;

  const double out = (double) gs_tiling_moves_between (tiling, (GsCell){ 0, 0 }, middle);
  const Overlap with_map = overlap_band (out, radius, -INFINITY, GS_MAX_STEPS);

  return MIN (overlap, with_map);
}

static gboolean
walk_cells (const Walk *walk, GsBox box)
{
  for (GsCell cell = box.first; cell.row <= box.last.row; cell.row++)
    for (cell.column = box.first.column; cell.column <= box.last.column; cell.column++)
      if (holds_cell (walk, cell) && gs_map_contains (walk->map, cell)
          && !walk->func ((GsBox){ cell, cell }, walk->user_data))
        return FALSE;
  return TRUE;
}

/* Halves boxes until they lie inside or outside, so the work follows the length of the outline. */
static gboolean
walk_box (const Walk *walk, GsBox box)
{
  if (gs_box_count (box) <= SMALL_BOX)
    return walk_cells (walk, box);
  if (g_cancellable_is_cancelled (walk->cancellable))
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
  if (walk->map->diagonals == GS_DIAGONALS_NONE)
    return walk->tiling->sides_between (walk->tiling, walk->pose.cell, cell);
  return gs_tiling_moves_between (walk->tiling, walk->pose.cell, cell);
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
      const GsWide aside = gs_lattice_cross (walk->pose.heading, find_offset (walk, ray->cell));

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
  const GsLatticePoint heading = gs_lattice_refine (walk->pose.heading);
  const GsSpot from = gs_spot_at_centre (walk->tiling, walk->pose.cell);
  const GsSpot beyond = { .point = { from.point.x + heading.x, from.point.y + heading.y } };
  GsRay ray;

  gs_ray_aim (&ray, walk->tiling, from, beyond, GS_SHIFT_LEFT);
  gs_ray_advance (&ray);
  while (!g_cancellable_is_cancelled (walk->cancellable))
    {
      const GsCell cell = pick_line_cell (walk, &ray);
      const gboolean is_gone =
          gs_map_is_bounded (walk->map)
              ? !gs_box_contains (near_map, cell)
              : gs_tiling_moves_between (walk->tiling, (GsCell){ 0, 0 }, cell) > GS_MAX_STEPS + 4;

      if (is_gone || !is_within (walk, cell, measure (walk, cell), 0))
        return TRUE;
      if (gs_map_contains (walk->map, cell) && !walk->func ((GsBox){ cell, cell }, walk->user_data))
        return FALSE;
    }
  return FALSE;
}

/* So many columns by as many rows. An even number reaches farther toward the cell's @corner. */
static GsBox
find_block (GsCell cell, GsAreaCorner corner, gint64 side)
{
  const GsCell first = { cell.column - (side - ((corner & GS_CORNER_TOP_RIGHT) != 0)) / 2,
                         cell.row - (side - ((corner & GS_CORNER_BOTTOM_LEFT) != 0)) / 2 };

  return (GsBox){ first, { first.column + side - 1, first.row + side - 1 } };
}

gboolean
gs_area_walk (const GsMap *map, const GsArea *area, const GsAreaPose *pose, GsBoxFunc func,
              gpointer user_data, GCancellable *cancellable)
{
  GsTemplate template;
  const Walk walk = {
    .map = map,
    .tiling = gs_map_get_tiling (map),
    .shape = area->shape,
    .pose = *pose,
    .template = gs_template_init (&template, map, area, pose) ? &template : NULL,
    .half_angle = area->angle * G_PI / 360,
    .size = area->size,
    .whole_size = (gint64) gs_amount_floor (area->size),
    .func = func,
    .user_data = user_data,
    .cancellable = cancellable,
  };
  GsBox box = GS_BOX_EMPTY;

  for (guint i = 0; i < pose->source.count; i++)
    box = gs_box_include (box, pose->source.cells[i]);
  box = gs_box_grow (box, walk.whole_size);
  if (area->shape == GS_AREA_LINE)
    return walk_line (&walk);
  if (area->shape == GS_AREA_BLOCK)
    box = find_block (pose->cell, area->own.corner, walk.whole_size);
  else if (walk.template != NULL)
    box = gs_template_get_box (walk.template);
  return walk_box (&walk, gs_map_clip (map, box));
}
