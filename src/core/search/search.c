#include "core/search/search.h"

#include "core/search/leaps.h"
#include "core/search/shortcut.h"
#include "core/search/turns.h"

GsSearch *
gs_search_new (const GsPrices *prices, GsCell origin, const GsArrivals *starts,
               const GsCorridor *corridor, gboolean counts_turns)
{
  g_return_val_if_fail (starts->count > 0, NULL);

  GsSearch *self = g_new0 (GsSearch, 1);

  self->board = gs_board_new (prices, corridor);
  self->counts_turns = counts_turns;
  self->origin = origin;
  for (guint i = 0; i < starts->count; i++)
    gs_arrivals_insert (&self->starts, &starts->items[i]);
  if (counts_turns)
    self->field = gs_turns_new (self->board, origin, &self->starts);
  else if (prices->leaps)
    self->field = gs_leaps_new (self->board, origin, &starts->items[0]);
  else if (gs_shortcut_applies (GS_SHORTCUT_FLOOD, prices))
    self->field = gs_flood_new (self->board, origin, starts);
  else
    self->field = gs_dijkstra_new (self->board, origin, starts, NULL);
  return self;
}

void
gs_search_free (GsSearch *self)
{
  gs_cost_field_free (self->field);
  gs_board_free (self->board);
  gs_arrivals_clear (&self->starts);
  g_free (self);
}

gboolean
gs_search_began_with (const GsSearch *self, GsCell origin, const GsArrivals *starts)
{
  if (!gs_cell_equal (self->origin, origin) || self->starts.count != starts->count)
    return FALSE;
  for (guint i = 0; i < starts->count; i++)
    if (!gs_arrival_equal (&self->starts.items[i], &starts->items[i]))
      return FALSE;
  return TRUE;
}

gboolean
gs_search_find_best (const GsSearch *self, const GsCell *ends, guint n_ends, GsArrival *best)
{
  const GsPrices *prices = self->board->prices;
  g_auto (GsArrivals) arrivals = { 0 };
  gboolean is_found = FALSE;

  for (guint i = 0; i < n_ends; i++)
    {
      self->field->get_arrivals (self->field, gs_board_find (self->board, ends[i]), &arrivals);
      if (arrivals.count == 0)
        continue;

      const GsArrival *own = gs_prices_choose_arrival (prices, &arrivals);

      if (!is_found || gs_prices_compare_ends (prices, own, best) < 0)
        *best = *own;
      is_found = TRUE;
    }
  return is_found;
}

/* No arrival after this makes a better end than @arrival. */
static GsWide
get_horizon (const GsSearch *self, const GsArrival *arrival)
{
  const GsPrices *prices = self->board->prices;

  return prices->is_per_turn ? gs_prices_get_turn_start (prices, arrival->time) + prices->turn_span
                             : arrival->time;
}

gboolean
gs_search_is_settled (const GsSearch *self, const GsArrival *arrival)
{
  return self->field->frontier > get_horizon (self, arrival);
}

gboolean
gs_search_settle (GsSearch *self, const GArray *ends, gint64 most_cells, GCancellable *cancellable)
{
  while (ends->len > 0 && self->field->frontier != GS_NEVER)
    {
      GsWide horizon = GS_NEVER - 1;
      GsArrival best;

      if (gs_search_find_best (self, &g_array_index (ends, GsCell, 0), ends->len, &best))
        horizon = get_horizon (self, &best);
      if (self->field->frontier > horizon)
        break;
      if (self->field->n_visited > most_cells || g_cancellable_is_cancelled (cancellable))
        return FALSE;
      gs_cost_field_advance (self->field, horizon);
    }
  return TRUE;
}
