#include "config.h"

#include "core/answer/roster.h"

#include "core/answer/answer.h"
#include "core/answer/result-text.h"
#include "core/answer/sight-text.h"
#include "core/base/words.h"
#include "core/map/doors.h"
#include "core/map/map-compare.h"
#include "core/search/journeys.h"

#include <glib/gi18n.h>

/* The searches of the start's piece on one map, each begun when it is first wanted. */
typedef struct
{
  GsMap *map;
  const GsPlace *start;
  GsMover mover;
  GCancellable *cancellable;
  GsJourneys *by_pace[GS_MAX_PACES];
  GsJourneys *unbounded; /* at the pace in force */
} Searches;

static void
searches_clear (Searches *self)
{
  g_clear_pointer (&self->map, gs_map_free);
  g_clear_pointer (&self->unbounded, gs_journeys_free);
  for (gsize i = 0; i < G_N_ELEMENTS (self->by_pace); i++)
    g_clear_pointer (&self->by_pace[i], gs_journeys_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Searches, searches_clear)

static GsJourney
measure_turn (Searches *self, guint pace, const GsPlace *piece)
{
  GsJourneys **journeys = &self->by_pace[pace];
  GsMover mover = self->mover;

  mover.pace = pace;
  if (*journeys == NULL)
    *journeys = gs_journeys_new (self->map, &mover, self->start, GS_JOURNEYS_FIRST_TURN, NULL);
  return *journeys != NULL ? gs_journeys_measure_turn (*journeys, piece, self->cancellable)
                           : (GsJourney){ .is_refused = TRUE };
}

/* Only here does a search go beyond the first turn, and only toward a piece that is near. */
static gboolean
costs_the_same (Searches *self, const GsPlace *piece, GsAmount cost)
{
  if (self->unbounded == NULL)
    self->unbounded =
        gs_journeys_new (self->map, &self->mover, self->start, GS_JOURNEYS_EXACT, NULL);

  const GsJourney journey = gs_journeys_measure (self->unbounded, piece, self->cancellable);

  return journey.is_found && gs_amount_equal (journey.cost, cost);
}

/* Chooses as an answer does. */
static gboolean
find_needed_pace (Searches *self, const GsPlace *piece, guint *needed)
{
  GsStandIn to_beat = GS_STAND_IN_NEVER;

  for (guint pace = 0; pace < self->mover.paces->len; pace++)
    {
      const GsStandIn stand_in = gs_mover_judge_stand_in (&self->mover, pace);
      const GsJourney journey =
          stand_in > to_beat ? measure_turn (self, pace, piece) : (GsJourney){ 0 };

      if (journey.is_found
          && (stand_in >= GS_STAND_IN_ALWAYS || costs_the_same (self, piece, journey.cost)))
        {
          to_beat = MAX (stand_in, GS_STAND_IN_ALWAYS);
          *needed = pace;
        }
    }
  return to_beat != GS_STAND_IN_NEVER;
}

static GsNearness
find_nearness (Searches *self, const GsPlace *piece, guint *pace)
{
  const GsJourney journey = measure_turn (self, self->mover.pace, piece);

  if (journey.is_refused)
    return GS_NEARNESS_UNKNOWN;
  if (journey.is_found)
    return journey.cost.numerator == 0 ? GS_NEARNESS_IN_REACH : GS_NEARNESS_ONE_TURN;
  return find_needed_pace (self, piece, pace) ? GS_NEARNESS_OTHER_PACE : GS_NEARNESS_FARTHER;
}

/* The question about the start and @piece alone. */
static GsScenario *
pair_new (const GsScenario *scenario, const GsPlace *piece)
{
  GsScenario *pair = gs_scenario_copy (scenario);

  gs_stops_clear_waypoints (pair->stops);
  gs_scenario_choose (pair, 1, piece);
  return pair;
}

static gboolean
has_total_cover (const GsRosterLine *line)
{
  return line->cover != NULL && line->cover->grade == GS_COVER_TOTAL;
}

static void
look (GsRosterLine *line, const GsScenario *pair, GCancellable *cancellable)
{
  const GsMap *map = pair->map;
  const GsCell start = gs_stops_get_start (pair->stops);

  if (!gs_map_hinders_sight (map))
    return;
  if (map->cover_rule != GS_COVER_RULE_NONE)
    line->cover = gs_cover_new (map, start, line->piece.cell, cancellable, NULL);
  if (map->cover_rule == GS_COVER_RULE_NONE || (line->cover != NULL && !has_total_cover (line)))
    line->sight = gs_sight_new (map, start, line->piece.cell, cancellable, NULL);
}

static void
line_clear (gpointer data)
{
  GsRosterLine *line = data;

  g_clear_pointer (&line->sight, gs_sight_free);
  g_clear_pointer (&line->cover, gs_cover_free);
}

static int
compare_lines (gconstpointer first, gconstpointer second)
{
  const GsRosterLine *a = first, *b = second;
  int order = b->is_foe - a->is_foe;

  if (order == 0)
    order = gs_amount_compare (a->range.distance, b->range.distance);
  if (order == 0)
    order = g_utf8_collate (a->piece.name, b->piece.name);
  return order;
}

/* The lines in their order, before any search. They borrow from @scenario. */
static GArray *
list_lines (const GsScenario *scenario)
{
  const GsPlace *start = gs_scenario_find_start_piece (scenario);
  g_autoptr (GArray) pieces = gs_places_list_pieces (scenario->map->places);
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (GsRosterLine));

  for (guint i = 0; start != NULL && i < pieces->len; i++)
    {
      const GsPlace *piece = &g_array_index (pieces, GsPlace, i);

      if (gs_place_is (piece, start) || !gs_map_contains (scenario->map, piece->cell))
        continue;

      g_autoptr (GsScenario) pair = pair_new (scenario, piece);
      const GsRosterLine line = { *piece, !gs_places_are_allies (start, piece),
                                  gs_scenario_measure_range (pair) };

      g_array_append_val (lines, line);
    }
  g_array_set_clear_func (lines, line_clear);
  g_array_sort (lines, compare_lines);
  return lines;
}

/* @opened is @shut with the doors open, and has no map where none bars the way. */
static void
fill_line (const GsRoster *self, GsRosterLine *line, Searches *shut, Searches *opened)
{
  g_autoptr (GsScenario) pair = pair_new (self->scenario, &line->piece);

  look (line, pair, shut->cancellable);
  line->nearness = find_nearness (shut, &line->piece, &line->pace);
  if (line->nearness == GS_NEARNESS_FARTHER && opened->map != NULL)
    {
      const GsNearness otherwise = find_nearness (opened, &line->piece, &line->pace);

      if (otherwise != GS_NEARNESS_FARTHER && otherwise != GS_NEARNESS_UNKNOWN)
        line->nearness = GS_NEARNESS_SHUT_OUT;
    }
}

GsRoster *
gs_roster_new (const GsScenario *scenario, GCancellable *cancellable)
{
  g_return_val_if_fail (scenario != NULL, NULL);

  const GsCell start = gs_stops_get_start (scenario->stops);

  if (gs_map_find_piece (scenario->map, start) == NULL)
    return NULL;

  g_autoptr (GsRoster) self = g_new0 (GsRoster, 1);

  self->scenario = gs_scenario_copy (scenario);
  self->start = gs_map_find_piece (self->scenario->map, start);
  self->lines = list_lines (self->scenario);

  const GsMap *map = self->scenario->map;
  const GsMover mover = gs_mover_for_start (scenario->mover, map, start);
  g_auto (Searches) shut = { gs_map_copy (map), self->start, mover, cancellable };
  g_auto (Searches) opened = { gs_map_open_doors (map, NULL), self->start, mover, cancellable };

  for (guint i = 0; i < self->lines->len && !g_cancellable_is_cancelled (cancellable); i++)
    fill_line (self, &g_array_index (self->lines, GsRosterLine, i), &shut, &opened);
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&self);
}

void
gs_roster_free (GsRoster *self)
{
  g_return_if_fail (self != NULL);

  g_array_unref (self->lines);
  gs_scenario_free (self->scenario);
  g_free (self);
}

gboolean
gs_roster_is_same (const GsScenario *a, const GsScenario *b)
{
  g_return_val_if_fail (a != NULL && b != NULL, FALSE);

  return gs_cell_equal (gs_stops_get_start (a->stops), gs_stops_get_start (b->stops))
         && gs_map_equal (a->map, b->map) && gs_mover_equal (a->mover, b->mover);
}

gboolean
gs_roster_step_target (GsScenario *scenario, int step)
{
  g_return_val_if_fail (scenario != NULL && ABS (step) == 1, FALSE);

  g_autoptr (GArray) lines = list_lines (scenario);
  const GsPlace *target = gs_scenario_find_target_piece (scenario);
  guint next = step > 0 ? 0 : lines->len - 1;

  if (lines->len == 0)
    return FALSE;
  for (guint i = 0; i < lines->len; i++)
    if (gs_place_is (&g_array_index (lines, GsRosterLine, i).piece, target))
      next = (i + lines->len + step) % lines->len;
  gs_stops_clear_waypoints (scenario->stops);
  gs_scenario_choose (scenario, 1, &g_array_index (lines, GsRosterLine, next).piece);
  return TRUE;
}

void
gs_roster_target_nearest_foe (GsScenario *scenario)
{
  g_return_if_fail (scenario != NULL);

  g_autoptr (GArray) lines = list_lines (scenario);
  const GsRosterLine *first = (const GsRosterLine *) lines->data;

  if (lines->len > 0 && first->is_foe)
    gs_scenario_choose (scenario, scenario->stops->len - 1, &first->piece);
}

/* The words */

static gboolean
meets_door (const GsMap *map, const GsSightRay *ray)
{
  return ray->feature != 0 && gs_sight_ray_get_blocker (ray, map)->is_door;
}

static gboolean
is_hidden_by_door (const GsMap *map, const GsRosterLine *line)
{
  const GsSight *sight = line->sight;

  if (line->cover == NULL)
    return sight != NULL && sight->verdict == GS_SIGHT_BLOCKED
           && (meets_door (map, &sight->rays[0]) || meets_door (map, &sight->rays[1]));
  for (int i = 0; has_total_cover (line) && i < line->cover->n_lines; i++)
    if (meets_door (map, &line->cover->lines[i].stop))
      return TRUE;
  return has_total_cover (line) && meets_door (map, &line->cover->cause);
}

/* NULL where nothing is known, and for an ally in full view. */
static char *
describe_sight (const GsMap *map, const GsRosterLine *line)
{
  if (has_total_cover (line))
    return gs_cover_to_display (map, line->cover);
  if (line->sight == NULL
      || (!line->is_foe && gs_sight_counts_as_seen (map, line->sight->verdict)
          && (line->cover == NULL || line->cover->grade == GS_COVER_NONE)))
    return NULL;
  return gs_sight_summarise (map, line->sight, line->cover);
}

static char *
describe_nearness (const GsMover *mover, const GsRosterLine *line)
{
  g_autofree char *turn = gs_turns_to_display (mover->turn_word, 1);

  switch (line->nearness)
    {
    case GS_NEARNESS_IN_REACH:
      return g_strdup (_ ("In reach"));
    case GS_NEARNESS_ONE_TURN:
      /* Translators: of another piece; "1 turn", or the game's own word for that. */
      return g_strdup_printf (_ ("Reach it in %s"), turn);
    case GS_NEARNESS_OTHER_PACE:
      /* Translators: the pace that gets to another piece in one turn, such as "Dash". */
      return g_strdup_printf (
          _ ("Needs %s to reach"),
          gs_name_to_display (g_array_index (mover->paces, GsPace, line->pace).name));
    case GS_NEARNESS_FARTHER:
      /* Translators: of another piece; "1 turn", or the game's own word for that. */
      return g_strdup_printf (_ ("Not reached in %s"), turn);
    case GS_NEARNESS_SHUT_OUT:
    case GS_NEARNESS_UNKNOWN:
      break;
    }
  return NULL;
}

/* The first band goes without saying, and nobody shoots at an ally. */
static char *
describe_band (const GsScenario *pair, const GsRosterLine *line)
{
  const GsRange *range = &line->range;

  if (!line->is_foe || !gs_result_applies (GS_RESULT_BAND, pair))
    return g_strdup ("");
  if (range->is_too_close)
    return g_strdup (_ ("Too close"));
  if (range->band == 0 || range->band == GS_BAND_SAME_CELL)
    return g_strdup ("");

  g_auto (GsResultText) card = gs_result_describe (GS_RESULT_BAND, pair, NULL);

  return g_steal_pointer (&card.value);
}

static char *
make_remark (const GsRoster *self, const GsRosterLine *line, gboolean tells_nearness)
{
  const GsMap *map = self->scenario->map;
  const gboolean has_door_verdict = is_hidden_by_door (map, line);
  GString *remark = g_string_new (NULL);

  if (line->piece.altitude > 0)
    {
      g_autofree char *altitude = gs_map_length_to_display (map, GS_WHOLE (line->piece.altitude));

      /* Translators: how high above the ground a piece is, as in "10 ft up". */
      gs_append_part (remark, g_strdup_printf (C_ ("altitude", "%s up"), altitude));
    }
  if (tells_nearness)
    gs_append_part (remark, describe_nearness (self->scenario->mover, line));
  if (has_door_verdict || line->nearness == GS_NEARNESS_SHUT_OUT)
    gs_append_part (remark, g_strdup (_ ("Behind a shut door")));
  if (!has_door_verdict)
    gs_append_part (remark, describe_sight (map, line));
  return g_string_free (remark, FALSE);
}

GsResultText
gs_roster_describe (const GsRoster *self, const GsRosterLine *line)
{
  g_return_val_if_fail (self != NULL && line != NULL, (GsResultText){ 0 });

  g_autoptr (GsScenario) pair = pair_new (self->scenario, &line->piece);
  g_auto (GsResultText) distance = gs_result_describe (GS_RESULT_DISTANCE, pair, NULL);

  return (GsResultText){ g_steal_pointer (&distance.value), describe_band (pair, line),
                         make_remark (self, line, TRUE) };
}

char *
gs_roster_remark_briefly (const GsRoster *self, const GsRosterLine *line)
{
  g_return_val_if_fail (self != NULL && line != NULL, NULL);

  return make_remark (self, line, line->is_foe);
}
