/* The moves out of a cell. Every search, the trace and the shortcuts' table get theirs from
 * gs_board_list_successors(), so a rule of movement is written there and nowhere else. */
#pragma once

#include "core/search/board.h"

#define GS_MAX_SUCCESSORS GS_MAX_DIRECTIONS

/* The direction of a move that only turns. */
#define GS_ON_THE_SPOT GS_MAX_DIRECTIONS

/* What a move costs from some state, and the state that it leaves. */
typedef struct
{
  gint64 price;
  GsStepKind kind;
  GsState state;
} GsTransition;

typedef struct
{
  GsSlot slot;
  int direction;
  GsTransition onward;     /* without a pause */
  GsTransition after_halt; /* as the first move of a turn, which has cleared some of the state */
  bool is_backward;
  bool is_awkward; /* that, or squeezed, or through a foe */
  bool ends_turn;
} GsSuccessor;

/* Lists the moves from @from in @state, and returns how many there are. @directions has a bit for
 * each that is wanted. */
guint gs_board_list_successors (GsBoard *self, GsSlot from, GsState state, guint directions,
                                GsSuccessor successors[GS_MAX_SUCCESSORS]);

/* What the step from @from in @state to its neighbour @to meets, whichever way one faces. FALSE if
 * that blocks it. */
gboolean gs_board_get_step (GsBoard *self, GsSlot from, GsState state, int direction, GsSlot to,
                            GsStep *step);

/* The same for any one cell of a large piece, with no regard to the rest of it or to others. */
gboolean gs_board_get_cell_step (GsBoard *self, GsSlot from, int direction, GsSlot to,
                                 GsStep *step);

/* The diagonal count that a step in @direction leaves, with the rest of @state. */
static inline GsState
gs_board_count_diagonal (const GsBoard *self, GsState state, int direction)
{
  const GsState flipped = direction >= self->tiling->n_sides ? GS_STATE_ODD : 0;

  return state ^ (flipped & self->prices->state_parts);
}

/* A minimum move is one step forward. */
static inline gboolean
gs_successor_may_be_minimum (const GsSuccessor *self)
{
  return self->direction != GS_ON_THE_SPOT && !self->is_backward;
}

/* Uses up the turn that began at @turn_start. */
static inline void
gs_arrival_end_turn (GsArrival *self, const GsPrices *prices, GsWide turn_start)
{
  self->time = turn_start + prices->turn_span;
  self->state &= ~prices->fleeting_parts;
}

/* Moves without a pause. FALSE if the turn, of which @spent is gone, has too little left. */
static inline gboolean
gs_successor_walk_on (const GsSuccessor *self, const GsPrices *prices, const GsArrival *from,
                      GsWide spent, GsArrival *to)
{
  const GsTransition *move = &self->onward;

  *to = (GsArrival){ from->time + move->price, from->total + move->price, move->state };
  if (G_UNLIKELY (self->ends_turn))
    gs_arrival_end_turn (to, prices, from->time - spent);
  return !prices->is_per_turn || spent + move->price <= prices->allowance;
}

/* Ends the turn, and moves at the start of the next. FALSE if that is too dear for any turn. */
static inline gboolean
gs_successor_start_turn (const GsSuccessor *self, const GsPrices *prices, const GsArrival *from,
                         GsWide spent, GsArrival *to)
{
  const GsTransition *move = &self->after_halt;
  const GsWide turn_start = from->time - spent + prices->turn_span;

  *to = (GsArrival){ turn_start + move->price, from->total + move->price, move->state };
  if (self->ends_turn || move->price > prices->allowance)
    gs_arrival_end_turn (to, prices, turn_start);
  return move->price <= prices->allowance
         || (prices->has_minimum_move && gs_successor_may_be_minimum (self));
}
