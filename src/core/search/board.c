#include "core/search/board.h"

#include "core/error.h"

#include <string.h>

/* A thin trail over an endless map loads far more cells than it visits. */
#define MAX_SLOTS ((gsize) 4 * GS_MAX_CELLS)

static void
tile_free (gpointer data)
{
  GsTile *tile = data;

  for (int side = 0; side < GS_MAX_SIDES; side++)
    g_free (tile->edges[side]);
  g_free (tile);
}

/* Room that is never written to costs no memory, and long strides save copying. */
static gsize
choose_capacity (const GsBoard *self)
{
  const gint64 n_tiles =
      1
      + (gs_box_columns (self->bounds) + self->last_column) / (self->last_column + 1)
            * ((gs_box_rows (self->bounds) + self->last_row) / (self->last_row + 1));

  if (gs_box_is_empty (self->bounds) || gs_box_count (self->bounds) > GS_MAX_CELLS)
    return self->n_slots + self->n_slots / 2;
  return MIN (8 * self->n_slots, (gsize) n_tiles * GS_TILE_SLOTS);
}

static GsTile *
add_tile (GsBoard *self, GsCell origin)
{
  GsTile *tile = g_new0 (GsTile, 1);

  tile->origin = origin;
  tile->first_slot = (GsSlot) self->n_slots;
  for (gsize i = 0; i < G_N_ELEMENTS (tile->beside); i++)
    tile->beside[i] = GS_SLOT_UNKNOWN;
  g_ptr_array_add (self->tiles, tile);
  self->n_slots += GS_TILE_SLOTS;
  if (self->n_slots > self->capacity)
    {
      self->capacity = choose_capacity (self);
      self->terrains = g_renew (guint16, self->terrains, self->capacity);
    }
  memset (self->terrains + tile->first_slot, 0, GS_TILE_SLOTS * sizeof *self->terrains);
  return tile;
}

static void
choose_tile_shape (GsBoard *self)
{
  self->column_bits = GS_TILE_BITS / 2;
  if (!gs_box_is_empty (self->bounds))
    {
      const int column_bits = (int) g_bit_storage ((gulong) gs_box_columns (self->bounds) - 1);
      const int row_bits = (int) g_bit_storage ((gulong) gs_box_rows (self->bounds) - 1);

      if (column_bits < self->column_bits)
        self->column_bits = column_bits;
      else if (row_bits < self->column_bits)
        self->column_bits = GS_TILE_BITS - row_bits;
    }
  self->last_column = (1U << self->column_bits) - 1;
  self->last_row = (GS_TILE_SLOTS >> self->column_bits) - 1;
}

static GsDirection
describe_direction (const GsBoard *self, GsCell cell, int direction)
{
  const GsTiling *tiling = self->tiling;
  const int n_sides = tiling->n_sides;
  GsCell next = tiling->neighbour (tiling, cell, direction % n_sides);
  GsDirection way = { .opposite = gs_tiling_side_toward (tiling, next, cell),
                      .owns_edge = gs_cell_compare (cell, next) < 0 };

  if (direction >= n_sides)
    {
      next = tiling->neighbour (tiling, next, (direction + 1) % n_sides);
      way.opposite += n_sides;
    }
  way.columns = (int) (next.column - cell.column);
  way.rows = (int) (next.row - cell.row);
  way.slots = way.rows * (int) (self->last_column + 1) + way.columns;
  return way;
}

static guint16
describe_rim_move (const GsBoard *self, GsSlot position, int direction)
{
  const GsDirection *way = &gs_board_get_directions (self, position)[direction];
  const int column = (int) gs_board_get_column (self, position) + way->columns;
  const int row = (int) gs_board_get_row (self, position) + way->rows;
  const int across = (column >= 0) + (column > (int) self->last_column);
  const int down = (row >= 0) + (row > (int) self->last_row);

  return (guint16) ((3 * down + across) * GS_TILE_SLOTS
                    + ((row & self->last_row) << self->column_bits) + (column & self->last_column));
}

GsBoard *
gs_board_new (const GsMap *map, const GsTariff *tariff, const GsFence *fence)
{
  GsBoard *self = g_new0 (GsBoard, 1);

  self->map = map;
  self->tiling = gs_map_get_tiling (map);
  self->tariff = tariff;
  self->bounds = map->bounds;
  if (fence != NULL)
    {
      self->fence = *fence;
      self->bounds = gs_box_include ((GsBox){ fence->from, fence->from }, fence->to);
    }
  choose_tile_shape (self);

  self->n_directions = self->tiling->n_sides * (tariff->has_diagonals ? 2 : 1);
  for (int parity = 0; parity < 4; parity++)
    for (int direction = 0; direction < self->n_directions; direction++)
      self->directions[parity][direction] = describe_direction (
          self,
          (GsCell){ self->bounds.first.column + parity % 2, self->bounds.first.row + parity / 2 },
          direction);

  self->rim_moves = g_malloc_n (GS_TILE_SLOTS, sizeof *self->rim_moves);
  for (GsSlot position = 0; position < GS_TILE_SLOTS; position++)
    for (int direction = 0; direction < self->n_directions && gs_board_is_on_rim (self, position);
         direction++)
      self->rim_moves[position][direction] = describe_rim_move (self, position, direction);

  self->tiles = g_ptr_array_new_with_free_func (tile_free);
  self->tiles_by_origin = g_hash_table_new (gs_cell_key_hash, gs_cell_key_equal);
  add_tile (self, (GsCell){ 0, 0 });
  return self;
}

void
gs_board_free (GsBoard *self)
{
  g_hash_table_unref (self->tiles_by_origin);
  g_ptr_array_unref (self->tiles);
  g_free (self->rim_moves);
  g_free (self->terrains);
  g_free (self);
}

static GsBox
get_tile_box (const GsBoard *self, GsCell origin)
{
  return (GsBox){ origin, { origin.column + self->last_column, origin.row + self->last_row } };
}

static GsSlot
load_tile (GsBoard *self, GsCell origin)
{
  GsTile *tile = g_hash_table_lookup (self->tiles_by_origin, &origin);
  GsBox box = get_tile_box (self, origin);

  if (tile != NULL)
    return tile->first_slot;
  if (!gs_box_is_empty (self->bounds))
    box = gs_box_intersect (box, self->bounds);
  if (gs_box_is_empty (box))
    return 0;

  tile = add_tile (self, origin);
  g_hash_table_add (self->tiles_by_origin, tile);
  gs_board_fill_tile (self, tile, box);
  return tile->first_slot;
}

/* The position of @cell in its tile. Tiles are counted from the corner of the bounds. */
static guint
locate (const GsBoard *self, GsCell cell, GsCell *origin)
{
  const guint column = (guint) (cell.column - self->bounds.first.column) & self->last_column;
  const guint row = (guint) (cell.row - self->bounds.first.row) & self->last_row;

  *origin = (GsCell){ cell.column - column, cell.row - row };
  return (row << self->column_bits) + column;
}

GsSlot
gs_board_load (GsBoard *self, GsCell cell)
{
  GsCell origin;
  const guint position = locate (self, cell, &origin);

  return load_tile (self, origin) + position;
}

GsSlot
gs_board_find (const GsBoard *self, GsCell cell)
{
  GsCell origin;
  const guint position = locate (self, cell, &origin);
  const GsTile *tile = g_hash_table_lookup (self->tiles_by_origin, &origin);

  return tile != NULL ? tile->first_slot + position : 0;
}

GsSlot
gs_board_load_beside (GsBoard *self, GsSlot slot, int direction)
{
  GsTile *tile = g_ptr_array_index (self->tiles, slot >> GS_TILE_BITS);
  const gint64 which = self->rim_moves[slot % GS_TILE_SLOTS][direction] / GS_TILE_SLOTS;
  const GsCell origin = { tile->origin.column + (which % 3 - 1) * (self->last_column + 1),
                          tile->origin.row + (which / 3 - 1) * (self->last_row + 1) };

  tile->beside[which] = load_tile (self, origin);
  return gs_board_peek_neighbour (self, tile, slot, direction);
}

gint64
gs_board_read_edge (const GsBoard *self, GsSlot from, int side, GsSlot to)
{
  const GsDirection *way = &gs_board_get_directions (self, from)[side];
  const GsSlot owner = way->owns_edge ? from : to;
  const guint16 *features =
      gs_board_get_tile (self, owner)->edges[way->owns_edge ? side : way->opposite];

  return features != NULL ? self->tariff->edge_costs[features[owner % GS_TILE_SLOTS]] : 0;
}

/* The extra for one L-shaped way round a corner. */
static inline gint64
go_round (GsBoard *self, GsSlot from, int first_side, int second_side, GsSlot to)
{
  const GsSlot via = gs_board_neighbour (self, from, first_side);

  if (self->terrains[via] == 0)
    return GS_EDGE_BLOCKS;
  if (!self->has_edges)
    return 0;

  const gint64 first = gs_board_read_edge (self, from, first_side, via);
  const gint64 second = gs_board_read_edge (self, via, second_side, to);

  return first == GS_EDGE_BLOCKS || second == GS_EDGE_BLOCKS ? GS_EDGE_BLOCKS : first + second;
}

gint64
gs_board_round_corner (GsBoard *self, GsSlot from, int direction, GsSlot to)
{
  const int side = direction - self->tiling->n_sides;
  const int next_side = side + 1 < self->tiling->n_sides ? side + 1 : 0;
  const gint64 one = go_round (self, from, side, next_side, to);
  const gint64 other = go_round (self, from, next_side, side, to);

  if (one != GS_EDGE_BLOCKS && other != GS_EDGE_BLOCKS)
    return MIN (one, other);
  return self->map->movement.corners == GS_CORNERS_LOOSE ? MAX (one, other) : GS_EDGE_BLOCKS;
}

gpointer
gs_board_grow_array (const GsBoard *self, gpointer array, gsize size, gsize *length)
{
  guint8 *bytes = g_realloc_n (array, self->capacity, size);

  memset (bytes + *length * size, 0, (self->n_slots - *length) * size);
  *length = self->n_slots;
  return bytes;
}

gboolean
gs_board_is_past_limit (const GsBoard *self, gint64 n_visited)
{
  return n_visited > GS_MAX_CELLS || self->n_slots > MAX_SLOTS;
}
