#include "core/search/journeys.h"

#include "core/map/scenario.h"
#include "core/search/approach.h"
#include "core/search/search.h"
#include "core/search/shortcut.h"

struct _GsJourneys
{
  GsMap *world;
  GsMover *mover;
  GsCell start; /* any cell of a large piece, whereas the search follows its own */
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
  self->start = start->cell;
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
  g_autoptr (GArray) stops = gs_stops_new (self->start, target->cell);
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

/* To a cell, which the mover must cover. FALSE if the router must be asked, as for the next. */
static gboolean
measure_to_cell (GsJourneys *self, GsCell target, GsJourney *journey, GCancellable *cancellable)
{
  g_autoptr (GArray) approaches = gs_approaches_list (self->prices, self->search->origin, target);
  const GArray *ends = approaches->len > 0 ? g_array_index (approaches, GsApproach, 0).ends : NULL;
  GsArrival arrival;

  if (ends == NULL)
    return TRUE;
  if (!gs_search_settle (self->search, ends, self->most_cells, cancellable))
    return FALSE;
  if (gs_search_find_best (self->search, (const GsCell *) ends->data, ends->len, &arrival))
    *journey = summarise (self, &arrival);
  return TRUE;
}

/* The GsCell round @other at which a route might end. A flier may rise to where there is room. */
static GArray *
list_spots (const GsJourneys *self, const GsPlace *other)
{
  GsBoard *board = self->search->board;
  const GsBox box = gs_approach_enclose_ends (self->prices, other);
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (GsCell));

  for (GsCell spot = box.first; spot.row <= box.last.row; spot.row++)
    for (spot.column = box.first.column; spot.column <= box.last.column; spot.column++)
      if (self->prices->flies || gs_cell_equal (spot, self->search->origin)
          || gs_board_allows_stay (board, gs_board_load (board, spot)))
        g_array_append_val (spots, spot);
  return spots;
}

typedef struct
{
  GsArrival arrival;
  GsCell spot;
} Visit;

static int
compare_visits (gconstpointer a, gconstpointer b, gpointer prices)
{
  return gs_prices_compare_ends (prices, &((const Visit *) a)->arrival,
                                 &((const Visit *) b)->arrival);
}

/* Takes those out of @spots that the search has settled, and lists their Visit, the best first. */
static GArray *
take_visits (const GsJourneys *self, GArray *spots)
{
  GArray *visits = g_array_new (FALSE, FALSE, sizeof (Visit));

  for (guint i = spots->len; i > 0; i--)
    {
      Visit visit = { .spot = g_array_index (spots, GsCell, i - 1) };

      if (gs_search_find_best (self->search, &visit.spot, 1, &visit.arrival)
          && gs_search_is_settled (self->search, &visit.arrival))
        {
          g_array_append_val (visits, visit);
          g_array_remove_index_fast (spots, i - 1);
        }
    }
  g_array_sort_with_data (visits, compare_visits, self->prices);
  return visits;
}

/* Whether a spot has @other in reach is slow to tell, so only the best spots are asked. As for the
 * router, only the best of those that take one rise counts. */
static gboolean
measure_to_piece (GsJourneys *self, const GsPlace *other, GsJourney *best,
                  GCancellable *cancellable)
{
  g_autoptr (GArray) spots = list_spots (self, other);
  g_autoptr (GHashTable) rises = g_hash_table_new (NULL, NULL);

  while (gs_search_settle (self->search, spots, self->most_cells, cancellable))
    {
      g_autoptr (GArray) visits = take_visits (self, spots);

      for (guint i = 0; i < visits->len; i++)
        {
          const Visit *visit = &g_array_index (visits, Visit, i);
          GsJourney own = summarise (self, &visit->arrival);
          gint64 rise = 0;

          if (!gs_journey_is_better (&own, best))
            return TRUE;
          if (!gs_approach_find_rise (self->prices, other, visit->spot, &rise)
              || !g_hash_table_add (rises, GINT_TO_POINTER (rise)))
            continue;

          /* A climb or dive is joined to the cost, which a count of turns lacks. */
          if (self->search->counts_turns && rise != 0)
            return FALSE;
          own = gs_journey_add_rise (own, self->prices, rise);
          if (gs_journey_is_better (&own, best))
            *best = own;
          if (rise == 0)
            return TRUE;
        }
      if (visits->len == 0)
        return TRUE;
    }
  return FALSE;
}

GsJourney
gs_journeys_measure (GsJourneys *self, const GsPlace *target, GCancellable *cancellable)
{
  g_return_val_if_fail (self != NULL && gs_map_contains (self->world, target->cell),
                        (GsJourney){ 0 });

  const GsBody *body = self->prices->body;
  const GsPlace *on_cell = gs_body_find_target (body, target->cell);
  const GsPlace *other = gs_place_is_piece (target) ? target : on_cell;
  GsJourney journey = { 0 };

  if (gs_place_is (target, gs_map_find_piece (self->world, self->start)))
    return (GsJourney){ .is_found = TRUE, .cost = GS_WHOLE (0) };
  if (gs_body_ends_beside (body, other)
          ? measure_to_piece (self, other, &journey, cancellable)
          : on_cell == NULL && measure_to_cell (self, target->cell, &journey, cancellable))
    return journey;
  return ask_router (self, target, cancellable);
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
  const GsBox box = gs_approach_enclose_ends (self->prices, piece);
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

/* The ranks of the cells of a box. */
typedef struct
{
  GsBox box;
  GsBox inner; /* where a piece of any size lies wholly inside */
  gint64 columns;
  double *ranks;
  GsFootprint offsets[2][4]; /* by whether the mover is squeezed, and by parity */
} Ranking;

static void
rank_slot (const Ranking *ranking, const GsBoard *board, GsSlot slot, double rank)
{
  const gboolean is_squeezed = (gs_board_get_standing (board, slot) & GS_STANDING_SQUEEZED) != 0;
  const GsFootprint *offsets = &ranking->offsets[is_squeezed][gs_board_get_parity (board, slot)];
  const GsCell own = gs_board_get_cell (board, slot);
  const gboolean is_inside = gs_box_contains (ranking->inner, own);
  const gint64 position = (own.row - ranking->box.first.row) * ranking->columns + own.column
                          - ranking->box.first.column;

  for (const GsCell *offset = offsets->cells; offset < offsets->cells + offsets->count; offset++)
    if (is_inside
        || gs_box_contains (ranking->box,
                            (GsCell){ own.column + offset->column, own.row + offset->row }))
      {
        double *known = &ranking->ranks[position + offset->row * ranking->columns + offset->column];

        *known = MIN (*known, rank);
      }
}

gboolean
gs_journeys_rank_cells (GsJourneys *self, GsBox box, double *ranks, GCancellable *cancellable)
{
  g_return_val_if_fail (self != NULL && self->kind == GS_JOURNEYS_RACE && ranks != NULL, FALSE);

  GsCostField *field = self->search->field;
  const GsBody *body = self->prices->body;
  Ranking ranking = { box, gs_box_grow (box, 1 - GS_MAX_PIECE_SIZE), gs_box_columns (box), ranks };
  g_auto (GsArrivals) arrivals = { 0 };

  for (int parity = 0; parity < 4; parity++)
    {
      ranking.offsets[FALSE][parity] = gs_board_list_offsets (field->board, body, parity);
      ranking.offsets[TRUE][parity] =
          gs_board_list_offsets (field->board, body != NULL ? body->squeezed : NULL, parity);
    }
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
        rank_slot (&ranking, field->board, slot, rank_time (self->prices, arrivals.items[0].time));
    }
  return TRUE;
}
