#include "core/search/step-table.h"

#include "core/search/steps.h"

G_STATIC_ASSERT (GS_MAX_DIRECTIONS == 1 << GS_FACING_BITS);

void
gs_step_table_init (GsStepTable *self, GsBoard *board, guint8 dearest)
{
  *self = (GsStepTable){ .board = board, .dearest = dearest };
  if (gs_prices_has_large_body (board->prices))
    self->large = gs_large_kinds_new (board);
  else
    gs_step_kinds_init (&self->kinds, board, board->standings != NULL);
  self->n_kept = self->large != NULL ? gs_large_kinds_count (self->large) : self->kinds.n_kept;

  /* The kinds that are not kept lie at the end, and stay zeros. */
  self->prices = g_new0 (GsStepPrice, MAX (self->n_kept + 1, self->kinds.count));
}

void
gs_step_table_clear (GsStepTable *self)
{
  gs_board_detach (self->board, &self->rows);
  g_free (self->prices);
  g_clear_pointer (&self->large, gs_large_kinds_free);
  gs_step_kinds_clear (&self->kinds);
}

static gint16
ask_price (const GsStepTable *self, GsSlot from, GsState state, int direction)
{
  GsSuccessor successors[GS_MAX_SUCCESSORS];

  if (gs_board_list_successors (self->board, from, state, 1U << direction, successors) == 0)
    return GS_STEP_CLOSED;
  if (successors[0].onward.price > self->dearest && !gs_successor_may_be_minimum (&successors[0]))
    return GS_STEP_CLOSED;
  return (gint16) MIN (successors[0].onward.price, self->dearest);
}

GsStepPrice
gs_step_table_learn (const GsStepTable *self, guint32 kind, GsSlot from, int direction)
{
  const GsPrices *prices = self->board->prices;
  const GsState ahead = prices->n_facings > 1 ? gs_state_face (0, direction) : 0;
  GsStepPrice price = { .plain = ask_price (self, from, ahead, direction) };

  if (prices->alternates)
    price.other = ask_price (self, from, ahead | GS_STATE_ODD, direction);
  else if (prices->steps_backward)
    price.other =
        ask_price (self, from, gs_state_face (0, prices->headings[direction].behind), direction);
  if (kind < self->n_kept)
    self->prices[kind] = price;
  return price;
}

void
gs_step_table_get_rows (const GsStepTable *self, const GsSlot *slots, gsize count, GsStepRow *rows)
{
  if (self->large != NULL)
    gs_large_kinds_get_rows (self->large, slots, count, rows);
  else
    gs_step_kinds_get_rows (&self->kinds, slots, count, rows);
}

void
gs_step_table_attach_rows (GsStepTable *self)
{
  const GsBoard *board = self->board;

  /* Only diagonals differ by their count, so those other prices follow straight on. */
  if (board->prices->alternates)
    self->other_offset = GS_N_DIAGONALS;
  else if (board->prices->steps_backward)
    self->other_offset = (gsize) board->n_directions;
  self->row_size = self->other_offset + (gsize) board->n_directions;
  gs_board_attach (self->board, &self->rows, self->row_size);
}

G_ALWAYS_INLINE static inline void
write_rows (const GsStepTable *self, int n_directions, GsSlot first, const GsStepRow *steps)
{
  const gsize other_offset = self->other_offset;

  for (guint i = 0; i < GS_BATCH; i++)
    {
      guint8 *restrict row = self->rows + (first + i) * self->row_size;

      /* Where the two kinds of price overlap, a plain one is written last. */
      for (int direction = 0; direction < n_directions; direction++)
        {
          const GsStepPrice price =
              gs_step_table_look_up (self, steps[i].kinds[direction], first + i, direction);

          row[other_offset + (gsize) direction] = (guint8) price.other;
          row[direction] = (guint8) price.plain;
        }
    }
}

static void
keep_tile (GsStepTable *self, GsSlot first)
{
  const int n_directions = self->board->n_directions;
  GsStepRow steps[GS_BATCH];
  GsSlot slots[GS_BATCH];

  for (GsSlot batch = first; batch < first + GS_TILE_SLOTS; batch += GS_BATCH)
    {
      for (guint i = 0; i < GS_BATCH; i++)
        slots[i] = batch + i;
      gs_step_table_get_rows (self, slots, GS_BATCH, steps);
      if (n_directions == GS_MAX_SIDES)
        write_rows (self, GS_MAX_SIDES, batch, steps);
      else if (n_directions == GS_MAX_DIRECTIONS)
        write_rows (self, GS_MAX_DIRECTIONS, batch, steps);
      else
        write_rows (self, n_directions, batch, steps);
    }
}

void
gs_step_table_keep_rows (GsStepTable *self, const guint32 *nodes, gsize count, int bits)
{
  for (gsize i = 0; i < count; i++)
    if (G_UNLIKELY (self->rows[(nodes[i] >> bits) * self->row_size] == 0))
      keep_tile (self, nodes[i] >> bits >> GS_TILE_BITS << GS_TILE_BITS);
}

/* As gs_step_rows_list_neighbours() does, it first takes every node for one that is not on a rim.
 */
G_ALWAYS_INLINE static inline GsClaim *
list_steps (const GsStepTable *self, gsize n_ways, const guint32 *nodes, gsize count,
            GsClaim *restrict steps)
{
  GsBoard *board = self->board;
  const GsHeading *headings = board->prices->headings;
  guint16 on_rim[GS_BATCH] = { 0 };
  gsize n_on_rim = 0;

  for (gsize i = 0; i < count; i++)
    {
      const guint32 node = nodes[i];
      const GsSlot slot = node >> GS_FACING_BITS;
      const guint32 facing = node % GS_MAX_DIRECTIONS;
      const guint32 behind = headings[facing].behind;
      const guint8 *row = self->rows + slot * self->row_size;
      const int *moves = board->inner_moves[gs_board_get_parity (board, slot)];

      steps[i * n_ways] = (GsClaim){ node + moves[facing] * GS_MAX_DIRECTIONS, row[facing] };
      if (n_ways > 1)
        steps[i * n_ways + 1] =
            (GsClaim){ node + moves[behind] * GS_MAX_DIRECTIONS, row[self->other_offset + behind] };
      on_rim[n_on_rim] = (guint16) i;
      n_on_rim += gs_board_is_on_rim (board, slot);
    }
  for (gsize i = 0; i < n_on_rim; i++)
    for (gsize way = 0; way < n_ways; way++)
      {
        const guint32 node = nodes[on_rim[i]];
        const int facing = (int) (node % GS_MAX_DIRECTIONS);
        const GsSlot to = gs_board_neighbour (board, node >> GS_FACING_BITS,
                                              way == 0 ? facing : headings[facing].behind);

        steps[on_rim[i] * n_ways + way].item = to << GS_FACING_BITS | (guint32) facing;
      }
  return steps + count * n_ways;
}

GsClaim *
gs_step_table_list_steps (const GsStepTable *self, const guint32 *nodes, gsize count,
                          GsClaim *restrict steps)
{
  if (self->board->prices->steps_backward)
    return list_steps (self, 2, nodes, count, steps);
  return list_steps (self, 1, nodes, count, steps);
}
