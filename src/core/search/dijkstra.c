/* The general search. Each cell has a list of labels: the arrivals there that nothing beats.
 *
 * Per turn there can be several. With 4 points a turn, none of these beats another:
 *
 *      turn 2, 1 spent, total 5     has the most left for going on
 *      turn 2, 3 spent, total 4     is the cheapest so far
 *      turn 3, 1 spent, total 3     is cheaper yet, and in time if the others must wait further on
 */
#include "core/search/field.h"
#include "core/search/packed.h"
#include "core/search/queue.h"
#include "core/search/steps.h"

/* The low bits of a label's link. */
enum
{
  IS_ODD = 1 << 0,
  IS_WALKED = 1 << 1,
  LINK_SHIFT = 2,
};

/* Numbered from 1, so that 0 ends a list. */
typedef guint32 Label;

typedef struct
{
  GsField field;
  const GsPrices *prices;
  GsQueue *queue;
  gboolean is_thrifty;     /* keeps arrivals that are later but cheaper */
  const GByteArray *halts; /* by slot: where a turn may end; NULL for wherever the rules allow */
  GsArrival base;          /* taken off what is stored, so that a late leg needs no wider numbers */

  Label *heads; /* by slot */
  gsize n_heads;
  guint8 *settled; /* by slot: a bit for each diagonal count at which no new label can be of use */
  gsize n_settled;

  Label n_labels;
  guint32 *links; /* by label, like the next two */
  GsPacked times;
  GsPacked totals; /* unused when pooled */
} Dijkstra;

static inline Label
get_next (const Dijkstra *self, Label label)
{
  return self->links[label] >> LINK_SHIFT;
}

static inline Label
get_head (const Dijkstra *self, GsSlot slot)
{
  return slot < self->n_heads ? self->heads[slot] : 0;
}

static inline GsArrival
read_label (const Dijkstra *self, Label label)
{
  const GsWide time = self->base.time + gs_packed_get (&self->times, label);
  const GsWide total =
      self->prices->is_per_turn ? self->base.total + gs_packed_get (&self->totals, label) : time;

  return (GsArrival){ time, total, (self->links[label] & IS_ODD) != 0 };
}

static Label
allocate_label (Dijkstra *self)
{
  if (G_UNLIKELY (++self->n_labels >= self->times.capacity))
    {
      const gsize capacity = self->times.capacity + self->times.capacity / 8 + GS_TILE_SLOTS;

      self->links = g_renew (guint32, self->links, capacity);
      gs_packed_grow (&self->times, capacity);
      if (self->prices->is_per_turn)
        gs_packed_grow (&self->totals, capacity);
    }
  return self->n_labels;
}

/* Whether @a makes @b pointless, at the same cell. */
static inline gboolean
beats (const Dijkstra *self, const GsArrival *a, const GsArrival *b, gboolean allows_halt)
{
  const GsPrices *prices = self->prices;
  const gboolean is_alike = a->is_odd == b->is_odd;

  if (a->time > b->time || !prices->is_per_turn)
    return a->time <= b->time && is_alike;
  if (prices->keeps_count && !is_alike)
    return FALSE;

  const gboolean halt_loses_count = b->is_odd && !prices->keeps_count;
  const gboolean is_no_dearer = a->total <= b->total || (!self->is_thrifty && a->time < b->time);

  if (is_alike && is_no_dearer && allows_halt && !halt_loses_count)
    return TRUE;

  const GsWide turn_start = gs_prices_get_turn_start (prices, b->time);

  if (a->time > turn_start)
    return is_alike && is_no_dearer;

  /* @a is there in an earlier turn. By halting it loses only an odd count, and with that at most
   * one short diagonal. An odd @b that is no dearer stays, since it may lie nearer the line. */
  if (allows_halt && !(b->is_odd && prices->rewards_lateness))
    {
      const gboolean is_worth_its_count =
          halt_loses_count && self->is_thrifty
          && (a->total == b->total
              || prices->lengths[GS_STEP_SECOND_DIAGONAL] < prices->lengths[GS_STEP_DIAGONAL]);

      if (a->time <= turn_start - prices->turn_span || (is_no_dearer && !is_worth_its_count))
        return TRUE;
    }
  return is_alike && gs_prices_get_spent (prices, a->time) <= b->time - turn_start;
}

/* Takes the labels that @arrival beats out of the list, and returns one of them or else 0. */
static Label
unlink_beaten (Dijkstra *self, GsSlot slot, const GsArrival *arrival)
{
  const gboolean allows_halt = gs_board_allows_halt (self->field.board, slot);
  Label previous = 0;
  Label spare = 0;

  for (Label label = self->heads[slot]; label != 0; label = get_next (self, label))
    {
      const GsArrival known = read_label (self, label);

      if (!beats (self, arrival, &known, allows_halt))
        previous = label;
      else
        {
          spare = label;
          if (previous == 0)
            self->heads[slot] = get_next (self, label);
          else
            self->links[previous] = get_next (self, label) << LINK_SHIFT
                                    | (self->links[previous] & (IS_ODD | IS_WALKED));
        }
    }
  return spare;
}

static void
add_label (Dijkstra *self, GsSlot slot, const GsArrival *arrival)
{
  const GsWide time = arrival->time - self->base.time;

  Label label = unlink_beaten (self, slot, arrival);

  if (label == 0)
    label = allocate_label (self);
  self->links[label] = self->heads[slot] << LINK_SHIFT | (arrival->is_odd ? IS_ODD : 0);
  self->heads[slot] = label;
  gs_packed_set (&self->times, label, time);
  if (self->prices->is_per_turn)
    gs_packed_set (&self->totals, label, arrival->total - self->base.total);
  gs_queue_push (self->queue, time, slot);
}

static inline void
offer (Dijkstra *self, GsSlot slot, const GsArrival *arrival)
{
  const gboolean allows_halt = gs_board_allows_halt (self->field.board, slot);

  for (Label label = self->heads[slot]; label != 0; label = get_next (self, label))
    {
      const GsArrival known = read_label (self, label);

      if (beats (self, &known, arrival, allows_halt))
        return;
    }
  add_label (self, slot, arrival);
}

static inline void
take_in_new_tiles (Dijkstra *self)
{
  const GsBoard *board = self->field.board;

  if (G_LIKELY (self->n_heads == board->n_slots))
    return;
  self->heads = gs_board_grow_array (board, self->heads, sizeof (Label), &self->n_heads);
  self->settled = gs_board_grow_array (board, self->settled, sizeof (guint8), &self->n_settled);
}

/* A bit for each direction in which a step may still gain something. Most cannot, and sifting
 * them out without a branch saves much of the search's time. */
static inline guint
find_prospects (Dijkstra *self, GsSlot slot, gboolean is_odd, GsSlot *neighbours)
{
  GsBoard *board = self->field.board;
  const GsPrices *prices = self->prices;
  guint prospects = 0;

  for (int direction = 0; direction < board->n_directions; direction++)
    neighbours[direction] = gs_board_neighbour (board, slot, direction);
  take_in_new_tiles (self);

  for (int direction = 0; direction < board->n_directions; direction++)
    {
      const GsSlot to = neighbours[direction];
      const int flips = prices->alternates & (direction >= board->tiling->n_sides);
      const int counts = 1 << (is_odd ^ flips) | prices->is_per_turn << flips;

      prospects |= (guint) ((board->terrains[to] != 0) & ((counts & ~self->settled[to]) != 0))
                   << direction;
    }
  return prospects;
}

static void
walk_from (Dijkstra *self, GsSlot slot, const GsArrival *arrival, gboolean may_halt)
{
  GsBoard *board = self->field.board;
  const GsPrices *prices = self->prices;
  const GsWide spent = gs_prices_get_spent (prices, arrival->time);
  GsSlot neighbours[GS_MAX_DIRECTIONS] = { 0 };

  if (!self->is_thrifty && gs_board_allows_halt (board, slot)
      && !(arrival->is_odd && prices->rewards_lateness))
    self->settled[slot] |= (guint8) (1 << arrival->is_odd);

  for (guint rest = find_prospects (self, slot, arrival->is_odd, neighbours); rest != 0;
       rest &= rest - 1)
    {
      const int direction = __builtin_ctz (rest);
      const GsSlot to = neighbours[direction];
      GsArrival next;
      GsStep step;

      if (!gs_board_get_step (board, slot, direction, to, &step))
        continue;

      const gboolean fits = gs_prices_walk_on (prices, arrival, spent, &step, &next);

      if (fits)
        offer (self, to, &next);

      /* Otherwise the turn may just as well end a step later. */
      const gboolean gains_by_halt =
          !fits || (prices->alternates && step.is_diagonal) || !gs_board_allows_halt (board, to);

      if (may_halt && gains_by_halt && gs_prices_start_turn (prices, arrival, spent, &step, &next))
        offer (self, to, &next);
    }
}

static void
get_arrivals (const GsField *field, GsSlot slot, GsArrivals *arrivals)
{
  const Dijkstra *self = (const Dijkstra *) field;

  arrivals->count = 0;
  for (Label label = get_head (self, slot); label != 0; label = get_next (self, label))
    {
      const GsArrival arrival = read_label (self, label);

      gs_arrivals_insert (arrivals, &arrival);
    }
}

static gboolean
may_halt_at (const Dijkstra *self, GsSlot slot, GsWide time)
{
  if (!self->prices->is_per_turn)
    return FALSE;
  if (self->halts != NULL)
    return slot < self->halts->len && self->halts->data[slot];
  return time == 0 || gs_board_allows_halt (self->field.board, slot);
}

/* Walks on from the labels of @slot that are due at @time. An outdated entry finds none. */
static void
visit (Dijkstra *self, GsSlot slot, GsWide time)
{
  GsWide firsts[2] = { time, time }; /* by the diagonal count that a halt leaves */
  gboolean is_new = TRUE;

  for (Label label = self->heads[slot]; label != 0; label = get_next (self, label))
    {
      GsWide *first = &firsts[self->prices->keeps_count && (self->links[label] & IS_ODD)];

      *first = MIN (*first, self->base.time + gs_packed_get (&self->times, label));
      is_new = is_new && !(self->links[label] & IS_WALKED);
    }
  self->field.n_visited += is_new;
  if (self->field.n_visited > GS_MAX_THRIFTY_CELLS)
    self->is_thrifty = FALSE;

  const gboolean may_halt = may_halt_at (self, slot, time);

  for (Label label = self->heads[slot]; label != 0; label = get_next (self, label))
    {
      const GsArrival arrival = read_label (self, label);

      if (arrival.time == time && !(self->links[label] & IS_WALKED))
        {
          /* To halt in a later turn than the first that got here would gain nothing. */
          const GsWide first = firsts[self->prices->keeps_count && arrival.is_odd];

          self->links[label] |= IS_WALKED;
          walk_from (
              self, slot, &arrival,
              may_halt && (first == time || first > gs_prices_get_turn_start (self->prices, time)));
        }
    }
}

static void
update_frontier (Dijkstra *self)
{
  const GsWide key = gs_queue_peek (self->queue);

  self->field.frontier = key == GS_NEVER ? GS_NEVER : self->base.time + key;
}

static void
advance (GsField *field, GsWide horizon, gint64 quota)
{
  Dijkstra *self = (Dijkstra *) field;

  for (; quota > 0 && field->frontier <= horizon && field->frontier != GS_NEVER; quota--)
    {
      const GsSlot slot = gs_queue_pop (self->queue);

      visit (self, slot, field->frontier);
      update_frontier (self);
    }
}

static void
get_times (const GsField *field, GsSlot first, guint32 *times)
{
  const Dijkstra *self = (const Dijkstra *) field;

  for (guint i = 0; i < GS_TILE_SLOTS; i++)
    {
      GsWide time = GS_NEVER;

      for (Label label = get_head (self, first + i); label != 0; label = get_next (self, label))
        time = MIN (time, gs_packed_get (&self->times, label));
      times[i] = time == GS_NEVER ? 0 : (guint32) MIN (time + 1, G_MAXUINT32);
    }
}

static void
dijkstra_free (GsField *field)
{
  Dijkstra *self = (Dijkstra *) field;

  gs_queue_free (self->queue);
  gs_packed_clear (&self->times);
  gs_packed_clear (&self->totals);
  g_free (self->links);
  g_free (self->heads);
  g_free (self->settled);
  g_free (self);
}

GsField *
gs_dijkstra_new (GsBoard *board, GsCell origin, const GsArrivals *starts, const GByteArray *halts)
{
  Dijkstra *self = g_new0 (Dijkstra, 1);
  const GsSlot slot = gs_board_load (board, origin);

  self->field = (GsField){ .board = board,
                           .advance = advance,
                           .get_arrivals = get_arrivals,
                           .get_times = get_times,
                           .free = dijkstra_free };
  self->prices = board->prices;
  self->is_thrifty = self->prices->is_per_turn && !gs_prices_is_uniform (self->prices);
  self->halts = halts;
  self->queue = gs_queue_new ();
  take_in_new_tiles (self);
  self->base = starts->items[0];
  for (guint i = 1; i < starts->count; i++)
    self->base.total = MIN (self->base.total, starts->items[i].total);
  for (guint i = 0; i < starts->count; i++)
    offer (self, slot, &starts->items[i]);
  update_frontier (self);
  return &self->field;
}
