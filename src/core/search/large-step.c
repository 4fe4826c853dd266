/* A large piece takes a step only if each of its cells could, all by the same way round a corner.
 * Of those that enter new ground, it pays the dearest terrain and the dearest extra. */
#include "core/search/steps.h"

typedef struct
{
  GsBoard *board;
  const GsBody *body;
  int direction;
  GsSlot from[GS_MAX_LIMBS];
  GsSlot to[GS_MAX_LIMBS];
} Move;

/* FALSE if a cell is off the map, before the step or after it. */
static gboolean
find_slots (Move *move, GsSlot own)
{
  GsBoard *board = move->board;

  for (guint i = 0; i < move->body->footprint.count; i++)
    {
      const GsLimb *limb = &move->body->limbs[i];

      move->from[i] =
          i == 0 ? own : gs_board_neighbour (board, move->from[limb->parent], limb->side);
      if (board->terrains[move->from[i]] == 0)
        return FALSE;
      move->to[i] = gs_board_neighbour (board, move->from[i], move->direction);
      if (board->terrains[move->to[i]] == 0)
        return FALSE;
    }
  return TRUE;
}

static gboolean
leads (const Move *move, guint limb, int direction)
{
  return (move->body->limbs[limb].leads >> direction & 1) != 0;
}

static gboolean
would_straddle_wall (const Move *move)
{
  GsBoard *board = move->board;

  for (guint i = 0; i < move->body->footprint.count && board->has_edges; i++)
    for (int side = 0; side < board->tiling->n_sides; side++)
      if (!leads (move, i, side))
        {
          const GsSlot inner = gs_board_neighbour (board, move->to[i], side);
          const guint16 feature = gs_board_get_edge (board, move->to[i], side, inner);

          if (board->prices->edge_costs[feature] == GS_EDGE_BLOCKS)
            return TRUE;
        }
  return FALSE;
}

static gboolean
can_go_round (const Move *move, int first_side, int second_side)
{
  for (guint i = 0; i < move->body->footprint.count; i++)
    if (gs_board_go_round (move->board, move->from[i], first_side, second_side, move->to[i],
                           (guint16[2]){ 0 })
        == GS_EDGE_BLOCKS)
      return FALSE;
  return TRUE;
}

/* Under strict corners, each cell's own step asks for both ways. */
static gboolean
would_squeeze (const Move *move)
{
  const int n_sides = move->board->tiling->n_sides;
  const int side = move->direction - n_sides;
  const int next_side = (side + 1) % n_sides;

  return side >= 0 && move->board->prices->cuts_corners && !can_go_round (move, side, next_side)
         && !can_go_round (move, next_side, side);
}

static GsStepParts
explain (const Move *move, guint limb)
{
  return gs_board_explain_cell_step (move->board, move->from[limb], move->direction,
                                     move->to[limb]);
}

gboolean
gs_board_get_large_step (GsBoard *self, GsSlot from, int direction, GsStep *step,
                         GsStepParts *parts)
{
  Move move = { self, self->prices->body, direction };
  guint dearest_cost = 0;
  guint dearest_extra = 0;

  *step = (GsStep){ .extra = -1, .is_diagonal = direction >= self->tiling->n_sides };
  if (!find_slots (&move, from))
    return FALSE;
  for (guint i = 0; i < move.body->footprint.count; i++)
    {
      GsStep own;

      if (!gs_board_get_cell_step (self, move.from[i], direction, move.to[i], &own))
        return FALSE;
      if (leads (&move, i, direction) && own.cost > step->cost)
        {
          step->cost = own.cost;
          dearest_cost = i;
        }
      if (leads (&move, i, direction) && own.extra > step->extra)
        {
          step->extra = own.extra;
          dearest_extra = i;
        }
    }
  if (parts != NULL)
    {
      const GsStepParts entered = explain (&move, dearest_cost);

      *parts = explain (&move, dearest_extra);
      parts->terrain = entered.terrain;
      parts->way = entered.way;
    }
  return !would_straddle_wall (&move) && !would_squeeze (&move);
}
