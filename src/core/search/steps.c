#include "core/search/steps.h"

static inline guint16
get_edge (const GsBoard *self, GsSlot from, int side, GsSlot to)
{
  return gs_board_get_edge (self, &gs_board_get_directions (self, from)[side], from, to);
}

/* The extra for one L-shaped way round a corner, or GS_EDGE_BLOCKS. Sets the @edges crossed. */
static inline gint64
go_round (GsBoard *self, GsSlot from, int first_side, int second_side, GsSlot to, guint16 edges[2])
{
  const GsSlot via = gs_board_neighbour (self, from, first_side);

  if (!gs_board_is_open (self, via))
    return GS_EDGE_BLOCKS;
  if (!self->has_edges)
    return 0;

  edges[0] = get_edge (self, from, first_side, via);
  edges[1] = get_edge (self, via, second_side, to);

  const gint64 first = self->prices->edge_costs[edges[0]];
  const gint64 second = self->prices->edge_costs[edges[1]];

  return first == GS_EDGE_BLOCKS || second == GS_EDGE_BLOCKS ? GS_EDGE_BLOCKS : first + second;
}

/* A diagonal pays for the cheaper way round its corner. Under strict corners both must be free. */
static inline gint64
round_corner (GsBoard *self, GsSlot from, int direction, GsSlot to, guint16 edges[2])
{
  const int side = direction - GS_N_DIAGONALS;
  const int next_side = (side + 1) % GS_N_DIAGONALS;
  guint16 other_edges[2] = { 0 };
  const gint64 one = go_round (self, from, side, next_side, to, edges);
  const gint64 other = go_round (self, from, next_side, side, to, other_edges);

  if ((one == GS_EDGE_BLOCKS || other == GS_EDGE_BLOCKS) && !self->prices->cuts_corners)
    return GS_EDGE_BLOCKS;
  if (other == GS_EDGE_BLOCKS || (one != GS_EDGE_BLOCKS && one <= other))
    return one;
  edges[0] = other_edges[0];
  edges[1] = other_edges[1];
  return other;
}

/* The step of one cell, with no regard to pieces. */
G_ALWAYS_INLINE static inline gboolean
get_cell_step (GsBoard *self, GsSlot from, int direction, GsSlot to, GsStep *step)
{
  const GsPrices *prices = self->prices;

  *step = (GsStep){ .cost = prices->terrain_costs[self->terrains[to]],
                    .is_diagonal = direction >= self->tiling->n_sides,
                    .terrain = self->terrains[to] };
  if (step->is_diagonal && step->cost != 0)
    step->extra = round_corner (self, from, direction, to, step->edges);
  else if (!step->is_diagonal && self->has_edges && step->terrain != 0)
    {
      const guint16 feature = get_edge (self, from, direction, to);
      const gint64 way_cost = prices->way_costs[feature];

      step->edges[0] = feature;
      step->extra = prices->edge_costs[feature];
      if (way_cost != 0 && (step->cost == 0 || way_cost < step->cost))
        {
          step->cost = way_cost;
          step->way = feature;
        }
    }
  if (step->cost == 0 || step->extra == GS_EDGE_BLOCKS)
    return FALSE;
  if (self->levels == NULL)
    return TRUE;

  step->rise = self->levels[to] - self->levels[from];
  step->extra += step->rise * (step->rise > 0 ? prices->climb_cost : -prices->descent_cost);
  return ABS (step->rise) <= prices->max_climb;
}

/* The slots of a large piece's cells, before a step and after it. */
typedef struct
{
  GsSlot from[GS_MAX_LIMBS];
  GsSlot to[GS_MAX_LIMBS];
} Limbs;

/* FALSE if one of them is off the map. */
static gboolean
find_limbs (GsBoard *self, GsSlot own, int direction, Limbs *limbs)
{
  const GsBody *body = self->prices->body;

  for (guint i = 0; i < body->footprint.count; i++)
    {
      const GsLimb *limb = &body->limbs[i];

      limbs->from[i] =
          i == 0 ? own : gs_board_neighbour (self, limbs->from[limb->parent], limb->side);
      if (self->terrains[limbs->from[i]] == 0)
        return FALSE;
      limbs->to[i] = gs_board_neighbour (self, limbs->from[i], direction);
      if (self->terrains[limbs->to[i]] == 0)
        return FALSE;
    }
  return TRUE;
}

static gboolean
would_straddle_wall (GsBoard *self, const Limbs *limbs)
{
  const GsBody *body = self->prices->body;

  for (guint i = 0; i < body->footprint.count && self->has_edges; i++)
    for (int side = 0; side < self->tiling->n_sides; side++)
      if (!(body->limbs[i].leads >> side & 1))
        {
          const GsSlot inner = gs_board_neighbour (self, limbs->to[i], side);
          const guint16 feature = get_edge (self, limbs->to[i], side, inner);

          if (self->prices->edge_costs[feature] == GS_EDGE_BLOCKS)
            return TRUE;
        }
  return FALSE;
}

static gboolean
can_all_go_round (GsBoard *self, const Limbs *limbs, int first_side, int second_side)
{
  for (guint i = 0; i < self->prices->body->footprint.count; i++)
    if (go_round (self, limbs->from[i], first_side, second_side, limbs->to[i], (guint16[2]){ 0 })
        == GS_EDGE_BLOCKS)
      return FALSE;
  return TRUE;
}

/* A large piece takes a step only if each of its cells could, all by the same way round a corner.
 * Of those that enter new ground, it pays the dearest terrain and the dearest extra. */
static gboolean
get_large_step (GsBoard *self, GsSlot from, int direction, GsStep *step)
{
  const GsBody *body = self->prices->body;
  const int side = direction % GS_N_DIAGONALS;
  const int next_side = (side + 1) % GS_N_DIAGONALS;
  GsStep dearest_ground = { 0 };
  Limbs limbs;

  if (!find_limbs (self, from, direction, &limbs))
    return FALSE;

  *step = (GsStep){ .extra = -1 };
  for (guint i = 0; i < body->footprint.count; i++)
    {
      const gboolean leads = body->limbs[i].leads >> direction & 1;
      GsStep own;

      if (!get_cell_step (self, limbs.from[i], direction, limbs.to[i], &own))
        return FALSE;
      if (leads && own.cost > dearest_ground.cost)
        dearest_ground = own;
      if (leads && own.extra > step->extra)
        *step = own;
    }
  step->cost = dearest_ground.cost;
  step->terrain = dearest_ground.terrain;
  step->way = dearest_ground.way;

  /* Under strict corners, each cell's own step has asked for both ways. */
  return !would_straddle_wall (self, &limbs)
         && (!step->is_diagonal || !self->prices->cuts_corners
             || can_all_go_round (self, &limbs, side, next_side)
             || can_all_go_round (self, &limbs, next_side, side));
}

/* step-table.c tells kinds of step apart by what this reads from the board for a piece of one cell.
 */
inline gboolean
gs_board_get_step (GsBoard *self, GsSlot from, int direction, GsSlot to, GsStep *step)
{
  if (G_UNLIKELY (self->standings != NULL))
    {
      if (self->standings[to] == GS_STANDING_FOE)
        return FALSE;
      if (self->prices->body->footprint.count > 1)
        return get_large_step (self, from, direction, step);
    }
  return get_cell_step (self, from, direction, to, step);
}

static inline GsTransition
get_transition (const GsBoard *self, GsState state, int direction, const GsStep *step)
{
  const GsStepKind diagonal = state & GS_STATE_ODD ? GS_STEP_SECOND_DIAGONAL : GS_STEP_DIAGONAL;
  const GsStepKind kind = step->is_diagonal ? diagonal : GS_STEP_STRAIGHT;

  return (GsTransition){ gs_prices_of_step (self->prices, kind, step->cost, step->extra), kind,
                         gs_board_get_next_state (self, state, direction) };
}

guint
gs_board_list_successors (GsBoard *self, GsSlot from, GsState state, guint directions,
                          GsSuccessor successors[GS_MAX_SUCCESSORS])
{
  const GsState rested = state & self->prices->lasting_parts;
  guint count = 0;

  for (; directions != 0; directions &= directions - 1)
    {
      const int direction = __builtin_ctz (directions);
      const GsSlot to = gs_board_neighbour (self, from, direction);
      GsStep step;

      if (!gs_board_get_step (self, from, direction, to, &step))
        continue;

      const GsTransition onward = get_transition (self, state, direction, &step);

      successors[count++] =
          (GsSuccessor){ to, direction, onward,
                         rested == state ? onward
                                         : get_transition (self, rested, direction, &step) };
    }
  return count;
}
