#include "brute.h"

#include "maps.h"

#include <math.h>

#define MAX_RISE 20 /* more than the heights of any case differ by */
#define N_POINTS 8  /* of the compass, from north */

static GsCell
make_move (GsCell from, gint64 move)
{
  return (GsCell){ from.column + move % 3 - 1, from.row + move / 3 % 3 - 1 };
}

static gboolean
are_neighbours (const GsMap *map, GsCell a, GsCell b)
{
  return gs_tiling_side_toward (gs_map_get_tiling (map), a, b) >= 0
         || (brute_is_diagonal (map, a, b) && map->diagonals != GS_DIAGONALS_NONE);
}

GsCell
brute_face (const GsMap *map, GsCell cell, GsFacing facing)
{
  static const int signs[N_POINTS][2] = { { 0, -1 }, { 1, -1 }, { 1, 0 },  { 1, 1 },
                                          { 0, 1 },  { -1, 1 }, { -1, 0 }, { -1, -1 } };
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsLatticePoint centre = tiling->centre (tiling, cell);
  const int *wanted = signs[facing - GS_FACING_N];

  for (int move = 0; move < 9; move++)
    {
      const GsCell next = make_move (cell, move);
      const GsLatticePoint there = tiling->centre (tiling, next);

      if ((there.x > centre.x) - (there.x < centre.x) == wanted[0]
          && (there.y > centre.y) - (there.y < centre.y) == wanted[1]
          && are_neighbours (map, cell, next))
        return next;
    }
  return cell;
}

static gboolean
is_low_enough (const GsScenario *scenario, GsCell cell, int ceiling)
{
  const GsMap *map = scenario->map;
  const GsFootprint cells = brute_place_mover (scenario, cell);

  for (guint i = 0; i < cells.count; i++)
    {
      const GsTerrain *terrain = gs_map_get_terrain (map, cells.cells[i]);
      const int level = gs_map_get_level (map, cells.cells[i]);

      if (!gs_map_contains (map, cells.cells[i]) || level - terrain->depth > ceiling
          || (terrain->blocks_sight && (terrain->height == 0 || level + terrain->height > ceiling)))
        return FALSE;
    }
  return TRUE;
}

/* @sky is the scenario for a lone flier, whom only walls stop. */
static gboolean
has_chain (const GsScenario *scenario, const GsScenario *sky, GsCell from, GsCell to, int ceiling)
{
  const GsMap *map = scenario->map;
  const GsTiling *tiling = gs_map_get_tiling (map);
  const gboolean has_diagonals = tiling->has_diagonals && map->diagonals != GS_DIAGONALS_NONE;

  for (int move = 0; move < 9; move++)
    {
      const GsCell next = make_move (from, move);
      const gint64 sides_gained =
          tiling->sides_between (tiling, from, to) - tiling->sides_between (tiling, next, to);
      const gboolean is_straight = sides_gained == tiling->sides_between (tiling, from, next);
      const gboolean is_nearer =
          gs_tiling_moves_between (tiling, next, to) < gs_tiling_moves_between (tiling, from, to);

      if (are_neighbours (map, from, next)
          && (has_diagonals ? is_nearer && (is_straight || map->diagonals == GS_DIAGONALS_EQUAL)
                            : is_straight)
          && is_low_enough (scenario, next, ceiling)
          && brute_step (sky, from, FALSE, next, 0).price > 0
          && has_chain (scenario, sky, next, to, ceiling))
        return TRUE;
    }
  return gs_cell_equal (from, to);
}

static double
price_leap (const GsScenario *scenario, GsCell from, GsCell to)
{
  return gs_amount_to_double (gs_map_distance (scenario->map, from, to))
         * gs_amount_to_double (scenario->mover->action_cost);
}

static GsScenario *
make_sky (const GsScenario *scenario)
{
  GsScenario *sky = gs_scenario_copy (scenario);
  const GsPlace *piece = brute_find_mover (scenario);
  GsPace *pace = &g_array_index (sky->mover->paces, GsPace, sky->mover->pace);

  pace->flies = TRUE;
  pace->lands = FALSE;
  gs_places_free (sky->map->places);
  sky->map->places = gs_places_new ();
  if (piece != NULL)
    gs_places_put (sky->map->places, piece);
  for (guint16 id = 1; id <= gs_palette_count (sky->map->terrains); id++)
    {
      GsTerrain terrain = *gs_palette_get (sky->map->terrains, id);
      const GsPaceCost *own = gs_pace_find_cost (pace, &terrain);

      terrain.blocks_movement =
          terrain.height == 0 && (own != NULL ? own->is_barred : terrain.blocks_movement);
      gs_pace_remove_cost (pace, terrain.name);
      gs_palette_set (sky->map->terrains, id, &terrain);
    }
  return sky;
}

static gboolean
can_leap (const GsScenario *scenario, const GsScenario *sky, GsCell from, GsCell to)
{
  const double points = gs_amount_to_double (gs_mover_get_points (scenario->mover));
  const int depth = gs_map_get_terrain (scenario->map, from)->depth;

  return price_leap (scenario, from, to) < points + BRUTE_EPSILON
         && (depth <= 0 || depth < scenario->map->eye_height)
         && has_chain (scenario, sky, from, to,
                       gs_map_get_level (scenario->map, from) - depth + (int) points);
}

gboolean
brute_can_leap (const GsScenario *scenario, GsCell from, GsCell to)
{
  g_autoptr (GsScenario) sky = make_sky (scenario);

  return can_leap (scenario, sky, from, to);
}

/* All that bears on what the mover can still do. */
typedef struct
{
  gint64 cell;     /* in the box */
  gint64 n_passed; /* waypoints; one more than there are at the end, where the rest is 0 */
  int point;       /* faced */
  int parity;      /* of the diagonal count */
  int is_under;
  int has_landed;
} Position;

#define N_VARIANTS (N_POINTS * 8)

typedef struct
{
  double cost;
  int sides;
} Score;

typedef struct
{
  const GsScenario *scenario;
  GsScenario *sky;
  GsBox box;
  gint64 n_cells;
  gint64 n_waypoints;
  gboolean has_facing;
  GsCell *faced;         /* by cell and point */
  BruteStep *steps;      /* by cell, being under, parity and the 3 x 3 moves; zeros until needed */
  gboolean *allows_halt; /* by cell */
  const gboolean *ends;  /* by cell: whether the route may end there */

  /* By state, which is a position's number. */
  Score *walked;  /* from the one state that a turn is being played from; zeros if not */
  Score *reached; /* the best in the first turn that gets there */
  gint64 *turns;  /* 1 + that turn, or 0 */

  /* Of the turn that is being played. */
  gint64 origin;
  double points;
  GArray *queue;
  GArray *halts; /* the states that it is the first to get to */
} Game;

static gint64
get_state (const Game *game, Position at)
{
  return (at.n_passed * game->n_cells + at.cell) * N_VARIANTS
         + (at.point * 8 + at.parity * 4 + at.is_under * 2 + at.has_landed);
}

static Position
get_position (const Game *game, gint64 state)
{
  const int variant = (int) (state % N_VARIANTS);

  return (Position){ state / N_VARIANTS % game->n_cells,
                     state / N_VARIANTS / game->n_cells,
                     variant / 8,
                     variant / 4 % 2,
                     variant / 2 % 2,
                     variant % 2 };
}

static gboolean
halts_at_waypoints (const GsScenario *scenario)
{
  return scenario->mover->halts_at_waypoints && scenario->mover->turn_rule == GS_TURN_RULE_PER_TURN;
}

/* Counts the waypoints at the cell of @at, if it @may_pass them, and sees whether the route ends.
 */
static Position
call_at (const Game *game, Position at, gboolean may_pass)
{
  const GsCell cell = box_get_cell (game->box, at.cell);

  while (may_pass && at.n_passed < game->n_waypoints
         && gs_cell_equal (cell, g_array_index (game->scenario->stops, GsCell, at.n_passed + 1)))
    {
      at.n_passed++;
      at.has_landed = FALSE;
    }
  if (at.n_passed == game->n_waypoints && game->ends[at.cell])
    return (Position){ .n_passed = game->n_waypoints + 1 };
  return at;
}

static Position
enter (const Game *game, Position at, GsCell cell)
{
  at.cell = box_get_index (game->box, cell);
  return call_at (game, at, !halts_at_waypoints (game->scenario));
}

static gboolean
is_better (Score a, Score b)
{
  return a.cost < b.cost - BRUTE_EPSILON || (a.cost < b.cost + BRUTE_EPSILON && a.sides < b.sides);
}

/* Ends the turn there. */
static void
arrive (Game *game, Position at, Score walked)
{
  const gint64 turn = game->turns[game->origin] + 1;
  const Score start = game->reached[game->origin];
  const Score score = { start.cost + walked.cost, start.sides + walked.sides };

  if (halts_at_waypoints (game->scenario))
    at = call_at (game, at, !brute_meets_piece (game->scenario, box_get_cell (game->box, at.cell)));
  at.parity = game->scenario->mover->carries_diagonals ? at.parity : 0;

  const gint64 state = get_state (game, at);

  /* A leap lands on a waypoint whatever is avoided, and a turn that must end there does so. */
  const gboolean has_called =
      at.n_passed <= game->n_waypoints && (game->sky != NULL || halts_at_waypoints (game->scenario))
      && gs_cell_equal (box_get_cell (game->box, at.cell),
                        g_array_index (game->scenario->stops, GsCell, at.n_passed));

  if (!has_called && at.n_passed <= game->n_waypoints && !game->allows_halt[at.cell])
    return;
  if (game->turns[state] == 0)
    g_array_append_val (game->halts, state);
  else if (game->turns[state] != turn || !is_better (score, game->reached[state]))
    return;
  game->turns[state] = turn;
  game->reached[state] = score;
}

static void
walk_to (Game *game, Position at, Score score, gboolean ends_turn)
{
  const gint64 state = get_state (game, at);

  if (score.cost > game->points + BRUTE_EPSILON)
    return;
  arrive (game, at, score);
  if (!ends_turn && at.n_passed <= game->n_waypoints && state != game->origin
      && (game->walked[state].cost == 0 || is_better (score, game->walked[state])))
    {
      game->walked[state] = score;
      g_array_append_val (game->queue, state);
    }
}

static gboolean
has_point (const Game *game, int point)
{
  return !gs_cell_equal (game->faced[point], game->box.first);
}

static void
turn_on_the_spot (Game *game, Position at, Score score)
{
  const GsMover *mover = game->scenario->mover;

  score.cost += gs_amount_to_double (mover->facing_cost) * gs_amount_to_double (mover->action_cost);
  for (int step = 1; step < N_POINTS; step += N_POINTS - 2)
    {
      Position turned = at;

      do
        turned.point = (turned.point + step) % N_POINTS;
      while (!has_point (game, turned.point));
      walk_to (game, turned, score, FALSE);
    }
}

static void
take_steps (Game *game, Position at, Score score)
{
  const GsScenario *scenario = game->scenario;
  const GsCell from = box_get_cell (game->box, at.cell);
  const GsCell *faced = &game->faced[at.cell * N_POINTS];
  const GsCell ahead = faced[at.point];
  const GsCell behind = brute_get_pace (scenario)->steps_backward
                            ? faced[(at.point + N_POINTS / 2) % N_POINTS]
                            : from;

  for (int move = 0; move < 9; move++)
    {
      const GsCell to = make_move (from, move);
      const gboolean is_forward = !game->has_facing || gs_cell_equal (to, ahead);
      const int flips = brute_is_diagonal (scenario->map, from, to);
      BruteStep *step = &game->steps[((at.cell * 2 + at.is_under) * 2 + at.parity) * 9 + move];

      if (!gs_box_contains (game->box, to) || !(is_forward || gs_cell_equal (to, behind)))
        continue;
      if (step->price == 0)
        *step = brute_step (scenario, from, at.is_under, to, at.parity);
      if (step->price < 0 || (!is_forward && step->is_uneven))
        continue;

      const Position next = enter (
          game,
          (Position){ 0, at.n_passed, at.point, at.parity ^ flips, step->ends_under, step->lands },
          to);
      const Score walked = { score.cost + step->price, score.sides + 1 + flips };

      walk_to (game, next, walked, step->ends_turn);
      if (score.cost == 0 && is_forward && scenario->mover->minimum_move)
        arrive (game, next, walked);
    }
}

static void
take_leaps (Game *game, Position at)
{
  const GsScenario *scenario = game->scenario;
  const GsCell from = box_get_cell (game->box, at.cell);

  for (gint64 i = 0; i < game->n_cells; i++)
    {
      const GsCell to = box_get_cell (game->box, i);

      if (i != at.cell && can_leap (scenario, game->sky, from, to) && brute_can_stand (scenario, to)
          && (brute_may_halt (scenario, to) || brute_may_stay (scenario, to)))
        arrive (game, enter (game, at, to), (Score){ price_leap (scenario, from, to) });
    }
}

/* Goes every way from the state @origin that one turn's points pay for. */
static void
play_turn (Game *game, gint64 origin)
{
  game->origin = origin;
  if (game->sky != NULL)
    {
      take_leaps (game, get_position (game, origin));
      return;
    }

  g_array_append_val (game->queue, origin);
  for (guint i = 0; i < game->queue->len; i++)
    {
      const gint64 state = g_array_index (game->queue, gint64, i);
      const Position at = get_position (game, state);

      if (at.has_landed)
        continue;
      if (game->has_facing)
        turn_on_the_spot (game, at, game->walked[state]);
      take_steps (game, at, game->walked[state]);
    }
  for (guint i = 0; i < game->queue->len; i++)
    game->walked[g_array_index (game->queue, gint64, i)] = (Score){ 0 };
  g_array_set_size (game->queue, 0);
}

static void
set_out (Game *game)
{
  const GsScenario *scenario = game->scenario;
  const GsPlace *piece = brute_find_mover (scenario);
  const GsFacing facing = piece != NULL ? piece->facing : scenario->mover->facing;
  const GsCell start = piece != NULL ? piece->cell : gs_stops_get_start (scenario->stops);

  for (int point = 0; point < (game->has_facing ? N_POINTS : 1); point++)
    if (!game->has_facing
        || (facing == GS_FACING_ANY ? has_point (game, point)
                                    : facing == GS_FACING_N + (guint) point))
      {
        const gint64 state = get_state (
            game, call_at (game, enter (game, (Position){ .point = point }, start), TRUE));

        game->turns[state] = 1;
        g_array_append_val (game->halts, state);
      }
}

static BruteAnswer
play (const GsScenario *scenario, GsBox box, const gboolean *ends)
{
  const GsPace *pace = brute_get_pace (scenario);
  const gboolean is_pooled = !brute_is_per_turn (scenario);
  const double points = gs_amount_to_double (gs_mover_get_points (scenario->mover));
  const gint64 n_cells = gs_box_count (box);
  const gint64 goal = n_cells * (scenario->stops->len - 1) * N_VARIANTS;
  g_autoptr (GsScenario) sky = pace->leaps ? make_sky (scenario) : NULL;
  g_autofree BruteStep *steps = g_new0 (BruteStep, n_cells * 4 * 9);
  g_autofree gboolean *allows_halt = g_new0 (gboolean, n_cells);
  g_autofree Score *walked = g_new0 (Score, goal + 1);
  g_autofree Score *reached = g_new0 (Score, goal + 1);
  g_autofree gint64 *turns = g_new0 (gint64, goal + 1);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (GArray) halts = g_array_new (FALSE, FALSE, sizeof (gint64));
  const gboolean has_facing = scenario->mover->facing_cost.numerator > 0 && !pace->flies
                              && !pace->leaps && scenario->map->grid != GS_GRID_TRIANGLE;
  g_autofree GsCell *faced = g_new0 (GsCell, n_cells * N_POINTS);
  Game game = {
    .scenario = scenario,
    .sky = sky,
    .box = box,
    .n_cells = n_cells,
    .n_waypoints = scenario->stops->len - 2,
    .has_facing = has_facing,
    .faced = faced,
    .steps = steps,
    .allows_halt = allows_halt,
    .ends = ends,
    .walked = walked,
    .reached = reached,
    .turns = turns,
    .points = is_pooled ? HUGE_VAL : points,
    .queue = queue,
    .halts = halts,
  };

  for (gint64 i = 0; i < n_cells; i++)
    allows_halt[i] = brute_may_halt (scenario, box_get_cell (box, i));
  for (gint64 i = 0; i < n_cells * N_POINTS && has_facing; i++)
    faced[i] = brute_face (scenario->map, box_get_cell (box, i / N_POINTS),
                           (GsFacing) (GS_FACING_N + i % N_POINTS));
  set_out (&game);

  /* A route that halts somewhere later than it could have is not among the quickest. */
  for (guint i = 0; i < halts->len; i++)
    {
      const gint64 state = g_array_index (halts, gint64, i);

      if ((turns[goal] != 0 && turns[goal] <= turns[state]) || (is_pooled && turns[state] > 1))
        break;
      play_turn (&game, state);
    }

  return (BruteAnswer){
    .is_found = turns[goal] > 0,
    .turns =
        is_pooled ? (gint64) ceil (reached[goal].cost / points - BRUTE_EPSILON) : turns[goal] - 1,
    .cost = reached[goal].cost,
    .sides = reached[goal].sides,
  };
}

/* The best way to where the route ends after a climb of @rise cells, and that climb. */
static BruteAnswer
play_with_rise (const GsScenario *scenario, GsBox box, int rise)
{
  const double plain = gs_amount_to_double (scenario->mover->action_cost);
  const double points = gs_amount_to_double (gs_mover_get_points (scenario->mover));
  g_autofree gboolean *ends = g_new0 (gboolean, (guint) gs_box_count (box));
  gboolean has_end = FALSE;

  for (gint64 i = 0; i < gs_box_count (box); i++)
    has_end |= ends[i] = brute_ends_route (scenario, box_get_cell (box, i), rise);

  BruteAnswer answer = has_end ? play (scenario, box, ends) : (BruteAnswer){ 0 };
  const double flat = answer.cost;

  answer.cost = plain * brute_join (scenario->map->height_distance, flat / plain, rise);

  const double unpaid = answer.cost - fmax (flat, (double) answer.turns * points);

  if (unpaid > BRUTE_EPSILON)
    answer.turns += (gint64) ceil ((unpaid - BRUTE_EPSILON) / points);
  return answer;
}

BruteAnswer
brute_route (const GsScenario *scenario, GsBox box)
{
  BruteAnswer best = play_with_rise (scenario, box, 0);

  for (int rise = -MAX_RISE; rise <= MAX_RISE && brute_changes_height (scenario); rise++)
    {
      const BruteAnswer own = play_with_rise (scenario, box, rise);

      if (own.is_found
          && (!best.is_found || own.turns < best.turns
              || (own.turns == best.turns && own.cost < best.cost)))
        best = own;
    }
  return best;
}

BruteAnswer
brute_reach (const GsScenario *scenario, GsBox box)
{
  const GsFootprint start =
      gs_map_get_footprint (scenario->map, gs_stops_get_start (scenario->stops));
  g_autofree gboolean *ends = g_new0 (gboolean, (guint) gs_box_count (box));

  for (gint64 i = 0; i < gs_box_count (box); i++)
    {
      const GsCell cell = box_get_cell (box, i);
      const GsFootprint cells = brute_place_mover (scenario, cell);

      ends[i] = gs_footprint_contains (&cells, gs_stops_get_target (scenario->stops))
                && (gs_cell_equal (cell, start.cells[0]) || brute_may_stay (scenario, cell));
    }
  return play (scenario, box, ends);
}
