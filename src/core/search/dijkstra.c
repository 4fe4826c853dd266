/* The general search: Dijkstra's, with a list of labels at each node, which is a cell and a facing.
 * They are its Pareto set: the arrivals there that no other dominates.
 *
 * Pooled, there is one for each state. Per turn, a route has the fewest turns and then the least
 * cost, so there can be more. With 4 points a turn, none of these dominates another:
 *
 *      turn 2, 1 spent, total 5     has the most left for going on
 *      turn 2, 3 spent, total 4     is the cheapest so far
 *      turn 3, 1 spent, total 3     is cheaper yet, and in time if the others must wait further on
 */
#include "core/search/cost-field.h"
#include "core/search/large-kinds.h"
#include "core/search/queue.h"

/* A label's marks are the flags of its state, and this. */
#define IS_EXPANDED GS_N_FLAG_SETS

/* An array of numbers from 0 up, each stored in as few bytes as the greatest needs. Times can take
 * 128 bits but seldom need 32, which on a full map saves most of a gigabyte. */
typedef struct
{
  gpointer items;
  gsize item_size; /* 4, 8 or 16 */
  GsWide greatest; /* that fits */
} Packed;

/* Numbered from 1, so that 0 ends a list. */
typedef guint32 Label;

/* See gs_prices_get_facing_bits(). */
typedef guint32 Node;

typedef struct
{
  GsCostField field;
  const GsPrices *prices;
  GsQueue *queue;
  GsLargeKinds *large;     /* lists the successors of a large piece more quickly; or NULL */
  gboolean weighs_cost;    /* a later arrival is kept if it is cheaper; see GS_MAX_PARETO_CELLS */
  const GByteArray *halts; /* by node: where a turn may end; NULL for wherever the rules allow */
  GsArrival base;          /* taken off what is stored, so that a late leg needs no wider numbers */

  GsSlot origin;
  int facing_bits;
  Label *heads;    /* by node */
  guint8 *settled; /* by slot: a bit for each diagonal count; see find_prospects() */

  Label n_labels;
  gsize capacity; /* in labels */
  Label *next;    /* by label, like the next three */
  guint8 *marks;
  Packed times;
  Packed totals; /* unused when pooled */
} Dijkstra;

static inline GsWide
packed_get (const Packed *self, gsize index)
{
  if (self->item_size == sizeof (guint32))
    return ((const guint32 *) self->items)[index];
  if (self->item_size == sizeof (guint64))
    return ((const guint64 *) self->items)[index];
  return ((const GsWide *) self->items)[index];
}

static inline void
packed_put (Packed *self, gsize index, GsWide value)
{
  if (self->item_size == sizeof (guint32))
    ((guint32 *) self->items)[index] = (guint32) value;
  else if (self->item_size == sizeof (guint64))
    ((guint64 *) self->items)[index] = (guint64) value;
  else
    ((GsWide *) self->items)[index] = value;
}

static void
widen (const Dijkstra *self, Packed *packed)
{
  const Packed narrow = *packed;

  packed->item_size *= 2;
  packed->greatest =
      packed->item_size == sizeof (guint64) ? G_MAXUINT64 : (GsWide) G_MAXINT64 << 64;
  packed->items = g_malloc0_n (self->capacity, packed->item_size);
  for (Label label = 1; label <= self->n_labels; label++)
    packed_put (packed, label, packed_get (&narrow, label));
  g_free (narrow.items);
}

static inline void
store (const Dijkstra *self, Packed *packed, Label label, GsWide value)
{
  while (G_UNLIKELY (value > packed->greatest))
    widen (self, packed);
  packed_put (packed, label, value);
}

static inline Node
get_node (const Dijkstra *self, GsSlot slot, GsState state)
{
  return slot << self->facing_bits | (Node) gs_state_get_facing (state);
}

static inline GsArrival
read_label (const Dijkstra *self, Node node, Label label)
{
  const GsWide time = self->base.time + packed_get (&self->times, label);
  const GsWide total =
      self->prices->is_per_turn ? self->base.total + packed_get (&self->totals, label) : time;
  const int facing = (int) (node % (1U << self->facing_bits));

  return (GsArrival){ time, total, gs_state_face (self->marks[label] % IS_EXPANDED, facing) };
}

static Label
allocate_label (Dijkstra *self)
{
  if (G_UNLIKELY (++self->n_labels >= self->capacity))
    {
      self->capacity += self->capacity / 8 + GS_TILE_SLOTS;
      self->next = g_renew (Label, self->next, self->capacity);
      self->marks = g_renew (guint8, self->marks, self->capacity);
      self->times.items = g_realloc_n (self->times.items, self->capacity, self->times.item_size);
      if (self->prices->is_per_turn)
        self->totals.items =
            g_realloc_n (self->totals.items, self->capacity, self->totals.item_size);
    }
  return self->n_labels;
}

/* Whether @a dominates @b at the same node: every route on from @b can be matched from @a. */
static inline gboolean
dominates (const Dijkstra *self, const GsArrival *a, const GsArrival *b, gboolean allows_halt)
{
  const GsPrices *prices = self->prices;
  const gboolean is_same_state = a->state == b->state;

  /* 1. A later arrival never does. Pooled, the time is the cost, so only the state can differ. */
  if (a->time > b->time || !prices->is_per_turn)
    return a->time <= b->time && is_same_state;

  /* 2. They differ in a part of the state that not even a halt evens out. */
  if ((a->state ^ b->state) & ~prices->fleeting_parts)
    return FALSE;

  const gboolean halt_loses_state = (b->state & prices->fleeting_parts) != 0;
  const gboolean is_no_dearer = a->total <= b->total || (!self->weighs_cost && a->time < b->time);

  /* 3. @a has more left of the same turn, or can halt here and be in the state of @b with a whole
   * turn in hand. This common case needs no division to tell which. */
  if (is_same_state && is_no_dearer && allows_halt && !halt_loses_state)
    return TRUE;

  const GsWide turn_start = gs_prices_get_turn_start (prices, b->time);

  /* 4. Both are in the same turn, where @a has at least as much left. */
  if (a->time > turn_start)
    return is_same_state && is_no_dearer;

  /* 5. @a is here in an earlier turn, and halts. It then lacks only an odd count that @b may have,
   * which is worth one short diagonal at most, unless the prices reward lateness. From two turns
   * before, it stays a turn ahead, whatever it costs. From the turn just before, it must be no
   * dearer; and an odd @b stays if its next diagonal is the short one, or if it costs the same,
   * since it may lie nearer the line. */
  if (allows_halt && !(halt_loses_state && prices->rewards_lateness))
    {
      const gboolean is_worth_its_count =
          halt_loses_state && self->weighs_cost
          && (a->total == b->total
              || prices->lengths[GS_STEP_SECOND_DIAGONAL] < prices->lengths[GS_STEP_DIAGONAL]);

      if (a->time <= turn_start - prices->turn_span || (is_no_dearer && !is_worth_its_count))
        return TRUE;
    }

  /* 6. Without a halt, @a can copy each step of @b a turn or more ahead, if it has as much left. */
  return is_same_state && gs_prices_get_spent (prices, a->time) <= b->time - turn_start;
}

/* Takes the labels that @arrival dominates out of the list, and returns one of them or else 0. */
static Label
unlink_dominated (Dijkstra *self, Node node, const GsArrival *arrival, gboolean allows_halt)
{
  Label spare = 0;

  for (Label *link = &self->heads[node]; *link != 0;)
    {
      const GsArrival known = read_label (self, node, *link);

      if (dominates (self, arrival, &known, allows_halt))
        {
          spare = *link;
          *link = self->next[spare];
        }
      else
        link = &self->next[*link];
    }
  return spare;
}

static void
add_label (Dijkstra *self, Node node, const GsArrival *arrival, gboolean allows_halt)
{
  const GsWide time = arrival->time - self->base.time;
  Label label = unlink_dominated (self, node, arrival, allows_halt);

  if (label == 0)
    label = allocate_label (self);
  self->next[label] = self->heads[node];
  self->marks[label] = (guint8) (arrival->state % GS_N_FLAG_SETS);
  self->heads[node] = label;
  store (self, &self->times, label, time);
  if (self->prices->is_per_turn)
    store (self, &self->totals, label, arrival->total - self->base.total);
  gs_queue_push (self->queue, time, node);
}

static inline void
offer (Dijkstra *self, GsSlot slot, const GsArrival *arrival)
{
  const gboolean allows_halt = gs_board_allows_halt (self->field.board, slot);
  const Node node = get_node (self, slot, arrival->state);

  for (Label label = self->heads[node]; label != 0; label = self->next[label])
    {
      const GsArrival known = read_label (self, node, label);

      if (dominates (self, &known, arrival, allows_halt))
        return;
    }
  add_label (self, node, arrival, allows_halt);
}

/* A bit for each direction that leads to a state which is not settled. Most do not, and sifting
 * them out without a branch saves much of the search's time. */
static inline guint
find_prospects (Dijkstra *self, GsSlot slot, GsState state)
{
  GsBoard *board = self->field.board;
  const GsState rested = state & ~self->prices->fleeting_parts;
  GsSlot neighbours[GS_MAX_DIRECTIONS];
  guint prospects = 0;

  /* A facing leaves few directions anyway, and other flags are not known before the step. */
  if (self->prices->state_parts & ~GS_STATE_ODD)
    return (1U << board->n_directions) - 1 + (1U << GS_ON_THE_SPOT);

  gs_board_list_neighbours (board, slot, neighbours);
  for (int direction = 0; direction < board->n_directions; direction++)
    {
      const GsSlot to = neighbours[direction];
      const guint states = 1U << gs_board_count_diagonal (board, state, direction)
                           | 1U << gs_board_count_diagonal (board, rested, direction);

      prospects |= (guint) ((board->terrains[to] != 0) & ((states & ~self->settled[to]) != 0))
                   << direction;
    }
  return prospects;
}

/* Offers each successor of @arrival to its cell. */
static void
expand (Dijkstra *self, GsSlot slot, const GsArrival *arrival, gboolean may_halt)
{
  GsBoard *board = self->field.board;
  const GsPrices *prices = self->prices;
  const GsWide spent = gs_prices_get_spent (prices, arrival->time);
  GsSuccessor successors[GS_MAX_SUCCESSORS];

  if (!self->weighs_cost && gs_board_allows_halt (board, slot)
      && !(arrival->state & GS_STATE_ODD && prices->rewards_lateness))
    self->settled[slot] |= (guint8) (1U << (arrival->state & GS_STATE_ODD));

  const guint prospects = find_prospects (self, slot, arrival->state);
  const guint count =
      self->large != NULL
          ? gs_large_kinds_list_successors (self->large, slot, arrival->state, prospects,
                                            successors)
          : gs_board_list_successors (board, slot, arrival->state, prospects, successors);

  for (const GsSuccessor *each = successors; each < successors + count; each++)
    {
      GsArrival next;
      const gboolean fits = gs_successor_walk_on (each, prices, arrival, spent, &next);

      if (fits)
        offer (self, each->slot, &next);

      /* Otherwise the turn may just as well end a step later. */
      const gboolean gains_by_halt = !fits || (each->onward.state ^ arrival->state) & GS_STATE_ODD
                                     || !gs_board_allows_halt (board, each->slot);

      if (may_halt && gains_by_halt
          && gs_successor_start_turn (each, prices, arrival, spent, &next))
        offer (self, each->slot, &next);
    }
}

static void
get_arrivals (const GsCostField *field, GsSlot slot, GsArrivals *arrivals)
{
  const Dijkstra *self = (const Dijkstra *) field;

  arrivals->count = 0;
  for (Node node = slot << self->facing_bits; node >> self->facing_bits == slot; node++)
    for (Label label = self->heads[node]; label != 0; label = self->next[label])
      {
        const GsArrival arrival = read_label (self, node, label);

        gs_arrivals_insert (arrivals, &arrival);
      }
}

static gboolean
allows_new_turn (const Dijkstra *self, Node node, GsWide time)
{
  if (self->halts != NULL)
    return time == 0 || (node < self->halts->len && self->halts->data[node]);
  return gs_board_allows_new_turn (self->field.board, node >> self->facing_bits, time,
                                   self->origin);
}

/* Whether @arrival may end its turn, and could gain by that. It cannot in a later turn than the
 * first that got here in the state which a halt leaves. */
static gboolean
is_worth_halting (const Dijkstra *self, Node node, const GsArrival *arrival)
{
  const GsPrices *prices = self->prices;

  if (!prices->is_per_turn || !allows_new_turn (self, node, arrival->time))
    return FALSE;
  for (Label label = self->heads[node]; label != 0; label = self->next[label])
    {
      const GsWide time = self->base.time + packed_get (&self->times, label);

      if (time < arrival->time
          && ((self->marks[label] ^ arrival->state) % GS_N_FLAG_SETS & ~prices->fleeting_parts) == 0
          && time <= gs_prices_get_turn_start (prices, arrival->time))
        return FALSE;
    }
  return TRUE;
}

/* Expands the labels of @node that are due at @time. An outdated entry finds none. */
static void
visit (Dijkstra *self, Node node, GsWide time)
{
  gboolean is_new = TRUE;

  for (Label label = self->heads[node]; label != 0; label = self->next[label])
    is_new = is_new && !(self->marks[label] & IS_EXPANDED);
  if (is_new)
    gs_cost_field_count_nodes (&self->field, 1);
  if (self->field.n_visited > GS_MAX_PARETO_CELLS)
    self->weighs_cost = FALSE;

  for (Label label = self->heads[node]; label != 0; label = self->next[label])
    if (!(self->marks[label] & IS_EXPANDED)
        && self->base.time + packed_get (&self->times, label) == time)
      {
        const GsArrival arrival = read_label (self, node, label);

        self->marks[label] |= IS_EXPANDED;
        expand (self, node >> self->facing_bits, &arrival, is_worth_halting (self, node, &arrival));
      }
}

static void
update_frontier (Dijkstra *self)
{
  const GsWide key = gs_queue_peek (self->queue);

  self->field.frontier = key == GS_NEVER ? GS_NEVER : self->base.time + key;
}

static void
advance (GsCostField *field, GsWide horizon, gint64 quota)
{
  Dijkstra *self = (Dijkstra *) field;

  for (; quota > 0 && field->frontier <= horizon && field->frontier != GS_NEVER; quota--)
    {
      const Node node = gs_queue_pop (self->queue);

      visit (self, node, field->frontier);
      update_frontier (self);
    }
}

static void
get_times (const GsCostField *field, GsSlot first, guint32 *times)
{
  const Dijkstra *self = (const Dijkstra *) field;

  for (guint i = 0; i < GS_TILE_SLOTS; i++)
    {
      GsWide time = GS_NEVER;

      for (Node node = (first + i) << self->facing_bits; node >> self->facing_bits == first + i;
           node++)
        for (Label label = self->heads[node]; label != 0; label = self->next[label])
          time = MIN (time, packed_get (&self->times, label));
      times[i] = time == GS_NEVER ? 0 : (guint32) MIN (time + 1, G_MAXUINT32);
    }
}

static void
dijkstra_free (GsCostField *field)
{
  Dijkstra *self = (Dijkstra *) field;

  gs_queue_free (self->queue);
  g_clear_pointer (&self->large, gs_large_kinds_free);
  g_free (self->times.items);
  g_free (self->totals.items);
  g_free (self->next);
  g_free (self->marks);
  gs_board_detach (field->board, &self->heads);
  gs_board_detach (field->board, &self->settled);
  g_free (self);
}

GsCostField *
gs_dijkstra_new (GsBoard *board, GsCell origin, const GsArrivals *starts, const GByteArray *halts)
{
  Dijkstra *self = g_new0 (Dijkstra, 1);
  const GsSlot slot = gs_board_load (board, origin);

  self->field = (GsCostField){ .board = board,
                               .advance = advance,
                               .get_arrivals = get_arrivals,
                               .get_times = get_times,
                               .free = dijkstra_free };
  self->prices = board->prices;
  self->weighs_cost = self->prices->is_per_turn && !gs_prices_is_uniform (self->prices);
  self->halts = halts;
  self->origin = slot;
  self->times = self->totals = (Packed){ NULL, sizeof (guint32), G_MAXUINT32 };
  self->queue = gs_queue_new ();
  if (gs_prices_has_large_body (self->prices) && self->prices->n_facings == 1
      && gs_shortcut_applies (GS_SHORTCUT_KINDS, self->prices))
    self->large = gs_large_kinds_new (board);
  self->facing_bits = gs_prices_get_facing_bits (self->prices);
  gs_board_attach (board, &self->heads, sizeof (Label) << self->facing_bits);
  gs_board_attach (board, &self->settled, sizeof (guint8));
  self->base = starts->items[0];
  for (guint i = 1; i < starts->count; i++)
    self->base.total = MIN (self->base.total, starts->items[i].total);
  for (guint i = 0; i < starts->count; i++)
    offer (self, slot, &starts->items[i]);
  update_frontier (self);
  return &self->field;
}
