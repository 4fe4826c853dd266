#include "core/search/board.h"

#include "core/search/squeeze.h"

#include <string.h>

/* A thin strip over an endless map loads far more cells than it visits. */
#define MAX_SLOTS ((gsize) 4 * GS_MAX_CELLS)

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

/* Gives an attached array zeros for the slots from @first on. */
static void
extend (const GsBoard *self, gpointer *array, gsize item_size, gsize first)
{
  *array = g_realloc_n (*array, self->capacity, item_size);
  memset ((guint8 *) *array + first * item_size, 0, (self->n_slots - first) * item_size);
}

void
gs_board_attach (GsBoard *self, gpointer array, gsize item_size)
{
  g_hash_table_insert (self->arrays, array, GSIZE_TO_POINTER (item_size));
  extend (self, array, item_size, 0);
}

void
gs_board_detach (GsBoard *self, gpointer array)
{
  g_hash_table_remove (self->arrays, array);
}

static void
free_array (gpointer array)
{
  g_clear_pointer ((gpointer *) array, g_free);
}

static GsTile *
add_tile (GsBoard *self, GsCell origin)
{
  GsTile *tile = g_new0 (GsTile, 1);
  GHashTableIter iter;
  gpointer array;
  gpointer item_size;

  tile->origin = origin;
  tile->first_slot = (GsSlot) self->n_slots;
  for (gsize i = 0; i < G_N_ELEMENTS (tile->beside); i++)
    tile->beside[i] = GS_SLOT_UNKNOWN;
  g_ptr_array_add (self->tiles, tile);
  self->n_slots += GS_TILE_SLOTS;
  if (self->n_slots > self->capacity)
    self->capacity = choose_capacity (self);

  g_hash_table_iter_init (&iter, self->arrays);
  while (g_hash_table_iter_next (&iter, &array, &item_size))
    extend (self, array, GPOINTER_TO_SIZE (item_size), tile->first_slot);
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

static void
describe_direction (GsBoard *self, int parity, int direction)
{
  const GsTiling *tiling = self->tiling;
  const GsCell cell = { self->bounds.first.column + parity % 2,
                        self->bounds.first.row + parity / 2 };
  const GsCell next = gs_take_step (tiling, cell, direction);
  GsDirection *way = &self->directions[parity][direction];

  way->columns = (int) (next.column - cell.column);
  way->rows = (int) (next.row - cell.row);
  self->inner_moves[parity][direction] = way->rows * (int) (self->last_column + 1) + way->columns;
  if (direction >= tiling->n_sides)
    {
      way->opposite = tiling->n_sides + (direction + tiling->n_sides / 2) % tiling->n_sides;
      return;
    }
  way->opposite = gs_tiling_side_toward (tiling, next, cell);
  way->owns_edge = gs_cell_compare (cell, next) < 0;
  way->edge_side = way->owns_edge ? direction : way->opposite;
  if (gs_map_count_edges (self->map, 0) == 0 || self->edges[way->edge_side] != NULL)
    return;
  gs_board_attach (self, &self->edges[way->edge_side], sizeof (guint16));
  if (self->shares_edges)
    gs_board_attach (self, &self->crossings[way->edge_side], sizeof (guint16));
}

static void
describe_position (GsBoard *self, guint position)
{
  const guint column = position & self->last_column;
  const guint row = position >> self->column_bits;

  self->parities[position] = (guint8) (column % 2 + 2 * (row % 2));
  self->is_on_rim[position] =
      column == 0 || column == self->last_column || row == 0 || row == self->last_row;
  for (int direction = 0; direction < self->n_directions && self->is_on_rim[position]; direction++)
    {
      const GsDirection *way = &gs_board_get_directions (self, position)[direction];
      const int to_column = (int) column + way->columns;
      const int to_row = (int) row + way->rows;
      const int across = (to_column >= 0) + (to_column > (int) self->last_column);
      const int down = (to_row >= 0) + (to_row > (int) self->last_row);

      self->rim_moves[position][direction] =
          (guint16) ((3 * down + across) * GS_TILE_SLOTS
                     + ((to_row & self->last_row) << self->column_bits)
                     + (to_column & self->last_column));
    }
}

GsBoard *
gs_board_new (const GsPrices *prices, const GsCorridor *corridor)
{
  GsBoard *self = g_new0 (GsBoard, 1);

  self->map = prices->map;
  self->tiling = gs_map_get_tiling (prices->map);
  self->prices = prices;
  self->bounds = prices->map->bounds;
  self->shares_edges = prices->map->n_edge_layers > GS_MAX_SIDES;
  self->has_corridor = corridor != NULL;
  if (corridor != NULL)
    {
      self->corridor = *corridor;
      self->bounds = corridor->box;
    }
  choose_tile_shape (self);

  self->tiles = g_ptr_array_new_with_free_func (g_free);
  self->tiles_by_origin = g_hash_table_new (gs_cell_key_hash, gs_cell_key_equal);
  self->arrays = g_hash_table_new_full (NULL, NULL, free_array, NULL);
  add_tile (self, (GsCell){ 0, 0 });
  gs_board_attach (self, &self->terrains, sizeof (guint16));
  if (prices->heeds_levels)
    gs_board_attach (self, &self->levels, sizeof (gint16));
  if (prices->body != NULL)
    gs_board_attach (self, &self->standings, sizeof (guint16));
  if (gs_prices_has_large_body (prices))
    gs_board_attach (self, &self->walls, sizeof (guint8));

  self->n_directions = gs_map_count_directions (self->map);
  for (int parity = 0; parity < 4; parity++)
    for (int direction = 0; direction < self->n_directions; direction++)
      describe_direction (self, parity, direction);
  for (guint position = 0; position < GS_TILE_SLOTS; position++)
    describe_position (self, position);
  return self;
}

void
gs_board_free (GsBoard *self)
{
  g_hash_table_unref (self->tiles_by_origin);
  g_ptr_array_unref (self->tiles);
  g_hash_table_unref (self->arrays);
  g_free (self);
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
  for (GsSlot slot = tile->first_slot; slot < self->n_slots && body->terrain_standings != NULL;
       slot++)
    self->standings[slot] |= (guint16) gs_body_meet_terrain (body, gs_board_get_cell (self, slot));
  gs_squeeze_standings (self->prices, box, self->standings + tile->first_slot,
                        self->last_column + 1);
}

/* Whether a step would rather go along the feature @one than meet @other. */
static gboolean
is_better_way (const GsPrices *prices, guint16 one, guint16 other)
{
  const gint64 *costs = prices->way_costs;

  if (costs[one] == 0 || costs[one] != costs[other])
    return costs[one] != 0 && (costs[other] == 0 || costs[one] < costs[other]);
  return gs_palette_get (prices->map->features, other)->ends_move;
}

static void
load_edges (GsBoard *self, const GsTile *tile, GsBox box)
{
  for (guint layer = 0; layer < self->map->n_edge_layers; layer++)
    {
      const guint side = layer % GS_MAX_SIDES;
      guint16 further[GS_TILE_SLOTS];

      if (self->edges[side] == NULL)
        continue;

      guint16 *features = layer == side ? self->edges[side] + tile->first_slot
                                        : memset (further, 0, sizeof further);

      if (!read_layer (self, self->map->edges[layer], box, features))
        continue;
      self->has_edges = TRUE;
      for (guint i = 0; i < GS_TILE_SLOTS && self->shares_edges; i++)
        {
          guint16 *crossing = &self->crossings[side][tile->first_slot + i];

          if (*crossing == 0 || is_better_way (self->prices, features[i], *crossing))
            *crossing = features[i];
        }
    }
}

static void
find_walls (GsBoard *self, const GsTile *tile)
{
  guint16 *const *features = self->shares_edges ? self->crossings : self->edges;

  for (int side = 0; side < GS_MAX_SIDES; side++)
    for (GsSlot slot = tile->first_slot; slot < self->n_slots && features[side] != NULL; slot++)
      if (self->prices->edge_costs[features[side][slot]] == GS_EDGE_BLOCKS)
        self->walls[slot] |= (guint8) (1U << side);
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
  GsBox box = { origin, { origin.column + self->last_column, origin.row + self->last_row } };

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
  if (self->walls != NULL)
    find_walls (self, tile);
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

GsFootprint
gs_board_list_offsets (const GsBoard *self, const GsBody *body, int parity)
{
  const GsCell own = { self->bounds.first.column + parity % 2,
                       self->bounds.first.row + parity / 2 };
  GsFootprint offsets = gs_footprint_make (self->tiling, own, body != NULL ? body->size : 1);

  for (guint i = 0; i < offsets.count; i++)
    offsets.cells[i] =
        (GsCell){ offsets.cells[i].column - own.column, offsets.cells[i].row - own.row };
  return offsets;
}

GsSlot
gs_board_load_beside (GsBoard *self, GsTile *tile, int which)
{
  const GsCell origin = { tile->origin.column + (which % 3 - 1) * (gint64) (self->last_column + 1),
                          tile->origin.row + (which / 3 - 1) * (gint64) (self->last_row + 1) };

  tile->beside[which] = load_tile (self, origin);
  return tile->beside[which];
}

gboolean
gs_board_is_past_limit (const GsBoard *self, gint64 n_visited)
{
  return n_visited > GS_MAX_CELLS || self->n_slots > MAX_SLOTS;
}
