#include "core/points/region.h"

#include "core/grid/tiling.h"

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

static double
cross (GsPoint a, GsPoint b)
{
  return a.x * b.y - a.y * b.x;
}

static double
dot (GsPoint a, GsPoint b)
{
  return a.x * b.x + a.y * b.y;
}

static GsPoint
subtract (GsPoint a, GsPoint b)
{
  return (GsPoint){ a.x - b.x, a.y - b.y };
}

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

gboolean
gs_region_holds (const GsRegion *self, const GsPoint *points, int count)
{
  const GsPoint reach = { self->half.x + self->tolerance, self->half.y + self->tolerance };

  for (int i = 0; i < count; i++)
    if (fabs (points[i].x) > reach.x || fabs (points[i].y) > reach.y
        || (self->is_round && dot (points[i], points[i]) > reach.x * reach.x))
      return FALSE;
  return TRUE;
}

/* Keeps what lies no farther than @limit along @normal. */
static int
cut_straight (GsPoint *outline, int count, GsPoint normal, double limit, double tolerance)
{
  GsPoint kept[2 * GS_MAX_SIDES];
  Chain chain = { kept, 0, tolerance };

  for (int i = 0; i < count; i++)
    {
      const GsPoint from = outline[i], to = outline[(i + 1) % count];
      const double before = dot (from, normal) - limit, after = dot (to, normal) - limit;

      if (before <= 0)
        chain_add (&chain, from);
      if ((before <= 0) != (after <= 0))
        chain_add (&chain, gs_point_between (from, to, before / (before - after)));
    }
  memcpy (outline, kept, chain.count * sizeof *kept);
  return chain_close (&chain);
}

static int
clip_to_rectangle (const GsRegion *self, GsPoint *outline, int count)
{
  static const GsPoint normals[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };

  for (int i = 0; i < 4; i++)
    count = cut_straight (outline, count, normals[i], fabs (dot (self->half, normals[i])),
                          self->tolerance);
  return count;
}

static gboolean
find_chord (const GsRegion *self, GsPoint from, GsPoint to, Chord *chord)
{
  const GsPoint along = subtract (to, from);
  const double length = sqrt (dot (along, along));
  const double distance = fabs (cross (from, along)) / length;
  const double radius = self->half.x;

  if (distance >= radius)
    return FALSE;

  const double middle = -dot (from, along) / length;
  const double reach = sqrt ((radius - distance) * (radius + distance));
  const double first = fmax (middle - reach, 0), last = fmin (middle + reach, length);

  *chord = (Chord){ gs_point_between (from, to, first / length),
                    gs_point_between (from, to, last / length) };
  return last - first > self->tolerance;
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

static int
clip_to_circle (const GsRegion *self, GsPoint *outline, int count)
{
  Chord chords[GS_MAX_SIDES];
  Chain chain = { outline, 0, self->tolerance };
  gboolean holds_middle = TRUE;
  int n_chords = 0;

  for (int i = 0; i < count; i++)
    {
      holds_middle &= cross (outline[i], outline[(i + 1) % count]) > 0;
      n_chords += find_chord (self, outline[i], outline[(i + 1) % count], &chords[n_chords]);
    }
  if (n_chords == 0 && holds_middle)
    {
      chain_add (&chain, (GsPoint){ self->half.x, 0 });
      add_arc (&chain, outline[0], 2 * G_PI, self->half.x);
    }
  for (int i = 0; i < n_chords; i++)
    {
      const GsPoint leaves = chords[i].to, returns = chords[(i + 1) % n_chords].from;
      const double angle = atan2 (cross (leaves, returns), dot (leaves, returns));

      chain_add (&chain, chords[i].from);
      chain_add (&chain, leaves);
      if (!is_near (leaves, returns, 4 * self->tolerance))
        add_arc (&chain, leaves, angle < 0 ? angle + 2 * G_PI : angle, self->half.x);
    }
  return chain_close (&chain);
}

int
gs_region_clip (const GsRegion *self, GsPoint outline[GS_MAX_OUTLINE], int count)
{
  count = (self->is_round ? clip_to_circle : clip_to_rectangle) (self, outline, count);
  if (count < 3
      || gs_outline_get_area (outline, count)
             <= self->tolerance * gs_outline_get_perimeter (outline, count))
    return 0;
  return count;
}

double
gs_region_get_area (const GsRegion *self)
{
  return (self->is_round ? G_PI : 4) * self->half.x * self->half.y;
}

double
gs_region_get_perimeter (const GsRegion *self)
{
  return (self->is_round ? G_PI : 4) * (self->half.x + self->half.y);
}

double
gs_outline_get_area (const GsPoint *outline, int count)
{
  double twice = 0;

  for (int i = 2; i < count; i++)
    twice += cross (subtract (outline[i - 1], outline[0]), subtract (outline[i], outline[0]));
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
