#include "core/search/steps.h"

static inline guint16
get_edge (const GsBoard *self, GsSlot from, int side, GsSlot to)
{
  return gs_board_get_edge (self, &gs_board_get_directions (self, from)[side], from, to);
}

static inline guint16
get_crossing (const GsBoard *self, GsSlot from, int side, GsSlot to)
{
  return gs_board_get_crossing (self, &gs_board_get_directions (self, from)[side], from, to);
}

/* Whether a way that the pace can use leads on from @slot across @side. */
static gboolean
has_way (GsBoard *self, GsSlot slot, int side)
{
  const GsSlot next = gs_board_neighbour (self, slot, side);

  return self->terrains[next] != 0
         && self->prices->way_costs[get_crossing (self, slot, side, next)] != 0;
}

/* The first of two features, which may be 0, that ends a move; or 0. */
static guint16
find_stop (const GsBoard *self, const guint16 features[2])
{
  for (int i = 0; i < 2 && self->prices->has_stops; i++)
    if (features[i] != 0 && gs_palette_get (self->map->features, features[i])->ends_move)
      return features[i];
  return 0;
}

/* The extra for one L-shaped way round a corner, or GS_EDGE_BLOCKS. Sets the @edges crossed. */
static inline gint64
go_round (GsBoard *self, GsSlot from, int first_side, int second_side, GsSlot to, guint16 edges[2])
{
  const GsSlot via = gs_board_neighbour (self, from, first_side);

  if (gs_board_has_corner (self, via))
    return GS_EDGE_BLOCKS;
  if (!self->has_edges)
    return 0;

  edges[0] = get_edge (self, from, first_side, via);
  edges[1] = get_edge (self, via, second_side, to);

  const gint64 first = self->prices->edge_costs[edges[0]];
  const gint64 second = self->prices->edge_costs[edges[1]];

  return first == GS_EDGE_BLOCKS || second == GS_EDGE_BLOCKS ? GS_EDGE_BLOCKS : first + second;
}

/* A diagonal pays for the cheaper way round its corner, or of two alike for one that lets it go on.
 * Unless corners are loose, both must be free. */
G_ALWAYS_INLINE static inline gint64
round_corner (GsBoard *self, GsSlot from, int direction, GsSlot to, guint16 edges[2])
{
  const int side = direction - GS_N_DIAGONALS;
  const int next_side = (side + 1) % GS_N_DIAGONALS;
  guint16 other_edges[2] = { 0 };
  const gint64 one = go_round (self, from, side, next_side, to, edges);
  const gint64 other = go_round (self, from, next_side, side, to, other_edges);

  if ((one == GS_EDGE_BLOCKS || other == GS_EDGE_BLOCKS) && !self->prices->cuts_corners)
    return GS_EDGE_BLOCKS;
  if (one == other ? !self->prices->has_stops || find_stop (self, edges) == 0
                   : other == GS_EDGE_BLOCKS || (one != GS_EDGE_BLOCKS && one < other))
    return one;
  edges[0] = other_edges[0];
  edges[1] = other_edges[1];
  return other;
}

/* In levels: how far below the floor of @slot one is in @state. */
static inline int
get_drop (const GsBoard *self, GsSlot slot, GsState state)
{
  return state & GS_STATE_UNDER ? self->prices->clearances[self->terrains[slot]] : 0;
}

/* A way belongs to the decks that it joins, so it is of no use beneath one, nor where it leads onto
 * one that is too high to climb. */
static gboolean
can_follow_way (const GsBoard *self, GsSlot from, GsState state, GsSlot to)
{
  const GsPrices *prices = self->prices;

  return !(state & GS_STATE_UNDER)
         && (prices->clearances[self->terrains[to]] == 0
             || ABS (self->levels[to] - self->levels[from]) <= prices->max_climb);
}

/* Whether @slot is a deck whose one way points straight at @side. Where no clearance is given, the
 * way is taken to run on there, as a bridge does to its far bank. */
static gboolean
is_open_end (GsBoard *self, GsSlot slot, int side)
{
  const int n_sides = self->tiling->n_sides;
  const GsTerrain *terrain = gs_palette_get (self->map->terrains, self->terrains[slot]);
  guint ways = 0;

  if (self->prices->clearances[self->terrains[slot]] == 0 || terrain->clearance > 0
      || n_sides % 2 != 0)
    return FALSE;
  for (int each = 0; each < n_sides; each++)
    ways |= (guint) has_way (self, slot, each) << each;
  return ways == 1U << (side + n_sides / 2) % n_sides;
}

/* Whether a step across a side that has no way still keeps to the decks that it leaves and enters.
 */
static gboolean
passes_open_ends (GsBoard *self, GsSlot from, int side, GsSlot to)
{
  const gint16 *clearances = self->prices->clearances;

  return (clearances[self->terrains[from]] == 0 || is_open_end (self, from, side))
         && (clearances[self->terrains[to]] == 0
             || is_open_end (self, to, gs_board_get_directions (self, from)[side].opposite));
}

/* Sets what @step pays for its edge. TRUE if it goes along a way. */
static inline gboolean
cross_side (GsBoard *self, GsSlot from, GsState state, int side, GsSlot to, GsStep *step)
{
  const GsPrices *prices = self->prices;
  const guint16 way = get_crossing (self, from, side, to);
  const guint16 feature = get_edge (self, from, side, to);
  const guint16 other = prices->way_costs[feature] == 0 ? feature : 0;
  const gboolean is_on_top = !prices->has_decks || can_follow_way (self, from, state, to);
  gint64 way_cost = prices->way_costs[way];

  if (way_cost == 0 || !is_on_top)
    {
      step->edges[0] = other;
      step->extra = prices->edge_costs[other];
      return prices->has_decks && is_on_top && passes_open_ends (self, from, side, to);
    }

  /* The cost of a terrain with a clearance is that of the ground beneath its plain deck. */
  if (prices->has_decks && gs_palette_get (self->map->terrains, step->terrain)->clearance > 0
      && prices->clearances[step->terrain] > 0)
    {
      step->cost = 0;
      way_cost = MIN (way_cost, prices->cost_scale);
    }
  if (step->cost == 0 || way_cost < step->cost)
    {
      step->cost = way_cost;
      step->way = way;
    }

  /* The feature beside the way is free, but may still end the move. */
  step->halt.id = find_stop (self, (const guint16[]){ other, way });
  return TRUE;
}

/* Without a way, a step cannot leave a deck, and passes under one where there is room. */
static gboolean
keep_off_decks (const GsBoard *self, GsSlot from, GsState state, GsSlot to, GsStep *step)
{
  const gint16 *clearances = self->prices->clearances;
  const int room = clearances[self->terrains[to]];

  step->flags |= room > 0 ? GS_STATE_UNDER : 0;
  return (clearances[self->terrains[from]] == 0 || state & GS_STATE_UNDER)
         && (room == 0 || room >= self->map->eye_height);
}

/* Whether the pace can be under way in @slot: by its terrain, or on a way such as a river. */
static gboolean
is_afloat (GsBoard *self, GsSlot slot)
{
  for (int side = 0; side < self->tiling->n_sides && self->prices->has_ways; side++)
    if (has_way (self, slot, side))
      return TRUE;
  return gs_board_is_open (self, slot);
}

/* Into a cell that the pace is barred from: it lands there, or from land it is launched onto a way.
 */
static gboolean
cross_shore (GsBoard *self, GsSlot from, GsSlot to, GsStep *step)
{
  step->cost = self->prices->landing_cost;
  step->flags = is_afloat (self, from) ? GS_STATE_LANDED : 0;
  return step->flags != 0 || is_afloat (self, to);
}

static void
note_stop (const GsBoard *self, GsStep *step)
{
  const guint16 feature = step->halt.id != 0 ? step->halt.id : find_stop (self, step->edges);

  if (gs_palette_get (self->map->terrains, step->terrain)->ends_move)
    step->halt = (GsHalt){ GS_HALT_TERRAIN, step->terrain };
  else if (feature != 0)
    step->halt = (GsHalt){ GS_HALT_EDGE, feature };
}

/* The step of one cell, with no regard to pieces. */
G_ALWAYS_INLINE static inline gboolean
get_cell_step (GsBoard *self, GsSlot from, GsState state, int direction, GsSlot to, GsStep *step)
{
  const GsPrices *prices = self->prices;
  gboolean is_along_way = FALSE;

  *step = (GsStep){ .cost = prices->terrain_costs[self->terrains[to]],
                    .is_diagonal = direction >= self->tiling->n_sides,
                    .terrain = self->terrains[to] };
  if (!step->is_diagonal && self->has_edges && step->terrain != 0)
    is_along_way = cross_side (self, from, state, direction, to, step);
  if (step->cost == 0 && !(prices->is_landing[step->terrain] && cross_shore (self, from, to, step)))
    return FALSE;
  if (step->is_diagonal)
    step->extra = round_corner (self, from, direction, to, step->edges);
  if (step->extra == GS_EDGE_BLOCKS
      || (prices->has_decks && !is_along_way && !keep_off_decks (self, from, state, to, step)))
    return FALSE;
  if (prices->has_stops)
    note_stop (self, step);
  if (self->levels == NULL)
    return TRUE;

  step->rise = self->levels[to] - get_drop (self, to, step->flags)
               - (self->levels[from] - get_drop (self, from, state));
  step->is_uneven = step->rise != 0;
  step->extra += step->rise * (step->rise > 0 ? prices->climb_cost : -prices->descent_cost);
  return ABS (step->rise) <= prices->max_climb;
}

gboolean
gs_board_get_cell_step (GsBoard *self, GsSlot from, int direction, GsSlot to, GsStep *step)
{
  return get_cell_step (self, from, 0, direction, to, step);
}

/* The slots of a large piece's cells, before a step and after it. */
typedef struct
{
  const GsBody *body;
  GsSlot from[GS_MAX_LIMBS];
  GsSlot to[GS_MAX_LIMBS];
} Limbs;

/* FALSE if one of them is off the map. */
static gboolean
find_limbs (GsBoard *self, GsSlot own, int direction, Limbs *limbs)
{
  const GsBody *body = limbs->body;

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
  const GsBody *body = limbs->body;

  for (guint i = 0; i < body->footprint.count && self->has_edges; i++)
    for (int side = 0; side < self->tiling->n_sides; side++)
      if (!(body->limbs[i].leads >> side & 1))
        {
          const GsSlot inner = gs_board_neighbour (self, limbs->to[i], side);
          const guint16 feature = get_crossing (self, limbs->to[i], side, inner);

          if (self->prices->edge_costs[feature] == GS_EDGE_BLOCKS)
            return TRUE;
        }
  return FALSE;
}

static gboolean
can_all_go_round (GsBoard *self, const Limbs *limbs, int first_side, int second_side)
{
  for (guint i = 0; i < limbs->body->footprint.count; i++)
    if (go_round (self, limbs->from[i], first_side, second_side, limbs->to[i], (guint16[2]){ 0 })
        == GS_EDGE_BLOCKS)
      return FALSE;
  return TRUE;
}

/* A large piece takes a step only if each of its cells could, all by the same way round a corner.
 * Of those that enter new ground, it pays the dearest terrain and the dearest extra, and any of
 * them can end its move. It fits under no deck. */
static gboolean
get_large_step (GsBoard *self, const GsBody *body, GsSlot from, int direction, GsStep *step)
{
  const int side = direction % GS_N_DIAGONALS;
  const int next_side = (side + 1) % GS_N_DIAGONALS;
  GsStep dearest_ground = { 0 };
  GsStep any = { 0 };
  Limbs limbs;

  limbs.body = body;
  if (!find_limbs (self, from, direction, &limbs))
    return FALSE;

  *step = (GsStep){ .extra = -1 };
  for (guint i = 0; i < body->footprint.count; i++)
    {
      const gboolean leads = body->limbs[i].leads >> direction & 1;
      GsStep own;

      if (!get_cell_step (self, limbs.from[i], 0, direction, limbs.to[i], &own)
          || own.flags & GS_STATE_UNDER)
        return FALSE;
      any.flags |= own.flags;
      any.is_uneven |= own.is_uneven;
      if (leads && own.halt.kind != GS_HALT_FREE)
        any.halt = own.halt;
      if (leads && own.cost > dearest_ground.cost)
        dearest_ground = own;
      if (leads && own.extra > step->extra)
        *step = own;
    }
  step->cost = dearest_ground.cost;
  step->terrain = dearest_ground.terrain;
  step->way = dearest_ground.way;
  step->flags = any.flags;
  step->is_uneven = any.is_uneven;
  step->halt = any.halt;

  /* Under strict corners, each cell's own step has asked for both ways. */
  return !would_straddle_wall (self, &limbs)
         && (!step->is_diagonal || !self->prices->cuts_corners
             || can_all_go_round (self, &limbs, side, next_side)
             || can_all_go_round (self, &limbs, next_side, side));
}

static gboolean
heed_control (const GsBoard *self, GsSlot from, GsSlot to, GsStep *step)
{
  const GsPrices *prices = self->prices;

  step->leaves_control = self->standings[from] & GS_STANDING_CONTROLLED;
  step->enters_control = self->standings[to] & GS_STANDING_CONTROLLED;
  step->extra +=
      step->leaves_control * prices->control_leave + step->enters_control * prices->control_enter;
  if (step->enters_control && prices->control_stops)
    step->halt = (GsHalt){ GS_HALT_CONTROL };
  return !(prices->control_locks && step->leaves_control && step->enters_control);
}

/* It squeezes where it does not fit, and where it could not take the step otherwise. */
static gboolean
get_large_or_squeezed_step (GsBoard *self, GsSlot from, int direction, GsSlot to, GsStep *step)
{
  const GsBody *body = self->prices->body;

  if (!(self->standings[to] & GS_STANDING_SQUEEZED)
      && get_large_step (self, body, from, direction, step))
    return TRUE;
  if (body->squeezed == NULL || !get_large_step (self, body->squeezed, from, direction, step))
    return FALSE;
  step->is_squeezed = true;
  return TRUE;
}

static gboolean
get_piece_step (GsBoard *self, GsSlot from, GsState state, int direction, GsSlot to, GsStep *step)
{
  const GsPrices *prices = self->prices;

  if ((!prices->leaps && self->standings[to] & GS_STANDING_FOE)
      || !(gs_prices_has_large_body (prices)
               ? get_large_or_squeezed_step (self, from, direction, to, step)
               : get_cell_step (self, from, state, direction, to, step)))
    return FALSE;
  step->is_amid_foe = self->standings[to] & GS_STANDING_AMID_FOE;
  return !prices->heeds_control || heed_control (self, from, to, step);
}

/* step-kinds.c and large-kinds.c tell kinds of step apart by what this reads from the board, under
 * the rules that a shortcut takes on. */
inline gboolean
gs_board_get_step (GsBoard *self, GsSlot from, GsState state, int direction, GsSlot to,
                   GsStep *step)
{
  if (G_UNLIKELY (self->standings != NULL))
    return get_piece_step (self, from, state, direction, to, step);
  return get_cell_step (self, from, state, direction, to, step);
}

static inline GsTransition
get_transition (const GsBoard *self, GsState state, int direction, const GsStep *step)
{
  const GsStepKind diagonal = state & GS_STATE_ODD ? GS_STEP_SECOND_DIAGONAL : GS_STEP_DIAGONAL;
  const GsStepKind kind = step->is_diagonal ? diagonal : GS_STEP_STRAIGHT;

  return (GsTransition){ gs_prices_of_whole_step (self->prices, kind, step), kind,
                         (gs_board_count_diagonal (self, state, direction) & ~GS_STATE_UNDER)
                             | step->flags };
}

static guint
list_turnings (const GsPrices *prices, GsSlot slot, GsState state, GsSuccessor successors[2])
{
  const GsHeading *heading = &prices->headings[gs_state_get_facing (state)];

  for (int i = 0; i < 2; i++)
    {
      const GsState turned = gs_state_face (state, heading->beside[i]);

      successors[i] = (GsSuccessor){
        .slot = slot,
        .direction = GS_ON_THE_SPOT,
        .onward = { prices->turning, GS_STEP_STRAIGHT, turned },
        .after_halt = { prices->turning, GS_STEP_STRAIGHT, turned & ~prices->fleeting_parts },
      };
    }
  return 2;
}

guint
gs_board_list_successors (GsBoard *self, GsSlot from, GsState state, guint directions,
                          GsSuccessor successors[GS_MAX_SUCCESSORS])
{
  const GsPrices *prices = self->prices;
  const GsState rested = state & ~prices->fleeting_parts;
  const int facing = gs_state_get_facing (state);
  guint count = 0;

  if (state & GS_STATE_LANDED)
    return 0;
  if (prices->n_facings > 1)
    {
      if (directions >> GS_ON_THE_SPOT & 1)
        count = list_turnings (prices, from, state, successors);
      directions &=
          1U << facing | (prices->steps_backward ? 1U << prices->headings[facing].behind : 0);
    }

  for (directions &= ~(1U << GS_ON_THE_SPOT); directions != 0; directions &= directions - 1)
    {
      const int direction = __builtin_ctz (directions);
      const bool is_backward = prices->steps_backward && direction != facing;
      const GsSlot to = gs_board_neighbour (self, from, direction);
      GsStep step;

      if (!gs_board_get_step (self, from, state, direction, to, &step)
          || (is_backward && step.is_uneven))
        continue;

      const GsTransition onward = get_transition (self, state, direction, &step);

      successors[count++] = (GsSuccessor){
        .slot = to,
        .direction = direction,
        .onward = onward,
        .after_halt = rested == state ? onward : get_transition (self, rested, direction, &step),
        .is_backward = is_backward,
        .is_awkward = is_backward || step.is_squeezed || step.is_amid_foe,
        .ends_turn = step.halt.kind != GS_HALT_FREE,
      };
    }
  return count;
}
