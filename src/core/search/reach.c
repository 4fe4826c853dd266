#include "config.h"

#include "core/search/reach.h"

#include "core/search/field.h"

#include <glib/gi18n.h>

/* Times below this have their turn looked up, which saves a long division for each cell. */
#define MAX_TABLED_TIME 65536

struct _GsReach
{
  GsMap *map;
  GsTariff *tariff;
  GsSearch *search;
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
is_plainly_too_wide (const GsMap *map, const GsTariff *tariff, gint64 turns)
{
  const GsTiling *tiling = gs_map_get_tiling (map);

  if (gs_map_is_bounded (map) || gs_layer_count (map->cells) > 0 || gs_map_count_edges (map, 0) > 0
      || !gs_tariff_allows_ground (tariff)
      || gs_tiling_moves_between (tiling, (GsCell){ 0, 0 }, gs_map_get_start (map))
             > GS_MAX_STEPS - GS_MAX_CELLS)
    return FALSE;

  const gint64 price = gs_tariff_price_ground (tariff, GS_STRIDE_STRAIGHT);
  const GsWide steps = tariff->is_per_turn
                           ? CLAMP (tariff->allowance / price, 1, GS_MAX_CELLS) * turns
                           : gs_tariff_get_turn_end (tariff, turns) / price;

  /* Ring n has n cells for each direction in which a step costs the same. */
  const gboolean has_even_diagonals =
      tiling->has_diagonals && map->movement.diagonals == GS_DIAGONALS_EQUAL;
  const int directions = tiling->n_sides * (has_even_diagonals ? 2 : 1);

  return steps > GS_MAX_CELLS || 1 + directions * steps * (steps + 1) / 2 > GS_MAX_CELLS;
}

static guint16
encode_turn (const GsTariff *tariff, GsWide time)
{
  const GsWide turn = gs_tariff_count_turns (tariff, time);

  return (guint16) MIN (turn + 1, G_MAXUINT16);
}

static void
list_tile (GsReach *self, const GsTile *tile, GsWide horizon, guint16 *table)
{
  const GsBoard *board = self->search->board;
  const GsField *field = self->search->field;
  GsWide times[GS_TILE_SLOTS];
  guint16 values[GS_TILE_SLOTS];

  field->get_times (field, tile->first_slot, times);
  for (guint i = 0; i < GS_TILE_SLOTS; i++)
    if (times[i] > horizon)
      values[i] = 0;
    else if (times[i] >= MAX_TABLED_TIME)
      values[i] = encode_turn (self->tariff, times[i]);
    else
      {
        guint16 *known = &table[times[i]];

        if (*known == 0)
          *known = encode_turn (self->tariff, times[i]);
        values[i] = *known;
      }

  for (guint row = 0; row <= board->last_row; row++)
    gs_layer_set_run (self->cells, (GsCell){ tile->origin.column, tile->origin.row + row },
                      board->last_column + 1, values + (row << board->column_bits));
}

static gboolean
explore (GsReach *self, GsWide horizon, const GsStopFlag *stop, GError **error)
{
  const GsBoard *board = self->search->board;

  while (self->search->field->frontier <= horizon)
    {
      if (gs_stop_flag_is_raised (stop, error))
        return FALSE;
      gs_search_advance (self->search, horizon);
      if (gs_board_is_past_limit (board, self->search->field->n_visited))
        return refuse (error);
    }

  g_autofree guint16 *table = g_new0 (guint16, (gsize) MIN (horizon + 1, MAX_TABLED_TIME));

  for (guint i = 1; i < board->tiles->len; i++)
    {
      if (gs_stop_flag_is_raised (stop, error))
        return FALSE;
      list_tile (self, board->tiles->pdata[i], horizon, table);
    }
  return TRUE;
}

GsReach *
gs_reach_new (const GsMap *map, gint64 turns, const GsStopFlag *stop, GError **error)
{
  g_return_val_if_fail (turns >= 0, NULL);

  g_autoptr (GsReach) self = g_atomic_rc_box_new0 (GsReach);
  const GsCell start = gs_map_get_start (map);

  self->map = gs_map_copy (map);
  self->cells = gs_layer_new ();
  self->tariff = gs_tariff_new (map, error);
  if (self->tariff == NULL || (is_plainly_too_wide (map, self->tariff, turns) && !refuse (error)))
    return NULL;
  if (!gs_map_contains (map, start))
    return g_steal_pointer (&self);

  self->search =
      gs_search_new (self->map, self->tariff, start, &(GsArrivals){ .count = 1 }, NULL, NULL);
  if (!explore (self, gs_tariff_get_turn_end (self->tariff, turns), stop, error))
    return NULL;
  return g_steal_pointer (&self);
}

GsReach *
gs_reach_copy (const GsReach *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
reach_clear (gpointer data)
{
  GsReach *self = data;

  g_clear_pointer (&self->search, gs_search_free);
  g_clear_pointer (&self->tariff, gs_tariff_free);
  gs_layer_free (self->cells);
  gs_map_free (self->map);
}

void
gs_reach_free (GsReach *self)
{
  g_atomic_rc_box_release_full (self, reach_clear);
}

const GsLayer *
gs_reach_get_cells (const GsReach *self)
{
  return self->cells;
}

gboolean
gs_reach_lookup (const GsReach *self, GsCell cell, GsAmount *cost, gint64 *turns)
{
  GsArrivals arrivals;

  if (gs_layer_get (self->cells, cell) == 0)
    return FALSE;

  const GsField *field = self->search->field;

  field->get_arrivals (field, gs_board_find (self->search->board, cell), &arrivals);
  if (cost != NULL)
    *cost = gs_tariff_to_points (self->tariff, arrivals.items[0].total);
  if (turns != NULL)
    *turns = (gint64) gs_tariff_count_turns (self->tariff, arrivals.items[0].time);
  return TRUE;
}
