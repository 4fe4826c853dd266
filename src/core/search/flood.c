/* The shortcut for pooled points and small prices. Where a step's price depends only on the cell
 * entered, the first way found into a cell is its best, so each cell is claimed once. Otherwise
 * each step is weighed, from a table.
 */
#include "core/search/buckets.h"
#include "core/search/field.h"
#include "core/search/step-table.h"
#include "core/search/steps.h"

typedef struct
{
  GsField field;
  GsWide base; /* the time at the origin */
  guint32 now; /* since then. The limit on cells keeps it from overflowing */
  GsBuckets queue;
  GsStepTable *steps; /* NULL where cells are claimed */

  guint8 *terrain_prices; /* by id */
  guint8 *waiting;        /* by slot: the price of entering, or 0 once queued or if blocked */
  gsize n_waiting;
  guint32 *times; /* by slot: 1 + the time of arrival, or 0 */
  gsize n_times;
} Flood;

static void
take_in_new_tiles (Flood *self)
{
  const GsBoard *board = self->field.board;
  const gsize first = self->n_waiting;

  self->times = gs_board_grow_array (board, self->times, sizeof (guint32), &self->n_times);
  if (self->steps != NULL)
    return;
  self->waiting = gs_board_grow_array (board, self->waiting, sizeof (guint8), &self->n_waiting);

  const guint16 *terrains = board->terrains;
  const guint8 *prices = self->terrain_prices;
  guint8 *waiting = self->waiting;

  for (gsize slot = first, end = board->n_slots; slot < end; slot++)
    waiting[slot] = prices[terrains[slot]];
  for (gsize slot = first; board->standings != NULL && slot < board->n_slots; slot++)
    if (board->standings[slot] == GS_STANDING_FOE)
      waiting[slot] = 0;
}

/* Returns where the next claim goes. */
static inline GsClaim *
claim (guint8 *waiting, GsSlot slot, gboolean is_open, GsClaim *next)
{
  const guint8 price = (guint8) (waiting[slot] * is_open);

  waiting[slot] ^= price;
  *next = (GsClaim){ slot, price };
  return next + (price != 0);
}

/* For any cell, at the cost of branches. */
static GsClaim *
claim_carefully (Flood *self, GsSlot slot, GsClaim *next)
{
  GsBoard *board = self->field.board;

  for (int direction = 0; direction < board->n_directions; direction++)
    {
      const GsSlot to = gs_board_neighbour (board, slot, direction);
      GsStep step;

      if (G_UNLIKELY (to >= self->n_waiting))
        take_in_new_tiles (self);
      if ((direction < board->tiling->n_sides && !board->has_edges)
          || (self->waiting[to] != 0 && gs_board_get_step (board, slot, direction, to, &step)))
        next = claim (self->waiting, to, TRUE, next);
    }
  return next;
}

static inline GsClaim *
claim_diagonals (const Flood *self, GsSlot slot, GsClaim *next)
{
  const GsBoard *board = self->field.board;
  const GsDirection *directions = board->directions[0];
  const int n_needed = board->prices->cuts_corners ? 1 : 2;
  int is_free[4];

  for (int side = 0; side < 4; side++)
    is_free[side] = self->terrain_prices[board->terrains[slot + directions[side].slots]] != 0;
  for (int side = 0; side < 4; side++)
    next = claim (self->waiting, slot + directions[4 + side].slots,
                  is_free[side] + is_free[(side + 1) % 4] >= n_needed, next);
  return next;
}

/* Claims for the cells well inside a plain tile, and leaves the others at the start of @slots.
 * It is inlined so that hexes get an unrolled loop of their own. */
G_ALWAYS_INLINE static inline GsClaim *
claim_quickly (const Flood *self, int n_sides, GsSlot *slots, gsize *n_slots, GsClaim *next)
{
  const GsBoard board = *self->field.board; /* a copy, which writing bytes cannot change */
  const gboolean has_diagonals = board.prices->has_diagonals;
  const gsize count = *n_slots;
  guint8 *waiting = self->waiting;
  gsize n_left = 0;

  for (gsize i = 0; i < count; i++)
    {
      const GsSlot slot = slots[i];
      const GsDirection *directions = gs_board_get_directions (&board, slot);

      if (gs_board_is_on_rim (&board, slot)
          || (board.has_edges && gs_board_get_tile (&board, slot)->has_edges))
        {
          slots[n_left++] = slot;
          continue;
        }
      for (int side = 0; side < n_sides; side++)
        next = claim (waiting, slot + directions[side].slots, TRUE, next);
      if (n_sides == 4 && has_diagonals)
        next = claim_diagonals (self, slot, next);
    }
  *n_slots = n_left;
  return next;
}

/* The same for cells on the rim whose neighbours are loaded, where there are no diagonals or edges.
 */
static GsClaim *
claim_on_rim (const Flood *self, GsSlot *slots, gsize *n_slots, GsClaim *next)
{
  const GsBoard board = *self->field.board;
  const gsize count = *n_slots;
  const gsize n_waiting = self->n_waiting;
  guint8 *waiting = self->waiting;
  gsize n_left = 0;

  for (gsize i = 0; i < count; i++)
    {
      const GsSlot slot = slots[i];
      const GsTile *tile = gs_board_get_tile (&board, slot);

      for (int side = 0; side < board.n_directions; side++)
        {
          const GsSlot to = gs_board_peek_neighbour (&board, tile, slot, side);

          if (G_UNLIKELY (to >= n_waiting))
            {
              slots[n_left++] = slot;
              break;
            }
          next = claim (waiting, to, TRUE, next);
        }
    }
  *n_slots = n_left;
  return next;
}

static GsClaim *
claim_cells (Flood *self, GsSlot *slots, gsize n_slots, GsClaim *end)
{
  const GsBoard *board = self->field.board;
  const int n_sides = board->tiling->n_sides;
  const guint32 now = self->now;

  self->field.n_visited += (gint64) n_slots;
  for (gsize i = 0; i < n_slots; i++)
    self->times[slots[i]] = now + 1;

  if (n_sides == GS_MAX_SIDES)
    end = claim_quickly (self, GS_MAX_SIDES, slots, &n_slots, end);
  else
    end = claim_quickly (self, n_sides, slots, &n_slots, end);
  if (!board->has_edges && !board->prices->has_diagonals)
    end = claim_on_rim (self, slots, &n_slots, end);
  for (gsize i = 0; i < n_slots; i++)
    end = claim_carefully (self, slots[i], end);
  return end;
}

/* Claims the neighbours of @slots that they get to sooner. A time of 0 wraps round to never. */
G_ALWAYS_INLINE static inline GsClaim *
weigh_steps (const Flood *self, int n_directions, gboolean is_on_rim, const GsSlot *slots,
             gsize n_slots, GsClaim *next)
{
  const GsBoard board = *self->field.board;
  const guint8 *rows = self->steps->rows;
  const guint32 now = self->now;
  const guint32 *times = self->times;

  for (gsize i = 0; i < n_slots; i++)
    {
      const GsSlot slot = slots[i];

      for (int direction = 0; direction < n_directions; direction++)
        {
          const GsSlot to = gs_board_get_neighbour (&board, slot, direction, is_on_rim);
          const guint32 price = rows[(gsize) slot * n_directions + direction];

          *next = (GsClaim){ to, price };
          next += (price != GS_SMALL_PRICE) & (now + price < times[to] - 1);
        }
    }
  return next;
}

/* Enters the times of the claims from @first on, and drops those that another has bettered. */
static GsClaim *
settle_claims (Flood *self, GsClaim *first, const GsClaim *end)
{
  const guint32 now = self->now;
  GsClaim *next = first;

  for (const GsClaim *each = first; each < end; each++)
    {
      const GsClaim weighed = *each;
      const guint32 known = self->times[weighed.item] - 1;

      self->times[weighed.item] = MIN (now + weighed.key, known) + 1;
      *next = weighed;
      next += now + weighed.key < known;
    }
  return next;
}

static GsClaim *
claim_steps (Flood *self, GsSlot *slots, gsize n_slots, GsClaim *first)
{
  const GsBoard *board = self->field.board;
  GsSlot rim[GS_BATCH];
  gsize n_inner = 0;
  gsize n_rim = 0;

  /* A cell is queued again for each better way that is found into it. */
  for (gsize i = 0; i < n_slots; i++)
    {
      const GsSlot slot = slots[i];
      const int is_due = self->times[slot] == self->now + 1;
      const int is_on_rim = gs_board_is_on_rim (board, slot);

      gs_step_table_prepare (self->steps, slot);
      __builtin_prefetch (self->steps->rows + slot * self->steps->row_size);
      slots[n_inner] = rim[n_rim] = slot;
      n_inner += is_due & !is_on_rim;
      n_rim += is_due & is_on_rim;
    }
  self->field.n_visited += (gint64) (n_inner + n_rim);

  if (self->n_times < board->n_slots)
    take_in_new_tiles (self);

  GsClaim *end = weigh_steps (self, board->n_directions, TRUE, rim, n_rim, first);

  if (board->n_directions == GS_MAX_SIDES)
    end = weigh_steps (self, GS_MAX_SIDES, FALSE, slots, n_inner, end);
  else
    end = weigh_steps (self, board->n_directions, FALSE, slots, n_inner, end);
  return settle_claims (self, first, end);
}

static void
advance (GsField *field, GsWide horizon, gint64 quota)
{
  Flood *self = (Flood *) field;
  const gint64 enough = field->n_visited + quota;
  GsClaim claims[GS_BATCH * GS_MAX_DIRECTIONS + 1];

  while (self->queue.count > 0 && field->frontier <= horizon && field->n_visited < enough)
    {
      gsize n_slots = 0;
      GsSlot *slots = gs_buckets_take (&self->queue, self->now, &n_slots);
      const GsClaim *end =
          (self->steps != NULL ? claim_steps : claim_cells) (self, slots, n_slots, claims);

      gs_buckets_add (&self->queue, self->now, claims, end);
      self->now = gs_buckets_find_next (&self->queue, self->now);
      field->frontier = self->queue.count > 0 ? self->base + self->now : GS_NEVER;
    }
}

static void
get_arrivals (const GsField *field, GsSlot slot, GsArrivals *arrivals)
{
  const Flood *self = (const Flood *) field;

  arrivals->count = 0;
  if (slot < self->n_times && self->times[slot] != 0)
    {
      const GsWide time = self->base + self->times[slot] - 1;

      gs_arrivals_set (arrivals, (GsArrival){ time, time, FALSE });
    }
}

static void
get_times (const GsField *field, GsSlot first, guint32 *times)
{
  const Flood *self = (const Flood *) field;

  for (guint i = 0; i < GS_TILE_SLOTS; i++)
    times[i] = first < self->n_times ? self->times[first + i] : 0;
}

static void
flood_free (GsField *field)
{
  Flood *self = (Flood *) field;

  gs_buckets_clear (&self->queue);
  g_clear_pointer (&self->steps, gs_step_table_free);
  g_free (self->terrain_prices);
  g_free (self->waiting);
  g_free (self->times);
  g_free (self);
}

static guint8 *
list_terrain_prices (const GsBoard *board)
{
  const guint16 n_terrains = gs_palette_count (board->map->terrains);
  guint8 *prices = g_new0 (guint8, n_terrains + 1U);

  for (guint16 id = 1; id <= n_terrains; id++)
    prices[id] = (guint8) gs_prices_of_step (board->prices, GS_STEP_STRAIGHT,
                                             board->prices->terrain_costs[id], 0);
  return prices;
}

GsField *
gs_flood_new (GsBoard *board, GsCell origin, const GsArrivals *starts)
{
  g_return_val_if_fail (gs_shortcut_applies (GS_SHORTCUT_FLOOD, board->map, board->prices), NULL);

  Flood *self = g_new0 (Flood, 1);
  const GsSlot slot = gs_board_load (board, origin);
  const GsClaim first = { slot, 0 };

  self->base = starts->items[0].time;
  self->field = (GsField){ .board = board,
                           .frontier = self->base,
                           .advance = advance,
                           .get_arrivals = get_arrivals,
                           .get_times = get_times,
                           .free = flood_free };
  if (!gs_shortcut_applies (GS_SHORTCUT_FLOOD_BY_CELL, board->map, board->prices))
    self->steps = gs_step_table_new (board, GS_SMALL_PRICE);
  self->terrain_prices = list_terrain_prices (board);
  take_in_new_tiles (self);
  if (self->steps == NULL)
    self->waiting[slot] = 0;
  self->times[slot] = 1;
  gs_buckets_add (&self->queue, 0, &first, &first + 1);
  return &self->field;
}
