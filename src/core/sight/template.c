#include "core/sight/template.h"

#include "core/points/region.h"
#include "core/sight/ray.h"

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

gboolean
gs_template_init (GsTemplate *self, const GsMap *map, const GsArea *area, const GsAreaPose *pose)
{
  g_return_val_if_fail (self != NULL && map != NULL && area != NULL && pose != NULL, FALSE);

  *self =
      (GsTemplate){ gs_map_get_area_rule (map), map->diagonals, area->shape, area->size, *pose };
  return self->rule != GS_AREA_RULE_CENTRES
         && (area->shape == GS_AREA_BURST || area->shape == GS_AREA_RING
             || area->shape == GS_AREA_CONE);
}

/* From the origin to the centre of @cell, in half squares. */
static GsLatticePoint
find_offset (const GsTemplate *self, GsCell cell)
{
  return gs_lattice_subtract ((GsLatticePoint){ 2 * cell.column, 2 * cell.row }, self->pose.point);
}

static GsAmount
measure_far_corner (const GsTemplate *self, GsLatticePoint offset)
{
  return gs_distance (gs_tiling_get (GS_GRID_SQUARE, GS_STAGGER_ODD), self->diagonals,
                      (GsCell){ 0, 0 },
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
is_in_burst (const GsTemplate *self, GsLatticePoint offset, GsAmount size)
{
  if (self->rule == GS_AREA_RULE_CORNERS)
    return gs_amount_compare (measure_far_corner (self, offset), size) <= 0;
  return cover_by_circle (gs_amount_to_double (size), (double) (ABS (offset.x) - 1) / 2,
                          (double) (ABS (offset.y) - 1) / 2)
         >= HALF;
}

/* The two flanks of a cone, and then its end. */
static void
find_sides (const GsTemplate *self, HalfPlane sides[3])
{
  const GsPoint heading = { (double) self->pose.heading.x, (double) self->pose.heading.y };
  const double length = hypot (heading.x, heading.y);
  const GsPoint ahead = { heading.x / length, heading.y / length };
  const double spread = self->rule == GS_AREA_RULE_CORNERS ? 1 : 0.5;
  const double slant = hypot (1, spread);

  for (int i = 0; i < 2; i++)
    {
      const double turn = i == 0 ? 1 : -1;

      sides[i] = (HalfPlane){ { (spread * ahead.x - turn * ahead.y) / slant,
                                (spread * ahead.y + turn * ahead.x) / slant } };
    }
  sides[2] = (HalfPlane){ { -ahead.x, -ahead.y }, gs_amount_to_double (self->size) };
}

static double
measure_inward (HalfPlane side, GsPoint point)
{
  return gs_point_dot (side.normal, point) + side.reach;
}

/* Works about the square's own @centre, where the numbers stay small. */
static double
cover_by_cone (const GsTemplate *self, GsPoint centre)
{
  GsPoint part[MAX_CORNERS] = { { -0.5, -0.5 }, { 0.5, -0.5 }, { 0.5, 0.5 }, { -0.5, 0.5 } };
  int count = 4;
  HalfPlane sides[3];

  find_sides (self, sides);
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
is_in_cone (const GsTemplate *self, GsLatticePoint offset)
{
  if (self->rule == GS_AREA_RULE_COVERAGE)
    return cover_by_cone (self, to_squares (offset)) >= HALF;

  const GsLatticePoint axis = self->pose.heading;

  return offset.x * axis.x + offset.y * axis.y >= ABS (gs_lattice_cross (axis, offset))
         && is_in_burst (self, offset, self->size);
}

gboolean
gs_template_holds (const GsTemplate *self, GsCell cell)
{
  const GsLatticePoint offset = find_offset (self, cell);

  if (self->shape == GS_AREA_CONE)
    return is_in_cone (self, offset);
  return is_in_burst (self, offset, self->size)
         && (self->shape != GS_AREA_RING
             || !is_in_burst (self, offset, gs_amount_add (self->size, GS_WHOLE (-1))));
}

GsBox
gs_template_get_box (const GsTemplate *self)
{
  /* The far corners of a cone are √1.25 times as far off as its end. */
  const gint64 size = (gint64) gs_amount_ceil (self->size);

  return gs_box_grow ((GsBox){ self->pose.cell, self->pose.cell }, size + size / 8 + 2);
}

gboolean
gs_template_misses (const GsTemplate *self, GsBox box)
{
  HalfPlane sides[3];

  if (self->shape != GS_AREA_CONE)
    return FALSE;

  /* A square whose centre is well outside a flank has less than half inside. */
  find_sides (self, sides);
  for (int i = 0; i < 2; i++)
    {
      const GsCell innermost = { sides[i].normal.x > 0 ? box.last.column : box.first.column,
                                 sides[i].normal.y > 0 ? box.last.row : box.first.row };

      if (measure_inward (sides[i], to_squares (find_offset (self, innermost))) < -0.01)
        return TRUE;
    }
  return FALSE;
}

double
gs_template_measure_depth (const GsTemplate *self, GsCell cell)
{
  const GsLatticePoint offset = find_offset (self, cell);
  const GsPoint centre = to_squares (offset);
  const double depth = gs_amount_to_double (self->size)
                       - (self->rule == GS_AREA_RULE_CORNERS
                              ? gs_amount_to_double (measure_far_corner (self, offset))
                              : hypot (centre.x, centre.y));
  HalfPlane sides[3];

  if (self->shape != GS_AREA_CONE)
    return self->shape == GS_AREA_RING ? -fabs (depth) : depth;

  find_sides (self, sides);
  return fmin (fmin (measure_inward (sides[0], centre), measure_inward (sides[1], centre)),
               self->rule == GS_AREA_RULE_CORNERS ? depth : measure_inward (sides[2], centre));
}
