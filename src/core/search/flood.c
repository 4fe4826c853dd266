/* The fast search. Where a step's price depends only on the cell entered, the first way found into
 * a cell is its best, so each cell is queued once. Small whole prices need no heap either: there is
 * one bucket for each of the next few ticks.
 */
#include "core/search/field.h"

#define N_BUCKETS 256
#define BATCH 256

typedef struct
{
  GsSlot *slots;
  gsize count;
  gsize capacity;
} Bucket;

/* Neighbours that were waiting, gathered without a branch, since none could be predicted. */
typedef struct
{
  GsSlot slot;
  guint32 price;
} Claim;

typedef struct
{
  GsField field;
  GsWide base; /* the time at the origin */
  guint32 now; /* since then. The limit on cells keeps it from overflowing */
  gboolean has_failed;
  gsize n_queued;
  Bucket buckets[N_BUCKETS];

  guint16 *terrain_prices; /* by id; N_BUCKETS for one that is too dear */
  guint8 *waiting;         /* by slot: the price of entering, or 0 once queued or if blocked */
  gsize n_waiting;
  guint32 *times; /* by slot: now + 1 when it was visited, or 0 */
  gsize n_times;
} Flood;

static inline void
push (Flood *self, guint32 time, GsSlot slot)
{
  Bucket *bucket = &self->buckets[time % N_BUCKETS];

  if (G_UNLIKELY (bucket->count == bucket->capacity))
    {
      bucket->capacity = MAX (2 * bucket->capacity, 64);
      bucket->slots = g_renew (GsSlot, bucket->slots, bucket->capacity);
    }
  bucket->slots[bucket->count++] = slot;
}

static void
take_in_new_tiles (Flood *self)
{
  const GsBoard *board = self->field.board;
  const gsize first = self->n_waiting;

  self->waiting = gs_board_grow_array (board, self->waiting, sizeof (guint8), &self->n_waiting);
  self->times = gs_board_grow_array (board, self->times, sizeof (guint32), &self->n_times);

  const guint16 *terrains = board->terrains;
  const guint16 *prices = self->terrain_prices;
  guint8 *waiting = self->waiting;
  guint all_prices = 0;

  for (gsize slot = first, end = board->n_slots; slot < end; slot++)
    {
      const guint price = prices[terrains[slot]];

      waiting[slot] = (guint8) price;
      all_prices |= price;
    }
  self->has_failed = self->has_failed || all_prices >= N_BUCKETS;
}

/* Returns where the next claim goes. */
static inline Claim *
claim (guint8 *waiting, GsSlot slot, gboolean is_open, Claim *next)
{
  const guint8 price = (guint8) (waiting[slot] * is_open);

  waiting[slot] ^= price;
  *next = (Claim){ slot, price };
  return next + (price != 0);
}

/* For any cell, at the cost of branches. */
static Claim *
claim_carefully (Flood *self, GsSlot slot, Claim *next)
{
  GsBoard *board = self->field.board;

  for (int direction = 0; direction < board->n_directions; direction++)
    {
      const GsSlot to = gs_board_neighbour (board, slot, direction);
      GsStep step;

      if (G_UNLIKELY (to >= self->n_waiting))
        take_in_new_tiles (self);
      if (direction < board->tiling->n_sides && !board->has_edges)
        next = claim (self->waiting, to, TRUE, next);
      else if (self->waiting[to] != 0 && gs_board_get_step (board, slot, direction, to, &step))
        {
          self->has_failed = self->has_failed || step.extra != 0;
          next = claim (self->waiting, to, TRUE, next);
        }
    }
  return next;
}

static inline Claim *
claim_diagonals (const Flood *self, GsSlot slot, Claim *next)
{
  const GsBoard *board = self->field.board;
  const GsDirection *directions = board->directions[0];
  const int n_needed = board->map->movement.corners == GS_CORNERS_STRICT ? 2 : 1;
  int is_free[4];

  for (int side = 0; side < 4; side++)
    is_free[side] = board->terrains[slot + directions[side].slots] != 0;
  for (int side = 0; side < 4; side++)
    next = claim (self->waiting, slot + directions[4 + side].slots,
                  is_free[side] + is_free[(side + 1) % 4] >= n_needed, next);
  return next;
}

/* Claims for the cells well inside a plain tile, and leaves the others at the start of @slots.
 * It is inlined so that hexes get an unrolled loop of their own. */
G_ALWAYS_INLINE static inline Claim *
claim_quickly (const Flood *self, int n_sides, GsSlot *slots, gsize *n_slots, Claim *next)
{
  const GsBoard board = *self->field.board; /* a copy, which writing bytes cannot change */
  const gboolean has_diagonals = board.tariff->has_diagonals;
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
static Claim *
claim_on_rim (const Flood *self, GsSlot *slots, gsize *n_slots, Claim *next)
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

static void
visit_batch (Flood *self, GsSlot *slots, gsize n_slots)
{
  const GsBoard *board = self->field.board;
  const int n_sides = board->tiling->n_sides;
  const guint32 now = self->now;
  Claim claims[BATCH * GS_MAX_DIRECTIONS + 1];
  Claim *end = claims;

  for (gsize i = 0; i < n_slots; i++)
    self->times[slots[i]] = now + 1;

  if (n_sides == GS_MAX_SIDES)
    end = claim_quickly (self, GS_MAX_SIDES, slots, &n_slots, end);
  else
    end = claim_quickly (self, n_sides, slots, &n_slots, end);
  if (!board->has_edges && !board->tariff->has_diagonals)
    end = claim_on_rim (self, slots, &n_slots, end);
  for (gsize i = 0; i < n_slots; i++)
    end = claim_carefully (self, slots[i], end);

  for (const Claim *each = claims; each < end; each++)
    push (self, now + each->price, each->slot);
  self->n_queued += (gsize) (end - claims);
}

static gboolean
advance (GsField *field, GsWide horizon, gint64 quota)
{
  Flood *self = (Flood *) field;
  const gint64 enough = field->n_visited + quota;

  while (self->n_queued > 0 && field->frontier <= horizon && field->n_visited < enough
         && !self->has_failed)
    {
      Bucket *bucket = &self->buckets[self->now % N_BUCKETS];
      const gsize n_slots = MIN (bucket->count, BATCH);

      bucket->count -= n_slots;
      self->n_queued -= n_slots;
      field->n_visited += (gint64) n_slots;
      visit_batch (self, bucket->slots + bucket->count, n_slots);

      while (self->n_queued > 0 && self->buckets[self->now % N_BUCKETS].count == 0)
        self->now++;
      field->frontier = self->n_queued > 0 ? self->base + self->now : GS_NEVER;
    }
  return !self->has_failed;
}

static void
get_arrivals (const GsField *field, GsSlot slot, GsArrivals *arrivals)
{
  const Flood *self = (const Flood *) field;

  arrivals->count = slot < self->n_times && self->times[slot] != 0;
  if (arrivals->count > 0)
    {
      const GsWide time = self->base + self->times[slot] - 1;

      arrivals->items[0] = (GsArrival){ time, time, FALSE };
    }
}

static void
get_times (const GsField *field, GsSlot first, GsWide *times)
{
  const Flood *self = (const Flood *) field;

  for (guint i = 0; i < GS_TILE_SLOTS; i++)
    {
      const guint32 time = first < self->n_times ? self->times[first + i] : 0;

      times[i] = time != 0 ? self->base + time - 1 : GS_NEVER;
    }
}

static void
flood_free (GsField *field)
{
  Flood *self = (Flood *) field;

  for (int i = 0; i < N_BUCKETS; i++)
    g_free (self->buckets[i].slots);
  g_free (self->terrain_prices);
  g_free (self->waiting);
  g_free (self->times);
  g_free (self);
}

static guint16 *
list_terrain_prices (const GsBoard *board)
{
  const guint16 n_terrains = gs_palette_count (board->map->terrains);
  guint16 *prices = g_new0 (guint16, n_terrains + 1U);

  for (guint16 id = 1; id <= n_terrains; id++)
    {
      const gint64 price =
          gs_tariff_price (board->tariff, GS_STRIDE_STRAIGHT, board->tariff->terrain_costs[id], 0);

      prices[id] = (guint16) MIN (price, N_BUCKETS);
    }
  return prices;
}

GsField *
gs_flood_new (GsBoard *board, GsCell origin, const GsArrivals *seeds)
{
  const GsTariff *tariff = board->tariff;

  if (tariff->is_per_turn || tariff->alternates
      || tariff->lengths[GS_STRIDE_DIAGONAL] != tariff->lengths[GS_STRIDE_STRAIGHT])
    return NULL;

  Flood *self = g_new0 (Flood, 1);
  const GsSlot slot = gs_board_load (board, origin);

  self->base = seeds->items[0].time;
  self->field = (GsField){ .board = board,
                           .frontier = self->base,
                           .advance = advance,
                           .get_arrivals = get_arrivals,
                           .get_times = get_times,
                           .free = flood_free };
  self->terrain_prices = list_terrain_prices (board);
  take_in_new_tiles (self);
  self->waiting[slot] = 0;
  push (self, 0, slot);
  self->n_queued = 1;
  return &self->field;
}
