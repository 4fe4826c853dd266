#include "config.h"

#include "core/search/leg.h"

#include "core/search/barrier.h"
#include "core/search/horizon.h"
#include "core/search/shortcut.h"
#include "core/search/trace.h"
#include "core/search/turns.h"

#include <glib/gi18n.h>

/* After this many cells, and again each time that it has grown fourfold, a search looks for a
 * barrier and for a corridor. */
#define FIRST_REVIEW 4096

/* In moves: a shorter leg is not worth counting turns for first, nor a corridor at once. */
#define LONG_LEG 64

/* In cells: a corridor this wide is always better than a search all round. */
#define NARROW 256

/* In moves: a longer leg over open ground is past the limit, unless it keeps to a corridor. */
#define LONGEST_OPEN_LEG 2048

static GPtrArray *
refuse (GError **error)
{
  gs_fail (error, GS_ERROR_LIMIT, _ ("The search would go past the limit of 16,777,216 cells"));
  return NULL;
}

static GPtrArray *
trace_all (const GsLeg *leg, const GsField *field, const GsArrivals *arrivals, GsWide horizon,
           GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) paths = gs_paths_new ();

  for (guint i = 0; i < arrivals->count && arrivals->items[i].time <= horizon; i++)
    {
      const GsArrival *arrival = &arrivals->items[i];

      if (leg->is_last && arrival->total != gs_prices_choose_arrival (leg->prices, arrivals)->total)
        continue;

      GsPath *path = gs_trace (leg, field, arrival, cancellable);

      if (path == NULL && g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      g_assert (path != NULL);
      g_ptr_array_add (paths, path);
    }
  return g_steal_pointer (&paths);
}

/* Weighs the costs of the quickest ways alone, which the field of @turns has found. */
static GPtrArray *
trace_cheapest (const GsLeg *leg, const GsField *turns, GsWide latest, GCancellable *cancellable,
                GError **error)
{
  const GsSlot end = gs_board_find (turns->board, leg->to);
  g_autoptr (GByteArray) halts = gs_turns_find_halts (turns, end, latest, cancellable);
  g_autoptr (GsField) field = gs_dijkstra_new (turns->board, leg->from, leg->starts, halts);
  g_auto (GsArrivals) arrivals = { 0 };

  while (!g_cancellable_set_error_if_cancelled (cancellable, error))
    {
      field->get_arrivals (field, end, &arrivals);

      const GsWide horizon = MIN (gs_horizon_find (leg, &arrivals), latest);

      if (field->frontier > horizon)
        return trace_all (leg, field, &arrivals, horizon, cancellable, error);
      gs_field_advance (field, horizon);
    }
  return NULL;
}

static gint64
count_moves (const GsLeg *leg)
{
  return gs_tiling_moves_between (gs_map_get_tiling (leg->map), leg->from, leg->to);
}

/* A piece's ends are told apart by their costs too. */
static gboolean
counts_turns_first (const GsLeg *leg)
{
  return leg->prices->body == NULL && count_moves (leg) >= LONG_LEG && !gs_horizon_is_endless (leg)
         && gs_shortcut_applies (GS_SHORTCUT_TURNS, leg->map, leg->prices);
}

/* Whether @search would do better to start again within a corridor. It may have far to go, or have
 * spilt past the paint while it waits to afford some very dear terrain. */
static gboolean
finds_corridor (const GsLeg *leg, const GsSearch *search, GsCorridor *corridor)
{
  const GsMap *map = leg->map;
  const gint64 moves = count_moves (leg);
  gint64 limit = search->field->n_visited / 4 + (moves >= LONG_LEG ? NARROW * moves : 0);

  if (!gs_map_is_bounded (map))
    limit = moves > LONGEST_OPEN_LEG ? G_MAXINT64 : limit;
  else if (gs_layer_count (map->cells) > gs_box_count (map->bounds) / 64)
    return FALSE; /* patches of paint this dense run together */
  else
    limit = MIN (limit, gs_box_count (map->bounds) / 2);
  return !search->board->has_corridor
         && gs_shortcut_applies (GS_SHORTCUT_CORRIDOR, leg->map, leg->prices)
         && gs_corridor_find (corridor, leg->map, leg->prices, leg->from, leg->to, limit);
}

static GPtrArray *run (const GsLeg *leg, GsSearch *search, GCancellable *cancellable,
                       GError **error);

static GPtrArray *
run_within (const GsLeg *leg, const GsCorridor *corridor, GCancellable *cancellable, GError **error)
{
  if (!corridor->has_paint && gs_corridor_count (corridor) > GS_MAX_CELLS)
    return refuse (error);

  /* On open ground nearly every cell is on a quickest way, so counting turns narrows nothing. */
  g_autoptr (GsSearch) search =
      gs_search_new (leg->map, leg->prices, leg->from, leg->starts, corridor,
                     corridor->has_paint && counts_turns_first (leg));

  return run (leg, search, cancellable, error);
}

/* Carries @search on until the wanted arrivals at the end of the leg are final. */
static GPtrArray *
run (const GsLeg *leg, GsSearch *search, GCancellable *cancellable, GError **error)
{
  GsField *field = search->field;
  const GsSlot end = gs_board_load (search->board, leg->to);
  const GsWide lead = gs_horizon_get_lead (leg);
  gint64 next_review = field->n_visited + field->n_visited / 16 + FIRST_REVIEW;
  GsPassage passage = GS_PASSAGE_UNKNOWN;
  g_auto (GsArrivals) arrivals = { 0 };
  GsCorridor corridor;

  while (!g_cancellable_set_error_if_cancelled (cancellable, error))
    {
      field->get_arrivals (field, end, &arrivals);

      const GsWide horizon = gs_horizon_find (leg, &arrivals);

      if (field->frontier == GS_NEVER || (horizon != GS_NEVER && field->frontier > horizon - lead))
        return search->counts_turns && arrivals.count > 0
                   ? trace_cheapest (leg, field, horizon, cancellable, error)
                   : trace_all (leg, field, &arrivals, horizon, cancellable, error);

      if (field->n_visited >= next_review)
        {
          next_review = 4 * field->n_visited;
          if (arrivals.count == 0 && passage == GS_PASSAGE_UNKNOWN)
            passage = gs_barrier_probe (leg->map, leg->prices, leg->from, leg->to, TRUE,
                                        field->n_visited / 16, cancellable);
          if (passage == GS_PASSAGE_CLOSED)
            return gs_paths_new ();
          if (finds_corridor (leg, search, &corridor))
            return run_within (leg, &corridor, cancellable, error);
        }
      if (gs_board_is_past_limit (search->board, field->n_visited) && !gs_map_is_bounded (leg->map))
        return refuse (error);
      gs_field_advance (field, horizon - lead);
    }
  return NULL;
}

static void
keep_search (const GsLeg *leg, GsSearch **kept)
{
  if (*kept != NULL
      && (!gs_search_began_with (*kept, leg->from, leg->starts)
          || (*kept)->counts_turns != counts_turns_first (leg)))
    g_clear_pointer (kept, gs_search_free);
  if (*kept == NULL)
    *kept = gs_search_new (leg->map, leg->prices, leg->from, leg->starts, NULL,
                           counts_turns_first (leg));
}

GPtrArray *
gs_leg_search (const GsLeg *leg, GsSearch **kept, GCancellable *cancellable, GError **error)
{
  if (gs_map_get_terrain (leg->map, leg->to)->blocks_movement && !leg->prices->has_ways)
    return gs_paths_new ();
  if (count_moves (leg) > GS_MAX_CELLS)
    return refuse (error);

  keep_search (leg, kept);
  return run (leg, *kept, cancellable, error);
}

/* Carries @search on until the best of @ends is known. Drops those that it finds walled off. */
static gboolean
settle_ends (const GsLeg *leg, GsSearch *search, GArray *ends, GCancellable *cancellable,
             GError **error)
{
  const gint64 limit = gs_map_is_bounded (leg->map) ? G_MAXINT64 : GS_MAX_CELLS;

  for (gint64 review = FIRST_REVIEW;
       !gs_search_settle (search, ends, MIN (review, limit), cancellable); review *= 4)
    {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      if (review >= limit)
        return refuse (error) != NULL;

      /* One end that may be open is reason enough to go on. */
      while (ends->len > 0
             && gs_barrier_probe (leg->map, leg->prices, leg->from, g_array_index (ends, GsCell, 0),
                                  TRUE, review / 16, cancellable)
                    == GS_PASSAGE_CLOSED)
        g_array_remove_index (ends, 0);
    }
  return TRUE;
}

GPtrArray *
gs_leg_search_any (const GsLeg *leg, const GArray *ends, GsSearch **kept, GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (GsCell));
  g_autoptr (GPtrArray) paths = gs_paths_new ();
  GsLeg each = *leg;
  GsArrival best;
  GsArrival own;

  if (count_moves (leg) > GS_MAX_CELLS)
    return refuse (error);
  keep_search (leg, kept);
  if (!settle_ends (leg, *kept, g_array_append_vals (open, ends->data, ends->len), cancellable,
                    error))
    return NULL;
  if (!gs_search_find_best (*kept, (const GsCell *) open->data, open->len, &best))
    return g_steal_pointer (&paths);

  for (guint i = 0; i < open->len; i++)
    {
      each.to = g_array_index (open, GsCell, i);
      if (!gs_search_find_best (*kept, &each.to, 1, &own)
          || gs_prices_compare_ends (leg->prices, &own, &best) > 0)
        continue;

      GPtrArray *found = run (&each, *kept, cancellable, error);

      if (found == NULL)
        return NULL;
      g_ptr_array_extend_and_steal (paths, found);
    }
  return g_steal_pointer (&paths);
}
