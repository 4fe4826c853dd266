#include "core/search/step-table.h"

/* A part that closes its step. It is one bit, which the open parts of a step never add up to. */
#define CLOSED 2048

/* An edge is the price of its way, or this bit and its extra. */
#define NO_WAY 4096

/* A tile with a margin of one cell, by row. The narrowest is 2 cells wide. */
#define MAX_PADDED (4 * (GS_TILE_SLOTS / 2 + 2))

typedef gint16 Plane[MAX_PADDED];

/* The parts of a price, in ticks. */
struct _GsTileParts
{
  gint16 dearest;
  gint16 terrain_prices[GS_N_STEP_KINDS][GS_MAX_TERRAINS + 1];
  gint16 edge_prices[GS_MAX_TERRAINS + 1];

  /* Of the tile that is being filled. */
  int width;
  int first; /* its first cell, and the one after its last */
  int end;
  Plane entries[GS_N_STEP_KINDS];
  Plane outside;
  Plane levels;
  Plane edges[GS_MAX_SIDES]; /* by the side that the map keeps an edge with */
  Plane prices;              /* of the steps in one direction */
};

static gint16
price_cost (const GsPrices *prices, GsStepKind kind, gint64 cost)
{
  const gint64 price = gs_prices_of_step (prices, kind, cost, 0);

  return cost != 0 ? (gint16) MIN (price, GS_SMALL_PRICE) : CLOSED;
}

static gint16
price_extra (const GsPrices *prices, gint64 extra)
{
  return extra != GS_EDGE_BLOCKS ? (gint16) MIN (extra * prices->length_scale, GS_SMALL_PRICE)
                                 : CLOSED;
}

GsStepTable *
gs_step_table_new (GsBoard *board, guint dearest)
{
  const GsPrices *prices = board->prices;
  GsStepTable *self = g_new0 (GsStepTable, 1);
  GsTileParts *parts = g_new0 (GsTileParts, 1);

  self->board = board;
  self->parts = parts;
  self->row_size = (gsize) board->n_directions + (prices->alternates ? GS_N_DIAGONALS : 0);
  self->is_filled = g_array_new (FALSE, TRUE, sizeof (gboolean));

  parts->dearest = (gint16) dearest;
  parts->width = (int) board->last_column + 3;
  parts->first = parts->width + 1;
  parts->end = parts->width * ((int) board->last_row + 2) - 1;
  for (GsStepKind kind = 0; kind < GS_N_STEP_KINDS; kind++)
    for (guint id = 0; id <= gs_palette_count (board->map->terrains); id++)
      parts->terrain_prices[kind][id] = price_cost (prices, kind, prices->terrain_costs[id]);
  for (guint id = 0; id <= gs_palette_count (board->map->features); id++)
    parts->edge_prices[id] = prices->way_costs[id] != 0
                                 ? price_cost (prices, GS_STEP_STRAIGHT, prices->way_costs[id])
                                 : NO_WAY | price_extra (prices, prices->edge_costs[id]);
  for (int side = 0; side < GS_MAX_SIDES; side++)
    for (guint i = 0; i < MAX_PADDED; i++)
      parts->edges[side][i] = NO_WAY;
  return self;
}

void
gs_step_table_free (GsStepTable *self)
{
  g_array_unref (self->is_filled);
  g_free (self->parts);
  g_free (self->rows);
  g_free (self);
}

/* Looks up @count cells from @slot on, for the planes from @position on. @sides has a bit for each
 * side that the map has edges with. */
static inline void
gather_run (const GsStepTable *self, guint sides, GsSlot slot, int position, int count)
{
  const GsBoard *board = self->board;
  const guint16 *terrains = board->terrains + slot;
  const GsStepKind n_kinds = board->prices->has_diagonals ? GS_N_STEP_KINDS : 1;
  GsTileParts *parts = self->parts;

  for (GsStepKind kind = 0; kind < n_kinds; kind++)
    for (int i = 0; i < count; i++)
      parts->entries[kind][position + i] = parts->terrain_prices[kind][terrains[i]];
  for (int i = 0; i < count; i++)
    parts->outside[position + i] = terrains[i] == 0 ? CLOSED : 0;
  for (int i = 0; i < count && board->levels != NULL; i++)
    parts->levels[position + i] = board->levels[(gsize) slot + i];

  for (; sides != 0; sides &= sides - 1)
    {
      const int side = __builtin_ctz (sides);
      const guint16 *features = gs_board_get_tile (board, slot)->edges[side] + slot % GS_TILE_SLOTS;

#pragma GCC unroll 4
      for (int i = 0; i < count; i++)
        parts->edges[side][position + i] = parts->edge_prices[features[i]];
    }
}

static void
gather (const GsStepTable *self, const GsTile *tile)
{
  const GsBoard *board = self->board;
  const int n_columns = (int) board->last_column + 1;
  const int n_rows = (int) board->last_row + 1;
  guint sides = 0;

  for (int side = 0; side < board->tiling->n_sides; side++)
    sides |= (guint) (gs_layer_count (board->map->edges[side]) > 0) << side;

  for (int row = -1; row <= n_rows; row++)
    {
      const GsSlot *beside = &tile->beside[3 * ((row >= 0) + (row == n_rows))];
      const GsSlot offset = (row & board->last_row) << board->column_bits;
      const int position = (row + 1) * self->parts->width;

      gather_run (self, sides, beside[0] + offset + board->last_column, position, 1);
      gather_run (self, sides, beside[1] + offset, position + 1, n_columns);
      gather_run (self, sides, beside[2] + offset, position + 1 + n_columns, 1);
    }
}

static int
get_move (const GsTileParts *parts, const GsDirection *way)
{
  return way->rows * parts->width + way->columns;
}

/* The edges across @side, by the cell left. */
static const gint16 *
find_edges (const GsTileParts *parts, const GsDirection *directions, int side)
{
  const GsDirection *way = &directions[side];

  return way->owns_edge ? parts->edges[side] + parts->first
                        : parts->edges[way->opposite] + parts->first + get_move (parts, way);
}

static inline gint16
get_extra (gint16 edge)
{
  return (gint16) (MAX (edge, (gint16) NO_WAY) - NO_WAY);
}

static void
price_sides (const GsTileParts *parts, const GsDirection *directions, int side,
             gint16 *restrict prices)
{
  const int to = parts->first + get_move (parts, &directions[side]);
  const gint16 *entries = parts->entries[GS_STEP_STRAIGHT] + to;
  const gint16 *outside = parts->outside + to;
  const gint16 *edges = find_edges (parts, directions, side);

  for (int i = 0, count = parts->end - parts->first; i < count; i++)
    prices[i] = (gint16) (MIN (entries[i], edges[i]) + get_extra (edges[i]) + outside[i]);
}

static void
price_diagonals (const GsTileParts *parts, const GsDirection *directions, int side, GsStepKind kind,
                 gboolean cuts_corners, gint16 *restrict prices)
{
  const int next_side = (side + 1) % GS_N_DIAGONALS;
  const int via = get_move (parts, &directions[side]);
  const int other_via = get_move (parts, &directions[next_side]);
  const gint16 *corners = parts->entries[GS_STEP_STRAIGHT] + parts->first;
  const gint16 *entries = parts->entries[kind] + parts->first + via + other_via;
  const gint16 *across = find_edges (parts, directions, side);
  const gint16 *along = find_edges (parts, directions, next_side);
  const gint16 if_one_closed = cuts_corners ? 0 : CLOSED;

  for (int i = 0, count = parts->end - parts->first; i < count; i++)
    {
      const gint16 one = (gint16) ((corners[i + via] & CLOSED) + get_extra (across[i])
                                   + get_extra (along[i + via]));
      const gint16 other = (gint16) ((corners[i + other_via] & CLOSED) + get_extra (along[i])
                                     + get_extra (across[i + other_via]));

      prices[i] = (gint16) (entries[i] + MIN (one, other)
                            + (MAX (one, other) >= CLOSED ? if_one_closed : 0));
    }
}

static void
add_climbs (const GsTileParts *parts, const GsPrices *rules, int move, gint16 *restrict prices)
{
  const gint16 *from = parts->levels + parts->first;
  const gint16 up_price = price_extra (rules, rules->climb_cost);
  const gint16 down_price = price_extra (rules, rules->descent_cost);
  const gint16 max_climb = (gint16) rules->max_climb;

  /* More levels than these are too dear anyway, and their price would overflow. */
  const gint16 most_up = (gint16) (GS_SMALL_PRICE / MAX (up_price, 1) + 1);
  const gint16 most_down = (gint16) (GS_SMALL_PRICE / MAX (down_price, 1) + 1);

  for (int i = 0, count = parts->end - parts->first; i < count; i++)
    {
      const gint16 higher = MAX (from[i + move], from[i]);
      const gint16 up = (gint16) (higher - from[i]);
      const gint16 down = (gint16) (higher - from[i + move]);

      prices[i] =
          (gint16) (prices[i] + MIN (up, most_up) * up_price + MIN (down, most_down) * down_price
                    + (MAX (up, down) > max_climb ? CLOSED : 0));
    }
}

/* Of the steps at @index of a row, from every cell as if it had these @directions. */
static void
price_plane (const GsStepTable *self, const GsDirection *directions, int index)
{
  const GsBoard *board = self->board;
  const gboolean is_second = index >= board->n_directions;
  const int direction = is_second ? index - GS_N_DIAGONALS : index;
  GsTileParts *parts = self->parts;
  const gint16 dearest = parts->dearest;
  gint16 *prices = parts->prices;

  if (direction < board->tiling->n_sides)
    price_sides (parts, directions, direction, prices);
  else
    price_diagonals (parts, directions, direction - GS_N_DIAGONALS,
                     is_second ? GS_STEP_SECOND_DIAGONAL : GS_STEP_DIAGONAL,
                     board->prices->cuts_corners, prices);
  if (board->levels != NULL)
    add_climbs (parts, board->prices, get_move (parts, &directions[direction]), prices);
  for (int i = 0, count = parts->end - parts->first; i < count; i++)
    prices[i] = (gint16) (MIN (prices[i], dearest) | (prices[i] >= CLOSED ? GS_SMALL_PRICE : 0));
}

/* Copies the prices of the cells whose column and row have @parity. */
static void
scatter (const GsStepTable *self, guint parity, guint8 *restrict rows)
{
  const gsize n_columns = self->board->last_column + 1;
  const gsize row_size = self->row_size;

  for (gsize row = parity / 2; row <= self->board->last_row; row += 2)
    {
      const gint16 *prices = self->parts->prices + row * self->parts->width;

#pragma GCC unroll 8
      for (gsize column = parity % 2; column < n_columns; column += 2)
        rows[(row * n_columns + column) * row_size] = (guint8) prices[column];
    }
}

static gboolean
is_same_way (const GsDirection *a, const GsDirection *b)
{
  return a->columns == b->columns && a->rows == b->rows && a->opposite == b->opposite;
}

static void
close_steps_to_foes (const GsStepTable *self, const GsTile *tile)
{
  const GsBoard *board = self->board;
  const GsBox box = { tile->origin,
                      gs_board_get_cell (board, tile->first_slot + GS_TILE_SLOTS - 1) };
  g_autoptr (GPtrArray) near =
      gs_layer_list_chunks_in (board->prices->body->standings, gs_box_grow (box, 1));

  if (near->len == 0)
    return;
  for (GsSlot slot = tile->first_slot; slot < tile->first_slot + GS_TILE_SLOTS; slot++)
    for (int index = 0; index < (int) self->row_size; index++)
      {
        const int direction = index < board->n_directions ? index : index - GS_N_DIAGONALS;
        const GsSlot to =
            gs_board_get_neighbour (board, slot, direction, gs_board_is_on_rim (board, slot));

        if (board->standings[to] == GS_STANDING_FOE)
          self->rows[slot * self->row_size + index] = GS_SMALL_PRICE;
      }
}

void
gs_step_table_fill_tile (GsStepTable *self, GsSlot slot)
{
  GsBoard *board = self->board;
  const GsTile *tile = gs_board_get_tile (board, slot);

  gs_board_load_around (board, slot);
  self->rows = gs_board_grow_array (board, self->rows, self->row_size, &self->n_slots);
  g_array_set_size (self->is_filled, board->tiles->len);
  g_array_index (self->is_filled, gboolean, slot >> GS_TILE_BITS) = TRUE;

  gather (self, tile);
  for (int index = 0; index < (int) self->row_size; index++)
    for (guint parity = 0; parity < 4; parity++)
      {
        if (parity == 0
            || (index < board->tiling->n_sides
                && !is_same_way (&board->directions[parity][index],
                                 &board->directions[parity - 1][index])))
          price_plane (self, board->directions[parity], index);
        scatter (self, parity, self->rows + tile->first_slot * self->row_size + index);
      }
  if (board->standings != NULL)
    close_steps_to_foes (self, tile);
}
