#include "core/search/journeys.h"

#include "core/map/scenario.h"
#include "core/search/approach.h"
#include "core/search/melee.h"
#include "core/search/search.h"
#include "core/search/shortcut.h"

struct _GsJourneys
{
  GsMap *world;
  GsMover *mover;
  GsJourneysKind kind;
  GsPrices *prices;
  GsSearch *search;
  gint64 most_cells; /* that the search visits. A router is asked for what lies beyond */
  GsRouter *router;
};

GsJourneys *
gs_journeys_new (const GsMap *map, const GsMover *mover, const GsPlace *start, GsJourneysKind kind,
                 GError **error)
{
  g_return_val_if_fail (map != NULL && mover != NULL && gs_map_contains (map, start->cell), NULL);
  g_return_val_if_fail (kind != GS_JOURNEYS_RACE || gs_map_is_bounded (map), NULL);

  g_autoptr (GsJourneys) self = g_new0 (GsJourneys, 1);

  self->world = gs_map_copy (map);
  gs_places_raise (self->world->places, start);

  const GsMover own = gs_mover_for_start (mover, self->world, start->cell);

  self->mover = gs_mover_copy (kind == GS_JOURNEYS_FIRST_TURN ? mover : &own);
  self->kind = kind;
  self->router = gs_router_new ();
  self->prices = gs_prices_new (self->world, self->mover, &start->cell, error);
  if (self->prices == NULL)
    return NULL;
  self->search = gs_search_new (
      self->prices, gs_body_get_origin (self->prices->body, start->cell), &self->prices->starts,
      NULL, kind == GS_JOURNEYS_RACE && gs_shortcut_applies (GS_SHORTCUT_TURNS, self->prices));

  /* Only a router has ways to cross an endless map, and to keep costs least on a huge one. */
  const gboolean goes_everywhere =
      kind == GS_JOURNEYS_RACE || (gs_map_is_bounded (map) && !self->prices->is_per_turn);

  self->most_cells = goes_everywhere ? G_MAXINT64 : GS_MAX_PARETO_CELLS / 2;
  return g_steal_pointer (&self);
}

void
gs_journeys_free (GsJourneys *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->search, gs_search_free);
  g_clear_pointer (&self->prices, gs_prices_free);
  gs_router_free (self->router);
  gs_map_free (self->world);
  gs_mover_free (self->mover);
  g_free (self);
}

static GsJourney
ask_router (GsJourneys *self, const GsPlace *target, GCancellable *cancellable)
{
  g_autoptr (GArray) stops = gs_stops_new (self->search->origin, target->cell);
  g_autoptr (GsMap) map = gs_map_copy (self->world);

  gs_scenario_choose (&(GsScenario){ map, .stops = stops }, 1, target);

  g_autoptr (GsRoute) route =
      gs_router_find (self->router, map, self->mover, stops, cancellable, NULL);

  return gs_route_summarise (route);
}

static GsJourney
summarise (const GsJourneys *self, const GsArrival *arrival)
{
  const GsPrices *prices = self->prices;

  return (GsJourney){
    .is_found = TRUE,
    .cost = gs_prices_to_points (prices, self->search->counts_turns ? 0 : arrival->total),
    .turns = gs_prices_count_turns (prices, arrival->time),
  };
}

GsJourney
gs_journeys_measure (GsJourneys *self, const GsPlace *target, GCancellable *cancellable)
{
  g_return_val_if_fail (self != NULL && gs_map_contains (self->world, target->cell),
                        (GsJourney){ 0 });

  if (gs_place_is (target, gs_map_find_piece (self->world, self->search->origin)))
    return (GsJourney){ .is_found = TRUE, .cost = GS_WHOLE (0) };
  if (gs_place_is_piece (target) && gs_places_find_depth (self->world->places, target) > 0)
    return ask_router (self, target, cancellable);

  const GsPrices *prices = self->prices;
  g_autoptr (GArray) approaches = gs_approaches_list (prices, self->search->origin, target->cell);
  GsJourney best = { 0 };

  for (guint i = 0; i < approaches->len; i++)
    {
      const GsApproach *approach = &g_array_index (approaches, GsApproach, i);
      const GArray *ends = approach->ends;
      GsArrival arrival;

      if (!gs_approach_may_beat (approach, prices, &best))
        break;

      /* A climb or dive is joined to the cost, which a count of turns lacks. */
      if ((self->search->counts_turns && approach->rise != 0)
          || !gs_search_settle (self->search, ends, self->most_cells, cancellable))
        return ask_router (self, target, cancellable);
      if (!gs_search_find_best (self->search, (const GsCell *) ends->data, ends->len, &arrival))
        continue;

      const GsJourney own =
          gs_journey_add_rise (summarise (self, &arrival), prices, approach->rise);

      if (gs_journey_is_better (&own, &best))
        best = own;
    }
  return best;
}

/* Takes the search to the end of the first turn, and ends it there. FALSE if that is too far. */
static gboolean
explore_turn (GsJourneys *self, GCancellable *cancellable)
{
  const GsWide horizon = gs_prices_get_turn_end (self->prices, 1);
  GsCostField *field = self->search->field;

  while (field->frontier <= horizon)
    {
      if (field->n_visited > self->most_cells || g_cancellable_is_cancelled (cancellable))
        return FALSE;
      gs_cost_field_advance (field, horizon);
    }
  field->frontier = GS_NEVER;
  return TRUE;
}

/* Whether the search has come anywhere near @piece, which is far quicker to tell than its ends. */
static gboolean
has_come_near (const GsJourneys *self, const GsPlace *piece)
{
  const GsPlace *mover = gs_map_find_piece (self->world, self->search->origin);
  const GsBox box = gs_piece_enclose_spots (self->world, mover, piece);
  GsArrival best;

  for (gint64 row = box.first.row; row <= box.last.row; row++)
    for (gint64 column = box.first.column; column <= box.last.column; column++)
      if (gs_search_find_best (self->search, &(GsCell){ column, row }, 1, &best))
        return TRUE;
  return FALSE;
}

GsJourney
gs_journeys_measure_turn (GsJourneys *self, const GsPlace *piece, GCancellable *cancellable)
{
  g_return_val_if_fail (self != NULL && self->kind == GS_JOURNEYS_FIRST_TURN, (GsJourney){ 0 });

  if (explore_turn (self, cancellable) && !has_come_near (self, piece))
    return (GsJourney){ 0 };

  const GsJourney journey = gs_journeys_measure (self, piece, cancellable);

  return journey.turns <= 1 ? journey : (GsJourney){ 0 };
}

/* Division rounds correctly, so costs that are equal in ticks of different sizes rank equally. */
static double
rank_time (const GsPrices *prices, GsWide time)
{
  if (prices->is_per_turn)
    return ceil ((double) time / (double) prices->turn_span);
  return (double) time / (double) prices->cost_scale;
}

static void
rank_slot (const GsJourneys *self, GsSlot slot, double rank, GsBox box, double *ranks)
{
  const GsBoard *board = self->search->board;
  const GsBody *body = gs_board_get_body (board, slot);
  const GsCell own = gs_board_get_cell (board, slot);
  const GsCell *cells = &own;
  GsFootprint covered;
  guint count = 1;

  if (body != NULL && body->size > 1)
    {
      covered = gs_footprint_make (board->tiling, own, body->size);
      cells = covered.cells;
      count = covered.count;
    }
  for (guint i = 0; i < count; i++)
    if (gs_box_contains (box, cells[i]))
      {
        double *known = &ranks[(cells[i].row - box.first.row) * gs_box_columns (box)
                               + cells[i].column - box.first.column];

        *known = MIN (*known, rank);
      }
}

gboolean
gs_journeys_rank_cells (GsJourneys *self, GsBox box, double *ranks, GCancellable *cancellable)
{
  g_return_val_if_fail (self != NULL && self->kind == GS_JOURNEYS_RACE && ranks != NULL, FALSE);

  GsCostField *field = self->search->field;
  g_auto (GsArrivals) arrivals = { 0 };

  while (field->frontier != GS_NEVER)
    {
      if (g_cancellable_is_cancelled (cancellable))
        return FALSE;
      gs_cost_field_advance (field, GS_NEVER - 1);
    }
  for (GsSlot slot = GS_TILE_SLOTS; slot < field->board->n_slots; slot++)
    {
      field->get_arrivals (field, slot, &arrivals);
      if (arrivals.count > 0
          && (arrivals.items[0].time == 0 || gs_board_allows_stay (field->board, slot)))
        rank_slot (self, slot, rank_time (self->prices, arrivals.items[0].time), box, ranks);
    }
  return TRUE;
}
