#include "plain-cover.h"

#include "core/map/pieces.h"
#include "maps.h"
#include "plain-sight.h"

/* Far less than a line between moved corners can miss a corner by. */
#define HAIR 1e-11

typedef struct
{
  const GsMap *map;
  const GsPlace *pieces[2];
  GsCell cells[2];
  GsPoint ends[2];
} Line;

typedef struct
{
  gboolean meets_solid;
  gboolean meets_piece;
  gboolean leaves_map;
} Fate;

static GsPoint
move_corner (const GsTiling *tiling, GsCell cell, int corner)
{
  return gs_point_between (gs_tiling_corner_point (tiling, cell, corner),
                           gs_tiling_centre_point (tiling, cell), 0.001);
}

static void
cross_side (const Line *line, GsCell cell, int side, Fate *fate)
{
  const GsMap *map = line->map;
  const GsTerrain *terrain = gs_map_get_terrain (map, cell);
  const GsPlace *piece = gs_map_find_piece (map, cell);
  const guint16 feature = gs_map_get_edge (map, cell, side);
  const gboolean is_end =
      gs_cell_equal (cell, line->cells[0]) || gs_cell_equal (cell, line->cells[1]);

  fate->meets_solid |= feature == WALL || feature == WINDOW
                       || (!is_end && terrain->blocks_movement && terrain->blocks_sight);
  fate->meets_piece |= piece != NULL && piece != line->pieces[0] && piece != line->pieces[1];
}

static Fate
shoot (const Line *line, double shift)
{
  const GsTiling *tiling = gs_map_get_tiling (line->map);
  const GsPoint *ends = line->ends;
  const GsBox box =
      gs_box_grow (gs_box_include ((GsBox){ line->cells[0], line->cells[0] }, line->cells[1]), 2);
  const double length = gs_point_distance (ends[0], ends[1]);
  const GsPoint aside = { (ends[0].y - ends[1].y) * shift / length,
                          (ends[1].x - ends[0].x) * shift / length };
  const GsPoint a = { ends[0].x + aside.x, ends[0].y + aside.y };
  const GsPoint b = { ends[1].x + aside.x, ends[1].y + aside.y };
  Fate fate = { 0 };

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
          if (gs_map_contains (line->map, cell))
            cross_side (line, cell, side, &fate);
          else
            fate.leaves_map = TRUE;
        }
    }
  return fate;
}

static GsCoverGrade
grade_from_corner (Line *line)
{
  const GsTiling *tiling = gs_map_get_tiling (line->map);
  int blocked = 0;
  gboolean is_hindered = FALSE;

  for (int corner = 0; corner < tiling->n_sides; corner++)
    {
      line->ends[1] = move_corner (tiling, line->cells[1], corner);

      Fate left = shoot (line, -HAIR);
      Fate right = shoot (line, HAIR);

      if (left.leaves_map && !right.leaves_map)
        left = right;
      else if (right.leaves_map && !left.leaves_map)
        right = left;
      blocked += left.meets_solid && right.meets_solid;
      is_hindered |=
          (left.meets_solid || left.meets_piece) && (right.meets_solid || right.meets_piece);
    }
  if (blocked == tiling->n_sides)
    return GS_COVER_TOTAL;
  if (blocked > tiling->n_sides / 2.0)
    return GS_COVER_THREE_QUARTERS;
  return is_hindered ? GS_COVER_HALF : GS_COVER_NONE;
}

GsCoverGrade
find_cover_plainly (const GsMap *map, GsCell attacker, GsCell target)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsFootprint from = gs_map_get_footprint (map, attacker);
  const GsFootprint to = gs_map_get_footprint (map, target);
  Line line = { map, { gs_map_find_piece (map, attacker), gs_map_find_piece (map, target) } };
  GsCoverGrade best = gs_footprint_contains (&from, target) ? GS_COVER_NONE : GS_COVER_TOTAL;

  for (guint i = 0; i < from.count * to.count && best != GS_COVER_NONE; i++)
    for (int corner = 0; corner < tiling->n_sides; corner++)
      {
        line.cells[0] = from.cells[i / to.count];
        line.cells[1] = to.cells[i % to.count];
        line.ends[0] = move_corner (tiling, line.cells[0], corner);

        const GsCoverGrade grade = grade_from_corner (&line);

        best = MIN (best, grade);
      }
  return best;
}
