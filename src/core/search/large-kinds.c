#include "core/search/large-kinds.h"

/* A step that pays more, in the units of GsStep, is priced each time. So a kind fits 15 bits. */
#define MAX_KEPT_COST 127
#define MAX_KEPT_EXTRA 15

/* Any other kind is a number in mixed radix from FIRST_OPEN on: see Digit. */
enum
{
  UNSORTED,
  CLOSED,
  FIRST_OPEN,
};

/* The values of the lowest digits. The dearest terrain and the dearest extra follow. */
typedef enum
{
  DIGIT_DIAGONAL = 1 << 0,
  DIGIT_AMID_FOE = 1 << 1,
  DIGIT_SQUEEZED = 1 << 2,
  DIGIT_COST = 1 << 3,
} Digit;

/* The bits below these are for the sides of the cell entered that have a wall. */
typedef enum
{
  FLAG_CLOSED = 1 << GS_MAX_SIDES,
  FLAG_UNUSUAL = FLAG_CLOSED << 1, /* there is more to it than a kind tells */
} Flag;

/* What the step of one cell meets. */
typedef struct
{
  guint8 cost;
  guint8 extra;
  guint8 flags;
  bool is_known;
} Trait;

/* A number for each direction. An operator works on all of them at once. */
typedef gint16 Lanes __attribute__ ((vector_size (GS_MAX_DIRECTIONS * sizeof (gint16))));

typedef struct
{
  Lanes cost;
  Lanes extra;
  Lanes flags;
  Lanes standings; /* of the piece, if that is the step of its own cell */
} Traits;

/* The piece in one size. */
typedef struct
{
  guint n_limbs;
  int offsets[4][GS_MAX_LIMBS]; /* in the window, by the parity of its own cell */
  Traits masks[GS_MAX_LIMBS];   /* what counts of the step of each limb */
} Shape;

typedef struct
{
  GsSuccessor successor;
  bool is_open;
  bool is_known;
} Move;

struct _GsLargeKinds
{
  GsBoard *board;
  GsStepKinds cell_kinds;
  Trait *traits; /* by the kind of a cell's step */

  Shape whole;
  Shape squeezed; /* without limbs, if it does not squeeze */
  GsBox span;     /* of its cells, from its own */
  int stride;
  Traits *window; /* of the cells that it can cover from the tile in hand, by row */

  guint n_costs;
  guint n_extras;
  guint32 count;
  Lanes diagonals;  /* that digit of each direction */
  Lanes *kinds;     /* by slot */
  Move (*moves)[2]; /* by kind, and by the diagonal count */
};

static inline Lanes
spread (guint value)
{
  return (Lanes){ 0 } + (gint16) value;
}

/* @condition is the result of a comparison. */
static inline Lanes
choose (Lanes condition, Lanes then, Lanes otherwise)
{
  return (condition & then) | (~condition & otherwise);
}

static inline Lanes
get_greater (Lanes a, Lanes b)
{
  for (int i = 0; i < GS_MAX_DIRECTIONS; i++)
    a[i] = MAX (a[i], b[i]);
  return a;
}

static GsBox
measure_span (const GsBoard *board)
{
  GsBox span = GS_BOX_EMPTY;

  for (int parity = 0; parity < 4; parity++)
    {
      const GsFootprint offsets = gs_board_list_offsets (board, board->prices->body, parity);

      for (guint i = 0; i < offsets.count; i++)
        span = gs_box_include (span, offsets.cells[i]);
    }
  return span;
}

/* Only a limb that enters new ground pays, and only a wall between two limbs is in the way. */
static void
describe_shape (const GsLargeKinds *self, const GsBody *body, Shape *shape)
{
  shape->n_limbs = body->footprint.count;
  for (int parity = 0; parity < 4; parity++)
    {
      const GsFootprint offsets = gs_board_list_offsets (self->board, body, parity);

      for (guint i = 0; i < offsets.count; i++)
        shape->offsets[parity][i] =
            (int) (offsets.cells[i].row * self->stride + offsets.cells[i].column);
    }
  for (guint i = 0; i < shape->n_limbs; i++)
    for (int direction = 0; direction < GS_MAX_DIRECTIONS; direction++)
      {
        const guint leads = body->limbs[i].leads;
        Traits *mask = &shape->masks[i];

        mask->cost[direction] = mask->extra[direction] = leads >> direction & 1 ? ~0 : 0;
        mask->flags[direction] = (guint8) (~leads | FLAG_CLOSED | FLAG_UNUSUAL);
      }
}

GsLargeKinds *
gs_large_kinds_new (GsBoard *board)
{
  const GsPrices *prices = board->prices;
  GsLargeKinds *self = g_new0 (GsLargeKinds, 1);

  self->board = board;
  gs_step_kinds_init (&self->cell_kinds, board, FALSE);
  self->traits = g_new0 (Trait, self->cell_kinds.count);

  self->span = measure_span (board);
  self->stride = (int) (board->last_column + gs_box_columns (self->span));
  self->window = g_new0 (Traits, self->stride * (board->last_row + gs_box_rows (self->span)));
  describe_shape (self, prices->body, &self->whole);
  if (prices->body->squeezed != NULL)
    describe_shape (self, prices->body->squeezed, &self->squeezed);

  self->n_costs = (guint) MIN (prices->greatest_cost, MAX_KEPT_COST) + 1;
  self->n_extras = (guint) MIN (prices->greatest_extra, MAX_KEPT_EXTRA) + 1;
  self->count = FIRST_OPEN + DIGIT_COST * self->n_costs * self->n_extras;
  for (int direction = board->tiling->n_sides; direction < GS_MAX_DIRECTIONS; direction++)
    self->diagonals[direction] = DIGIT_DIAGONAL;
  gs_board_attach (board, &self->kinds, sizeof *self->kinds);
  self->moves = g_malloc0_n (self->count + 1, sizeof *self->moves);
  return self;
}

void
gs_large_kinds_free (GsLargeKinds *self)
{
  gs_board_detach (self->board, &self->kinds);
  gs_step_kinds_clear (&self->cell_kinds);
  g_free (self->traits);
  g_free (self->window);
  g_free (self->moves);
  g_free (self);
}

guint32
gs_large_kinds_count (const GsLargeKinds *self)
{
  return self->count;
}

/* Under loose corners, the cells must also agree on the way round. */
__attribute__ ((cold)) static Trait
learn_trait (GsLargeKinds *self, guint32 kind, GsSlot from, int direction, GsSlot to)
{
  const GsPrices *prices = self->board->prices;
  Trait trait = { .flags = FLAG_UNUSUAL, .is_known = true };
  GsStep step;

  if (!gs_board_get_cell_step (self->board, from, direction, to, &step))
    trait.flags = FLAG_CLOSED;
  else if (step.cost < self->n_costs && step.extra < self->n_extras
           && !(step.is_uneven && prices->steps_backward)
           && !(prices->cuts_corners && gs_step_kinds_passes_corner (&self->cell_kinds, kind)))
    trait = (Trait){ (guint8) step.cost, (guint8) step.extra, .is_known = true };
  if (kind < self->cell_kinds.n_kept)
    self->traits[kind] = trait;
  return trait;
}

static void
describe_cells (GsLargeKinds *self, const GsSlot *slots, gsize count, Traits *restrict cells)
{
  const GsBoard *board = self->board;
  const int n_directions = board->n_directions;
  GsStepRow rows[GS_BATCH];

  gs_step_kinds_get_rows (&self->cell_kinds, slots, count, rows);
  for (gsize i = 0; i < count; i++)
    for (int direction = 0; direction < n_directions; direction++)
      {
        const guint32 kind = rows[i].kinds[direction];
        const GsSlot to = rows[i].to[direction];
        const Trait trait = G_LIKELY (self->traits[kind].is_known)
                                ? self->traits[kind]
                                : learn_trait (self, kind, slots[i], direction, to);

        cells[i].cost[direction] = trait.cost;
        cells[i].extra[direction] = trait.extra;
        cells[i].flags[direction] = trait.flags | board->walls[to];
        cells[i].standings[direction] = (gint16) board->standings[to];
      }
}

/* Fills in so many @cells of a row from @first on. What is off the map is closed. */
static void
describe_run (GsLargeKinds *self, GsCell first, gsize count, Traits *cells)
{
  GsBoard *board = self->board;
  GsSlot slots[GS_BATCH];

  for (gsize done = 0; done < count;)
    {
      const GsSlot slot =
          gs_board_load (board, (GsCell){ first.column + (gint64) done, first.row });
      const gsize in_tile = board->last_column + 1 - (slot & board->last_column);
      const gsize most = MIN (count - done, MIN (in_tile, GS_BATCH));
      const gboolean is_on_map = board->terrains[slot] != 0;
      gsize length = 0;

      for (; length < most && (board->terrains[slot + length] != 0) == is_on_map; length++)
        slots[length] = slot + (GsSlot) length;
      if (is_on_map)
        describe_cells (self, slots, length, cells + done);
      for (gsize i = 0; i < length && !is_on_map; i++)
        cells[done + i].flags = spread (FLAG_CLOSED);
      done += length;
    }
}

/* The kinds of the steps of @shape, with its own cell at @own in the window, before any digit is
 * added for the direction, for foes or for squeezing. */
static inline Lanes
sort_shape (const GsLargeKinds *self, const Shape *shape, const Traits *own, guint parity)
{
  Traits worst = { 0 };

  for (guint i = 0; i < shape->n_limbs; i++)
    {
      const Traits *limb = own + shape->offsets[parity][i];
      const Traits *mask = &shape->masks[i];

      worst.cost = get_greater (worst.cost, limb->cost & mask->cost);
      worst.extra = get_greater (worst.extra, limb->extra & mask->extra);
      worst.flags |= limb->flags & mask->flags;
    }

  const Lanes open = FIRST_OPEN + DIGIT_COST * (worst.cost + worst.extra * spread (self->n_costs));

  return choose (worst.flags == 0, open,
                 choose (worst.flags == FLAG_UNUSUAL, spread (self->count), spread (CLOSED)));
}

static inline gboolean
holds_anywhere (Lanes condition)
{
  typedef guint64 Halves __attribute__ ((vector_size (sizeof (Lanes))));
  const Halves halves = (Halves) condition;

  return (halves[0] | halves[1]) != 0;
}

static inline Lanes
sort_steps (const GsLargeKinds *self, GsSlot slot, const Traits *own)
{
  const guint parity = gs_board_get_parity (self->board, slot);
  Lanes kinds = sort_shape (self, &self->whole, own, parity);
  const Lanes standings = own->standings;
  const Lanes squeezes = (kinds == CLOSED) | ((standings & spread (GS_STANDING_SQUEEZED)) != 0);
  Lanes digits =
      self->diagonals | (((standings & spread (GS_STANDING_AMID_FOE)) != 0) & DIGIT_AMID_FOE);

  if (self->squeezed.n_limbs > 0 && holds_anywhere (squeezes))
    {
      kinds = choose (squeezes, sort_shape (self, &self->squeezed, own, parity), kinds);
      digits |= squeezes & DIGIT_SQUEEZED;
    }
  kinds = choose ((standings & spread (GS_STANDING_FOE)) != 0, spread (CLOSED), kinds);
  return kinds + (digits & (kinds != CLOSED) & (kinds != spread (self->count)));
}

static void
sort_tile (GsLargeKinds *self, const GsTile *tile)
{
  const GsBoard *board = self->board;
  const GsCell corner = self->span.first;

  for (gint64 row = 0; row < board->last_row + gs_box_rows (self->span); row++)
    describe_run (
        self, (GsCell){ tile->origin.column + corner.column, tile->origin.row + corner.row + row },
        (gsize) self->stride, self->window + row * self->stride);

  for (guint i = 0; i < GS_TILE_SLOTS; i++)
    {
      const GsSlot slot = tile->first_slot + i;
      const Traits *own = self->window + ((i >> board->column_bits) - corner.row) * self->stride
                          + (i & board->last_column) - corner.column;

      self->kinds[slot] =
          board->terrains[slot] != 0 ? sort_steps (self, slot, own) : spread (CLOSED);
    }
}

static inline void
sort_slot (GsLargeKinds *self, GsSlot slot)
{
  if (G_UNLIKELY (self->kinds[slot][0] == UNSORTED))
    sort_tile (self, gs_board_get_tile (self->board, slot));
}

void
gs_large_kinds_get_rows (GsLargeKinds *self, const GsSlot *slots, gsize count, GsStepRow *rows)
{
  gs_step_rows_list_neighbours (self->board, slots, count, rows);
  for (gsize i = 0; i < count; i++)
    {
      sort_slot (self, slots[i]);
      for (int direction = 0; direction < GS_MAX_DIRECTIONS; direction++)
        rows[i].kinds[direction] = (guint32) self->kinds[slots[i]][direction];
    }
}

guint
gs_large_kinds_list_successors (GsLargeKinds *self, GsSlot from, GsState state, guint directions,
                                GsSuccessor successors[GS_MAX_SUCCESSORS])
{
  guint count = 0;

  sort_slot (self, from);
  for (; directions != 0; directions &= directions - 1)
    {
      const int direction = __builtin_ctz (directions);
      const guint kind = (guint) self->kinds[from][direction];
      Move *move = &self->moves[kind][state & GS_STATE_ODD];

      if (G_UNLIKELY (!move->is_known))
        {
          GsSuccessor listed[GS_MAX_SUCCESSORS] = { 0 };
          const guint n_listed =
              gs_board_list_successors (self->board, from, state, 1U << direction, listed);

          *move = (Move){ listed[0], n_listed > 0, kind < self->count };
        }
      successors[count] = move->successor;
      successors[count].slot = gs_board_neighbour (self->board, from, direction);
      successors[count].direction = direction;
      count += move->is_open;
    }
  return count;
}
