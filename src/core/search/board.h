/* The part of a map that a search has touched, laid out for walking.
 *
 * Cells are loaded a tile at a time and numbered by slot, so that a search keeps what it knows in
 * plain arrays however far apart the cells lie. Paint that is never touched costs nothing.
 */
#pragma once

#include "core/search/corridor.h"

#define GS_TILE_BITS 10
#define GS_TILE_SLOTS (1U << GS_TILE_BITS)
#define GS_MAX_DIRECTIONS 8

/* Tile number x GS_TILE_SLOTS + position in the tile, by row. Tile 0 is all that is off the map. */
typedef guint32 GsSlot;

#define GS_SLOT_UNKNOWN 0x80000000U /* and all above it */

/* Directions are the sides, and then the diagonals: across side i and then side i + 1. */
typedef struct
{
  int columns;
  int rows;
  int slots;          /* the same move within a tile */
  int opposite;       /* the direction that leads back */
  gboolean owns_edge; /* the map keeps the edge with the cell left, not with the one entered */
} GsDirection;

typedef struct
{
  GsCell origin;
  GsSlot first_slot;
  GsSlot beside[9]; /* the first slots of the tiles around, by row; or GS_SLOT_UNKNOWN */
  const guint16 *edges[GS_MAX_SIDES]; /* by position, as in the map */
  guint16 *own_edges[GS_MAX_SIDES];   /* the same, or NULL where all are 0 */
  gboolean has_edges;
} GsTile;

/* Others only read the fields. The arrays move whenever a tile is loaded. */
typedef struct
{
  const GsMap *map;
  const GsTiling *tiling;
  const GsPrices *prices;
  GsBox bounds; /* empty when endless */
  GsCorridor corridor;
  gboolean has_corridor;

  int column_bits; /* tiles are square, except on a map too narrow for that */
  guint last_column;
  guint last_row;
  int n_directions;
  GsDirection directions[4][GS_MAX_DIRECTIONS]; /* by the parity of column and row */

  /* By position on the rim of a tile: which tile beside x GS_TILE_SLOTS + the position there. */
  guint16 (*rim_moves)[GS_MAX_DIRECTIONS];

  GPtrArray *tiles;
  GHashTable *tiles_by_origin;
  gboolean has_edges; /* in any tile so far */
  gsize n_slots;
  gsize capacity;     /* in slots; arrays that go with the board grow when it does */
  guint16 *terrains;  /* by slot: the terrain's id, or 0 off the map or the corridor */
  gint16 *levels;     /* by slot: where a walker stands. NULL unless the prices heed levels */
  guint16 *standings; /* by slot: GsStanding. NULL unless the prices have a body */
} GsBoard;

/* Borrows @map and @prices. @corridor may be NULL. */
GsBoard *gs_board_new (const GsMap *map, const GsPrices *prices, const GsCorridor *corridor);
void gs_board_free (GsBoard *self);

GsSlot gs_board_load (GsBoard *self, GsCell cell);

/* Loads all the tiles beside that of @slot. */
void gs_board_load_around (GsBoard *self, GsSlot slot);

/* A slot of tile 0 if @cell has not been loaded. */
GsSlot gs_board_find (const GsBoard *self, GsCell cell);

/* Whether a search that has visited @n_visited cells here has gone past the limit. */
gboolean gs_board_is_past_limit (const GsBoard *self, gint64 n_visited);

/* The rare half of gs_board_neighbour(). */
GsSlot gs_board_load_beside (GsBoard *self, GsSlot slot, int direction);

static inline const GsTile *
gs_board_get_tile (const GsBoard *self, GsSlot slot)
{
  return g_ptr_array_index (self->tiles, slot >> GS_TILE_BITS);
}

static inline guint
gs_board_get_column (const GsBoard *self, GsSlot slot)
{
  return slot & self->last_column;
}

static inline guint
gs_board_get_row (const GsBoard *self, GsSlot slot)
{
  return (slot >> self->column_bits) & self->last_row;
}

static inline GsCell
gs_board_get_cell (const GsBoard *self, GsSlot slot)
{
  const GsCell origin = gs_board_get_tile (self, slot)->origin;

  return (GsCell){ origin.column + gs_board_get_column (self, slot),
                   origin.row + gs_board_get_row (self, slot) };
}

static inline const GsDirection *
gs_board_get_directions (const GsBoard *self, GsSlot slot)
{
  return self->directions[(slot & 1) + 2 * (gs_board_get_row (self, slot) & 1)];
}

static inline gboolean
gs_board_is_on_rim (const GsBoard *self, GsSlot slot)
{
  return (gs_board_get_column (self, slot) - 1 >= self->last_column - 1)
         | (gs_board_get_row (self, slot) - 1 >= self->last_row - 1);
}

/* From the rim of @tile. Unknown until gs_board_neighbour() has gone that way from the tile. */
static inline GsSlot
gs_board_peek_neighbour (const GsBoard *self, const GsTile *tile, GsSlot slot, int direction)
{
  const guint move = self->rim_moves[slot % GS_TILE_SLOTS][direction];

  return tile->beside[move / GS_TILE_SLOTS] + move % GS_TILE_SLOTS;
}

/* @slot must be on the map. */
static inline GsSlot
gs_board_neighbour (GsBoard *self, GsSlot slot, int direction)
{
  if (G_LIKELY (!gs_board_is_on_rim (self, slot)))
    return slot + gs_board_get_directions (self, slot)[direction].slots;

  const GsSlot next =
      gs_board_peek_neighbour (self, gs_board_get_tile (self, slot), slot, direction);

  return G_LIKELY (next < GS_SLOT_UNKNOWN) ? next : gs_board_load_beside (self, slot, direction);
}

/* Of a @slot whose neighbours are loaded. @is_on_rim is a constant where speed matters. */
static inline GsSlot
gs_board_get_neighbour (const GsBoard *self, GsSlot slot, int direction, gboolean is_on_rim)
{
  if (is_on_rim)
    return gs_board_peek_neighbour (self, gs_board_get_tile (self, slot), slot, direction);
  return slot + gs_board_get_directions (self, slot)[direction].slots;
}

/* Lengthens @array, of @size bytes an item, with zeros: from *@length items to one for each slot.
 */
gpointer gs_board_grow_array (const GsBoard *self, gpointer array, gsize size, gsize *length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsBoard, gs_board_free)
