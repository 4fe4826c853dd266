/* Steps that meet the same things have the same price. What lies between the two cells picks a page
 * of the table, which is added when first needed. The terrain entered, the standing there and the
 * rise pick an entry on the page. Both are numbers in mixed radix, with a digit for each thing. */
#include "core/search/step-table.h"

#include "core/search/steps.h"

#include <string.h>

/* Of the pages that there could be, and of the entries. Past that, steps are priced each time. */
#define MAX_SIZE (1 << 24)

/* A step's price, or 0 until it is known; and for a diagonal, its price with an odd count. */
typedef guint8 Entry[2];

struct _GsStepTable
{
  GsBoard *board;
  guint8 dearest;
  GArray *entries; /* Entry. The first page stays empty */
  guint32 *pages;  /* by describe_between(): the first entry, or 0. NULL if there are too many */

  guint32 n_ids;           /* of features */
  guint16 *feature_digits; /* by id: those in use are numbered from 1 */
  guint32 n_features;      /* with 0 for none */
  guint32 standing_unit;   /* in entries, like the next two */
  guint32 rise_unit;
  guint32 page_size;
};

GsStepTable *
gs_step_table_new (GsBoard *board, guint8 dearest)
{
  const GsPrices *prices = board->prices;
  GsStepTable *self = g_new0 (GsStepTable, 1);

  self->board = board;
  self->dearest = dearest;
  self->entries = g_array_new (FALSE, TRUE, sizeof (Entry));
  self->n_ids = gs_palette_count (board->map->features) + 1U;
  self->feature_digits = g_new0 (guint16, self->n_ids);
  self->n_features = 1;
  for (guint16 id = 1; id <= gs_palette_count (board->map->features); id++)
    if (gs_map_count_edges (board->map, id) > 0)
      self->feature_digits[id] = (guint16) self->n_features++;

  self->standing_unit = gs_palette_count (board->map->terrains) + 1U;
  self->rise_unit = self->standing_unit * (board->standings != NULL ? GS_N_STANDINGS : 1);
  self->page_size = self->rise_unit * (board->levels != NULL ? 2 * prices->level_span + 1 : 1);

  const gsize n_pairs = (gsize) self->n_features * self->n_features;
  const gsize n_pages = self->n_ids + (prices->has_diagonals ? 4 * n_pairs * n_pairs : 0);

  if (n_pages <= MAX_SIZE && self->page_size <= MAX_SIZE)
    {
      self->pages = g_new0 (guint32, n_pages);
      g_array_set_size (self->entries, self->page_size);
    }
  return self;
}

void
gs_step_table_free (GsStepTable *self)
{
  g_array_unref (self->entries);
  g_free (self->pages);
  g_free (self->feature_digits);
  g_free (self);
}

static inline guint32
describe_edge (const GsStepTable *self, const GsDirection *way, GsSlot from, GsSlot to)
{
  return self->feature_digits[gs_board_get_edge (self->board, way, from, to)];
}

/* Across a side lies an edge. A diagonal has two ways round, each of a cell and two edges. */
G_ALWAYS_INLINE static inline guint32
describe_between (const GsStepTable *self, int n_directions, GsSlot from, const GsSlot *to,
                  int direction)
{
  const GsBoard *board = self->board;
  const gboolean has_diagonals = n_directions == GS_MAX_DIRECTIONS;
  const GsDirection *ways =
      has_diagonals ? board->directions[0] : gs_board_get_directions (board, from);

  if (!has_diagonals || direction < GS_N_DIAGONALS)
    return board->has_edges ? gs_board_get_edge (board, &ways[direction], from, to[direction]) : 0;

  const int one = direction - GS_N_DIAGONALS;
  const int other = (one + 1) % GS_N_DIAGONALS;
  const guint32 n = self->n_features;
  guint32 edges = 0;

  if (board->has_edges)
    {
      edges = describe_edge (self, &ways[one], from, to[one]);
      edges = edges * n + describe_edge (self, &ways[other], from, to[other]);
      edges = edges * n + describe_edge (self, &ways[other], to[one], to[direction]);
      edges = edges * n + describe_edge (self, &ways[one], to[other], to[direction]);
    }
  return self->n_ids + 4 * edges + 2 * gs_board_is_open (board, to[one])
         + gs_board_is_open (board, to[other]);
}

/* Where on their pages the steps from @from are. */
G_ALWAYS_INLINE static inline void
describe_entered (const GsStepTable *self, int n_directions, GsSlot from, const GsSlot *to,
                  guint32 *restrict positions)
{
  const GsBoard *board = self->board;

  for (int i = 0; i < n_directions; i++)
    positions[i] = board->terrains[to[i]];
  for (int i = 0; i < n_directions && board->standings != NULL; i++)
    positions[i] += self->standing_unit * board->standings[to[i]];
  if (board->levels == NULL)
    return;

  const int lowest = board->levels[from] - board->prices->level_span;

  for (int i = 0; i < n_directions; i++)
    positions[i] += self->rise_unit * (board->levels[to[i]] - lowest);
}

static void
price_row (const GsStepTable *self, GsSlot from, GsStepRow *row)
{
  GsSuccessor successors[GS_MAX_SUCCESSORS];

  memset (row->prices, GS_SMALL_PRICE, sizeof row->prices);
  for (GsState state = 0; state < self->board->prices->n_states; state++)
    {
      const int first = state == GS_STATE_ODD ? GS_N_DIAGONALS : 0;
      const guint directions = (1U << self->board->n_directions) - (1U << first);
      const guint count =
          gs_board_list_successors (self->board, from, state, directions, successors);

      for (guint i = 0; i < count; i++)
        row->prices[first + successors[i].direction] =
            (guint8) MIN (successors[i].onward.price, self->dearest);
    }
}

static void
remember_row (GsStepTable *self, GsSlot from, const GsStepRow *row)
{
  const int n_directions = self->board->n_directions;
  guint32 positions[GS_MAX_DIRECTIONS];

  describe_entered (self, n_directions, from, row->to, positions);
  for (int i = 0; i < n_directions && self->entries->len <= MAX_SIZE; i++)
    {
      guint32 *page = &self->pages[describe_between (self, n_directions, from, row->to, i)];

      if (*page == 0)
        {
          *page = self->entries->len;
          g_array_set_size (self->entries, *page + self->page_size);
        }

      guint8 *entry = g_array_index (self->entries, Entry, *page + positions[i]);

      entry[0] = row->prices[i];
      entry[1] = row->prices[i + GS_N_DIAGONALS];
    }
}

/* Fills the prices of @rows from memory, and returns how many rows it has got through before one
 * with a new kind of step. */
G_ALWAYS_INLINE static inline gsize
recall_rows (const GsStepTable *self, int n_directions, const GsSlot *slots, gsize count,
             GsStepRow *restrict rows)
{
  for (gsize n = 0; n < count; n++)
    {
      guint32 positions[GS_MAX_DIRECTIONS];

      describe_entered (self, n_directions, slots[n], rows[n].to, positions);
#pragma GCC unroll 8
      for (int i = 0; i < n_directions; i++)
        {
          const guint32 page =
              self->pages[describe_between (self, n_directions, slots[n], rows[n].to, i)];
          const guint8 *known = g_array_index (self->entries, Entry, page + positions[i]);

          if (G_UNLIKELY (known[0] == 0))
            return n;
          rows[n].prices[i] = known[0];
          if (n_directions == GS_MAX_DIRECTIONS && i >= GS_N_DIAGONALS)
            rows[n].prices[i + GS_N_DIAGONALS] = known[1];
        }
    }
  return count;
}

/* Hexes, and squares with diagonals, get unrolled loops of their own. */
G_NO_INLINE static gsize
recall (const GsStepTable *self, const GsSlot *slots, gsize count, GsStepRow *restrict rows)
{
  if (self->board->n_directions == GS_MAX_SIDES)
    return recall_rows (self, GS_MAX_SIDES, slots, count, rows);
  if (self->board->n_directions == GS_MAX_DIRECTIONS)
    return recall_rows (self, GS_MAX_DIRECTIONS, slots, count, rows);
  return recall_rows (self, self->board->n_directions, slots, count, rows);
}

void
gs_step_table_get_rows (GsStepTable *self, const GsSlot *slots, gsize count, GsStepRow *rows)
{
  for (gsize i = 0; i < count; i++)
    gs_board_list_neighbours (self->board, slots[i], rows[i].to);

  /* Fetched one by one, edges would keep each row waiting for memory. */
  for (int side = 0; side < GS_MAX_SIDES; side++)
    for (gsize i = 0; i < count && self->board->edges[side] != NULL; i++)
      __builtin_prefetch (self->board->edges[side] + slots[i]);

  for (gsize i = 0; i < count; i++)
    {
      if (self->pages != NULL)
        i += recall (self, slots + i, count - i, rows + i);
      if (i == count)
        break;
      price_row (self, slots[i], &rows[i]);
      if (self->pages != NULL)
        remember_row (self, slots[i], &rows[i]);
    }
}
