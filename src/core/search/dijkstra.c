/* The plain search. Each cell has a list of labels: the arrivals there that nothing beats. */
#include "core/search/field.h"
#include "core/search/packed.h"
#include "core/search/queue.h"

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
  const GsTariff *tariff;
  GsGuide guide;
  gboolean is_guided;
  GsQueue *queue;
  GsArrival base; /* taken off what is stored, so that a late leg needs no wider numbers */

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
      self->tariff->is_per_turn ? self->base.total + gs_packed_get (&self->totals, label) : time;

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
      if (self->tariff->is_per_turn)
        gs_packed_grow (&self->totals, capacity);
    }
  return self->n_labels;
}

/* Whether @a makes @b pointless, at the same cell. */
static inline gboolean
beats (const GsTariff *tariff, const GsArrival *a, const GsArrival *b)
{
  if (gs_arrival_compare (a, b) > 0)
    return FALSE;
  if (!tariff->alternates || !tariff->is_per_turn)
    return a->is_odd == b->is_odd;

  const GsWide spent = gs_tariff_get_spent (tariff, b->time);

  if (a->time > b->time - spent)
    return a->is_odd == b->is_odd;

  /* @a is there a turn before @b, and can rest. Only an odd count is lost by that. */
  if (!b->is_odd || !tariff->rewards_lateness)
    return TRUE;
  return a->is_odd && gs_tariff_get_spent (tariff, a->time) <= spent;
}

static inline GsWide
estimate (const Dijkstra *self, GsSlot slot)
{
  if (!self->is_guided)
    return 0;
  return gs_guide_estimate (&self->guide, gs_board_get_cell (self->field.board, slot));
}

/* Takes the labels that @arrival beats out of the list, and returns one of them or else 0. */
static Label
unlink_beaten (Dijkstra *self, GsSlot slot, const GsArrival *arrival)
{
  Label previous = 0;
  Label spare = 0;

  for (Label label = self->heads[slot]; label != 0; label = get_next (self, label))
    {
      const GsArrival known = read_label (self, label);

      if (!beats (self->tariff, arrival, &known))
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
  if (self->tariff->is_per_turn)
    gs_packed_set (&self->totals, label, arrival->total - self->base.total);
  gs_queue_push (self->queue, time + estimate (self, slot), slot);
}

static inline void
offer (Dijkstra *self, GsSlot slot, const GsArrival *arrival)
{
  for (Label label = self->heads[slot]; label != 0; label = get_next (self, label))
    {
      const GsArrival known = read_label (self, label);

      if (beats (self->tariff, &known, arrival))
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
  const GsTariff *tariff = self->tariff;
  guint prospects = 0;

  for (int direction = 0; direction < board->n_directions; direction++)
    neighbours[direction] = gs_board_neighbour (board, slot, direction);
  take_in_new_tiles (self);

  for (int direction = 0; direction < board->n_directions; direction++)
    {
      const GsSlot to = neighbours[direction];
      const int flips = tariff->alternates & (direction >= board->tiling->n_sides);
      const int counts = 1 << (is_odd ^ flips) | tariff->is_per_turn << flips;

      prospects |= (guint) ((board->terrains[to] != 0) & ((counts & ~self->settled[to]) != 0))
                   << direction;
    }
  return prospects;
}

/* A turn ends only where the route has arrived as early as it can, which @may_rest says. */
static void
walk_from (Dijkstra *self, GsSlot slot, const GsArrival *arrival, gboolean may_rest)
{
  GsBoard *board = self->field.board;
  const GsTariff *tariff = self->tariff;
  const GsWide spent = gs_tariff_get_spent (tariff, arrival->time);
  GsSlot neighbours[GS_MAX_DIRECTIONS] = { 0 };

  /* With a guide, a cheaper way that takes the same time may yet turn up. */
  if (!self->is_guided && !(arrival->is_odd && tariff->rewards_lateness))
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

      const gboolean fits = gs_tariff_walk_on (tariff, arrival, spent, &step, &next);

      if (fits)
        offer (self, to, &next);
      if (may_rest && (!fits || (tariff->rewards_lateness && step.is_diagonal))
          && gs_tariff_start_turn (tariff, arrival, spent, &step, &next))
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

/* Walks on from the labels of @slot that are due at @time. An outdated entry finds none. */
static void
visit (Dijkstra *self, GsSlot slot, GsWide time)
{
  GsArrival best = { .time = GS_NEVER };
  gboolean is_new = TRUE;
  int n_due = 0;

  for (Label label = self->heads[slot]; label != 0; label = get_next (self, label))
    {
      const GsArrival arrival = read_label (self, label);

      if (gs_arrival_compare (&arrival, &best) < 0)
        best = arrival;
      n_due += arrival.time <= time;
      is_new = is_new && !(self->links[label] & IS_WALKED);
    }
  self->field.n_visited += is_new;

  /* A label that get_arrivals() has no room for could not be traced back through. */
  if (n_due > GS_MAX_ARRIVALS)
    return;

  for (Label label = self->heads[slot]; label != 0; label = get_next (self, label))
    {
      const GsArrival arrival = read_label (self, label);

      if (arrival.time == time && !(self->links[label] & IS_WALKED))
        {
          self->links[label] |= IS_WALKED;
          walk_from (self, slot, &arrival, gs_arrival_compare (&arrival, &best) == 0);
        }
    }
}

static void
update_frontier (Dijkstra *self)
{
  const GsWide key = gs_queue_peek (self->queue);

  self->field.frontier = key == GS_NEVER ? GS_NEVER : self->base.time + key;
}

static gboolean
advance (GsField *field, GsWide horizon, gint64 quota)
{
  Dijkstra *self = (Dijkstra *) field;

  for (; quota > 0 && field->frontier <= horizon && field->frontier != GS_NEVER; quota--)
    {
      const GsSlot slot = gs_queue_pop (self->queue);

      visit (self, slot, field->frontier - estimate (self, slot));
      update_frontier (self);
    }
  return TRUE;
}

static void
get_times (const GsField *field, GsSlot first, GsWide *times)
{
  const Dijkstra *self = (const Dijkstra *) field;

  for (guint i = 0; i < GS_TILE_SLOTS; i++)
    {
      times[i] = GS_NEVER;
      for (Label label = get_head (self, first + i); label != 0; label = get_next (self, label))
        times[i] = MIN (times[i], self->base.time + gs_packed_get (&self->times, label));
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
gs_dijkstra_new (GsBoard *board, GsCell origin, const GsArrivals *seeds, const GsGuide *guide)
{
  Dijkstra *self = g_new0 (Dijkstra, 1);
  const GsSlot slot = gs_board_load (board, origin);

  self->field = (GsField){ .board = board,
                           .advance = advance,
                           .get_arrivals = get_arrivals,
                           .get_times = get_times,
                           .free = dijkstra_free };
  self->tariff = board->tariff;
  self->is_guided = guide != NULL;
  if (guide != NULL)
    self->guide = *guide;
  self->queue = gs_queue_new ();
  take_in_new_tiles (self);
  self->base = seeds->items[0];
  for (int i = 1; i < seeds->count; i++)
    self->base.total = MIN (self->base.total, seeds->items[i].total);
  for (int i = 0; i < seeds->count; i++)
    offer (self, slot, &seeds->items[i]);
  update_frontier (self);
  return &self->field;
}
