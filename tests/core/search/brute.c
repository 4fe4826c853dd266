#include "brute.h"

#include "core/map/pieces.h"
#include "maps.h"

#include <math.h>

#define CLOSED (-1.0)

static gboolean
flies (const GsScenario *scenario)
{
  const GsPace *pace = gs_mover_get_pace (scenario->mover);

  return pace != NULL && pace->flies;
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

static const GsTerrain *
find_feature (const GsMap *map, GsCell from, GsCell to)
{
  const int side = gs_tiling_side_toward (gs_map_get_tiling (map), from, to);
  const guint16 feature = side >= 0 ? gs_map_get_edge (map, from, side) : 0;

  return feature != 0 ? gs_palette_get (map->features, feature) : NULL;
}

static double
price_edge (const GsScenario *scenario, GsCell from, GsCell to)
{
  const GsTerrain *feature = find_feature (scenario->map, from, to);

  if (gs_tiling_side_toward (gs_map_get_tiling (scenario->map), from, to) < 0
      || (feature != NULL && blocks (scenario, feature)))
    return CLOSED;
  return feature == NULL || feature->is_way || flies (scenario)
             ? 0
             : gs_amount_to_double (feature->cost);
}

static double
price_climb (const GsScenario *scenario, GsCell from, GsCell to)
{
  const GsMap *map = scenario->map;
  const GsMover *mover = scenario->mover;
  const int rise = gs_map_get_level (map, to) - gs_map_get_terrain (map, to)->depth
                   - gs_map_get_level (map, from) + gs_map_get_terrain (map, from)->depth;

  if (flies (scenario))
    return 0;
  if (mover->max_climb >= 0 && ABS (rise) > mover->max_climb)
    return CLOSED;
  return ABS (rise) * gs_amount_to_double (rise > 0 ? mover->climb_cost : mover->descent_cost);
}

static double
price_corner (const GsScenario *scenario, GsCell from, GsCell to)
{
  const GsCell corners[] = { { from.column, to.row }, { to.column, from.row } };
  double least = INFINITY;
  int n_free = 0;

  for (int i = 0; i < 2; i++)
    {
      const double first = price_edge (scenario, from, corners[i]);
      const double second = price_edge (scenario, corners[i], to);

      if (can_enter (scenario, corners[i]) && first >= 0 && second >= 0)
        {
          least = fmin (least, first + second);
          n_free++;
        }
    }
  return n_free >= (scenario->mover->corners == GS_CORNERS_STRICT ? 2 : 1) ? least : CLOSED;
}

static gboolean
is_diagonal (const GsMap *map, GsCell from, GsCell to)
{
  return map->grid == GS_GRID_SQUARE && ABS (from.column - to.column) == 1
         && ABS (from.row - to.row) == 1;
}

typedef struct
{
  double cost; /* infinite for a step that cannot be taken */
  double extra;
} Toll;

static Toll
find_toll (const GsScenario *scenario, GsCell from, GsCell to)
{
  const GsMap *map = scenario->map;
  const double extra = is_diagonal (map, from, to) ? price_corner (scenario, from, to)
                                                   : price_edge (scenario, from, to);

  if (extra < 0 || !gs_map_contains (map, to))
    return (Toll){ HUGE_VAL };

  const GsTerrain *feature = find_feature (map, from, to);
  const double climb = price_climb (scenario, from, to);
  const double cost =
      fmin (find_cost (scenario, gs_map_get_terrain (map, to)),
            feature != NULL && feature->is_way ? find_cost (scenario, feature) : HUGE_VAL);

  return (Toll){ climb < 0 ? HUGE_VAL : cost, extra + climb };
}

static double
price_toll (const GsScenario *scenario, GsCell from, GsCell to, int count, Toll toll)
{
  const GsMap *map = scenario->map;
  const double lengths[] = { 1, 1 + count % 2, 2 - count % 2, 1.5, sqrt (2), 2, CLOSED };
  const double length = is_diagonal (map, from, to) ? lengths[map->diagonals] : 1;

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
  return price_toll (scenario, from, to, count, find_toll (scenario, from, to));
}

static const GsPlace *
find_mover (const GsScenario *scenario)
{
  return gs_map_find_piece (scenario->map, gs_stops_get_start (scenario->stops));
}

static GsFootprint
place_mover (const GsScenario *scenario, GsCell cell)
{
  const GsPlace *piece = find_mover (scenario);

  return gs_footprint_make (gs_map_get_tiling (scenario->map), cell,
                            piece != NULL ? piece->size : 1);
}

static gboolean
meets_piece (const GsScenario *scenario, const GsFootprint *cells, gboolean foes_only)
{
  const GsPlace *piece = find_mover (scenario);

  for (guint i = 0; piece != NULL && i < cells->count; i++)
    {
      const GsPlace *other = gs_map_find_piece (scenario->map, cells->cells[i]);

      if (other != NULL && other != piece && !(foes_only && gs_places_are_allies (piece, other)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
may_halt (const GsScenario *scenario, GsCell cell)
{
  const GsFootprint cells = place_mover (scenario, cell);

  for (guint i = 0; i < cells.count && scenario->mover->turn_rule == GS_TURN_RULE_PER_TURN; i++)
    if (gs_map_get_terrain (scenario->map, cells.cells[i])->no_halt)
      return FALSE;
  return !meets_piece (scenario, &cells, FALSE);
}

/* Of moving all the cells of the start's piece, from one placement to the next. */
static double
price_move (const GsScenario *scenario, GsCell from, GsCell to, int count)
{
  const GsTiling *tiling = gs_map_get_tiling (scenario->map);
  const GsFootprint before = place_mover (scenario, from);
  const GsFootprint after = place_mover (scenario, to);
  gboolean is_free[] = { TRUE, TRUE };
  Toll dearest = { 0 };

  for (guint i = 0; i < after.count; i++)
    {
      const GsCell a = before.cells[i];
      const GsCell b = after.cells[i];
      const GsCell corners[] = { { a.column, b.row }, { b.column, a.row } };
      const Toll toll = find_toll (scenario, a, b);

      if (isinf (toll.cost))
        return CLOSED;
      if (!gs_footprint_contains (&before, b))
        dearest = (Toll){ fmax (dearest.cost, toll.cost), fmax (dearest.extra, toll.extra) };
      for (guint j = 0; j < i; j++)
        if (gs_tiling_side_toward (tiling, b, after.cells[j]) >= 0
            && price_edge (scenario, b, after.cells[j]) < 0)
          return CLOSED;
      for (int j = 0; j < 2 && is_diagonal (scenario->map, a, b); j++)
        is_free[j] = is_free[j] && can_enter (scenario, corners[j])
                     && price_edge (scenario, a, corners[j]) >= 0
                     && price_edge (scenario, corners[j], b) >= 0;
    }
  if (!(is_free[0] || is_free[1]) || meets_piece (scenario, &after, TRUE))
    return CLOSED;
  return price_toll (scenario, from, to, count, dearest);
}

static gboolean
is_parted (const GsMap *map, GsCell a, GsCell b)
{
  const GsTerrain *feature = find_feature (map, a, b);

  return feature != NULL && (feature->blocks_movement || feature->blocks_sight);
}

static gboolean
are_adjacent (const GsMap *map, GsCell a, GsCell b)
{
  const GsCell corners[] = { { a.column, b.row }, { b.column, a.row } };

  for (int i = 0; i < 2 && is_diagonal (map, a, b) && map->diagonals != GS_DIAGONALS_NONE; i++)
    {
      const GsTerrain *terrain = gs_map_get_terrain (map, corners[i]);

      if (!is_parted (map, a, corners[i]) && !is_parted (map, corners[i], b)
          && !(terrain->blocks_movement && terrain->blocks_sight))
        return TRUE;
    }
  return gs_tiling_side_toward (gs_map_get_tiling (map), a, b) >= 0 && !is_parted (map, a, b);
}

static gboolean
ends_route (const GsScenario *scenario, GsCell cell)
{
  const GsCell target = gs_stops_get_target (scenario->stops);
  const GsPlace *piece = find_mover (scenario);
  const GsPlace *other = gs_map_find_piece (scenario->map, target);
  const GsFootprint cells = place_mover (scenario, cell);
  const GsFootprint targets = gs_map_get_footprint (scenario->map, target);

  if (piece == NULL || other == NULL || other == piece)
    return gs_footprint_contains (&cells, target) && !meets_piece (scenario, &cells, FALSE);
  for (guint i = 0; i < cells.count * targets.count; i++)
    if (are_adjacent (scenario->map, cells.cells[i % cells.count], targets.cells[i / cells.count]))
      return gs_cell_equal (cell, piece->cell) || may_halt (scenario, cell);
  return FALSE;
}

/* The 3 x 3 cells round a cell, at each parity of the diagonal count. */
#define N_MOVES 18

typedef struct
{
  double cost;
  int sides;
} Score;

/* A place is a cell and how many stops have been passed. A state is twice that, plus the parity. */
typedef struct
{
  const GsScenario *scenario;
  GsBox box;
  gint64 n_cells;
  gint64 n_places;
  double *prices; /* by cell and move */
  Score *walked;  /* by state: from the one place that a turn is being played from */
  Score *reached; /* by state: the best in the first turn that gets there */
  gint64 *turns;  /* by state: that turn, or -1 */
  gboolean *ends; /* by cell: whether the route may end there */
} Game;

static gboolean
is_better (Score a, Score b)
{
  return a.cost < b.cost - BRUTE_EPSILON || (a.cost < b.cost + BRUTE_EPSILON && a.sides < b.sides);
}

static gint64
get_place (const Game *game, GsCell cell, gint64 n_passed)
{
  const GArray *stops = game->scenario->stops;

  while (n_passed < stops->len - 1 && gs_cell_equal (cell, g_array_index (stops, GsCell, n_passed)))
    n_passed++;

  /* All ends are one place, the last. */
  if (n_passed >= stops->len - 1 && game->ends[box_get_index (game->box, cell)])
    return game->n_places - 1;
  return (n_passed - 1) * game->n_cells + box_get_index (game->box, cell);
}

static GsCell
make_move (GsCell from, gint64 move)
{
  return (GsCell){ from.column + move % 3 - 1, from.row + move / 3 % 3 - 1 };
}

static void
arrive (Game *game, gint64 state, gint64 turn, Score start, Score walked)
{
  const Score score = { start.cost + walked.cost, start.sides + walked.sides };

  if (!game->scenario->mover->carries_diagonals || state / 2 == game->n_places - 1)
    state -= state % 2;
  if (game->turns[state] < 0
      || (game->turns[state] == turn && is_better (score, game->reached[state])))
    {
      game->turns[state] = turn;
      game->reached[state] = score;
    }
}

/* Walks every way from the state @origin that one turn's points pay for. */
static void
play_turn (Game *game, gint64 origin, double points)
{
  const gint64 turn = game->turns[origin] + 1;
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (gint64 state = 0; state < 2 * game->n_places; state++)
    game->walked[state] = (Score){ state == origin ? 0 : HUGE_VAL };
  g_array_append_vals (queue, &origin, 1);

  for (guint i = 0; i < queue->len; i++)
    {
      const gint64 state = g_array_index (queue, gint64, i);
      const gint64 cell = state / 2 % game->n_cells;
      const GsCell from = box_get_cell (game->box, cell);

      for (gint64 move = state % 2 * 9; move < state % 2 * 9 + 9; move++)
        {
          const double price = game->prices[cell * N_MOVES + move];

          if (price < 0)
            continue;

          const GsCell to = make_move (from, move);
          const int flips = is_diagonal (game->scenario->map, from, to);
          const gint64 place = get_place (game, to, state / 2 / game->n_cells + 1);
          const gint64 next = 2 * place + (state + flips) % 2;
          const Score score = { game->walked[state].cost + price,
                                game->walked[state].sides + 1 + flips };
          const gboolean fits = score.cost < points + BRUTE_EPSILON;

          if (fits || (i == 0 && game->scenario->mover->minimum_move))
            arrive (game, next, turn, game->reached[origin], score);
          if (fits && place != game->n_places - 1 && is_better (score, game->walked[next]))
            {
              game->walked[next] = score;
              g_array_append_val (queue, next);
            }
        }
    }
}

BruteAnswer
brute_route (const GsScenario *scenario, GsBox box)
{
  const gboolean is_pooled = scenario->mover->turn_rule == GS_TURN_RULE_POOLED;
  const double points = gs_amount_to_double (gs_mover_get_points (scenario->mover));
  const gint64 n_cells = gs_box_count (box);
  const gint64 n_places = n_cells * scenario->stops->len;
  g_autofree double *prices = g_new0 (double, n_cells *N_MOVES);
  g_autofree Score *walked = g_new0 (Score, 2 * n_places);
  g_autofree Score *reached = g_new0 (Score, 2 * n_places);
  g_autofree gint64 *turns = g_new0 (gint64, 2 * n_places);
  g_autofree gboolean *ends = g_new0 (gboolean, n_cells);
  Game game = { scenario, box, n_cells, n_places, prices, walked, reached, turns, ends };

  for (gint64 i = 0; i < n_cells; i++)
    ends[i] = ends_route (scenario, box_get_cell (box, i));

  const GsFootprint origin =
      gs_map_get_footprint (scenario->map, gs_stops_get_start (scenario->stops));
  const gint64 start = 2 * get_place (&game, origin.cells[0], 1);
  const gint64 goal = 2 * (n_places - 1);

  for (gint64 i = 0; i < n_cells * N_MOVES; i++)
    {
      const GsCell from = box_get_cell (box, i / N_MOVES);
      const GsCell to = make_move (from, i);

      prices[i] =
          gs_box_contains (box, to) ? price_move (scenario, from, to, i / 9 % 2 != 0) : CLOSED;
    }
  for (gint64 state = 0; state < 2 * n_places; state++)
    turns[state] = state == start ? 0 : -1;

  /* A route that halts somewhere later than it could have is not among the quickest. */
  for (gint64 turn = 0, last = 0; turn <= last && turns[goal] < 0 && (turn == 0 || !is_pooled);
       turn++)
    for (gint64 state = 0; state < 2 * n_places; state++)
      if (turns[state] == turn && state != goal
          && (turn == 0 || may_halt (scenario, box_get_cell (box, state / 2 % n_cells))))
        {
          play_turn (&game, state, is_pooled ? HUGE_VAL : points);
          last = turn + 1;
        }

  return (BruteAnswer){
    .is_found = turns[goal] >= 0,
    .turns = is_pooled ? (gint64) ceil (reached[goal].cost / points - BRUTE_EPSILON) : turns[goal],
    .cost = reached[goal].cost,
    .sides = reached[goal].sides,
  };
}
