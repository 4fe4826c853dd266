/* Most areas hold the cells whose centres are inside. On squares, under the rules of corners and
 * coverage, a burst, ring or cone is a template instead, laid as games lay it. */
#include "core/sight/outline.h"

#include "core/points/region.h"
#include "core/sight/ray.h"

#include <math.h>

/* In radians: lets a centre that lies exactly on a cone's edge count, however it was rounded. */
#define ANGLE_TOLERANCE 1e-14

/* A box of so few cells is tested cell by cell. */
#define SMALL_BOX 16

#define TEMPLATE_SLACK 3 /* in squares */

/* A square that is covered by exactly half is inside, however that was rounded. */
#define HALF (0.5 - 1e-9)

/* Of a square after three cuts. */
#define MAX_CORNERS 13

/* The inside of one side of a cone: the points p, from its tip, with p · normal + reach >= 0. */
typedef struct
{
  GsPoint normal;
  double reach;
} HalfPlane;

typedef struct
{
  const GsMap *map;
  const GsTiling *tiling;
  GsAreaShape shape;
  GsAreaPose pose;
  GsAreaRule rule;    /* that of centres, unless it is a template */
  HalfPlane sides[3]; /* of a template's cone: the two flanks, and then its end */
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

GsAmount
gs_area_measure_far_corner (const GsMap *map, GsLatticePoint offset)
{
  return gs_map_distance (map, (GsCell){ 0, 0 },
                          (GsCell){ (ABS (offset.x) + 1) / 2, (ABS (offset.y) + 1) / 2 });
}

static double
find_other_leg (double hypotenuse, double leg)
{
  return sqrt (MAX ((hypotenuse - leg) * (hypotenuse + leg), 0));
}

/* How much a circle about the origin covers of the square whose nearest corner is @x, @y. */
static double
cover_by_circle (double radius, double x, double y)
{
  if (hypot (x, y) >= radius)
    return 0;
  if (hypot (x + 1, y + 1) <= radius)
    return 1;

  /* A full strip, then a trapezium under the chord, then the segment over it. */
  const double enters = MAX (find_other_leg (radius, y + 1), x);
  const double leaves = MIN (find_other_leg (radius, y), x + 1);
  const double high = MIN (find_other_leg (radius, enters) - y, 1);
  const double low = MAX (find_other_leg (radius, leaves) - y, 0);
  const double angle = 2 * asin (hypot (leaves - enters, high - low) / (2 * radius));

  return enters - x + (leaves - enters) * (high + low) / 2
         + radius * radius * (angle - sin (angle)) / 2;
}

static gboolean
is_in_burst (const Walk *walk, GsLatticePoint offset, GsAmount size)
{
  if (walk->rule == GS_AREA_RULE_CORNERS)
    return gs_amount_compare (gs_area_measure_far_corner (walk->map, offset), size) <= 0;
  return cover_by_circle (gs_amount_to_double (size), (double) (ABS (offset.x) - 1) / 2,
                          (double) (ABS (offset.y) - 1) / 2)
         >= HALF;
}

static void
find_sides (Walk *walk)
{
  const GsPoint heading = { (double) walk->pose.heading.x, (double) walk->pose.heading.y };
  const double length = hypot (heading.x, heading.y);
  const GsPoint ahead = { heading.x / length, heading.y / length };
  const double spread = walk->rule == GS_AREA_RULE_CORNERS ? 1 : 0.5;
  const double slant = hypot (1, spread);

  for (int i = 0; i < 2; i++)
    {
      const double turn = i == 0 ? 1 : -1;

      walk->sides[i] = (HalfPlane){ { (spread * ahead.x - turn * ahead.y) / slant,
                                      (spread * ahead.y + turn * ahead.x) / slant } };
    }
  walk->sides[2] = (HalfPlane){ { -ahead.x, -ahead.y }, gs_amount_to_double (walk->size) };
}

static double
measure_inward (HalfPlane side, GsPoint point)
{
  return gs_point_dot (side.normal, point) + side.reach;
}

/* Works about the square's own @centre, where the numbers stay small. */
static double
cover_by_cone (const Walk *walk, GsPoint centre)
{
  GsPoint part[MAX_CORNERS] = { { -0.5, -0.5 }, { 0.5, -0.5 }, { 0.5, 0.5 }, { -0.5, 0.5 } };
  int count = 4;
  const HalfPlane *sides = walk->sides;

  for (int i = 0; i < 3; i++)
    count = gs_outline_cut (part, count, (GsPoint){ -sides[i].normal.x, -sides[i].normal.y },
                            measure_inward (sides[i], centre), 0);
  return gs_outline_get_area (part, count);
}

static GsPoint
to_squares (GsLatticePoint offset)
{
  return (GsPoint){ (double) offset.x / 2, (double) offset.y / 2 };
}

static gboolean
is_in_cone (const Walk *walk, GsLatticePoint offset)
{
  if (walk->rule == GS_AREA_RULE_COVERAGE)
    return cover_by_cone (walk, to_squares (offset)) >= HALF;

  const GsLatticePoint axis = walk->pose.heading;

  return offset.x * axis.x + offset.y * axis.y >= ABS (gs_lattice_cross (axis, offset))
         && is_in_burst (walk, offset, walk->size);
}

static gboolean
template_holds (const Walk *walk, GsCell cell)
{
  const GsLatticePoint offset = find_offset (walk, cell);

  if (walk->shape == GS_AREA_CONE)
    return is_in_cone (walk, offset);
  return is_in_burst (walk, offset, walk->size)
         && (walk->shape != GS_AREA_RING
             || !is_in_burst (walk, offset, gs_amount_add (walk->size, GS_WHOLE (-1))));
}

/* Whether all of @box lies to one side of a cone. Exact, where a flank runs along the grid. */
static gboolean
template_misses (const Walk *walk, GsBox box)
{
  const HalfPlane *sides = walk->sides;

  if (walk->shape != GS_AREA_CONE)
    return FALSE;

  /* A square whose centre is well outside a flank has less than half inside. */
  for (int i = 0; i < 2; i++)
    {
      const GsCell innermost = { sides[i].normal.x > 0 ? box.last.column : box.first.column,
                                 sides[i].normal.y > 0 ? box.last.row : box.first.row };

      if (measure_inward (sides[i], to_squares (find_offset (walk, innermost))) < -0.01)
        return TRUE;
    }
  return FALSE;
}

/* About how many squares @cell lies inside the outline; below 0, outside. It is off by less than
 * TEMPLATE_SLACK, and changes by at most 1 for each side crossed. */
static double
measure_template_depth (const Walk *walk, GsCell cell)
{
  const GsLatticePoint offset = find_offset (walk, cell);
  const GsPoint centre = to_squares (offset);
  const double depth = gs_amount_to_double (walk->size)
                       - (walk->rule == GS_AREA_RULE_CORNERS
                              ? gs_amount_to_double (gs_area_measure_far_corner (walk->map, offset))
                              : hypot (centre.x, centre.y));
  const HalfPlane *sides = walk->sides;

  if (walk->shape != GS_AREA_CONE)
    return walk->shape == GS_AREA_RING ? -fabs (depth) : depth;

  return fmin (fmin (measure_inward (sides[0], centre), measure_inward (sides[1], centre)),
               walk->rule == GS_AREA_RULE_CORNERS ? depth : measure_inward (sides[2], centre));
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
  if (walk->rule != GS_AREA_RULE_CENTRES)
    return template_holds (walk, cell);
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
  if (walk->rule != GS_AREA_RULE_CENTRES)
    return overlap_band (measure_template_depth (walk, middle), radius + TEMPLATE_SLACK, 0,
                         INFINITY);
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
  if (walk->rule != GS_AREA_RULE_CENTRES && template_misses (walk, box))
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

/* Under the rule of coverage a line has its true length, and else that of its steps. */
static gboolean
line_reaches (const Walk *walk, GsCell cell)
{
  if (gs_map_get_area_rule (walk->map) != GS_AREA_RULE_COVERAGE)
    return is_within (walk, cell, measure (walk, cell), 0);

  const GsPoint axis = to_squares (walk->pose.heading);
  const double ahead =
      gs_point_dot (axis, to_squares (find_offset (walk, cell))) / hypot (axis.x, axis.y);

  /* It starts at the edge of its own square, half a square out, and must get to this one's centre.
   */
  return ahead <= gs_amount_to_double (walk->size) + HALF;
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

      if (is_gone || !line_reaches (walk, cell))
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
  Walk walk = {
    .map = map,
    .tiling = gs_map_get_tiling (map),
    .shape = area->shape,
    .pose = *pose,
    .rule = gs_area_get_rule (area, map),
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
  if (walk.rule != GS_AREA_RULE_CENTRES)
    {
      /* The far corners of a cone are √1.25 times as far off as its end. */
      const gint64 size = (gint64) gs_amount_ceil (area->size);

      box = gs_box_grow ((GsBox){ pose->cell, pose->cell }, size + size / 8 + 2);
      if (area->shape == GS_AREA_CONE)
        find_sides (&walk);
    }
  return walk_box (&walk, gs_map_clip (map, box));
}
