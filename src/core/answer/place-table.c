#include "config.h"

#include "core/answer/place-table.h"

#include "core/answer/range.h"
#include "core/base/amount-text.h"
#include "core/map/pieces.h"

#include <glib/gi18n.h>

/* Each has a search of its own, which on the largest map takes some hundred megabytes. */
#define MAX_THREADS 4

G_STATIC_ASSERT (GS_MAX_TICKS >= GS_MAX_TABLE_PLACES);

const GsChoice gs_figure_choices[] = {
  { "distance", N_ ("Distance") },
  { "cost", N_ ("Cost") },
  { "turns", N_ ("Turns") },
  { NULL },
};

/* With NULL @ticks, all. */
static GArray *
list_ticked (const GsMap *map, const GsTicks *ticks)
{
  g_autoptr (GArray) places = gs_map_list_places (map);
  GArray *ticked = g_array_new (FALSE, FALSE, sizeof (GsPlace));

  for (guint i = 0; i < places->len; i++)
    if (ticks == NULL || gs_ticks_contain (ticks, g_array_index (places, GsPlace, i).name))
      g_array_append_val (ticked, g_array_index (places, GsPlace, i));
  return ticked;
}

/* In the order in which they were typed. */
static GArray *
list_typed (const GsMap *map, const GsTicks *ticks)
{
  GArray *typed = g_array_new (FALSE, FALSE, sizeof (GsPlace));
  GsPlace place;

  for (const char *const *name = ticks->names; *name != NULL; name++)
    if (gs_map_parse_place (map, *name, &place, NULL))
      g_array_append_val (typed, place);
  return typed;
}

GArray *
gs_scenario_list_table_places (const GsScenario *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  const GsTicks *ticks = &self->overlays.places;
  g_autoptr (GArray) ticked = (ticks->are_typed ? list_typed : list_ticked) (self->map, ticks);

  return ticked->len > 0 ? g_steal_pointer (&ticked) : list_ticked (self->map, NULL);
}

gboolean
gs_place_table_check_count (guint count, GError **error)
{
  return count <= GS_MAX_TABLE_PLACES
         || gs_fail (error, GS_ERROR_LIMIT,
                     _ ("A table holds at most %d places, not %u: choose some"),
                     GS_MAX_TABLE_PLACES, count);
}

typedef struct
{
  GsPlaceTable *table;
  const GsMover *mover;
  GCancellable *cancellable;
  GAsyncQueue *finished; /* of Row */
} Job;

typedef struct
{
  guint from;
  GError *error;
} Row;

static GsAmount
measure_distance (const GsMap *map, const GsPlace *from, const GsPlace *to)
{
  g_autoptr (GArray) stops = gs_stops_new (from->cell, to->cell);
  g_autoptr (GsPlaces) places = gs_places_copy (map->places);
  GsMap restacked = *map;
  GsScenario pair = { &restacked, .stops = stops };

  if (gs_place_is (from, to))
    return GS_WHOLE (0);
  restacked.places = places;
  gs_scenario_choose (&pair, 0, from);
  gs_scenario_choose (&pair, 1, to);
  return gs_map_measure_gap (&restacked, gs_stops_get_start (stops), gs_stops_get_target (stops))
      .distance;
}

static void
fill_row (gpointer data, gpointer user_data)
{
  Row *row = data;
  const Job *job = user_data;
  const GsPlaceTable *self = job->table;
  const GsPlace *start = &self->places[row->from];
  GsTableEntry *entries = self->entries + (gsize) row->from * self->count;

  for (guint to = 0; to < self->count; to++)
    entries[to].distance = measure_distance (self->map, start, &self->places[to]);
  if (job->mover != NULL)
    {
      g_autoptr (GsJourneys) journeys =
          gs_journeys_new (self->map, job->mover, start, GS_JOURNEYS_EXACT, &row->error);

      for (guint to = 0;
           journeys != NULL && to < self->count && !g_cancellable_is_cancelled (job->cancellable);
           to++)
        entries[to].journey = gs_journeys_measure (journeys, &self->places[to], job->cancellable);
    }
  g_async_queue_push (job->finished, row);
}

/* The error is that of the first row to have one, whichever finished first. */
static gboolean
fill_rows (Job *job, GsProgressFunc progress, gpointer progress_data, GError **error)
{
  const guint count = job->table->count;
  g_autofree Row *rows = g_new0 (Row, count);
  GThreadPool *pool = g_thread_pool_new (
      fill_row, job, MIN ((int) g_get_num_processors (), MAX_THREADS), FALSE, NULL);

  for (guint i = 0; i < count; i++)
    {
      rows[i].from = i;
      g_thread_pool_push (pool, &rows[i], NULL);
    }
  for (guint i = 0; i < count; i++)
    {
      g_async_queue_pop (job->finished);
      if (progress != NULL && !g_cancellable_is_cancelled (job->cancellable))
        progress ((i + 1.0) / count, progress_data);
    }
  g_thread_pool_free (pool, FALSE, TRUE);

  gboolean is_sound = !g_cancellable_set_error_if_cancelled (job->cancellable, error);

  for (guint i = 0; i < count; i++)
    if (rows[i].error != NULL)
      {
        g_propagate_error (is_sound ? error : NULL, rows[i].error);
        is_sound = FALSE;
      }
  return is_sound;
}

GsPlaceTable *
gs_place_table_new (const GsMap *map, const GsMover *mover, const GArray *places,
                    GCancellable *cancellable, GsProgressFunc progress, gpointer progress_data,
                    GError **error)
{
  g_return_val_if_fail (map != NULL && places != NULL, NULL);

  if (!gs_place_table_check_count (places->len, error))
    return NULL;

  g_autoptr (GsPlaceTable) self = g_atomic_rc_box_new0 (GsPlaceTable);

  self->count = places->len;
  self->map = gs_map_copy (map);
  self->places = g_memdup2 (places->data, self->count * sizeof (GsPlace));
  self->names = g_new0 (char *, self->count + 1);
  self->entries = g_new0 (GsTableEntry, (gsize) self->count * self->count);
  for (guint i = 0; i < self->count; i++)
    self->names[i] = gs_place_is_piece (&self->places[i])
                         ? g_strdup (self->places[i].name)
                         : gs_map_name_cell (map, self->places[i].cell);

  g_autoptr (GAsyncQueue) finished = g_async_queue_new ();
  Job job = { self, mover, cancellable, finished };

  return fill_rows (&job, progress, progress_data, error) ? g_steal_pointer (&self) : NULL;
}

GsPlaceTable *
gs_place_table_ref (GsPlaceTable *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  GsPlaceTable *self = data;

  g_free (self->places);
  gs_map_free (self->map);
  g_strfreev (self->names);
  g_free (self->entries);
}

void
gs_place_table_unref (GsPlaceTable *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const GsTableEntry *
gs_place_table_get_entry (const GsPlaceTable *self, guint from, guint to)
{
  g_return_val_if_fail (self != NULL && from < self->count && to < self->count, NULL);

  return &self->entries[from * self->count + to];
}

gboolean
gs_table_entry_get_figure (const GsTableEntry *self, GsFigure figure, GsAmount *amount)
{
  g_return_val_if_fail (self != NULL && amount != NULL, FALSE);

  if (figure == GS_FIGURE_DISTANCE)
    *amount = self->distance;
  else
    *amount = figure == GS_FIGURE_COST ? self->journey.cost : GS_WHOLE (self->journey.turns);
  return figure == GS_FIGURE_DISTANCE || self->journey.is_found;
}

char *
gs_table_entry_to_display (const GsTableEntry *self, GsFigure figure)
{
  g_return_val_if_fail (self != NULL, NULL);

  GsAmount amount;

  if (gs_table_entry_get_figure (self, figure, &amount))
    return gs_amount_to_display (amount);
  return g_strdup (self->journey.is_refused ? "?" : "–");
}
