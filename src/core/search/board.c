#include "config.h"

#include "core/search/board.h"

#include "core/error.h"

#include <glib/gi18n.h>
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

static GsTile *
add_tile (GsBoard *self, GsCell origin)
{
  GsTile *tile = g_new0 (GsTile, 1);

  tile->origin = origin;
  tile->first_slot = (GsSlot) self->n_slots;
  memset (tile->beside, 0xff, sizeof tile->beside);
  g_ptr_array_add (self->tiles, tile);
  self->n_slots += GS_TILE_SLOTS;
  if (self->n_slots > self->capacity)
    {
      self->capacity = self->n_slots + self->n_slots / 4;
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
  g_free (self->terrains);
  g_free (self);
}

static GsBox
get_tile_box (const GsBoard *self, GsCell origin)
{
  return (GsBox){ origin, { origin.column + self->last_column, origin.row + self->last_row } };
}

/* Copies the cells of @box, which starts where its tile does. TRUE if any is not 0. */
static gboolean
read_layer (const GsBoard *self, const GsLayer *layer, GsBox box, guint16 *values)
{
  const gsize n_columns = (gsize) gs_box_columns (box);
  guint16 any = 0;

  if (gs_layer_count (layer) == 0)
    return FALSE;

  for (GsCell first = box.first; first.row <= box.last.row; first.row++)
    gs_layer_get_run (layer, first, n_columns,
                      values + ((first.row - box.first.row) << self->column_bits));
  for (guint i = 0; i < GS_TILE_SLOTS; i++)
    any |= values[i];
  return any != 0;
}

static void
load_terrains (GsBoard *self, const GsTile *tile, GsBox box)
{
  const gint64 *costs = self->tariff->terrain_costs;
  const gint64 n_columns = gs_box_columns (box);
  const guint16 ground = self->map->ground;

  read_layer (self, self->map->cells, box, self->terrains + tile->first_slot);
  for (gint64 row = 0; row < gs_box_rows (box); row++)
    {
      guint16 *terrains = self->terrains + tile->first_slot + (row << self->column_bits);

      /* Without branches, which mixed terrain would defeat. */
      for (gint64 i = 0; i < n_columns; i++)
        terrains[i] =
            (guint16) ((terrains[i] + (terrains[i] == 0) * ground) * (costs[terrains[i]] != 0));
    }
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
            tile->edges[side] = g_memdup2 (features, sizeof features);
            tile->has_edges = self->has_edges = TRUE;
          }
      }
}

static gboolean
is_fenced_out (const GsFence *fence, GsCell cell)
{
  const gint64 columns = fence->to.column - fence->from.column;
  const gint64 rows = fence->to.row - fence->from.row;
  const GsWide aside = (GsWide) columns * (cell.row - fence->from.row)
                       - (GsWide) rows * (cell.column - fence->from.column);

  return ABS (aside) > (GsWide) fence->width * MAX (ABS (columns), ABS (rows));
}

/* Closes the cells that lie past the fence, or past the end of an endless map. */
static void
close_outside (GsBoard *self, const GsTile *tile)
{
  const gint64 from_origin = gs_tiling_moves_between (self->tiling, (GsCell){ 0, 0 }, tile->origin);

  if (self->fence.width == 0 && from_origin < GS_MAX_STEPS - 2 * GS_TILE_SLOTS)
    return;

  for (GsSlot slot = tile->first_slot; slot < tile->first_slot + GS_TILE_SLOTS; slot++)
    {
      const GsCell cell = gs_board_get_cell (self, slot);

      if (self->fence.width > 0 ? is_fenced_out (&self->fence, cell)
                                : !gs_map_contains (self->map, cell))
        self->terrains[slot] = 0;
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

GsSlot
gs_board_leave_tile (GsBoard *self, GsSlot slot, int column, int row)
{
  GsTile *tile = g_ptr_array_index (self->tiles, slot >> GS_TILE_BITS);
  const gint64 across = (column > (int) self->last_column) - (column < 0);
  const gint64 down = (row > (int) self->last_row) - (row < 0);
  GsSlot *beside = &tile->beside[down + 1][across + 1];

  if (*beside == G_MAXUINT32)
    *beside = load_tile (self, (GsCell){ tile->origin.column + across * (self->last_column + 1),
                                         tile->origin.row + down * (self->last_row + 1) });
  return *beside + ((row & self->last_row) << self->column_bits) + (column & self->last_column);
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

gboolean
gs_refuse_long_search (GError **error)
{
  return gs_fail (error, GS_ERROR_LIMIT,
                  _ ("The search would go past the limit of 16,777,216 cells"));
}
