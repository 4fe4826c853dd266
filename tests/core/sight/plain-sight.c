#include "plain-sight.h"

#include "core/map/pieces.h"
#include "core/sight/cover.h"
#include "core/sight/tracer.h"
#include "maps.h"

#define HAIR 1e-6

typedef struct
{
  gboolean is_stopped;
  gboolean leaves_map;
  int obscured;
  int obscured_apart;
  gboolean gives_cover;
} Fate;

static double
turn (GsPoint a, GsPoint b, GsPoint c)
{
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

gboolean
segments_cross (GsPoint a, GsPoint b, GsPoint c, GsPoint d)
{
  return turn (a, b, c) * turn (a, b, d) < 0 && turn (c, d, a) * turn (c, d, b) < 0;
}

static gboolean
is_in_way (const GsMap *map, GsCell from, GsCell to, GsCell cell, int top)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const int first = gs_map_get_floor (map, from) + map->eye_height;
  const int last = gs_map_get_floor (map, to) + map->eye_height;
  const GsPoint a = gs_tiling_centre_point (tiling, from);
  const GsPoint b = gs_tiling_centre_point (tiling, to);
  const GsPoint c = gs_tiling_centre_point (tiling, cell);
  const double share =
      ((c.x - a.x) * (b.x - a.x) + (c.y - a.y) * (b.y - a.y)) / pow (gs_point_distance (a, b), 2);

  if (map->height_rule == GS_HEIGHT_RULE_LINE)
    return top > first + (last - first) * CLAMP (share, 0, 1) + 1e-9;
  return (top >= first && top >= last)
         || (top >= first && gs_tiling_moves_between (tiling, from, cell) == 1)
         || (top >= last && gs_tiling_moves_between (tiling, to, cell) == 1);
}

static gboolean
hides_legs (const GsMap *map, GsCell from, GsCell to, GsCell cell, int top)
{
  const int floor = gs_map_get_floor (map, to);

  return gs_map_get_floor (map, from) <= floor && top > floor && top < floor + map->eye_height
         && gs_tiling_moves_between (gs_map_get_tiling (map), cell, to) == 1;
}

static void
cross_cell (const GsMap *map, GsCell from, GsCell to, GsCell cell, Fate *fate)
{
  const GsTerrain *terrain = gs_map_get_terrain (map, cell);
  const int level = gs_map_get_level (map, cell);

  if (gs_cell_equal (cell, from) || gs_cell_equal (cell, to))
    {
      fate->is_stopped |=
          terrain->hides_inside || (terrain->depth > 0 && terrain->depth >= map->eye_height);
      fate->gives_cover |= gs_cell_equal (cell, to) && terrain->depth > 0;
      return;
    }
  fate->gives_cover |=
      hides_legs (map, from, to, cell, level)
      || (terrain->blocks_sight && hides_legs (map, from, to, cell, level + terrain->height));
  fate->is_stopped |= is_in_way (map, from, to, cell, level);
  if (terrain->height > 0 && !is_in_way (map, from, to, cell, level + terrain->height))
    return;

  int *sum = terrain->counts_apart ? &fate->obscured_apart : &fate->obscured;

  *sum += terrain->obscures;
  fate->is_stopped |= terrain->blocks_sight || (map->sight_limit > 0 && *sum >= map->sight_limit);
}

static Fate
shoot (const GsMap *map, GsCell from, GsCell to, double shift, GsLayer *crossed)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsBox box = gs_box_grow (gs_box_include ((GsBox){ from, from }, to), 1);
  const GsPoint start = gs_tiling_centre_point (tiling, from);
  const GsPoint end = gs_tiling_centre_point (tiling, to);
  const GsPoint aside = { (start.y - end.y) * shift, (end.x - start.x) * shift };
  const GsPoint a = { start.x + aside.x, start.y + aside.y };
  const GsPoint b = { end.x + aside.x, end.y + aside.y };
  Fate fate = { 0 };
  gint64 last_crossed = -1;

  for (gint64 i = 0; i < gs_box_count (box) * tiling->n_sides; i++)
    {
      const GsCell cell = box_get_cell (box, i / tiling->n_sides);
      const int side = (int) (i % tiling->n_sides);

      if (!segments_cross (a, b, gs_tiling_corner_point (tiling, cell, side),
                           gs_tiling_corner_point (tiling, cell, side + 1)))
        continue;
      if (!gs_map_contains (map, cell))
        {
          fate.leaves_map = TRUE;
          continue;
        }

      const guint16 feature = gs_map_get_edge (map, cell, side);

      gs_layer_set (crossed, cell, 1);
      fate.is_stopped |= feature != 0 && gs_palette_get (map->features, feature)->blocks_sight;
      if (last_crossed != i / tiling->n_sides)
        cross_cell (map, from, to, cell, &fate);
      last_crossed = i / tiling->n_sides;
    }
  fate.obscured = MAX (fate.obscured, fate.obscured_apart);
  return fate;
}

static void
assert_cover_by_levels (const GsMap *map, const GsSight *sight, gboolean is_sheltered)
{
  g_autoptr (GsCover) cover = gs_cover_new (map, sight->ends[0], sight->ends[1], NULL, NULL);

  if (gs_sight_counts_as_seen (map, sight->verdict))
    g_assert_cmpint (cover->grade, ==, is_sheltered ? GS_COVER_PARTIAL : GS_COVER_NONE);
  else
    g_assert_cmpint (cover->grade, ==, GS_COVER_TOTAL);
}

void
assert_as_geometry (const GsMap *map, GsCell from, GsCell to, const GsSight *sight)
{
  g_autoptr (GsLayer) crossed = gs_layer_new ();
  Fate left = shoot (map, from, to, -HAIR, crossed);
  Fate right = shoot (map, from, to, HAIR, crossed);

  if (map->cover_rule == GS_COVER_RULE_LEVELS)
    assert_cover_by_levels (map, sight, left.gives_cover || right.gives_cover);
  if (left.leaves_map && !right.leaves_map)
    left = right;
  else if (right.leaves_map && !left.leaves_map)
    right = left;
  g_assert_cmpint (sight->verdict, ==, left.is_stopped + right.is_stopped);
  g_assert_cmpint (sight->rays[0].is_stopped, ==, left.is_stopped);
  g_assert_cmpint (sight->rays[1].is_stopped, ==, right.is_stopped);
  g_assert_cmpint (sight->obscured, ==, MAX (left.obscured, right.obscured));
  g_assert_cmpuint (sight->profile->len, ==, sight->crossed->len);

  gs_layer_set (crossed, from, 1);
  g_assert_cmpint (sight->crossed->len, ==, gs_layer_count (crossed));
  for (guint i = 0; i < sight->crossed->len; i++)
    gs_layer_set (crossed, g_array_index (sight->crossed, GsCell, i), 0);
  g_assert_cmpint (gs_layer_count (crossed), ==, 0);
  assert_cell (g_array_index (sight->crossed, GsCell, 0), from);
  assert_cell (g_array_index (sight->crossed, GsCell, sight->crossed->len - 1), to);
}

GsSightVerdict
judge_sight (const GsMap *map, GsCell from, GsCell to)
{
  const GsSightEnd looker = gs_sight_end_find (map, gs_map_find_piece (map, from), from);
  const GsSightEnd seen = gs_sight_end_find (map, gs_map_find_piece (map, to), to);
  GsSightVerdict best = GS_SIGHT_BLOCKED;
  GsTracer tracer;

  gs_tracer_init (&tracer, map, GS_OBSTACLES_TO_SIGHT);
  for (guint i = 0; i < looker.count; i++)
    for (guint j = 0; j < seen.count && best != GS_SIGHT_CLEAR; j++)
      {
        GsSightVerdict each = gs_tracer_judge (&tracer, looker.spots[i], seen.spots[j], NULL);

        best = MIN (best, each);
      }
  return best;
}

void
assert_every_pair (const GsMap *map, GsBox box)
{
  for (gint64 i = 0; i < gs_box_count (box); i++)
    {
      const GsCell from = box_get_cell (box, i);
      g_autoptr (GsLayer) hidden = gs_sight_find_hidden (map, from, box, NULL, NULL);

      for (gint64 j = 0; j < gs_box_count (box); j++)
        {
          const GsCell to = box_get_cell (box, j);
          g_autoptr (GsSight) sight = gs_sight_new (map, from, to, NULL, NULL);
          const GsSightVerdict back = judge_sight (map, to, from);

          assert_as_geometry (map, from, to, sight);
          g_assert_cmpint (sight->verdict, ==, back);
          g_assert_cmpint (gs_layer_get (hidden, to), ==,
                           sight->verdict == GS_SIGHT_BLOCKED
                               || (sight->verdict == GS_SIGHT_GRAZING && !map->grazing_is_seen));
        }
    }
}
