#include "plain-cover.h"

#include "core/map/pieces.h"
#include "maps.h"
#include "plain-sight.h"

/* Far less than a line between moved corners can miss a corner by. */
#define HAIR 1e-11

/* Far less than a line between true corners can run inside a cell. */
#define STEP 1e-6

typedef struct
{
  const GsMap *map;
  const GsTiling *tiling;
  GsPlace pieces[2];
  GsFootprint bodies[2];
  GsCell cells[2];
  GsPoint ends[2];
  double heights[2];
  double feet[2]; /* the heights of the lowest cubes under those */
} Line;

typedef struct
{
  gboolean meets_solid;
  GsGivenCover given;
  gboolean leaves_map;
} Fate;

double
find_ground_plainly (const GsMap *map, GsCell cell)
{
  return gs_map_get_level (map, cell) * gs_amount_to_double (gs_map_get_level_size (map))
         / gs_amount_to_double (map->cell_size);
}

static double
find_height (const Line *line, double share)
{
  return line->heights[0] + (line->heights[1] - line->heights[0]) * share;
}

static gboolean
is_flat (const Line *line)
{
  return line->map->height_distance == GS_HEIGHT_DISTANCE_IGNORED;
}

/* How far from @a to @b the line through the side is crossed. */
static double
find_share (const Line *line, GsPoint a, GsPoint b, GsCell cell, int side)
{
  const GsPoint first = gs_tiling_corner_point (line->tiling, cell, side);
  const GsPoint along =
      gs_point_subtract (gs_tiling_corner_point (line->tiling, cell, side + 1), first);

  return gs_point_cross (gs_point_subtract (first, a), along)
         / gs_point_cross (gs_point_subtract (b, a), along);
}

static void
meet_giver (const Line *line, const GsTerrain *giver, double ground, double share, Fate *fate)
{
  const double height = line->feet[0] + (line->feet[1] - line->feet[0]) * share;

  if (is_flat (line) || giver->blocks_movement || height < ground + 1 - 1e-9)
    fate->given = MAX (fate->given, giver->gives_cover);
}

static void
cross_side (const Line *line, GsCell cell, int side, double share, Fate *fate)
{
  const GsMap *map = line->map;
  const GsTerrain *terrain = gs_map_get_terrain (map, cell);
  const GsTerrain *feature = gs_map_get_feature (map, cell, side);
  const double ground = find_ground_plainly (map, cell);
  const gboolean is_end =
      gs_cell_equal (cell, line->cells[0]) || gs_cell_equal (cell, line->cells[1]);

  fate->meets_solid |= feature->blocks_sight
                       || (feature->blocks_movement && feature->gives_cover == GS_GIVES_NO_COVER)
                       || (!is_end && terrain->blocks_movement && terrain->blocks_sight);
  fate->meets_solid |=
      !is_end
      && ground_is_above_line (map, cell, line->cells, line->ends,
                               (int[]){ line->pieces[0].altitude + line->pieces[0].size - 1,
                                        line->pieces[1].altitude + line->pieces[1].size - 1 });
  if (gs_footprint_contains (&line->bodies[0], cell))
    return;
  meet_giver (line, terrain, ground, share, fate);
  if (gs_cell_equal (cell, line->cells[1]))
    meet_giver (line, terrain, ground, 1, fate);
  if (!gs_footprint_contains (&line->bodies[0], line->tiling->neighbour (line->tiling, cell, side)))
    meet_giver (line, feature, ground, share, fate);
}

static GsPoint
find_aside (const GsPoint ends[2], double shift)
{
  const double length = gs_point_distance (ends[0], ends[1]);

  return (GsPoint){ (ends[0].y - ends[1].y) * shift / length,
                    (ends[1].x - ends[0].x) * shift / length };
}

/* Its ends are drawn in by far more than it is shifted, so that each lies in one cell. */
static Fate
shoot (Line line, double shift)
{
  const GsTiling *tiling = line.tiling;
  const GsPoint aside = find_aside (line.ends, shift);
  const GsPoint a = gs_point_subtract (gs_point_between (line.ends[0], line.ends[1], 1e-8), aside);
  const GsPoint b = gs_point_subtract (gs_point_between (line.ends[1], line.ends[0], 1e-8), aside);
  Fate fate = { 0 };

  line.cells[0] = gs_tiling_pick (tiling, a);
  line.cells[1] = gs_tiling_pick (tiling, b);

  const GsBox box =
      gs_box_grow (gs_box_include ((GsBox){ line.cells[0], line.cells[0] }, line.cells[1]), 2);

  for (gint64 i = 0; i < gs_box_count (box); i++)
    {
      const GsCell cell = box_get_cell (box, i);
      GsPoint corners[GS_MAX_SIDES];

      for (int side = 0; side < tiling->n_sides; side++)
        corners[side] = gs_tiling_corner_point (tiling, cell, side);
      for (int side = 0; side < tiling->n_sides; side++)
        {
          if (!segments_cross (a, b, corners[side], corners[(side + 1) % tiling->n_sides]))
            continue;
          if (gs_map_contains (line.map, cell))
            cross_side (&line, cell, side,
                        find_share (&line, line.ends[0], line.ends[1], cell, side), &fate);
          else
            fate.leaves_map = TRUE;
        }
    }
  return fate;
}

/* Of both hair lines together. */
static Fate
shoot_both (const Line *line)
{
  Fate left = { 0 };
  Fate right = { 0 };

  if (gs_point_distance (line->ends[0], line->ends[1]) > STEP)
    {
      left = shoot (*line, -HAIR);
      right = shoot (*line, HAIR);
    }
  if (left.leaves_map != right.leaves_map)
    return left.leaves_map ? right : left;
  if (left.meets_solid != right.meets_solid)
    return left.meets_solid ? right : left;
  return (Fate){ left.meets_solid, MIN (left.given, right.given) };
}

/* Whether the point of the line at @share is inside @piece, with all that is around it. */
static gboolean
is_inside (const Line *line, const GsPoint ends[2], double share, const GsPlace *piece)
{
  const GsFootprint body = gs_footprint_make (line->tiling, piece->cell, piece->size);
  const GsPoint point = gs_point_between (ends[0], ends[1], share);
  gboolean is_level = is_flat (line);

  if (!(share > 0 && share < 1))
    return FALSE;
  for (int i = 0; i < 8; i++)
    {
      const GsCell cell =
          gs_tiling_pick (line->tiling, (GsPoint){ point.x + 1e-10 * cos (i * G_PI_4 + 0.1),
                                                   point.y + 1e-10 * sin (i * G_PI_4 + 0.1) });
      const double above =
          find_height (line, share) - find_ground_plainly (line->map, cell) - piece->altitude;

      if (!gs_footprint_contains (&body, cell))
        return FALSE;
      is_level |= above > 1e-9 && above < piece->size - 1e-9;
    }
  return is_level;
}

/* A stretch inside a piece begins at an end of the line, or at a side, a top or a bottom. */
static gboolean
enters_piece (const Line *line, const GsPoint ends[2], const GsPlace *piece)
{
  const GsFootprint body = gs_footprint_make (line->tiling, piece->cell, piece->size);
  gboolean enters = is_inside (line, ends, STEP, piece);

  for (guint i = 0; i < body.count; i++)
    {
      const double bottom =
          find_ground_plainly (line->map, body.cells[i]) + piece->altitude - line->heights[0];
      const double rise = line->heights[1] - line->heights[0];

      for (int side = 0; side < line->tiling->n_sides; side++)
        enters |= is_inside (
            line, ends, find_share (line, ends[0], ends[1], body.cells[i], side) + STEP, piece);
      enters |= is_inside (line, ends, bottom / rise + STEP, piece)
                || is_inside (line, ends, (bottom + piece->size) / rise + STEP, piece);
    }
  return enters;
}

static gboolean
is_third (const Line *line, const GsPlace *piece)
{
  const GsFootprint body = gs_footprint_make (line->tiling, piece->cell, piece->size);

  for (guint i = 0; i < 2 * body.count; i++)
    if (gs_footprint_contains (&line->bodies[i % 2], body.cells[i / 2])
        && gs_map_pieces_meet (line->map, piece, &line->pieces[i % 2]))
      return FALSE;
  return TRUE;
}

static gboolean
meets_piece (const Line *line, const GsPoint ends[2])
{
  g_autoptr (GArray) pieces = gs_places_list_pieces (line->map->places);

  for (guint i = 0; i < pieces->len; i++)
    if (is_third (line, &g_array_index (pieces, GsPlace, i))
        && enters_piece (line, ends, &g_array_index (pieces, GsPlace, i)))
      return TRUE;
  return FALSE;
}

static GsCoverGrade
grade_from_corner (Line *line, int own_corner)
{
  const GsTiling *tiling = line->tiling;
  int blocked = 0;
  GsCoverGrade least = GS_COVER_NONE;

  for (int corner = 0; corner < tiling->n_sides; corner++)
    {
      const GsPoint ends[] = { gs_tiling_corner_point (tiling, line->cells[0], own_corner),
                               gs_tiling_corner_point (tiling, line->cells[1], corner) };

      for (int i = 0; i < 2; i++)
        line->ends[i] =
            gs_point_between (ends[i], gs_tiling_centre_point (tiling, line->cells[i]), 0.001);

      const Fate fate = shoot_both (line);

      blocked += fate.meets_solid;
      if (fate.given == GS_GIVES_THREE_QUARTERS_COVER)
        least = fate.meets_solid ? least : GS_COVER_THREE_QUARTERS;
      if (least == GS_COVER_NONE
          && (fate.meets_solid || fate.given != GS_GIVES_NO_COVER || meets_piece (line, ends)))
        least = GS_COVER_HALF;
    }
  if (blocked == tiling->n_sides)
    return GS_COVER_TOTAL;
  return blocked > tiling->n_sides / 2.0 ? GS_COVER_THREE_QUARTERS : least;
}

/* Tries every cube of the one against every cube of the other. */
static GsCoverGrade
grade_by_corners (Line *line)
{
  guint n_cubes[2];
  GsCoverGrade best = GS_COVER_TOTAL;

  for (int end = 0; end < 2; end++)
    n_cubes[end] = line->bodies[end].count * (is_flat (line) ? 1 : line->pieces[end].size);
  for (guint i = 0; i < n_cubes[0] * n_cubes[1]; i++)
    for (int corner = 0; corner < line->tiling->n_sides && best != GS_COVER_NONE; corner++)
      {
        for (int end = 0; end < 2; end++)
          {
            const div_t cube = div ((int) (end == 0 ? i / n_cubes[1] : i % n_cubes[1]),
                                    (int) line->bodies[end].count);

            line->cells[end] = line->bodies[end].cells[cube.rem];
            line->heights[end] = find_ground_plainly (line->map, line->cells[end])
                                 + line->pieces[end].altitude + cube.quot + 0.5;
            line->feet[end] = line->heights[end] - cube.quot;
          }

        const GsCoverGrade grade = grade_from_corner (line, corner);

        best = MIN (best, grade);
      }
  return best;
}

static GsCoverGrade
grade_by_centres (Line *line)
{
  for (int end = 0; end < 2; end++)
    {
      const GsPlace *piece = &line->pieces[end];

      for (guint i = 0; i < line->bodies[end].count; i++)
        line->ends[end] = gs_point_between (
            line->ends[end], gs_tiling_centre_point (line->tiling, line->bodies[end].cells[i]),
            1.0 / (i + 1));
      line->heights[end] =
          find_ground_plainly (line->map, piece->cell) + piece->altitude + piece->size / 2.0;
      line->feet[end] = line->heights[end] - piece->size / 2.0 + 0.5;
    }

  const Fate fate = shoot_both (line);

  if (fate.meets_solid || fate.given != GS_GIVES_NO_COVER)
    return GS_COVER_STANDARD;
  return meets_piece (line, line->ends) ? GS_COVER_LESSER : GS_COVER_NONE;
}

GsCoverGrade
find_cover_plainly (const GsMap *map, GsCell attacker, GsCell target)
{
  const GsPlace *pieces[] = { gs_map_find_piece (map, attacker),
                              gs_map_find_target (map, attacker, target) };
  Line line = { map, gs_map_get_tiling (map), { { attacker, .size = 1 }, { target, .size = 1 } } };

  for (int end = 0; end < 2; end++)
    {
      if (pieces[end] != NULL)
        line.pieces[end] = *pieces[end];
      line.bodies[end] =
          gs_footprint_make (line.tiling, line.pieces[end].cell, line.pieces[end].size);
    }

  const GsCoverGrade grade = grade_by_corners (&line);

  return map->cover_rule == GS_COVER_RULE_CENTRE && grade != GS_COVER_TOTAL
             ? grade_by_centres (&line)
             : grade;
}
