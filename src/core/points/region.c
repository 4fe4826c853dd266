#include "core/points/region.h"

#include <math.h>
#include <string.h>

#define ARC_STEP (G_PI / 180)

/* An outline that is being made. */
typedef struct
{
  GsPoint *points;
  int count;
  double tolerance;
} Chain;

/* What a circle leaves of one side of a cell. */
typedef struct
{
  GsPoint from, to;
} Chord;

static gboolean
is_near (GsPoint a, GsPoint b, double tolerance)
{
  return fabs (a.x - b.x) <= tolerance && fabs (a.y - b.y) <= tolerance;
}

static void
chain_add (Chain *chain, GsPoint point)
{
  if (chain->count == 0 || !is_near (chain->points[chain->count - 1], point, chain->tolerance))
    chain->points[chain->count++] = point;
}

static int
chain_close (const Chain *chain)
{
  return chain->count
         - (chain->count > 1
            && is_near (chain->points[0], chain->points[chain->count - 1], chain->tolerance));
}

static void
add_ring (GsRegion *self, const GsCurve *curves, int n_curves)
{
  self->rings = g_renew (GsRing, self->rings, self->n_rings + 1);
  self->rings[self->n_rings++] =
      (GsRing){ g_memdup2 (curves, n_curves * sizeof *curves), n_curves };
}

void
gs_region_add_rectangle (GsRegion *self, double half_width, double half_height)
{
  const GsCurve sides[] = {
    { { -half_width, -half_height }, .normal = { 0, -1 } },
    { { half_width, -half_height }, .normal = { 1, 0 } },
    { { half_width, half_height }, .normal = { 0, 1 } },
    { { -half_width, half_height }, .normal = { -1, 0 } },
  };

  add_ring (self, sides, G_N_ELEMENTS (sides));
}

void
gs_region_add_circle (GsRegion *self, double radius)
{
  add_ring (self, &(GsCurve){ { radius, 0 }, 2 * G_PI, .radius = radius }, 1);
}

void
gs_region_clear (GsRegion *self)
{
  while (self->n_rings > 0)
    g_free (self->rings[--self->n_rings].curves);
  g_clear_pointer (&self->rings, g_free);
}

static gboolean
has_inside (const GsCurve *curve, GsPoint point, double tolerance)
{
  if (curve->sweep == 0)
    return gs_point_dot (point, curve->normal)
           <= gs_point_dot (curve->from, curve->normal) + tolerance;

  const GsPoint spoke = gs_point_subtract (point, curve->centre);
  const double reach = curve->radius + tolerance;

  return reach >= 0 && gs_point_dot (spoke, spoke) <= reach * reach;
}

gboolean
gs_region_holds (const GsRegion *self, const GsPoint *points, int count)
{
  g_return_val_if_fail (self->n_rings == 1, FALSE);

  for (int i = 0; i < self->rings->n_curves; i++)
    for (int j = 0; j < count; j++)
      if (!has_inside (&self->rings->curves[i], points[j], self->tolerance))
        return FALSE;
  return TRUE;
}

int
gs_outline_cut (GsPoint *outline, int count, GsPoint normal, double limit, double tolerance)
{
  GsPoint kept[GS_MAX_OUTLINE];
  Chain chain = { kept, 0, tolerance };

  for (int i = 0; i < count; i++)
    {
      const GsPoint from = outline[i], to = outline[(i + 1) % count];
      const double before = gs_point_dot (from, normal) - limit;
      const double after = gs_point_dot (to, normal) - limit;

      if (before <= 0)
        chain_add (&chain, from);
      if ((before <= 0) != (after <= 0))
        chain_add (&chain, gs_point_between (from, to, before / (before - after)));
    }
  memcpy (outline, kept, chain.count * sizeof *kept);
  return chain_close (&chain);
}

static gboolean
find_chord (double radius, GsPoint from, GsPoint to, double tolerance, Chord *chord)
{
  const GsPoint along = gs_point_subtract (to, from);
  const double length = sqrt (gs_point_dot (along, along));
  const double distance = fabs (gs_point_cross (from, along)) / length;

  if (distance >= radius)
    return FALSE;

  const double middle = -gs_point_dot (from, along) / length;
  const double reach = sqrt ((radius - distance) * (radius + distance));
  const double first = fmax (middle - reach, 0), last = fmin (middle + reach, length);

  *chord = (Chord){ gs_point_between (from, to, first / length),
                    gs_point_between (from, to, last / length) };
  return last - first > tolerance;
}

/* Without its ends. */
static void
add_arc (Chain *chain, GsPoint from, double angle, double radius)
{
  const int steps = MAX ((int) ceil (angle / ARC_STEP), 2);
  const double start = atan2 (from.y, from.x);

  for (int i = 1; i < steps; i++)
    chain_add (chain, (GsPoint){ radius * cos (start + angle * i / steps),
                                 radius * sin (start + angle * i / steps) });
}

/* Keeps what lies within @arc's circle, and works about its centre. */
static int
cut_round (GsPoint *outline, int count, const GsCurve *arc, double tolerance)
{
  Chord chords[GS_MAX_SIDES];
  Chain chain = { outline, 0, tolerance };
  gboolean holds_middle = TRUE;
  int n_chords = 0;

  for (int i = 0; i < count; i++)
    outline[i] = gs_point_subtract (outline[i], arc->centre);
  for (int i = 0; i < count; i++)
    {
      holds_middle &= gs_point_cross (outline[i], outline[(i + 1) % count]) > 0;
      n_chords += find_chord (arc->radius, outline[i], outline[(i + 1) % count], tolerance,
                              &chords[n_chords]);
    }
  if (n_chords == 0 && holds_middle)
    {
      chain_add (&chain, (GsPoint){ arc->radius, 0 });
      add_arc (&chain, outline[0], 2 * G_PI, arc->radius);
    }
  for (int i = 0; i < n_chords; i++)
    {
      const GsPoint leaves = chords[i].to, returns = chords[(i + 1) % n_chords].from;
      const double angle = atan2 (gs_point_cross (leaves, returns), gs_point_dot (leaves, returns));

      chain_add (&chain, chords[i].from);
      chain_add (&chain, leaves);
      if (!is_near (leaves, returns, 4 * tolerance))
        add_arc (&chain, leaves, angle < 0 ? angle + 2 * G_PI : angle, arc->radius);
    }
  for (int i = 0; i < chain.count; i++)
    outline[i] = (GsPoint){ outline[i].x + arc->centre.x, outline[i].y + arc->centre.y };
  return chain_close (&chain);
}

int
gs_region_clip (const GsRegion *self, GsPoint outline[GS_MAX_OUTLINE], int count)
{
  g_return_val_if_fail (self->n_rings == 1, 0);

  /* The order of the cuts decides with which corner an exported outline begins. */
  for (int i = 1; i <= self->rings->n_curves; i++)
    {
      const GsCurve *curve = &self->rings->curves[i % self->rings->n_curves];

      if (curve->sweep != 0)
        count = cut_round (outline, count, curve, self->tolerance);
      else
        count = gs_outline_cut (outline, count, curve->normal,
                                gs_point_dot (curve->from, curve->normal), self->tolerance);
    }
  if (count < 3
      || gs_outline_get_area (outline, count)
             <= self->tolerance * gs_outline_get_perimeter (outline, count))
    return 0;
  return count;
}

void
gs_region_get_bounds (const GsRegion *self, const GsPose *pose, GsPoint *min, GsPoint *max)
{
  *min = (GsPoint){ INFINITY, INFINITY };
  *max = (GsPoint){ -INFINITY, -INFINITY };
  for (const GsRing *ring = self->rings; ring < self->rings + self->n_rings; ring++)
    for (const GsCurve *curve = ring->curves; curve < ring->curves + ring->n_curves; curve++)
      {
        const GsPoint at = gs_pose_apply (pose, curve->sweep != 0 ? curve->centre : curve->from);

        gs_bounds_include (min, max, (GsPoint){ at.x - curve->radius, at.y - curve->radius });
        gs_bounds_include (min, max, (GsPoint){ at.x + curve->radius, at.y + curve->radius });
      }
}

void
gs_region_measure (const GsRegion *self, double *area, double *perimeter)
{
  *area = *perimeter = 0;
  for (const GsRing *ring = self->rings; ring < self->rings + self->n_rings; ring++)
    for (int i = 0; i < ring->n_curves; i++)
      {
        const GsCurve *curve = &ring->curves[i];
        const GsPoint to = ring->curves[(i + 1) % ring->n_curves].from;
        const double sweep = curve->sweep, radius = curve->radius;

        /* The triangle from 0, 0 to the chord, and the segment between the chord and the arc. */
        *area += (gs_point_cross (curve->from, to) + radius * radius * (sweep - sin (sweep))) / 2;
        *perimeter += sweep != 0 ? radius * fabs (sweep) : gs_point_distance (curve->from, to);
      }
}

double
gs_outline_get_area (const GsPoint *outline, int count)
{
  double twice = 0;

  for (int i = 2; i < count; i++)
    twice += gs_point_cross (gs_point_subtract (outline[i - 1], outline[0]),
                             gs_point_subtract (outline[i], outline[0]));
  return twice / 2;
}

double
gs_outline_get_perimeter (const GsPoint *outline, int count)
{
  double length = 0;

  for (int i = 0; i < count; i++)
    length += gs_point_distance (outline[i], outline[(i + 1) % count]);
  return length;
}
