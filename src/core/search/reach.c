#include "config.h"

#include "core/search/reach.h"

#include "core/search/search.h"
#include "core/search/shortcut.h"

#include <glib/gi18n.h>

/* Times below this have their turn looked up, which saves a long division for each cell. */
#define MAX_TABLED_TIME 65536

struct _GsReach
{
  GsPrices *prices;
  GsSearch *search;
  GsLayer *spots; /* as the cells, but of a large piece's own cell alone */
  GsLayer *cells;
};

static gboolean
refuse (GError **error)
{
  return gs_fail (error, GS_ERROR_LIMIT,
                  _ ("The reach is past the limit of 16,777,216 cells: ask for fewer turns"));
}

/* Knows without a search when an empty endless map has too many cells in reach. */
static gboolean
is_plainly_too_wide (const GsPrices *prices, GsCell start, gint64 turns)
{
  const GsMap *map = prices->map;
  const GsTiling *tiling = gs_map_get_tiling (map);

  if (gs_map_is_bounded (map) || gs_layer_count (map->cells) > 0 || gs_map_count_edges (map, 0) > 0
      || prices->heeds_levels || !gs_shortcut_applies (GS_SHORTCUT_STRAIGHT_FORMULA, prices)
      || gs_tiling_moves_between (tiling, (GsCell){ 0, 0 }, start) > GS_MAX_STEPS - GS_MAX_CELLS)
    return FALSE;

  const gint64 price = gs_prices_of_ground (prices, GS_STEP_STRAIGHT);
  const GsWide steps = prices->is_per_turn
                           ? CLAMP (prices->allowance / price, 1, GS_MAX_CELLS) * turns
                           : gs_prices_get_turn_end (prices, turns) / price;

  /* Ring n has n cells for each direction in which a step costs the same. */
  const gboolean has_even_diagonals = prices->has_diagonals && gs_prices_has_equal_steps (prices);
  const int directions = tiling->n_sides * (has_even_diagonals ? 2 : 1);

  return steps > GS_MAX_CELLS || 1 + directions * steps * (steps + 1) / 2 > GS_MAX_CELLS;
}

/* What a cell that is reached at @time is listed with. */
static guint16
encode_turn (const GsPrices *prices, GsWide time, GsWide horizon)
{
  return time > horizon ? 0 : (guint16) MIN (gs_prices_count_turns (prices, time) + 1, G_MAXUINT16);
}

/* The same, for a @time as a field lists it. */
static guint16
encode_slot (const GsReach *self, GsSlot slot, guint32 time, GsWide horizon)
{
  if (time < G_MAXUINT32)
    return time == 0 ? 0 : encode_turn (self->prices, time - 1, horizon);

  g_auto (GsArrivals) arrivals = { 0 };

  self->search->field->get_arrivals (self->search->field, slot, &arrivals);
  return encode_turn (self->prices, arrivals.items[0].time, horizon);
}

static void
list_tile (GsReach *self, const GsTile *tile, GsWide horizon, guint32 *table)
{
  const GsBoard *board = self->search->board;
  const GsCostField *field = self->search->field;
  guint32 times[GS_TILE_SLOTS];
  guint16 values[GS_TILE_SLOTS];

  field->get_times (field, tile->first_slot, times);
  for (guint i = 0; i < GS_TILE_SLOTS; i++)
    if (G_LIKELY (times[i] < MAX_TABLED_TIME && table[times[i]] != 0))
      values[i] = (guint16) (table[times[i]] - 1);
    else
      {
        values[i] = encode_slot (self, tile->first_slot + i, times[i], horizon);
        if (times[i] < MAX_TABLED_TIME)
          table[times[i]] = values[i] + 1U;
      }

  /* The start, at 1, is in reach whatever its terrain. */
  for (guint i = 0;
       i < GS_TILE_SLOTS && (self->prices->restricts_halts || self->prices->body != NULL); i++)
    if (values[i] > 1 && !gs_board_allows_stay (board, tile->first_slot + i))
      values[i] = 0;

  for (guint row = 0; row <= board->last_row; row++)
    gs_layer_set_run (self->spots, (GsCell){ tile->origin.column, tile->origin.row + row },
                      board->last_column + 1, values + (row << board->column_bits));
}

static gboolean
explore (GsReach *self, GsWide horizon, GCancellable *cancellable, GError **error)
{
  const GsBoard *board = self->search->board;

  while (self->search->field->frontier <= horizon)
    {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      gs_cost_field_advance (self->search->field, horizon);
      if (gs_board_is_past_limit (board, self->search->field->n_nodes))
        return refuse (error);
    }

  g_autofree guint32 *table = g_new0 (guint32, MAX_TABLED_TIME);

  for (guint i = 1; i < board->tiles->len; i++)
    {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      list_tile (self, board->tiles->pdata[i], horizon, table);
    }
  return TRUE;
}

/* The cells of a large piece whose own has got to @spot. */
static GsFootprint
cover (const GsReach *self, GsCell spot)
{
  const GsBoard *board = self->search->board;

  return gs_body_cover (gs_board_get_body (board, gs_board_find (board, spot)), spot);
}

static gboolean
covers (const GsReach *self, GsCell spot, GsCell cell)
{
  const GsFootprint covered = cover (self, spot);

  return gs_footprint_contains (&covered, cell);
}

static void
cover_from_spot (GsCell spot, guint16 turn, gpointer user_data)
{
  GsReach *self = user_data;
  const GsFootprint covered = cover (self, spot);

  for (guint i = 1; i < covered.count; i++)
    {
      const guint16 known = gs_layer_get (self->cells, covered.cells[i]);

      if (known == 0 || turn < known)
        gs_layer_set (self->cells, covered.cells[i], turn);
    }
}

GsReach *
gs_reach_new (const GsMap *map, const GsMover *mover, GsCell start, gint64 turns,
              GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (map != NULL && mover != NULL, NULL);
  g_return_val_if_fail (turns >= 0, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_autoptr (GsReach) self = g_new0 (GsReach, 1);

  self->spots = gs_layer_new ();
  self->cells = gs_layer_new ();
  self->prices = gs_prices_new (map, mover, &start, error);
  if (self->prices == NULL)
    return NULL;
  start = gs_body_get_origin (self->prices->body, start);
  if (is_plainly_too_wide (self->prices, start, turns) && !refuse (error))
    return NULL;
  if (!gs_map_contains (map, start))
    return g_steal_pointer (&self);

  self->search = gs_search_new (self->prices, start, &self->prices->starts, NULL, FALSE);
  if (!explore (self, gs_prices_get_turn_end (self->prices, turns), cancellable, error))
    return NULL;

  gs_layer_free (self->cells);
  self->cells = gs_layer_copy (self->spots);
  if (gs_prices_has_large_body (self->prices))
    gs_layer_foreach (self->spots, cover_from_spot, self);
  return g_steal_pointer (&self);
}

void
gs_reach_free (GsReach *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->search, gs_search_free);
  g_clear_pointer (&self->prices, gs_prices_free);
  gs_layer_free (self->spots);
  gs_layer_free (self->cells);
  g_free (self);
}

const GsLayer *
gs_reach_get_cells (const GsReach *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->cells;
}

gboolean
gs_reach_lookup (const GsReach *self, GsCell cell, GsAmount *cost, gint64 *turns)
{
  g_return_val_if_fail (self != NULL, FALSE);

  GsFootprint spots = gs_body_list_spots_over (self->prices->body, cell);
  guint count = 0;
  GsArrival best;

  for (guint i = 0; i < spots.count; i++)
    if (gs_layer_get (self->spots, spots.cells[i]) != 0
        && (i == 0 || covers (self, spots.cells[i], cell)))
      spots.cells[count++] = spots.cells[i];
  if (count == 0 || !gs_search_find_best (self->search, spots.cells, count, &best))
    return FALSE;
  if (cost != NULL)
    *cost = gs_prices_to_points (self->prices, best.total);
  if (turns != NULL)
    *turns = (gint64) gs_prices_count_turns (self->prices, best.time);
  return TRUE;
}
