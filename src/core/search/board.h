/* The part of a map that a search has touched, laid out for walking.
 *
 * Cells are loaded a tile at a time and numbered by slot, so that a search keeps what it knows in
 * plain arrays however far apart the cells lie. Paint that is never touched costs nothing.
 */
#pragma once

#include "core/search/corridor.h"

#define GS_TILE_BITS 10
#define GS_TILE_SLOTS (1U << GS_TILE_BITS)
#define GS_N_DIAGONALS 4 /* of a square, which has as many sides */

/* Tile number x GS_TILE_SLOTS + position in the tile, by row. Tile 0 is all that is off the map. */
typedef guint32 GsSlot;

#define GS_SLOT_UNKNOWN G_MAXUINT32

/* Directions are numbered as for gs_take_step(). The last two fields are of sides alone. */
typedef struct
{
  int columns;
  int rows;
  int opposite;       /* the direction that leads back */
  gboolean owns_edge; /* the map keeps the edge with the cell left, not with the one entered */
  int edge_side;      /* the side of that cell */
} GsDirection;

typedef struct
{
  GsCell origin;
  GsSlot first_slot;
  GsSlot beside[9]; /* the first slots of the tiles around, by row; or GS_SLOT_UNKNOWN */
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
  int inner_moves[4][GS_MAX_DIRECTIONS];        /* the same, in slots within a tile */

  /* By position in a tile. A rim move is which tile beside x GS_TILE_SLOTS + the position there. */
  guint8 parities[GS_TILE_SLOTS];
  guint8 is_on_rim[GS_TILE_SLOTS];
  guint16 rim_moves[GS_TILE_SLOTS][GS_MAX_DIRECTIONS];

  GPtrArray *tiles;
  GHashTable *tiles_by_origin;
  gsize n_slots;
  gsize capacity;     /* in slots */
  GHashTable *arrays; /* those attached: from where each is kept, to the size of an item */
  guint16 *terrains;  /* by slot: the terrain's id, or 0 off the map or the corridor */
  gint16 *levels;     /* by slot: where a walker stands. NULL unless the prices heed levels */
  guint16 *standings; /* by slot: GsStanding. NULL unless the prices have a body */
  guint16 *edges[GS_MAX_SIDES]; /* by slot: features; NULL for a side that keeps none */
  gboolean has_edges;           /* in any tile so far */
  guint8 *walls; /* by slot: a bit for each kept side that blocks. NULL unless the body is large */

  /* Where ways share edges, the same for what a step across meets: the cheapest way, if any. */
  gboolean shares_edges;
  guint16 *crossings[GS_MAX_SIDES];
} GsBoard;

/* Borrows @prices. @corridor may be NULL. */
GsBoard *gs_board_new (const GsPrices *prices, const GsCorridor *corridor);
void gs_board_free (GsBoard *self);

GsSlot gs_board_load (GsBoard *self, GsCell cell);

/* A slot of tile 0 if @cell has not been loaded. */
GsSlot gs_board_find (const GsBoard *self, GsCell cell);

/* Whether a search that has visited @n_visited nodes here has gone past the limit. */
gboolean gs_board_is_past_limit (const GsBoard *self, gint64 n_visited);

/* The columns and rows from the own cell of @body to each of its cells, at a slot of that @parity.
 * NULL has one cell. */
GsFootprint gs_board_list_offsets (const GsBoard *self, const GsBody *body, int parity);

/* Fills in and returns @tile->beside[@which]. */
GsSlot gs_board_load_beside (GsBoard *self, GsTile *tile, int which);

/* Makes *@array an array of zeros by slot, which grows and moves whenever a tile is loaded. */
void gs_board_attach (GsBoard *self, gpointer array, gsize item_size);

/* Frees such an array. Its owner does so before it goes, and before the board does. */
void gs_board_detach (GsBoard *self, gpointer array);

static inline GsTile *
gs_board_get_tile (const GsBoard *self, GsSlot slot)
{
  return g_ptr_array_index (self->tiles, slot >> GS_TILE_BITS);
}

static inline GsCell
gs_board_get_cell (const GsBoard *self, GsSlot slot)
{
  const GsCell origin = gs_board_get_tile (self, slot)->origin;

  return (GsCell){ origin.column + (slot & self->last_column),
                   origin.row + (slot % GS_TILE_SLOTS >> self->column_bits) };
}

static inline guint
gs_board_get_parity (const GsBoard *self, GsSlot slot)
{
  return self->parities[slot % GS_TILE_SLOTS];
}

static inline const GsDirection *
gs_board_get_directions (const GsBoard *self, GsSlot slot)
{
  return self->directions[gs_board_get_parity (self, slot)];
}

static inline gboolean
gs_board_is_on_rim (const GsBoard *self, GsSlot slot)
{
  return self->is_on_rim[slot % GS_TILE_SLOTS];
}

/* Makes one of the rim_moves from @tile. */
static inline GsSlot
gs_board_move_on_rim (GsBoard *self, GsTile *tile, guint move)
{
  const GsSlot first = tile->beside[move / GS_TILE_SLOTS];

  return (G_LIKELY (first != GS_SLOT_UNKNOWN)
              ? first
              : gs_board_load_beside (self, tile, (int) (move / GS_TILE_SLOTS)))
         + move % GS_TILE_SLOTS;
}

/* @slot must be on the map. This loads the neighbour's tile if need be. */
static inline GsSlot
gs_board_neighbour (GsBoard *self, GsSlot slot, int direction)
{
  if (G_LIKELY (!gs_board_is_on_rim (self, slot)))
    return slot + self->inner_moves[gs_board_get_parity (self, slot)][direction];
  return gs_board_move_on_rim (self, gs_board_get_tile (self, slot),
                               self->rim_moves[slot % GS_TILE_SLOTS][direction]);
}

/* The neighbours of a slot that is not on the rim, by direction. */
static inline void
gs_board_list_inner_moves (const GsBoard *self, GsSlot slot,
                           GsSlot neighbours[restrict GS_MAX_DIRECTIONS])
{
  const int *moves = self->inner_moves[gs_board_get_parity (self, slot)];

  for (int direction = 0; direction < GS_MAX_DIRECTIONS; direction++)
    neighbours[direction] = slot + moves[direction];
}

/* Those of one that is. */
static inline void
gs_board_list_rim_moves (GsBoard *self, GsSlot slot, GsSlot neighbours[restrict GS_MAX_DIRECTIONS])
{
  GsTile *tile = gs_board_get_tile (self, slot);
  const guint16 *moves = self->rim_moves[slot % GS_TILE_SLOTS];

  for (int direction = 0, count = self->n_directions; direction < count; direction++)
    neighbours[direction] = gs_board_move_on_rim (self, tile, moves[direction]);
}

/* Those of any slot on the map. This loads their tiles if need be. */
static inline void
gs_board_list_neighbours (GsBoard *self, GsSlot slot, GsSlot neighbours[restrict GS_MAX_DIRECTIONS])
{
  gs_board_list_inner_moves (self, slot, neighbours);
  if (G_UNLIKELY (gs_board_is_on_rim (self, slot)))
    gs_board_list_rim_moves (self, slot, neighbours);
}

/* The feature on the side that @way crosses from @from to @to, or 0. Only if it has_edges. */
static inline guint16
gs_board_get_edge (const GsBoard *self, const GsDirection *way, GsSlot from, GsSlot to)
{
  return self->edges[way->edge_side][way->owns_edge ? from : to];
}

/* The same, but a way there takes the place of any other feature. */
static inline guint16
gs_board_get_crossing (const GsBoard *self, const GsDirection *way, GsSlot from, GsSlot to)
{
  guint16 *const *features = self->shares_edges ? self->crossings : self->edges;

  return features[way->edge_side][way->owns_edge ? from : to];
}

static inline gboolean
gs_board_has_corner (const GsBoard *self, GsSlot slot)
{
  return self->prices->has_corner[self->terrains[slot]];
}

static inline gboolean
gs_board_is_open (const GsBoard *self, GsSlot slot)
{
  return self->prices->terrain_costs[self->terrains[slot]] != 0;
}

/* Whether a route from @origin may have come by @slot. A way can lead into what blocks. */
static inline gboolean
gs_board_may_hold (const GsBoard *self, GsSlot slot, GsSlot origin)
{
  return gs_board_is_open (self, slot)
         || (self->terrains[slot] != 0 && (self->prices->has_ways || slot == origin));
}

static inline GsStanding
gs_board_get_standing (const GsBoard *self, GsSlot slot)
{
  if (G_UNLIKELY (self->standings != NULL))
    return self->standings[slot];
  return self->prices->terrain_standings[self->terrains[slot]];
}

/* The mover's, in the size that it has at @slot; or NULL. */
static inline const GsBody *
gs_board_get_body (const GsBoard *self, GsSlot slot)
{
  const GsBody *body = self->prices->body;

  return body != NULL && self->standings[slot] & GS_STANDING_SQUEEZED ? body->squeezed : body;
}

static inline gboolean
gs_board_allows_halt (const GsBoard *self, GsSlot slot)
{
  return !(gs_board_get_standing (self, slot) & GS_STANDING_NO_HALT);
}

/* The same for an arrival at @time in a search from @origin. A route sets out from anywhere, and
 * where it must halt at its stops, it may do so on any terrain. */
static inline gboolean
gs_board_allows_new_turn (const GsBoard *self, GsSlot slot, GsWide time, GsSlot origin)
{
  return gs_board_allows_halt (self, slot) || time == 0
         || (self->prices->halts_at_waypoints && slot == origin);
}

static inline gboolean
gs_board_allows_stay (const GsBoard *self, GsSlot slot)
{
  return !(gs_board_get_standing (self, slot) & GS_STANDING_NO_STAY);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsBoard, gs_board_free)
