#include "core/sight/screens.h"

#include <math.h>

/* In cells: a line that only touches a top or a bottom passes, however it was rounded. */
#define TOLERANCE 1e-9

gboolean
gs_map_has_screens (const GsMap *map)
{
  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    if (gs_palette_get (map->terrains, id)->gives_cover != GS_GIVES_NO_COVER
        && gs_map_uses_terrain (map, id))
      return TRUE;
  for (guint16 id = 1; id <= gs_palette_count (map->features); id++)
    if (gs_palette_get (map->features, id)->gives_cover != GS_GIVES_NO_COVER
        && gs_map_count_edges (map, id) > 0)
      return TRUE;
  return FALSE;
}

/* The share of @line at which it crosses the one through @side, which is not parallel to it. */
static double
find_share (GsSegment line, GsSegment side)
{
  const GsWide from = gs_segment_measure_aside (side, line.from);

  return (double) from / (double) (from - gs_segment_measure_aside (side, line.to));
}

/* The share of @line at which it leaves @cell; 1 if it ends before that. */
static double
find_exit (const GsTiling *tiling, GsCell cell, GsSegment line)
{
  double share = 1;

  for (int i = 0; i < tiling->n_sides; i++)
    {
      const GsSegment side = gs_segment_of_side (tiling, cell, i);

      if (gs_segment_measure_aside (side, line.to) < gs_segment_measure_aside (side, line.from))
        share = fmin (share, find_share (line, side));
    }
  return share;
}

/* Whether @line has a stretch in @cell that is inside @body: not through a corner, and not along an
 * outer side. Sets @shares to where that begins and ends. */
static gboolean
crosses (const GsTiling *tiling, const GsFootprint *body, GsCell cell, GsSegment line,
         double shares[2])
{
  shares[0] = 0;
  for (int i = 0; i < tiling->n_sides; i++)
    {
      const GsSegment side = gs_segment_of_side (tiling, cell, i);
      const GsWide from = gs_segment_measure_aside (side, line.from);
      const GsWide to = gs_segment_measure_aside (side, line.to);

      if ((from < 0 && to < 0)
          || (from == 0 && to == 0
              && !gs_footprint_contains (body, tiling->neighbour (tiling, cell, i))))
        return FALSE;
      if (from < to)
        shares[0] = fmax (shares[0], find_share (line, side));
    }
  shares[1] = find_exit (tiling, cell, line);
  return shares[0] < shares[1];
}

static double
measure_top (const GsMap *map, GsCell cell)
{
  return gs_amount_to_double (gs_map_get_heights (map, NULL, cell).top);
}

/* What can be crossed, such as a table, is one cell high. Anything else is as tall as a wall. */
static void
add_giver (GArray *screens, const GsMap *map, const GsTerrain *giver, GsScreen screen, double top)
{
  const gboolean is_low =
      !giver->blocks_movement && map->height_distance != GS_HEIGHT_DISTANCE_IGNORED;

  screen.gives = giver->gives_cover;
  screen.bottom = -INFINITY;
  screen.top = is_low ? top : INFINITY;
  g_array_append_val (screens, screen);
}

void
gs_screens_add_step (GArray *screens, const GsMap *map, const GsTrace *trace, GsCell left,
                     const GsFootprint *attacker)
{
  const GsRay *ray = &trace->ray;
  const int side = gs_tiling_side_toward (ray->tiling, left, ray->cell);
  const GsTerrain *feature = gs_map_get_feature (map, left, side);
  const GsTerrain *terrain = gs_map_get_terrain (map, ray->cell);

  if ((feature->gives_cover == GS_GIVES_NO_COVER && terrain->gives_cover == GS_GIVES_NO_COVER)
      || gs_footprint_contains (attacker, ray->cell))
    return;

  const GsSegment line = { ray->start, { ray->start.x + ray->span.x, ray->start.y + ray->span.y } };
  const GsSegment edge = gs_segment_of_side (ray->tiling, left, side);
  const GsPoint at = gs_ray_find_crossing (ray, edge);
  const double share = find_share (line, edge);
  GsScreen screen = { .hairs = 1U << ray->shift, .shares = { share, share } };

  if (feature->gives_cover != GS_GIVES_NO_COVER && !gs_footprint_contains (attacker, left))
    {
      screen.entry = (GsSightRay){
        TRUE, left, side, at, GS_BLOCKER_EDGE, .feature = gs_map_get_edge (map, left, side)
      };
      add_giver (screens, map, feature, screen,
                 fmax (measure_top (map, left), measure_top (map, ray->cell)));
    }
  if (terrain->gives_cover != GS_GIVES_NO_COVER && trace->is_on_map)
    {
      screen.entry = (GsSightRay){ TRUE, ray->cell, -1, at, GS_BLOCKER_TERRAIN };
      screen.shares[1] = find_exit (ray->tiling, ray->cell, line);
      add_giver (screens, map, terrain, screen, measure_top (map, ray->cell));
    }
}

/* How far to the side of a line with that @span a cell's corners can lie from its centre. */
static GsWide
measure_girth (const GsTiling *tiling, GsLatticePoint span)
{
  const GsCell cell = { 0, 0 };
  const GsLatticePoint centre = tiling->centre (tiling, cell);
  GsWide girth = 0;

  for (int i = 0; i < tiling->n_sides; i++)
    {
      const GsLatticePoint corner = gs_lattice_subtract (tiling->corner (tiling, cell, i), centre);
      const GsWide aside = gs_lattice_cross (span, gs_lattice_refine (corner));

      girth = MAX (girth, ABS (aside));
    }
  return girth;
}

void
gs_screens_add_piece (GArray *screens, const GsMap *map, GsSegment line, const GsPlace *piece,
                      const GsFootprint *body)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const gboolean is_flat = map->height_distance == GS_HEIGHT_DISTANCE_IGNORED;
  const GsWide girth = measure_girth (tiling, gs_lattice_subtract (line.to, line.from));

  for (const GsCell *cell = body->cells; cell < body->cells + body->count; cell++)
    {
      const GsWide aside = gs_segment_measure_aside (line, gs_spot_at_centre (tiling, *cell).point);

      if (ABS (aside) > girth)
        continue;

      GsScreen screen = { .piece = piece->name, .hairs = GS_BOTH_HAIRS };

      if (!crosses (tiling, body, *cell, line, screen.shares) || !gs_map_contains (map, *cell))
        continue;

      const GsHeights heights = gs_map_get_heights (map, piece, *cell);
      const GsPoint at =
          gs_point_between (gs_fine_point_locate (tiling, line.from),
                            gs_fine_point_locate (tiling, line.to), screen.shares[0]);

      screen.entry = (GsSightRay){ TRUE, *cell, -1, at };
      screen.bottom = is_flat ? -INFINITY : gs_amount_to_double (heights.bottom);
      screen.top = is_flat ? INFINITY : gs_amount_to_double (heights.top);
      g_array_append_val (screens, screen);
    }
}

gboolean
gs_screen_meets (const GsScreen *self, const double heights[2])
{
  const double enters = heights[0] + (heights[1] - heights[0]) * self->shares[0];
  const double leaves = heights[0] + (heights[1] - heights[0]) * self->shares[1];

  return fmin (enters, leaves) < self->top - TOLERANCE
         && fmax (enters, leaves) > self->bottom + TOLERANCE;
}
