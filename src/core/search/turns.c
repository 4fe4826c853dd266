#include "core/search/turns.h"

#include "core/search/buckets.h"
#include "core/search/step-table.h"

/* One turn after another, each in the order of the points spent. What is queued is a node: twice
 * the slot, and one more for an odd diagonal count. Only who has more left than all who were at a
 * node before can get any further. */
typedef struct
{
  GsBuckets queue;
  guint32 spent;
  guint8 *most_left; /* by node: 1 + the ticks, or 0 */
  GArray *halts;     /* GsSlot: where the next turn starts from */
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

  guint32 *turns; /* by slot: the first that gets there, or 0 */
  GsStepTable steps;

  /* By slot, for those that have a turn: the prices of its steps, by direction. Where diagonals
   * alternate, their prices for an odd count follow. */
  guint8 *rows;
  gsize row_size;
} Turns;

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
sweep_init (Sweep *sweep, GsBoard *board)
{
  *sweep = (Sweep){ .halts = g_array_new (FALSE, FALSE, sizeof (GsSlot)) };
  gs_board_attach (board, &sweep->most_left, 2);
}

static void
sweep_clear (Sweep *sweep, GsBoard *board)
{
  gs_buckets_clear (&sweep->queue);
  gs_board_detach (board, &sweep->most_left);
  g_array_unref (sweep->halts);
}

static void
keep_prices (Turns *self, GsSlot slot, const GsStepRow *steps)
{
  const int n_directions = self->field.board->n_directions;
  const gboolean alternates = self->field.board->prices->alternates;
  guint8 *row = self->rows + slot * self->row_size;

  for (int direction = 0; direction < n_directions; direction++)
    {
      const GsStepPrice price =
          gs_step_table_look_up (&self->steps, steps->kinds[direction], slot, direction);

      row[direction] = (guint8) price.even;
      if (alternates && direction >= GS_N_DIAGONALS)
        row[direction + GS_N_DIAGONALS] = (guint8) price.odd;
    }
}

static void
reach_cells (Turns *self, const guint32 *nodes, gsize n_nodes)
{
  const GsBoard *board = self->field.board;
  GsSlot slots[GS_BATCH] = { 0 };
  GsStepRow rows[GS_BATCH];
  guint n_new = 0;
  guint n_halts = 0;

  for (gsize i = 0; i < n_nodes; i++)
    {
      const GsSlot slot = nodes[i] / 2;
      const guint32 is_new = self->turns[slot] == 0;

      self->turns[slot] += is_new * self->turn;
      slots[n_new] = slot;
      n_new += is_new;
    }
  self->field.n_visited += n_new;
  gs_step_table_get_rows (&self->steps, slots, n_new, rows);

  for (guint i = 0; i < n_new; i++)
    {
      const GsSlot slot = slots[i];

      keep_prices (self, slot, &rows[i]);
      if (gs_board_allows_halt (board, slot)
          || (slot == self->origin && self->starts->items[0].time == 0))
        slots[n_halts++] = slot;
    }
  g_array_append_vals (self->sweep.halts, slots, n_halts);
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
      const guint8 *row = self->rows + slot * self->row_size;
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

static GsWide
get_turn_start (const Turns *self, guint32 turn)
{
  return self->base + (turn - 1) * self->field.board->prices->turn_span;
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
    enter (self, sweep, 2 * g_array_index (sweep->halts, GsSlot, i), 0);
  g_array_set_size (sweep->halts, 0);

  for (; self->n_started < self->starts->count; self->n_started++)
    {
      const GsArrival *start = &self->starts->items[self->n_started];
      const GsWide spent = gs_prices_get_spent (self->field.board->prices, start->time);

      if (count_turns (self, start->time) > self->turn)
        break;
      enter (self, sweep, 2 * self->origin + start->state, (guint32) MIN (spent, self->allowance));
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

      reach_cells (self, nodes, n_nodes);

      /* The hardest rules get an unrolled loop of their own. */
      if (field->board->prices->alternates)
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

  arrivals->count = 0;
  if (self->turns[slot] != 0)
    gs_arrivals_insert (arrivals,
                        &(GsArrival){ get_turn_start (self, self->turns[slot] + 1), GS_NEVER / 4 });
}

static void
turns_free (GsCostField *field)
{
  Turns *self = (Turns *) field;

  sweep_clear (&self->sweep, field->board);
  gs_board_detach (field->board, &self->turns);
  gs_board_detach (field->board, &self->rows);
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
  self->row_size = (gsize) board->n_directions + (board->prices->alternates ? GS_N_DIAGONALS : 0);
  gs_board_attach (board, &self->rows, self->row_size);
  gs_board_attach (board, &self->turns, sizeof (guint32));
  sweep_init (&self->sweep, board);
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
        next = claim (
            self->allowance, sweep->most_left, 2 * from + was_odd,
            sweep->spent
                + self->rows[from * self->row_size + forward + (was_odd & flips) * GS_N_DIAGONALS],
            next);
    }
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
      enter (self, sweep, 2 * g_array_index (sweep->halts, GsSlot, i) + is_odd, 0);
  g_array_set_size (sweep->halts, 0);

  for (sweep->spent = 0; sweep->queue.count > 0;)
    {
      guint32 *nodes = NULL;
      const gsize n_nodes = take_nodes (self, sweep, &nodes);
      GsClaim *next = claims;

      for (gsize i = 0; i < n_nodes; i++)
        {
          const GsSlot slot = nodes[i] / 2;

          if (nodes[i] % 2 == 0 && self->turns[slot] <= latest && !is_halt[slot]
              && gs_board_allows_halt (board, slot))
            {
              is_halt[slot] = TRUE;
              g_array_append_val (sweep->halts, slot);
            }
          next = walk_back (self, sweep, nodes[i], next);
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
  const gsize n_slots = field->board->n_slots;
  guint8 *is_halt = g_new0 (guint8, n_slots);
  Sweep sweep;

  sweep_init (&sweep, field->board);
  g_array_append_val (sweep.halts, end);
  for (guint32 latest = count_turns (self, horizon) - 1;
       latest > 0 && !g_cancellable_is_cancelled (cancellable); latest--)
    play_backward (self, &sweep, latest, is_halt);
  sweep_clear (&sweep, field->board);
  if (self->starts->items[0].time == 0)
    is_halt[self->origin] = TRUE;
  return g_byte_array_new_take (is_halt, n_slots);
}
