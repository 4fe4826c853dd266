#include "core/search/step-table.h"

#include "core/search/steps.h"

/* How many kinds are kept, of steps across a side and of diagonals that pass features. */
#define MAX_SIDE_KINDS (1 << 24)
#define MAX_CORNER_KINDS (1 << 18)

G_STATIC_ASSERT (GS_MAX_DIRECTIONS == 1 << GS_FACING_BITS);

/* Each of the two ways round a corner is open or not. */
#define N_PLAIN_CORNERS 4

void
gs_step_table_init (GsStepTable *self, GsBoard *board, guint8 dearest)
{
  const GsMap *map = board->map;
  const guint n_terrains = gs_palette_count (map->terrains) + 1U;
  const guint n_standings = board->standings != NULL ? 3 : 1;
  const guint n_rises = board->levels != NULL ? 2 * board->prices->level_span + 1 : 1;
  const guint n_ids = gs_palette_count (map->features) + 1U;

  *self = (GsStepTable){ .board = board, .dearest = dearest, .n_features = 1 };
  self->feature_digits = g_new0 (guint16, n_ids);
  for (guint16 id = 1; id < n_ids; id++)
    if (gs_map_count_edges (map, id) > 0)
      self->feature_digits[id] = (guint16) self->n_features++;

  /* With too many kinds, the units stay 0 and none is kept. */
  if ((gsize) n_terrains * n_standings * n_rises * (n_ids + N_PLAIN_CORNERS) <= MAX_SIDE_KINDS)
    {
      const gsize n_pairs = board->prices->has_diagonals ? self->n_features * self->n_features : 1;

      self->foe_unit = n_terrains;
      self->rise_unit = self->foe_unit * n_standings;
      self->between_unit = self->rise_unit * n_rises;
      self->first_corner = self->between_unit * n_ids;
      self->n_corners = (guint32) MIN (N_PLAIN_CORNERS * n_pairs * n_pairs,
                                       N_PLAIN_CORNERS + MAX_CORNER_KINDS / self->between_unit);
      self->n_kept = self->first_corner + self->between_unit * self->n_corners;
    }

  /* The kinds that are not kept lie at the end, and stay zeros. */
  self->prices = g_new0 (GsStepPrice, self->n_kept + MAX (self->between_unit, n_terrains));
}

void
gs_step_table_clear (GsStepTable *self)
{
  gs_board_detach (self->board, &self->rows);
  g_free (self->prices);
  g_free (self->feature_digits);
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

/* As gs_board_list_neighbours() for each, but with no branch for whether it is on a rim. */
static void
list_neighbours (GsBoard *board, const GsSlot *slots, gsize count, GsStepRow *restrict rows)
{
  guint16 on_rim[GS_BATCH] = { 0 };
  gsize n_on_rim = 0;

  for (gsize i = 0; i < count; i++)
    {
      const GsSlot slot = slots[i];

      on_rim[n_on_rim] = (guint16) i;
      n_on_rim += gs_board_is_on_rim (board, slot);
      gs_board_list_inner_moves (board, slot, rows[i].to);
    }
  for (gsize i = 0; i < n_on_rim; i++)
    gs_board_list_rim_moves (board, slots[on_rim[i]], rows[on_rim[i]].to);
}

/* None, one that bars the way, or one that can be crossed. */
static inline guint32
describe_foe (GsStanding standing)
{
  return standing & GS_STANDING_FOE ? 1 : 2 * ((standing & GS_STANDING_AMID_FOE) != 0);
}

/* Adds the digits for the cells entered. */
G_ALWAYS_INLINE static inline void
describe_entered (const GsStepTable *self, int n_directions, const GsSlot *slots, gsize count,
                  GsStepRow *restrict rows)
{
  const GsBoard *board = self->board;

  for (gsize n = 0; n < count; n++)
    for (int i = 0; i < n_directions; i++)
      rows[n].kinds[i] = board->terrains[rows[n].to[i]];
  for (gsize n = 0; n < count && board->standings != NULL; n++)
    for (int i = 0; i < n_directions; i++)
      rows[n].kinds[i] += self->foe_unit * describe_foe (board->standings[rows[n].to[i]]);
  for (gsize n = 0; n < count && board->levels != NULL; n++)
    {
      const int lowest = board->levels[slots[n]] - board->prices->level_span;

      for (int i = 0; i < n_directions; i++)
        rows[n].kinds[i] += self->rise_unit * (board->levels[rows[n].to[i]] - lowest);
    }
}

/* Across a side lies an edge. */
G_ALWAYS_INLINE static inline void
describe_sides (const GsStepTable *self, int n_sides, const GsSlot *slots, gsize count,
                GsStepRow *restrict rows)
{
  const GsBoard *board = self->board;

  for (gsize n = 0; n < count && board->has_edges; n++)
    {
      const GsDirection *ways = gs_board_get_directions (board, slots[n]);

      for (int i = 0; i < n_sides; i++)
        rows[n].kinds[i] +=
            self->between_unit * gs_board_get_crossing (board, &ways[i], slots[n], rows[n].to[i]);
    }
}

static inline gsize
describe_edge (const GsStepTable *self, int side, GsSlot from, GsSlot to)
{
  const GsDirection *way = &self->board->directions[0][side]; /* all squares are alike */

  return self->feature_digits[gs_board_get_edge (self->board, way, from, to)];
}

/* A diagonal has two ways round, each of a cell and two edges. */
static inline void
describe_corners (const GsStepTable *self, GsSlot from, GsStepRow *restrict row)
{
  const GsBoard *board = self->board;
  const GsSlot *to = row->to;
  const gsize n = self->n_features;

#pragma GCC unroll 4
  for (int one = 0; one < GS_N_DIAGONALS; one++)
    {
      const int other = (one + 1) % GS_N_DIAGONALS;
      const GsSlot end = to[GS_N_DIAGONALS + one];
      gsize corner =
          2 * gs_board_has_corner (board, to[one]) + gs_board_has_corner (board, to[other]);

      if (board->has_edges)
        {
          gsize edges = describe_edge (self, one, from, to[one]);

          edges = edges * n + describe_edge (self, other, from, to[other]);
          edges = edges * n + describe_edge (self, other, to[one], end);
          edges = edges * n + describe_edge (self, one, to[other], end);
          corner = MIN (corner + N_PLAIN_CORNERS * edges, self->n_corners);
        }
      row->kinds[GS_N_DIAGONALS + one] +=
          self->first_corner + self->between_unit * (guint32) corner;
    }
}

void
gs_step_table_get_rows (const GsStepTable *self, const GsSlot *slots, gsize count,
                        GsStepRow *restrict rows)
{
  list_neighbours (self->board, slots, count, rows);

  /* Hexes, and squares with diagonals, get unrolled loops of their own. */
  if (self->board->n_directions == GS_MAX_SIDES)
    {
      describe_entered (self, GS_MAX_SIDES, slots, count, rows);
      describe_sides (self, GS_MAX_SIDES, slots, count, rows);
    }
  else if (self->board->n_directions == GS_MAX_DIRECTIONS)
    {
      describe_entered (self, GS_MAX_DIRECTIONS, slots, count, rows);
      describe_sides (self, GS_N_DIAGONALS, slots, count, rows);
      for (gsize i = 0; i < count; i++)
        describe_corners (self, slots[i], &rows[i]);
    }
  else
    {
      describe_entered (self, self->board->n_directions, slots, count, rows);
      describe_sides (self, self->board->n_directions, slots, count, rows);
    }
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

/* As list_neighbours() does, it first takes every node for one that is not on a rim. */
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
