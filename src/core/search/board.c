#include "core/search/board.h"

#include "core/base/error.h"

#include <string.h>

/* A thin strip over an endless map loads far more cells than it visits. */
#define MAX_SLOTS ((gsize) 4 * GS_MAX_CELLS)

static const guint16 no_edges[GS_TILE_SLOTS];

static void
tile_free (gpointer data)
{
  GsTile *tile = data;

  for (int side = 0; side < GS_MAX_SIDES; side++)
    g_free (tile->own_edges[side]);
  g_free (tile);
}

/* Room that is never written to costs no memory, and long leaps save copying. */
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
  for (int side = 0; side < GS_MAX_SIDES; side++)
    tile->edges[side] = no_edges;
  g_ptr_array_add (self->tiles, tile);
  self->n_slots += GS_TILE_SLOTS;
  if (self->n_slots > self->capacity)
    {
      self->capacity = choose_capacity (self);
      self->terrains = g_renew (guint16, self->terrains, self->capacity);
      if (self->prices->heeds_levels)
        self->levels = g_renew (gint16, self->levels, self->capacity);
      if (self->prices->body != NULL)
        self->standings = g_renew (guint16, self->standings, self->capacity);
    }
  memset (self->terrains + tile->first_slot, 0, GS_TILE_SLOTS * sizeof *self->terrains);
  if (self->levels != NULL)
    memset (self->levels + tile->first_slot, 0, GS_TILE_SLOTS * sizeof *self->levels);
  if (self->standings != NULL)
    memset (self->standings + tile->first_slot, 0, GS_TILE_SLOTS * sizeof *self->standings);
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
gs_board_new (const GsMap *map, const GsPrices *prices, const GsCorridor *corridor)
{
  GsBoard *self = g_new0 (GsBoard, 1);

  self->map = map;
  self->tiling = gs_map_get_tiling (map);
  self->prices = prices;
  self->bounds = map->bounds;
  self->has_corridor = corridor != NULL;
  if (corridor != NULL)
    {
      self->corridor = *corridor;
      self->bounds = corridor->box;
    }
  choose_tile_shape (self);

  self->n_directions = self->tiling->n_sides * (prices->has_diagonals ? 2 : 1);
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
  g_free (self->levels);
  g_free (self->standings);
  g_free (self);
}

static GsBox
get_tile_box (const GsBoard *self, GsCell origin)
{
  return (GsBox){ origin, { origin.column + self->last_column, origin.row + self->last_row } };
}

/* Copies the cells of @box, which starts where its tile does. FALSE if none has a chunk. */
static gboolean
read_layer (const GsBoard *self, const GsLayer *layer, GsBox box, guint16 *values)
{
  gboolean has_chunks = FALSE;
  GsBox part;

  for (part.first.row = box.first.row; part.first.row <= box.last.row;
       part.first.row = part.last.row + 1)
    {
      part.last.row = MIN (part.first.row | (GS_CHUNK_SIZE - 1), box.last.row);
      for (part.first.column = box.first.column; part.first.column <= box.last.column;
           part.first.column = part.last.column + 1)
        {
          const GsChunk *chunk = gs_layer_peek_chunk (layer, part.first);

          part.last.column = MIN (part.first.column | (GS_CHUNK_SIZE - 1), box.last.column);
          for (gint64 row = part.first.row; chunk != NULL && row <= part.last.row; row++)
            memcpy (
                values + ((row - box.first.row) << self->column_bits)
                    + (part.first.column - box.first.column),
                &chunk->values[row - chunk->origin.row][part.first.column - chunk->origin.column],
                (gsize) gs_box_columns (part) * sizeof *values);
          has_chunks = has_chunks || chunk != NULL;
        }
    }
  return has_chunks;
}

static void
load_terrains (GsBoard *self, const GsTile *tile, GsBox box)
{
  const gint64 n_columns = gs_box_columns (box);
  const guint16 ground = self->map->ground;

  read_layer (self, self->map->cells, box, self->terrains + tile->first_slot);
  for (gint64 row = 0; row < gs_box_rows (box); row++)
    {
      guint16 *terrains = self->terrains + tile->first_slot + (row << self->column_bits);

      /* Without branches, which mixed terrain would defeat. */
      for (gint64 i = 0; i < n_columns; i++)
        terrains[i] = (guint16) (terrains[i] + (terrains[i] == 0) * ground);
    }
}

static void
load_levels (GsBoard *self, const GsTile *tile, GsBox box)
{
  const guint16 *terrains = self->terrains + tile->first_slot;
  const gint16 *depths = self->prices->depths;
  gint16 *levels = self->levels + tile->first_slot;
  guint16 values[GS_TILE_SLOTS] = { 0 };

  read_layer (self, self->map->levels, box, values);
  for (guint i = 0; i < GS_TILE_SLOTS; i++)
    levels[i] = (gint16) gs_level_from_value (values[i]);
  for (guint i = 0; i < GS_TILE_SLOTS && self->prices->has_depths; i++)
    levels[i] = (gint16) (levels[i] - depths[terrains[i]]);
}

static void
load_standings (GsBoard *self, const GsTile *tile, GsBox box)
{
  const GsBody *body = self->prices->body;

  read_layer (self, body->standings, box, self->standings + tile->first_slot);
  for (GsSlot slot = tile->first_slot; slot < self->n_slots && body->heeds_no_halt; slot++)
    if (self->standings[slot] == GS_STANDING_FREE
        && gs_body_meets_no_halt (body, gs_board_get_cell (self, slot)))
      self->standings[slot] = GS_STANDING_NO_HALT;
}

static void
load_edges (GsBoard *self, GsTile *tile, GsBox box)
{
  for (int side = 0; side < self->tiling->n_sides; side++)
    if (gs_layer_count (self->map->edges[side]) > 0)
      {
        guint16 features[GS_TILE_SLOTS] = { 0 };

        if (read_layer (self, self->map->edges[side], box, features))
          {
            tile->edges[side] = tile->own_edges[side] = g_memdup2 (features, sizeof features);
            tile->has_edges = self->has_edges = TRUE;
          }
      }
}

/* Closes the cells that lie outside the corridor, or past the end of an endless map. */
static void
close_outside (GsBoard *self, const GsTile *tile)
{
  const gint64 from_origin = gs_tiling_moves_between (self->tiling, (GsCell){ 0, 0 }, tile->origin);
  guint16 *terrains = self->terrains + tile->first_slot;

  for (guint i = 0; i < GS_TILE_SLOTS && from_origin > GS_MAX_STEPS - 2 * GS_TILE_SLOTS; i++)
    if (!gs_map_contains (self->map, gs_board_get_cell (self, tile->first_slot + i)))
      terrains[i] = 0;

  for (guint row = 0; row <= self->last_row && self->has_corridor; row++)
    {
      const GsBox open = gs_corridor_get_row (&self->corridor, tile->origin.row + row);

      for (guint i = 0; i <= self->last_column; i++)
        if (tile->origin.column + i < open.first.column
            || tile->origin.column + i > open.last.column)
          terrains[(row << self->column_bits) + i] = 0;
    }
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
  load_terrains (self, tile, box);
  if (self->levels != NULL)
    load_levels (self, tile, box);
  if (self->standings != NULL)
    load_standings (self, tile, box);
  load_edges (self, tile, box);
  close_outside (self, tile);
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

/* @which is as in GsTile.beside. */
static void
load_tile_beside (GsBoard *self, GsSlot slot, gint64 which)
{
  GsTile *tile = g_ptr_array_index (self->tiles, slot >> GS_TILE_BITS);
  const GsCell origin = { tile->origin.column + (which % 3 - 1) * (self->last_column + 1),
                          tile->origin.row + (which / 3 - 1) * (self->last_row + 1) };

  tile->beside[which] = load_tile (self, origin);
}

GsSlot
gs_board_load_beside (GsBoard *self, GsSlot slot, int direction)
{
  load_tile_beside (self, slot, self->rim_moves[slot % GS_TILE_SLOTS][direction] / GS_TILE_SLOTS);
  return gs_board_peek_neighbour (self, gs_board_get_tile (self, slot), slot, direction);
}

void
gs_board_load_around (GsBoard *self, GsSlot slot)
{
  for (gint64 which = 0; which < 9; which++)
    load_tile_beside (self, slot, which);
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
