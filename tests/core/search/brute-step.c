#include "brute-step.h"

#include "core/map/pieces.h"
#include "maps.h"

#include <math.h>

#define CLOSED (-1.0)

const GsPace *
brute_get_pace (const GsScenario *scenario)
{
  return scenario->mover->paces->len > 0 ? gs_mover_get_pace (scenario->mover) : &gs_blank_pace;
}

gboolean
brute_is_per_turn (const GsScenario *scenario)
{
  return scenario->mover->turn_rule == GS_TURN_RULE_PER_TURN || brute_get_pace (scenario)->leaps;
}

static gboolean
flies (const GsScenario *scenario)
{
  return brute_get_pace (scenario)->flies;
}

static gboolean
blocks (const GsScenario *scenario, const GsTerrain *entry)
{
  return entry->blocks_movement && (entry->blocks_sight || !flies (scenario));
}

/* Of a terrain or a way. */
static double
find_cost (const GsScenario *scenario, const GsTerrain *entry)
{
  const GsPace *pace = gs_mover_get_pace (scenario->mover);

  for (guint i = 0; pace != NULL && i < pace->costs->len; i++)
    {
      const GsPaceCost *own = &g_array_index (pace->costs, GsPaceCost, i);

      if (g_str_equal (own->name, entry->name))
        return own->is_barred ? HUGE_VAL : gs_amount_to_double (own->cost);
    }
  if (blocks (scenario, entry))
    return HUGE_VAL;
  return flies (scenario) ? 1 : gs_amount_to_double (entry->cost);
}

static gboolean
can_enter (const GsScenario *scenario, GsCell cell)
{
  return gs_map_contains (scenario->map, cell)
         && isfinite (find_cost (scenario, gs_map_get_terrain (scenario->map, cell)));
}

static gboolean
has_corner (const GsScenario *scenario, GsCell cell)
{
  return !can_enter (scenario, cell)
         && (scenario->mover->corners != GS_CORNERS_SOLID || !gs_map_contains (scenario->map, cell)
             || gs_map_get_terrain (scenario->map, cell)->blocks_sight);
}

/* What lies between two cells that share a side. */
typedef struct
{
  const GsTerrain *feature; /* the one that is no way */
  const GsTerrain *way;     /* the cheapest that the pace may use */
} Edge;

static Edge
find_edge (const GsScenario *scenario, GsCell from, GsCell to)
{
  const GsMap *map = scenario->map;
  const gboolean is_first = gs_cell_compare (from, to) < 0;
  const GsCell owner = is_first ? from : to;
  const int side = gs_tiling_side_toward (gs_map_get_tiling (map), owner, is_first ? to : from);
  Edge edge = { 0 };

  for (guint i = (guint) side; side >= 0 && i < map->n_edge_layers; i += GS_MAX_SIDES)
    {
      const guint16 id = gs_layer_get (map->edges[i], owner);
      const GsTerrain *entry = id != 0 ? gs_palette_get (map->features, id) : NULL;
      const double least = edge.way != NULL ? find_cost (scenario, edge.way) : HUGE_VAL;

      if (entry != NULL && !entry->is_way)
        edge.feature = entry;
      else if (entry != NULL && find_cost (scenario, entry) < least)
        edge.way = entry;
    }
  return edge;
}

static gboolean
is_walled (const GsScenario *scenario, GsCell a, GsCell b)
{
  const GsTerrain *feature = find_edge (scenario, a, b).feature;

  return feature != NULL && feature->blocks_movement;
}

static gboolean
ends_move (const GsScenario *scenario, const GsTerrain *entry)
{
  return entry != NULL && entry->ends_move && brute_is_per_turn (scenario) && !flies (scenario);
}

/* Without the help of any way. */
static double
price_edge (const GsScenario *scenario, GsCell from, GsCell to)
{
  const GsTerrain *feature = find_edge (scenario, from, to).feature;

  if (gs_tiling_side_toward (gs_map_get_tiling (scenario->map), from, to) < 0
      || (feature != NULL && blocks (scenario, feature)))
    return CLOSED;
  return feature == NULL || flies (scenario) ? 0 : gs_amount_to_double (feature->cost);
}

static int
get_clearance (const GsScenario *scenario, GsCell cell)
{
  const GsTerrain *terrain = gs_map_get_terrain (scenario->map, cell);

  if (flies (scenario))
    return 0;
  return terrain->clearance > 0 ? terrain->clearance : MAX (-terrain->depth, 0);
}

static int
get_floor (const GsScenario *scenario, GsCell cell, gboolean is_under)
{
  if (flies (scenario))
    return 0;
  return gs_map_get_level (scenario->map, cell) - gs_map_get_terrain (scenario->map, cell)->depth
         - (is_under ? get_clearance (scenario, cell) : 0);
}

static gboolean
can_climb (const GsScenario *scenario, int rise)
{
  return scenario->mover->max_climb < 0 || ABS (rise) <= scenario->mover->max_climb;
}

gboolean
brute_is_diagonal (const GsMap *map, GsCell from, GsCell to)
{
  return map->grid == GS_GRID_SQUARE && ABS (from.column - to.column) == 1
         && ABS (from.row - to.row) == 1;
}

typedef struct
{
  double cost; /* infinite for a step that cannot be taken */
  double extra;
  BruteStep step;
} Toll;

static Toll
round_corner (const GsScenario *scenario, GsCell from, GsCell to)
{
  const GsCell corners[] = { { from.column, to.row }, { to.column, from.row } };
  Toll best = { .extra = HUGE_VAL };
  int n_free = 0;

  for (int i = 0; i < 2; i++)
    {
      const double first = price_edge (scenario, from, corners[i]);
      const double second = price_edge (scenario, corners[i], to);
      const gboolean stops = ends_move (scenario, find_edge (scenario, from, corners[i]).feature)
                             || ends_move (scenario, find_edge (scenario, corners[i], to).feature);

      if (has_corner (scenario, corners[i]) || first < 0 || second < 0)
        continue;
      if (first + second < best.extra || (first + second == best.extra && !stops))
        best = (Toll){ .extra = first + second, .step.ends_turn = stops };
      n_free++;
    }
  if (n_free < (scenario->mover->corners == GS_CORNERS_LOOSE ? 1 : 2))
    best.extra = CLOSED;
  return best;
}

static gboolean
is_afloat (const GsScenario *scenario, GsCell cell)
{
  const GsTiling *tiling = gs_map_get_tiling (scenario->map);

  for (int side = 0; side < tiling->n_sides; side++)
    {
      const GsCell next = tiling->neighbour (tiling, cell, side);

      if (gs_map_contains (scenario->map, next) && find_edge (scenario, cell, next).way != NULL)
        return TRUE;
    }
  return can_enter (scenario, cell);
}

static double
price_shore (const GsScenario *scenario, GsCell from, GsCell to)
{
  const GsMap *map = scenario->map;
  double least = HUGE_VAL;

  if (!brute_get_pace (scenario)->lands || gs_map_get_terrain (map, to)->blocks_movement
      || !(is_afloat (scenario, from) || is_afloat (scenario, to)))
    return HUGE_VAL;
  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    least = fmin (least, find_cost (scenario, gs_palette_get (map->terrains, id)));
  return isfinite (least) ? least : 1;
}

/* Whether @cell is no deck, or one whose only way comes from straight behind, as seen from @other.
 */
static gboolean
lets_through (const GsScenario *scenario, GsCell cell, GsCell other)
{
  const GsMap *map = scenario->map;
  const GsTiling *tiling = gs_map_get_tiling (map);
  const int side = gs_tiling_side_toward (tiling, cell, other);
  gboolean is_open_end =
      side >= 0 && map->grid != GS_GRID_TRIANGLE && gs_map_get_terrain (map, cell)->clearance == 0;

  for (int each = 0; each < tiling->n_sides; each++)
    {
      const GsCell next = tiling->neighbour (tiling, cell, each);
      const gboolean has_way =
          gs_map_contains (map, next) && find_edge (scenario, cell, next).way != NULL;

      is_open_end &= has_way == (ABS (each - side) == tiling->n_sides / 2);
    }
  return is_open_end || get_clearance (scenario, cell) == 0;
}

static Toll
find_toll (const GsScenario *scenario, GsCell from, gboolean is_under, GsCell to)
{
  const GsMap *map = scenario->map;
  const GsMover *mover = scenario->mover;
  const Edge edge = find_edge (scenario, from, to);
  const int room = get_clearance (scenario, to);
  const int floor = get_floor (scenario, from, is_under);
  const gboolean is_on_top =
      !is_under && (room == 0 || can_climb (scenario, get_floor (scenario, to, FALSE) - floor));
  const gboolean follows_way = is_on_top && edge.way != NULL;
  const gboolean keeps_to_decks =
      follows_way
      || (is_on_top && (room > 0 || get_clearance (scenario, from) > 0)
          && lets_through (scenario, from, to) && lets_through (scenario, to, from));
  Toll toll = { .extra = follows_way ? 0 : price_edge (scenario, from, to),
                .step.ends_turn = ends_move (scenario, edge.feature) };

  if (brute_is_diagonal (map, from, to))
    toll = round_corner (scenario, from, to);
  toll.step.ends_under = room > 0 && !keeps_to_decks;
  if (toll.extra < 0 || !gs_map_contains (map, to)
      || (!keeps_to_decks && !is_under && get_clearance (scenario, from) > 0)
      || (toll.step.ends_under && room < map->eye_height))
    return (Toll){ HUGE_VAL };

  const int rise = get_floor (scenario, to, toll.step.ends_under) - floor;

  toll.cost = fmin (find_cost (scenario, gs_map_get_terrain (map, to)),
                    follows_way ? find_cost (scenario, edge.way) : HUGE_VAL);
  if (follows_way && room > 0 && gs_map_get_terrain (map, to)->clearance > 0)
    toll.cost = fmin (find_cost (scenario, edge.way), 1);
  toll.step.lands = isinf (toll.cost) && is_afloat (scenario, from);
  if (isinf (toll.cost))
    toll.cost = price_shore (scenario, from, to);
  toll.extra +=
      ABS (rise) * gs_amount_to_double (rise > 0 ? mover->climb_cost : mover->descent_cost);
  toll.step.is_uneven = rise != 0;
  toll.step.ends_turn |= ends_move (scenario, gs_map_get_terrain (map, to));
  return can_climb (scenario, rise) ? toll : (Toll){ HUGE_VAL };
}

static double
price_toll (const GsScenario *scenario, GsCell from, GsCell to, int count, Toll toll)
{
  const GsMap *map = scenario->map;
  const double lengths[] = { 1, 1 + count % 2, 2 - count % 2, 1.5, sqrt (2), 2, CLOSED };
  const double length = brute_is_diagonal (map, from, to) ? lengths[map->diagonals] : 1;

  if (length < 0 || isinf (toll.cost))
    return CLOSED;
  return gs_amount_to_double (scenario->mover->action_cost)
         * (toll.extra
            + (scenario->mover->terrain_rule == GS_TERRAIN_RULE_ADD ? length + toll.cost - 1
                                                                    : length * toll.cost));
}

double
brute_price (const GsScenario *scenario, GsCell from, GsCell to, int count)
{
  return price_toll (scenario, from, to, count, find_toll (scenario, from, FALSE, to));
}

static gboolean
may_squeeze (const GsScenario *scenario)
{
  const GsPlace *piece = brute_find_mover (scenario);

  return piece != NULL && piece->size > 1 && scenario->map->grid != GS_GRID_TRIANGLE
         && scenario->map->squeeze_cost.numerator > 0 && !brute_get_pace (scenario)->leaps;
}

static GsFootprint
cover (const GsScenario *scenario, GsCell cell, int size)
{
  return gs_footprint_make (gs_map_get_tiling (scenario->map), cell, size);
}

static gboolean
fits (const GsScenario *scenario, const GsFootprint *cells)
{
  for (guint i = 0; i < cells->count * cells->count; i++)
    {
      const GsCell a = cells->cells[i / cells->count];
      const GsCell b = cells->cells[i % cells->count];
      const int rise = get_floor (scenario, a, FALSE) - get_floor (scenario, b, FALSE);

      if (!can_enter (scenario, a)
          || (gs_tiling_side_toward (gs_map_get_tiling (scenario->map), a, b) >= 0
              && (price_edge (scenario, a, b) < 0 || !can_climb (scenario, rise))))
        return FALSE;
    }
  return TRUE;
}

static gboolean
starts_whole_at (const GsScenario *scenario, GsCell cell)
{
  const GsPlace *piece = brute_find_mover (scenario);

  return gs_cell_equal (cell, piece->cell)
         && gs_map_fit_piece (scenario->map, piece) == piece->size;
}

GsPlace
brute_move_piece (const GsScenario *scenario, GsCell cell)
{
  const GsPlace *own = brute_find_mover (scenario);
  GsPlace piece = own != NULL ? *own : (GsPlace){ .size = 1 };

  piece.cell = cell;
  return piece;
}

/* That of its steps there, which go by its pace and by cliffs too. */
static int
get_moving_size (const GsScenario *scenario, GsCell cell)
{
  const int size = brute_move_piece (scenario, cell).size;
  const GsFootprint whole = cover (scenario, cell, size);

  return size
         - (may_squeeze (scenario) && !starts_whole_at (scenario, cell)
            && !fits (scenario, &whole));
}

GsFootprint
brute_place_mover (const GsScenario *scenario, GsCell cell)
{
  return cover (scenario, cell, get_moving_size (scenario, cell));
}

/* The size in which it passes @cell: that may also be to get past a foe. */
static int
get_passing_size (const GsScenario *scenario, GsCell cell)
{
  const GsPlace *piece = brute_find_mover (scenario);
  const GsFootprint cells = brute_place_mover (scenario, cell);

  if (may_squeeze (scenario) && !starts_whole_at (scenario, cell)
      && brute_meet_pieces (scenario, &cells, 0) & BRUTE_BARRING_FOE)
    return piece->size - 1;
  return get_moving_size (scenario, cell);
}

static gboolean
are_adjacent (const GsScenario *scenario, GsCell a, GsCell b)
{
  const GsMap *map = scenario->map;
  const GsCell corners[] = { { a.column, b.row }, { b.column, a.row } };

  for (int i = 0; i < 2 && brute_is_diagonal (map, a, b) && map->diagonals != GS_DIAGONALS_NONE;
       i++)
    if (!is_walled (scenario, a, corners[i]) && !is_walled (scenario, corners[i], b))
      return TRUE;
  return gs_tiling_side_toward (gs_map_get_tiling (map), a, b) >= 0 && !is_walled (scenario, a, b);
}

static gboolean
controls (const GsScenario *scenario, const GsPlace *foe, GsCell cell)
{
  const GsFootprint cells = gs_map_get_piece_footprint (scenario->map, foe, foe->cell);

  for (guint i = 0; i < cells.count && !gs_footprint_contains (&cells, cell); i++)
    if (are_adjacent (scenario, cell, cells.cells[i])
        && brute_are_level (scenario->map, foe, cells.cells[i], brute_find_mover (scenario), cell))
      return TRUE;
  return FALSE;
}

static gboolean
is_controlled (const GsScenario *scenario, GsCell spot)
{
  const GsPlace *piece = brute_find_mover (scenario);

  if (piece == NULL)
    return FALSE;

  const GsFootprint cells = cover (scenario, spot, get_passing_size (scenario, spot));
  g_autoptr (GArray) pieces = gs_places_list_pieces (scenario->map->places);

  for (guint i = 0; i < pieces->len * cells.count; i++)
    {
      const GsPlace *other = &g_array_index (pieces, GsPlace, i / cells.count);
      const GsCell cell = cells.cells[i % cells.count];

      if (!gs_places_are_allies (piece, other) && gs_map_contains (scenario->map, cell)
          && controls (scenario, other, cell))
        return TRUE;
    }
  return FALSE;
}

static gboolean
straddles_wall (const GsScenario *scenario, const GsFootprint *cells)
{
  for (guint i = 0; i < cells->count; i++)
    for (guint j = 0; j < i; j++)
      {
        const Edge edge = find_edge (scenario, cells->cells[i], cells->cells[j]);

        if (edge.way == NULL && edge.feature != NULL && blocks (scenario, edge.feature))
          return TRUE;
      }
  return FALSE;
}

/* With no regard to other pieces. */
static Toll
find_toll_of_size (const GsScenario *scenario, GsCell from, gboolean is_under, GsCell to, int size)
{
  const GsFootprint before = cover (scenario, from, size);
  const GsFootprint after = cover (scenario, to, size);
  const Toll closed = { HUGE_VAL };
  gboolean is_free[] = { TRUE, TRUE };
  Toll dearest = { 0 };
  BruteStep step = { 0 };

  for (guint i = 0; i < after.count; i++)
    {
      const GsCell a = before.cells[i];
      const GsCell b = after.cells[i];
      const GsCell corners[] = { { a.column, b.row }, { b.column, a.row } };
      const Toll toll = find_toll (scenario, a, is_under, b);

      if (isinf (toll.cost) || !gs_map_contains (scenario->map, a)
          || (toll.step.ends_under && (after.count > 1 || may_squeeze (scenario))))
        return closed;
      if (!gs_footprint_contains (&before, b))
        {
          dearest = (Toll){ fmax (dearest.cost, toll.cost), fmax (dearest.extra, toll.extra) };
          step.ends_turn |= toll.step.ends_turn;
        }
      step.ends_under |= toll.step.ends_under;
      step.lands |= toll.step.lands;
      step.is_uneven |= toll.step.is_uneven;
      for (int j = 0; j < 2 && brute_is_diagonal (scenario->map, a, b); j++)
        is_free[j] = is_free[j] && !has_corner (scenario, corners[j])
                     && price_edge (scenario, a, corners[j]) >= 0
                     && price_edge (scenario, corners[j], b) >= 0;
    }

  dearest.step = step;
  return (is_free[0] || is_free[1]) && !straddles_wall (scenario, &after) ? dearest : closed;
}

BruteStep
brute_step (const GsScenario *scenario, GsCell from, gboolean is_under, GsCell to, int count)
{
  const GsMover *mover = scenario->mover;
  const GsPlace *piece = brute_find_mover (scenario);
  const int whole = piece != NULL ? piece->size : 1;
  int size = get_passing_size (scenario, to);
  const GsFootprint after = cover (scenario, to, size);
  Toll toll = find_toll_of_size (scenario, from, is_under, to, size);

  if (isinf (toll.cost) && size == whole && may_squeeze (scenario))
    toll = find_toll_of_size (scenario, from, is_under, to, --size);
  if (isinf (toll.cost))
    return (BruteStep){ CLOSED };

  const BruteCompany company = brute_meet_pieces (scenario, &after, 0);
  const gboolean leaves = is_controlled (scenario, from);
  const gboolean enters = is_controlled (scenario, to);
  BruteStep step = toll.step;

  toll.extra += leaves * gs_amount_to_double (mover->control_leave)
                + enters * gs_amount_to_double (mover->control_enter);
  step.ends_turn |= enters && mover->control_stops && brute_is_per_turn (scenario);
  step.price = price_toll (scenario, from, to, count, toll);
  if (step.price < 0 || company & BRUTE_BARRING_FOE || (leaves && enters && mover->control_locks))
    return (BruteStep){ CLOSED };
  if (size < whole)
    step.price *= gs_amount_to_double (scenario->map->squeeze_cost);
  if (company & BRUTE_PASSABLE_FOE)
    step.price = fmax (step.price, 2 * price_toll (scenario, from, to, count, (Toll){ 1 }));
  return step;
}

gboolean
brute_can_stand (const GsScenario *scenario, GsCell cell)
{
  const GsFootprint cells = brute_place_mover (scenario, cell);

  for (guint i = 0; i < cells.count; i++)
    if (!can_enter (scenario, cells.cells[i]))
      return FALSE;
  return TRUE;
}
