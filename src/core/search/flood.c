/* The shortcut for pooled points and small prices: Dial's algorithm, which is Dijkstra's with a
 * bucket for each time in place of a heap. It takes cells in batches, so that its loops need no
 * branches, which mixed terrain would defeat. */
#include "core/search/buckets.h"
#include "core/search/cost-field.h"
#include "core/search/step-table.h"

#include <string.h>

typedef struct
{
  GsCostField field;
  GsWide base; /* the time at the origin */
  guint32 now; /* since then. The limit on cells keeps it from overflowing */
  GsBuckets queue;
  GsStepTable *steps;
  guint32 *times; /* by slot: 1 + the best time so far, or 0. Less 1, that wraps round to never */
  GsClaim claims[GS_BATCH * GS_MAX_DIRECTIONS + 1]; /* of the batch in hand */
} Flood;

/* The next slots of the queue, without those that a better way has been found into since. */
static gsize
take_slots (Flood *self, GsSlot **slots)
{
  gsize n_taken = 0;
  gsize n_due = 0;
  GsSlot *taken = gs_buckets_take (&self->queue, self->now, &n_taken);
  const guint32 due = self->now + 1;

  for (gsize i = 0; i < n_taken; i++)
    {
      taken[n_due] = taken[i];
      n_due += self->times[taken[i]] == due;
    }
  *slots = taken;
  return n_due;
}

/* Claims the neighbours that the steps of @rows get to sooner. Returns the end of the claims. */
G_ALWAYS_INLINE static inline GsClaim *
weigh_steps (const Flood *self, int n_directions, const GsStepRow *rows, gsize n_rows,
             GsClaim *next)
{
  const guint32 now = self->now;
  const guint32 *times = self->times;

  for (const GsStepRow *row = rows; row < rows + n_rows; row++)
    for (int direction = 0; direction < n_directions; direction++)
      {
        const GsSlot to = row->to[direction];
        const guint32 price = row->prices[direction];

        *next = (GsClaim){ to, price };
        next += (price != GS_SMALL_PRICE) & (now + price < times[to] - 1);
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

static void
expand (Flood *self, const GsSlot *slots, gsize count)
{
  const GsBoard *board = self->field.board;
  GsStepRow rows[GS_BATCH];
  GsClaim *claims = self->claims;

  gs_step_table_get_rows (self->steps, slots, count, rows);

  /* Hexes get an unrolled loop of their own. */
  const GsClaim *end = board->n_directions == GS_MAX_SIDES
                           ? weigh_steps (self, GS_MAX_SIDES, rows, count, claims)
                           : weigh_steps (self, board->n_directions, rows, count, claims);

  gs_buckets_add (&self->queue, self->now, claims, settle_claims (self, claims, end));
}

static void
advance (GsCostField *field, GsWide horizon, gint64 quota)
{
  Flood *self = (Flood *) field;
  const gint64 enough = field->n_visited + quota;

  while (self->queue.count > 0 && field->frontier <= horizon && field->n_visited < enough)
    {
      GsSlot *slots = NULL;
      const gsize count = take_slots (self, &slots);

      expand (self, slots, count);
      field->n_visited += (gint64) count;
      self->now = gs_buckets_find_next (&self->queue, self->now);
      field->frontier = self->queue.count > 0 ? self->base + self->now : GS_NEVER;
    }
}

static void
get_arrivals (const GsCostField *field, GsSlot slot, GsArrivals *arrivals)
{
  const Flood *self = (const Flood *) field;

  arrivals->count = 0;
  if (self->times[slot] != 0)
    {
      const GsWide time = self->base + self->times[slot] - 1;

      gs_arrivals_insert (arrivals, &(GsArrival){ .time = time, .total = time });
    }
}

static void
get_times (const GsCostField *field, GsSlot first, guint32 *times)
{
  const Flood *self = (const Flood *) field;

  memcpy (times, self->times + first, GS_TILE_SLOTS * sizeof *times);
}

static void
flood_free (GsCostField *field)
{
  Flood *self = (Flood *) field;

  gs_buckets_clear (&self->queue);
  gs_step_table_free (self->steps);
  gs_board_detach (field->board, &self->times);
  g_free (self);
}

GsCostField *
gs_flood_new (GsBoard *board, GsCell origin, const GsArrivals *starts)
{
  g_return_val_if_fail (gs_shortcut_applies (GS_SHORTCUT_FLOOD, board->map, board->prices), NULL);

  Flood *self = g_new0 (Flood, 1);
  const GsSlot slot = gs_board_load (board, origin);
  const GsClaim first = { slot, 0 };

  self->base = starts->items[0].time;
  self->field = (GsCostField){ .board = board,
                               .frontier = self->base,
                               .advance = advance,
                               .get_arrivals = get_arrivals,
                               .get_times = get_times,
                               .free = flood_free };
  self->steps = gs_step_table_new (board, GS_SMALL_PRICE);
  gs_board_attach (board, &self->times, sizeof (guint32));
  self->times[slot] = 1;
  gs_buckets_add (&self->queue, 0, &first, &first + 1);
  return &self->field;
}
