#include "brute-pieces.h"

#include "maps.h"

#include <math.h>

#define HAIR 1e-4

const GsPlace *
brute_find_mover (const GsScenario *scenario)
{
  return gs_map_find_piece (scenario->map, gs_stops_get_start (scenario->stops));
}

/* In cells: the middle of the lowest that @piece fills over @cell. */
static double
get_height (const GsMap *map, const GsPlace *piece, GsCell cell)
{
  return gs_map_get_level (map, cell) * gs_amount_to_double (gs_map_get_level_size (map))
             / gs_amount_to_double (map->cell_size)
         + piece->altitude;
}

/* In whole cells, between the nearest of their cells in height. */
static int
measure_gap (const GsMap *map, const GsPlace *a, GsCell from, const GsPlace *b, GsCell to)
{
  double least = map->height_distance == GS_HEIGHT_DISTANCE_IGNORED ? 0 : HUGE_VAL;

  for (int i = 0; i < a->size; i++)
    for (int j = 0; j < b->size; j++)
      least = fmin (least, fabs (get_height (map, a, from) + i - get_height (map, b, to) - j));
  return (int) (least + HAIR);
}

gboolean
brute_are_level (const GsMap *map, const GsPlace *a, GsCell from, const GsPlace *b, GsCell to)
{
  return measure_gap (map, a, from, b, to) == 0;
}

BruteCompany
brute_meet_pieces (const GsScenario *scenario, const GsFootprint *cells, int rise)
{
  if (brute_find_mover (scenario) == NULL)
    return 0;

  const GsMap *map = scenario->map;
  const int pass_foes = scenario->mover->pass_foes;
  g_autoptr (GArray) pieces = gs_places_list_pieces (map->places);
  GsPlace piece = *brute_find_mover (scenario);
  BruteCompany company = 0;

  piece.altitude += rise;
  for (guint i = 0; i < pieces->len; i++)
    {
      const GsPlace *other = &g_array_index (pieces, GsPlace, i);
      const GsFootprint others = gs_map_get_piece_footprint (map, other, other->cell);
      const gboolean is_passable = pass_foes > 0 && ABS (piece.size - other->size) >= pass_foes;

      for (guint j = 0; j < others.count && !gs_place_is (other, &piece); j++)
        if (gs_footprint_contains (cells, others.cells[j])
            && brute_are_level (map, &piece, others.cells[j], other, others.cells[j]))
          company |= gs_places_are_allies (&piece, other) ? BRUTE_ALLY
                     : is_passable                        ? BRUTE_PASSABLE_FOE
                                                          : BRUTE_BARRING_FOE;
    }
  return company;
}

double
brute_join (GsHeightDistance rule, double flat, int rise)
{
  const double longer = fmax (flat, ABS (rise));
  const double shorter = fmin (flat, ABS (rise));

  if (rule == GS_HEIGHT_DISTANCE_ADDED)
    return longer + shorter;
  return longer + (rule == GS_HEIGHT_DISTANCE_DIAGONAL ? floor (shorter / 2 + 1e-9) : 0);
}

static gboolean
is_left_of (GsPoint a, GsPoint b, GsPoint point)
{
  return (b.x - a.x) * (point.y - a.y) < (b.y - a.y) * (point.x - a.x);
}

typedef struct
{
  gboolean is_stopped;
  gboolean leaves_map;
} Hair;

/* Tries each side of each cell near the line between two centres, which is moved by @shift. */
static Hair
draw_hair (const GsMap *map, GsCell from, GsCell to, const int tops[2], double shift)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsBox box = gs_box_grow (gs_box_include ((GsBox){ from, from }, to), 2);
  const GsPoint start = gs_tiling_centre_point (tiling, from);
  const GsPoint end = gs_tiling_centre_point (tiling, to);
  const GsPoint aside = { (start.y - end.y) * shift, (end.x - start.x) * shift };
  const GsPoint a = { start.x + aside.x, start.y + aside.y };
  const GsPoint b = { end.x + aside.x, end.y + aside.y };
  Hair hair = { 0 };

  for (gint64 i = 0; i < gs_box_count (box) * tiling->n_sides; i++)
    {
      const GsCell cell = box_get_cell (box, i / tiling->n_sides);
      const int side = (int) (i % tiling->n_sides);
      const GsPoint c = gs_tiling_corner_point (tiling, cell, side);
      const GsPoint d = gs_tiling_corner_point (tiling, cell, side + 1);
      const gboolean is_end = gs_cell_equal (cell, from) || gs_cell_equal (cell, to);

      if (is_left_of (a, b, c) == is_left_of (a, b, d)
          || is_left_of (c, d, a) == is_left_of (c, d, b))
        continue;
      if (!gs_map_contains (map, cell))
        hair.leaves_map = TRUE;
      else if (gs_feature_is_solid (gs_map_get_feature (map, cell, side))
               || (!is_end
                   && (gs_terrain_is_solid (gs_map_get_terrain (map, cell))
                       || ground_is_above_line (map, cell, (GsCell[]){ from, to },
                                                (GsPoint[]){ start, end }, tops))))
        hair.is_stopped = TRUE;
    }
  return hair;
}

static gboolean
is_clear_between (const GsMap *map, GsCell from, GsCell to, const int tops[2])
{
  const Hair left = draw_hair (map, from, to, tops, HAIR);
  const Hair right = draw_hair (map, from, to, tops, -HAIR);

  if (left.leaves_map != right.leaves_map)
    return !(left.leaves_map ? right : left).is_stopped;
  return !left.is_stopped || !right.is_stopped;
}

static gboolean
is_near_enough (const GsMap *map, int reach, GsCell from, GsCell to, int gap)
{
  const gboolean has_diagonals = map->grid == GS_GRID_SQUARE && map->diagonals != GS_DIAGONALS_NONE;
  const gboolean alternates =
      map->diagonals == GS_DIAGONALS_ALTERNATING || map->diagonals == GS_DIAGONALS_ALTERNATING_2;
  const gint64 squares = MAX (ABS (from.column - to.column), ABS (from.row - to.row));
  const double flat =
      has_diagonals && squares == 1 ? 1 : gs_amount_to_double (gs_map_distance (map, from, to));

  if (has_diagonals && alternates && reach == 2)
    return map->height_distance == GS_HEIGHT_DISTANCE_ADDED ? squares + gap <= 2
                                                            : MAX (squares, gap) <= 2;
  return brute_join (map->height_distance, flat, gap) <= reach;
}

gboolean
brute_reaches (const GsMap *map, const GsPlace *piece, const GsPlace *other)
{
  const GsFootprint own = gs_map_get_piece_footprint (map, piece, piece->cell);
  const GsFootprint others = gs_map_get_piece_footprint (map, other, other->cell);

  for (guint i = 0; i < own.count * others.count; i++)
    {
      const GsCell from = own.cells[i % own.count];
      const GsCell to = others.cells[i / own.count];

      if (is_near_enough (map, piece->reach, from, to, measure_gap (map, piece, from, other, to))
          && is_clear_between (
              map, from, to,
              (int[]){ piece->altitude + piece->size - 1, other->altitude + other->size - 1 }))
        return TRUE;
    }
  return FALSE;
}
