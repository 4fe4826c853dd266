#include "core/search/turns.h"

#include "core/search/buckets.h"
#include "core/search/step-table.h"

/* One turn after another, each in the order of the points spent. What is queued is a node: a slot
 * with its facing, or else with a bit for an odd diagonal count. Only who has more left than all
 * who were at a node before can get any further. A halt is a node without that bit. */
typedef struct
{
  GsBuckets queue;
  guint32 spent;
  guint8 *most_left; /* by node: 1 + the ticks, or 0 */
  GArray *halts;     /* guint32: where the next turn starts from */
} Sweep;

typedef struct
{
  GsCostField field;
  GsSlot origin;
  const GsArrivals *starts;
  guint n_started;
  GsWide base; /* the start of the first start's turn, which is number 1 here */
  guint32 turn;
  guint32 allowance;
  Sweep sweep;

  int node_bits; /* by which the slot is shifted in a node, and in a halt */
  int halt_bits;
  guint32 *turns; /* by halt: the first that gets there, or 0 */
  GsStepTable steps;
} Turns;

static inline guint32
node_to_halt (const Turns *self, guint32 node)
{
  return node >> (self->node_bits - self->halt_bits);
}

static inline guint32
halt_to_node (const Turns *self, guint32 halt)
{
  return halt << (self->node_bits - self->halt_bits);
}

static inline GsClaim *
claim (guint32 allowance, guint8 *most_left, guint32 node, guint32 spent, GsClaim *next)
{
  const int left = (int) allowance + 1 - (int) spent;
  const int known = most_left[node];

  most_left[node] = (guint8) MAX (left, known);
  *next = (GsClaim){ node, (guint16) spent };
  return next + (left > known);
}

static void
enter (const Turns *self, Sweep *sweep, guint32 node, guint32 spent)
{
  GsClaim claims[1];

  gs_buckets_add (&sweep->queue, 0, claims,
                  claim (self->allowance, sweep->most_left, node, spent, claims));
}

/* The next nodes of the sweep, without those that have been bettered since they were queued. */
static gsize
take_nodes (const Turns *self, Sweep *sweep, guint32 **nodes)
{
  gsize n_taken = 0;
  gsize n_due = 0;
  guint32 *taken = gs_buckets_take (&sweep->queue, sweep->spent, &n_taken);

  for (gsize i = 0; i < n_taken; i++)
    {
      taken[n_due] = taken[i];
      n_due += sweep->most_left[taken[i]] == self->allowance + 1 - sweep->spent;
    }
  *nodes = taken;
  return n_due;
}

static void
sweep_init (const Turns *self, Sweep *sweep)
{
  *sweep = (Sweep){ .halts = g_array_new (FALSE, FALSE, sizeof (guint32)) };
  gs_board_attach (self->field.board, &sweep->most_left, (gsize) 1 << self->node_bits);
}

static void
sweep_clear (Sweep *sweep, GsBoard *board)
{
  gs_buckets_clear (&sweep->queue);
  gs_board_detach (board, &sweep->most_left);
  g_array_unref (sweep->halts);
}

static GsWide
get_turn_start (const Turns *self, guint32 turn)
{
  return self->base + (turn - 1) * self->field.board->prices->turn_span;
}

static void
reach_halts (Turns *self, const guint32 *nodes, gsize n_nodes)
{
  const guint32 turn = self->turn;
  guint32 halts[GS_BATCH] = { 0 };
  guint n_new = 0;
  guint n_allowed = 0;

  for (gsize i = 0; i < n_nodes; i++)
    {
      const guint32 halt = node_to_halt (self, nodes[i]);
      const guint32 is_new = self->turns[halt] == 0;

      self->turns[halt] += is_new * turn;
      halts[n_new] = halt;
      n_new += is_new;
    }
  gs_cost_field_count_nodes (&self->field, n_new);
  gs_step_table_keep_rows (&self->steps, halts, n_new, self->halt_bits);

  /* A route may set out from anywhere. Its start counts as the end of a turn before the first. */
  const gboolean is_at_start = get_turn_start (self, turn + 1) == 0;

  for (guint i = 0; i < n_new; i++)
    if (gs_board_allows_halt (self->field.board, halts[i] >> self->halt_bits) || is_at_start)
      halts[n_allowed++] = halts[i];
  g_array_append_vals (self->sweep.halts, halts, n_allowed);
}

/* Directions from @first_to_flip on change the diagonal count. */
G_ALWAYS_INLINE static inline void
walk_on (Turns *self, int n_directions, int first_to_flip, const guint32 *nodes, gsize n_nodes)
{
  const guint32 allowance = self->allowance;
  const guint32 spent = self->sweep.spent;
  guint8 *most_left = self->sweep.most_left;
  GsClaim claims[GS_BATCH * GS_MAX_DIRECTIONS + 1];
  GsClaim *next = claims;

  for (gsize i = 0; i < n_nodes; i++)
    {
      const GsSlot slot = nodes[i] / 2;
      const guint32 is_odd = nodes[i] % 2;
      const guint8 *row = self->steps.rows + slot * self->steps.row_size;
      GsSlot to[GS_MAX_DIRECTIONS];

      gs_board_list_neighbours (self->field.board, slot, to);
      for (int direction = 0; direction < n_directions; direction++)
        {
          const guint32 flips = direction >= first_to_flip;

          next = claim (allowance, most_left, 2 * to[direction] + (is_odd ^ flips),
                        spent + row[direction + (is_odd & flips) * GS_N_DIAGONALS], next);
        }
    }
  gs_buckets_add (&self->sweep.queue, 0, claims, next);
}

static void
walk_on_facing (Turns *self, const guint32 *nodes, gsize n_nodes)
{
  const GsPrices *prices = self->field.board->prices;
  const guint32 turned = self->sweep.spent + (guint32) prices->turning;
  GsClaim claims[GS_BATCH * GS_MAX_DIRECTIONS];
  const GsClaim *end = gs_step_table_list_steps (&self->steps, nodes, n_nodes, claims);
  const guint32 allowance = self->allowance;
  const guint32 spent = self->sweep.spent;
  guint8 *most_left = self->sweep.most_left;
  GsClaim *next = claims;

  for (const GsClaim *move = claims; move < end; move++)
    next = claim (allowance, most_left, move->item, spent + move->key, next);
  for (gsize i = 0; i < n_nodes; i++)
    for (int way = 0; way < 2; way++)
      next = claim (allowance, most_left, gs_node_turn (nodes[i], prices->headings, way), turned,
                    next);
  gs_buckets_add (&self->sweep.queue, 0, claims, next);
}

/* The number here of the turn that @time falls in. */
static guint32
count_turns (const Turns *self, GsWide time)
{
  return (guint32) ((time - self->base - 1) / self->field.board->prices->turn_span + 1);
}

static void
begin_turn (Turns *self)
{
  Sweep *sweep = &self->sweep;

  self->turn++;
  for (guint i = 0; i < sweep->halts->len; i++)
    enter (self, sweep, halt_to_node (self, g_array_index (sweep->halts, guint32, i)), 0);
  g_array_set_size (sweep->halts, 0);

  for (; self->n_started < self->starts->count; self->n_started++)
    {
      const GsArrival *start = &self->starts->items[self->n_started];
      const GsWide spent = gs_prices_get_spent (self->field.board->prices, start->time);

      if (count_turns (self, start->time) > self->turn)
        break;
      enter (self, sweep,
             (self->origin << self->node_bits) + gs_state_get_facing (start->state)
                 + (start->state & GS_STATE_ODD),
             (guint32) MIN (spent, self->allowance));
    }
  sweep->spent = 0;
}

static void
move_frontier (Turns *self)
{
  Sweep *sweep = &self->sweep;

  while (sweep->queue.count == 0
         && (sweep->halts->len > 0 || self->n_started < self->starts->count))
    begin_turn (self);
  sweep->spent = gs_buckets_find_next (&sweep->queue, sweep->spent);
  self->field.frontier =
      sweep->queue.count > 0 ? get_turn_start (self, self->turn) + sweep->spent : GS_NEVER;
}

static void
advance (GsCostField *field, GsWide horizon, gint64 quota)
{
  Turns *self = (Turns *) field;

  while (quota > 0 && field->frontier <= horizon && field->frontier != GS_NEVER)
    {
      guint32 *nodes = NULL;
      const gsize n_nodes = take_nodes (self, &self->sweep, &nodes);
      const gsize n_walking = self->sweep.spent < self->allowance ? n_nodes : 0;

      reach_halts (self, nodes, n_nodes);

      /* The hardest rules get unrolled loops of their own. */
      if (self->halt_bits > 0)
        walk_on_facing (self, nodes, n_walking);
      else if (field->board->prices->alternates)
        walk_on (self, GS_MAX_DIRECTIONS, GS_N_DIAGONALS, nodes, n_walking);
      else
        walk_on (self, field->board->n_directions, GS_MAX_DIRECTIONS, nodes, n_walking);
      move_frontier (self);
      quota -= (gint64) n_nodes;
    }
}

static void
get_arrivals (const GsCostField *field, GsSlot slot, GsArrivals *arrivals)
{
  const Turns *self = (const Turns *) field;
  const guint32 *turns = self->turns + (slot << self->halt_bits);

  arrivals->count = 0;
  for (int facing = 0; facing < field->board->prices->n_facings; facing++)
    if (turns[facing] != 0)
      gs_arrivals_insert (arrivals, &(GsArrival){ get_turn_start (self, turns[facing] + 1),
                                                  GS_NEVER / 4, gs_state_face (0, facing) });
}

static void
turns_free (GsCostField *field)
{
  Turns *self = (Turns *) field;

  sweep_clear (&self->sweep, field->board);
  gs_board_detach (field->board, &self->turns);
  gs_step_table_clear (&self->steps);
  g_free (self);
}

GsCostField *
gs_turns_new (GsBoard *board, GsCell origin, const GsArrivals *starts)
{
  g_return_val_if_fail (gs_shortcut_applies (GS_SHORTCUT_TURNS, board->prices), NULL);

  Turns *self = g_new0 (Turns, 1);

  self->field = (GsCostField){
    .board = board, .advance = advance, .get_arrivals = get_arrivals, .free = turns_free
  };
  self->origin = gs_board_load (board, origin);
  self->starts = starts;
  self->base = gs_prices_get_turn_start (board->prices, starts->items[0].time);
  self->allowance = (guint32) board->prices->allowance;

  /* A minimum move is as good as a step that costs just a whole turn. */
  gs_step_table_init (&self->steps, board,
                      board->prices->has_minimum_move ? (guint8) self->allowance : GS_SMALL_PRICE);
  gs_step_table_attach_rows (&self->steps);
  self->halt_bits = gs_prices_get_facing_bits (board->prices);
  self->node_bits = MAX (self->halt_bits, 1);
  gs_board_attach (board, &self->turns, sizeof (guint32) << self->halt_bits);
  sweep_init (self, &self->sweep);
  move_frontier (self);
  return &self->field;
}

/* Takes each step that leads to @node backward. */
static GsClaim *
walk_back (const Turns *self, Sweep *sweep, guint32 node, GsClaim *next)
{
  GsBoard *board = self->field.board;
  const GsSlot slot = node / 2;

  for (int direction = 0; direction < board->n_directions; direction++)
    {
      const GsSlot from = gs_board_neighbour (board, slot, direction);
      const int forward = gs_board_get_directions (board, slot)[direction].opposite;
      const guint32 flips = board->prices->alternates && direction >= board->tiling->n_sides;
      const guint32 was_odd = (node % 2) ^ flips;

      if (self->turns[from] != 0)
        next = claim (self->allowance, sweep->most_left, 2 * from + was_odd,
                      sweep->spent
                          + self->steps.rows[from * self->steps.row_size + forward
                                             + (was_odd & flips) * GS_N_DIAGONALS],
                      next);
    }
  return next;
}

/* The same with a facing. A step came from the cell behind, or backward from the one ahead. */
static GsClaim *
walk_back_facing (const Turns *self, Sweep *sweep, guint32 node, GsClaim *next)
{
  const GsStepTable *steps = &self->steps;
  GsBoard *board = self->field.board;
  const guint32 facing = node % GS_MAX_DIRECTIONS;
  const GsHeading *heading = &board->prices->headings[facing];
  const GsSlot ahead = gs_board_neighbour (board, node >> GS_FACING_BITS, (int) facing);
  const GsSlot behind = gs_board_neighbour (board, node >> GS_FACING_BITS, heading->behind);
  const GsClaim moves[] = {
    { gs_node_turn (node, board->prices->headings, 0), (guint16) board->prices->turning },
    { gs_node_turn (node, board->prices->headings, 1), (guint16) board->prices->turning },
    { behind << GS_FACING_BITS | facing, steps->rows[behind * steps->row_size + facing] },
    { ahead << GS_FACING_BITS | facing,
      steps->rows[ahead * steps->row_size + steps->other_offset + heading->behind] },
  };

  for (int i = 0; i < 3 + board->prices->steps_backward; i++)
    if (self->turns[moves[i].item] != 0)
      next = claim (self->allowance, sweep->most_left, moves[i].item, sweep->spent + moves[i].key,
                    next);
  return next;
}

/* Plays a turn backward from the halts of @sweep, to those that can be reached by turn @latest. */
static void
play_backward (const Turns *self, Sweep *sweep, guint32 latest, guint8 *is_halt)
{
  const GsBoard *board = self->field.board;
  GsClaim claims[GS_BATCH * GS_MAX_DIRECTIONS + 1];

  for (guint i = 0; i < sweep->halts->len; i++)
    for (int is_odd = 0; is_odd <= board->prices->alternates; is_odd++)
      enter (self, sweep, halt_to_node (self, g_array_index (sweep->halts, guint32, i)) + is_odd,
             0);
  g_array_set_size (sweep->halts, 0);

  for (sweep->spent = 0; sweep->queue.count > 0;)
    {
      guint32 *nodes = NULL;
      const gsize n_nodes = take_nodes (self, sweep, &nodes);
      GsClaim *next = claims;

      for (gsize i = 0; i < n_nodes; i++)
        {
          const guint32 halt = node_to_halt (self, nodes[i]);

          if (halt_to_node (self, halt) == nodes[i] && self->turns[halt] <= latest && !is_halt[halt]
              && gs_board_allows_halt (board, halt >> self->halt_bits))
            {
              is_halt[halt] = TRUE;
              g_array_append_val (sweep->halts, halt);
            }
          next = self->halt_bits > 0 ? walk_back_facing (self, sweep, nodes[i], next)
                                     : walk_back (self, sweep, nodes[i], next);
        }
      gs_buckets_add (&sweep->queue, 0, claims, next);
      sweep->spent = gs_buckets_find_next (&sweep->queue, sweep->spent);
    }
}

GByteArray *
gs_turns_find_halts (const GsCostField *field, GsSlot end, GsWide horizon,
                     GCancellable *cancellable)
{
  const Turns *self = (const Turns *) field;
  const gsize n_halts = field->board->n_slots << self->halt_bits;
  guint8 *is_halt = g_new0 (guint8, n_halts);
  Sweep sweep;

  sweep_init (self, &sweep);
  for (int facing = 0; facing < field->board->prices->n_facings; facing++)
    g_array_append_vals (sweep.halts, &(guint32){ (end << self->halt_bits) + facing }, 1);
  for (guint32 latest = count_turns (self, horizon) - 1;
       latest > 0 && !g_cancellable_is_cancelled (cancellable); latest--)
    play_backward (self, &sweep, latest, is_halt);
  sweep_clear (&sweep, field->board);
  return g_byte_array_new_take (is_halt, n_halts);
}
