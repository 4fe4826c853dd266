/* The shortcut for pooled points and small prices: Dial's algorithm, which is Dijkstra's with a
 * bucket for each time in place of a heap. It takes cells in batches, so that its loops need no
 * branches, which mixed terrain would defeat. */
#include "core/search/buckets.h"
#include "core/search/cost-field.h"
#include "core/search/step-table.h"

typedef struct
{
  GsCostField field;
  GsWide base; /* the time at the origin */
  guint32 now; /* since then. The limit on cells keeps it from overflowing */
  GsBuckets queue;
  GsStepTable steps;
  int facing_bits;
  guint32 *times; /* by node: 1 + the best time so far, or 0. Less 1, that wraps round to never */
  GsClaim claims[GS_BATCH * GS_MAX_DIRECTIONS + 1]; /* of the batch in hand */
} Flood;

/* The next nodes of the queue, without those that a better way has been found into since. */
static gsize
take_nodes (Flood *self, guint32 **nodes)
{
  gsize n_taken = 0;
  gsize n_due = 0;
  guint32 *taken = gs_buckets_take (&self->queue, self->now, &n_taken);
  const guint32 due = self->now + 1;

  for (gsize i = 0; i < n_taken; i++)
    {
      taken[n_due] = taken[i];
      n_due += self->times[taken[i]] == due;
    }
  *nodes = taken;
  return n_due;
}

/* Claims the neighbours that the steps of @rows get to sooner. Returns the end of the claims. */
G_ALWAYS_INLINE static inline GsClaim *
weigh_steps (Flood *self, int n_directions, const GsSlot *slots, const GsStepRow *rows, gsize count)
{
  const guint64 now = self->now;
  const guint32 *times = self->times;
  GsClaim *claims = self->claims;
  gsize n_claims = 0;

  for (gsize i = 0; i < count; i++)
    for (int direction = 0; direction < n_directions; direction++)
      {
        const GsStepPrice step =
            gs_step_table_look_up (&self->steps, rows[i].kinds[direction], slots[i], direction);
        const guint32 price = (guint32) step.plain;
        const GsSlot to = rows[i].to[direction];
        const gboolean is_sooner = now + price < times[to] - 1;

        claims[n_claims] = (GsClaim){ to, (guint16) price };
        n_claims += is_sooner;
      }
  return claims + n_claims;
}

/* Enters the times of the claims up to @end, and drops those that another has bettered. */
static GsClaim *
settle_claims (Flood *self, const GsClaim *end)
{
  const guint32 now = self->now;
  GsClaim *next = self->claims;

  for (const GsClaim *each = self->claims; each < end; each++)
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
  const int n_directions = self->field.board->n_directions;
  GsStepRow rows[GS_BATCH];
  const GsClaim *end;

  gs_step_table_get_rows (&self->steps, slots, count, rows);

  /* Hexes, and squares with diagonals, get unrolled loops of their own. */
  if (n_directions == GS_MAX_SIDES)
    end = weigh_steps (self, GS_MAX_SIDES, slots, rows, count);
  else if (n_directions == GS_MAX_DIRECTIONS)
    end = weigh_steps (self, GS_MAX_DIRECTIONS, slots, rows, count);
  else
    end = weigh_steps (self, n_directions, slots, rows, count);
  gs_buckets_add (&self->queue, self->now, self->claims, settle_claims (self, end));
}

/* Every turn on the spot has one price, and so one bucket. */
static void
turn_nodes (Flood *self, const guint32 *nodes, gsize count)
{
  const GsPrices *prices = self->field.board->prices;
  const guint32 then = self->now + (guint32) prices->turning;
  guint32 *turned = gs_buckets_reserve (&self->queue, then, 2 * count);
  guint32 *times = self->times;
  gsize n_turned = 0;

  for (gsize i = 0; i < count; i++)
    {
      const guint32 node = nodes[i];

      for (int way = 0; way < 2; way++)
        {
          const guint32 next = gs_node_turn (node, prices->headings, way);
          const guint32 known = times[next] - 1;

          times[next] = MIN (then, known) + 1;
          turned[n_turned] = next;
          n_turned += then < known;
        }
    }
  gs_buckets_commit (&self->queue, then, n_turned);
}

static void
expand_facings (Flood *self, const guint32 *nodes, gsize count)
{
  gs_step_table_keep_rows (&self->steps, nodes, count, GS_FACING_BITS);

  const GsClaim *end = gs_step_table_list_steps (&self->steps, nodes, count, self->claims);
  const guint32 *times = self->times;
  const guint32 now = self->now;
  GsClaim *next = self->claims;

  for (const GsClaim *each = self->claims; each < end; each++)
    {
      const GsClaim step = *each;

      *next = step;
      next += (step.key != GS_SMALL_PRICE) & (now + step.key < times[step.item] - 1);
    }
  turn_nodes (self, nodes, count);
  gs_buckets_add (&self->queue, self->now, self->claims, settle_claims (self, next));
}

static void
advance (GsCostField *field, GsWide horizon, gint64 quota)
{
  Flood *self = (Flood *) field;
  const gint64 enough = field->n_visited + quota;

  while (self->queue.count > 0 && field->frontier <= horizon && field->n_visited < enough)
    {
      guint32 *nodes = NULL;
      const gsize count = take_nodes (self, &nodes);

      if (self->facing_bits > 0)
        expand_facings (self, nodes, count);
      else
        expand (self, nodes, count);
      gs_cost_field_count_nodes (field, (gint64) count);
      self->now = gs_buckets_find_next (&self->queue, self->now);
      field->frontier = self->queue.count > 0 ? self->base + self->now : GS_NEVER;
    }
}

static void
get_arrivals (const GsCostField *field, GsSlot slot, GsArrivals *arrivals)
{
  const Flood *self = (const Flood *) field;
  const guint32 *times = self->times + (slot << self->facing_bits);

  arrivals->count = 0;
  for (int facing = 0; facing < field->board->prices->n_facings; facing++)
    if (times[facing] != 0)
      {
        const GsWide time = self->base + times[facing] - 1;

        gs_arrivals_insert (arrivals, &(GsArrival){ time, time, gs_state_face (0, facing) });
      }
}

static void
get_times (const GsCostField *field, GsSlot first, guint32 *times)
{
  const Flood *self = (const Flood *) field;
  const guint32 *known = self->times + (first << self->facing_bits);

  for (guint i = 0; i < GS_TILE_SLOTS; i++)
    times[i] = known[i << self->facing_bits];
  for (int facing = 1; facing < field->board->prices->n_facings; facing++)
    for (guint i = 0; i < GS_TILE_SLOTS; i++)
      times[i] = MIN (times[i] - 1, known[(i << GS_FACING_BITS) + facing] - 1) + 1;
}

static void
flood_free (GsCostField *field)
{
  Flood *self = (Flood *) field;

  gs_buckets_clear (&self->queue);
  gs_step_table_clear (&self->steps);
  gs_board_detach (field->board, &self->times);
  g_free (self);
}

GsCostField *
gs_flood_new (GsBoard *board, GsCell origin, const GsArrivals *starts)
{
  g_return_val_if_fail (gs_shortcut_applies (GS_SHORTCUT_FLOOD, board->prices), NULL);

  Flood *self = g_new0 (Flood, 1);
  const GsSlot slot = gs_board_load (board, origin);

  self->base = starts->items[0].time;
  self->field = (GsCostField){ .board = board,
                               .frontier = self->base,
                               .advance = advance,
                               .get_arrivals = get_arrivals,
                               .get_times = get_times,
                               .free = flood_free };
  gs_step_table_init (&self->steps, board, GS_SMALL_PRICE);
  self->facing_bits = gs_prices_get_facing_bits (board->prices);
  gs_board_attach (board, &self->times, sizeof (guint32) << self->facing_bits);
  if (self->facing_bits > 0)
    gs_step_table_attach_rows (&self->steps);

  /* The starts differ by no more than turning round costs. */
  for (const GsArrival *start = starts->items; start < starts->items + starts->count; start++)
    {
      const GsClaim claim = { slot << self->facing_bits | gs_state_get_facing (start->state),
                              (guint16) (start->time - self->base) };

      self->times[claim.item] = claim.key + 1U;
      gs_buckets_add (&self->queue, 0, &claim, &claim + 1);
    }
  return &self->field;
}
