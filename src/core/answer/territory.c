#include "config.h"

#include "core/answer/territory.h"

#include "core/base/words.h"
#include "core/map/pieces.h"
#include "core/search/journeys.h"

#include <glib/gi18n.h>

gboolean
gs_rivals_add (GsTicks *rivals, const char *name, GError **error)
{
  g_return_val_if_fail (rivals != NULL && name != NULL, FALSE);

  const guint count = g_strv_length ((char **) rivals->names);

  if (gs_ticks_contain (rivals, name))
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is named twice"), name);
  if (count == GS_MAX_RIVALS)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("At most %d places or teams can share a map"),
                    GS_MAX_RIVALS);
  rivals->names[count] = g_intern_string (name);
  return TRUE;
}

static void
rival_clear (gpointer data)
{
  const GsRival *rival = data;

  g_free (rival->name);
  g_array_unref (rival->starts);
}

/* It is good until the next is added. */
static GsRival *
add_rival (GArray *rivals, const char *name)
{
  const GsRival rival = { g_strdup (name), .starts = g_array_new (FALSE, FALSE, sizeof (GsPlace)) };

  g_array_append_val (rivals, rival);
  return &g_array_index (rivals, GsRival, rivals->len - 1);
}

static GsRival *
add_cell (GArray *rivals, const GsMap *map, GsCell cell, const GsPlace *place)
{
  g_autofree char *name = place != NULL ? g_strdup (place->name) : gs_map_cell_to_text (map, cell);
  GsRival *rival = add_rival (rivals, name);

  g_array_append_vals (rival->starts, place != NULL ? place : &(GsPlace){ cell }, 1);
  rival->is_unnamed = place == NULL;
  return rival;
}

static void
add_stop (GArray *rivals, const GsScenario *scenario, guint position)
{
  const GsCell stop = g_array_index (scenario->stops, GsCell, position);

  add_cell (rivals, scenario->map, stop, gs_scenario_find_place (scenario, position))->is_stop =
      TRUE;
}

/* FALSE if none of @places has that name, or that team. */
static gboolean
add_places (GArray *rivals, const GArray *places, const char *name, gboolean is_team)
{
  GsRival *rival = NULL;

  for (guint i = 0; i < places->len; i++)
    {
      const GsPlace *place = &g_array_index (places, GsPlace, i);
      const char *own = is_team ? place->team : place->name;

      if (own == NULL || !gs_name_matches (own, name))
        continue;
      if (rival == NULL)
        rival = add_rival (rivals, own);
      rival->is_team = is_team;
      g_array_append_vals (rival->starts, place, 1);
    }
  return rival != NULL;
}

static gboolean
add_ticked (GArray *rivals, const GsScenario *scenario, const GArray *places, GError **error)
{
  const GsTicks *ticks = &scenario->overlays.rivals;
  GsTicks taken = { 0 };
  GsCell cell;

  for (const char *const *name = ticks->names; *name != NULL; name++)
    {
      if (!gs_rivals_add (&taken, *name, NULL) || add_places (rivals, places, *name, FALSE)
          || add_places (rivals, places, *name, TRUE) || !ticks->are_typed)
        continue;
      if (!gs_map_parse_cell (scenario->map, *name, &cell, NULL))
        return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is no place, team or cell of this map"),
                        *name);
      add_cell (rivals, scenario->map, cell, gs_map_find_place (scenario->map, cell));
    }
  return TRUE;
}

static gboolean
add_unnamed (GArray *rivals, const GsScenario *scenario, const GArray *places, GError **error)
{
  GsTicks teams = { 0 };

  for (guint i = 0; i < places->len; i++)
    {
      const char *team = g_array_index (places, GsPlace, i).team;

      if (team == NULL || gs_ticks_contain (&teams, team))
        continue;
      if (!gs_rivals_add (&teams, team, error))
        return FALSE;
      add_places (rivals, places, team, TRUE);
    }
  if (rivals->len < 2)
    {
      g_array_set_size (rivals, 0);
      add_stop (rivals, scenario, 0);
      add_stop (rivals, scenario, scenario->stops->len - 1);
    }
  return TRUE;
}

GArray *
gs_rivals_find (const GsScenario *scenario, GError **error)
{
  g_return_val_if_fail (scenario != NULL, NULL);

  g_autoptr (GArray) places = gs_map_list_places (scenario->map);
  g_autoptr (GArray) rivals = g_array_new (FALSE, FALSE, sizeof (GsRival));

  g_array_set_clear_func (rivals, rival_clear);
  if (!add_ticked (rivals, scenario, places, error)
      || (rivals->len == 0 && !add_unnamed (rivals, scenario, places, error)))
    return NULL;
  if (rivals->len >= 2)
    return g_steal_pointer (&rivals);
  gs_fail (error, GS_ERROR_VALUE, _ ("Territory is shared between two or more places or teams"));
  return NULL;
}

/* How soon a rival gets to a place. */
typedef struct
{
  gboolean is_found;
  GsAmount time;
} Finish;

typedef struct
{
  GsTerritory *territory;
  GsMap *map; /* bounded, to the territory's box or more */
  const GsScenario *scenario;
  const GArray *goals; /* GsPlace, by race */
  GCancellable *cancellable;

  gsize n_cells;
  double *ranks; /* by cell, of the rival at hand */
  double *best_ranks;
  guint16 *owners;
  Finish *finishes; /* by race, and then by rival */
} Contest;

static gboolean
is_start (const GArray *rivals, const GsPlace *place)
{
  for (guint i = 0; i < rivals->len; i++)
    {
      const GArray *starts = g_array_index (rivals, GsRival, i).starts;

      for (guint j = 0; j < starts->len; j++)
        if (gs_place_is (&g_array_index (starts, GsPlace, j), place))
          return TRUE;
    }
  return FALSE;
}

/* The GsPlace that are raced to. */
static GArray *
list_goals (const GsMap *map, const GArray *rivals)
{
  g_autoptr (GArray) places = gs_map_list_places (map);
  GArray *goals = g_array_new (FALSE, FALSE, sizeof (GsPlace));

  for (guint i = 0; i < places->len; i++)
    if (!is_start (rivals, &g_array_index (places, GsPlace, i)))
      g_array_append_val (goals, g_array_index (places, GsPlace, i));
  return goals;
}

static gboolean
set_out (Contest *contest, guint rival, const GsPlace *start, GError **error)
{
  const GsTerritory *territory = contest->territory;
  GsMover anyone = *contest->scenario->mover;

  if (!gs_cell_equal (start->cell, gs_stops_get_start (contest->scenario->stops)))
    anyone.facing = GS_FACING_ANY;

  g_autoptr (GsJourneys) journeys =
      gs_journeys_new (contest->map, &anyone, start, GS_JOURNEYS_RACE, error);

  if (journeys == NULL)
    return FALSE;
  if (!gs_journeys_rank_cells (journeys, territory->box, contest->ranks, contest->cancellable))
    return !g_cancellable_set_error_if_cancelled (contest->cancellable, error);

  for (guint i = 0; i < contest->goals->len; i++)
    {
      const GsJourney journey =
          gs_journeys_measure (journeys, &g_array_index (contest->goals, GsPlace, i), NULL);
      const GsAmount time = territory->is_by_turns ? GS_WHOLE (journey.turns) : journey.cost;
      Finish *finish = &contest->finishes[i * territory->rivals->len + rival];

      if (journey.is_found && (!finish->is_found || gs_amount_compare (time, finish->time) < 0))
        *finish = (Finish){ TRUE, time };
    }
  return TRUE;
}

static void
forget_ranks (const Contest *contest, double *ranks)
{
  for (gsize i = 0; i < contest->n_cells; i++)
    ranks[i] = G_MAXDOUBLE;
}

static gboolean
claim_cells (Contest *contest, guint rival, GError **error)
{
  const GArray *starts = g_array_index (contest->territory->rivals, GsRival, rival).starts;

  forget_ranks (contest, contest->ranks);
  for (guint i = 0; i < starts->len; i++)
    if (!set_out (contest, rival, &g_array_index (starts, GsPlace, i), error))
      return FALSE;

  for (gsize i = 0; i < contest->n_cells; i++)
    if (contest->ranks[i] < contest->best_ranks[i])
      {
        contest->best_ranks[i] = contest->ranks[i];
        contest->owners[i] = (guint16) (rival + 1);
      }
    else if (contest->ranks[i] == contest->best_ranks[i] && contest->owners[i] != 0)
      contest->owners[i] = GS_TERRITORY_CONTESTED;
  return TRUE;
}

static void
judge_race (GsRace *race, const Finish *finishes, guint n_rivals)
{
  const Finish *first = NULL;
  const Finish *second = NULL;

  for (const Finish *each = finishes; each < finishes + n_rivals; each++)
    {
      if (!each->is_found)
        continue;
      if (first == NULL || gs_amount_compare (each->time, first->time) < 0)
        {
          second = first;
          first = each;
        }
      else if (second == NULL || gs_amount_compare (each->time, second->time) < 0)
        second = each;
    }
  race->owner = first != NULL ? (guint16) (first - finishes + 1) : 0;
  race->has_runner_up = second != NULL;
  if (second != NULL)
    race->lead = gs_amount_subtract (second->time, first->time);
  if (second != NULL && race->lead.numerator == 0)
    race->owner = GS_TERRITORY_CONTESTED;
}

static void
announce (const Contest *contest)
{
  GsTerritory *self = contest->territory;
  const gint64 columns = gs_box_columns (self->box);

  for (gint64 row = 0; row < gs_box_rows (self->box); row++)
    gs_layer_set_run (self->owners, (GsCell){ self->box.first.column, self->box.first.row + row },
                      (gsize) columns, contest->owners + row * columns);
  self->n_contested = gs_layer_count_value (self->owners, GS_TERRITORY_CONTESTED);
  for (guint i = 0; i < self->rivals->len; i++)
    g_array_index (self->rivals, GsRival, i).n_cells =
        gs_layer_count_value (self->owners, (guint16) (i + 1));
  for (guint i = 0; i < contest->goals->len; i++)
    {
      const GsPlace *goal = &g_array_index (contest->goals, GsPlace, i);
      GsRace race = { goal->name, goal->cell, .lead = GS_WHOLE (0) };

      judge_race (&race, contest->finishes + (gsize) i * self->rivals->len, self->rivals->len);
      g_array_append_val (self->races, race);
    }
}

/* Nothing that can hinder a rival widens it, since that would add to the rival's cells. */
static GsBox
find_box (const GsMap *map, const GArray *rivals, const GArray *goals)
{
  GsBox box = GS_BOX_EMPTY;

  if (gs_map_is_bounded (map))
    return map->bounds;
  for (guint i = 0; i < rivals->len; i++)
    {
      const GArray *starts = g_array_index (rivals, GsRival, i).starts;

      for (guint j = 0; j < starts->len; j++)
        box = gs_box_include (box, g_array_index (starts, GsPlace, j).cell);
    }
  for (guint i = 0; i < goals->len; i++)
    if (!gs_place_is_piece (&g_array_index (goals, GsPlace, i)))
      box = gs_box_include (box, g_array_index (goals, GsPlace, i).cell);
  return gs_box_grow (box, GS_TERRITORY_MARGIN);
}

static gboolean
share_out (GsTerritory *self, const GsScenario *scenario, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) goals = list_goals (scenario->map, self->rivals);
  GsBox searched = gs_map_get_extent (scenario->map);

  self->box = find_box (scenario->map, self->rivals, goals);

  /* The way to a cell of the box may lead out of it, and round any paint. */
  if (!gs_map_is_bounded (scenario->map))
    searched = gs_box_grow (gs_box_union (searched, self->box), GS_TERRITORY_MARGIN);
  if (gs_box_count (searched) > GS_MAX_TERRITORY_CELLS)
    return gs_fail (error, GS_ERROR_LIMIT,
                    _ ("The territory is past the limit of 4,194,304 cells"));

  const gsize n_cells = (gsize) gs_box_count (self->box);
  g_autoptr (GsMap) map = gs_map_copy (scenario->map);
  g_autofree double *ranks = g_new (double, n_cells);
  g_autofree double *best_ranks = g_new (double, n_cells);
  g_autofree guint16 *owners = g_new0 (guint16, n_cells);
  g_autofree Finish *finishes = g_new0 (Finish, (gsize) goals->len * self->rivals->len);
  Contest contest = { self,    map,   scenario,   goals,  cancellable,
                      n_cells, ranks, best_ranks, owners, finishes };

  map->bounds = searched;
  forget_ranks (&contest, contest.best_ranks);
  for (guint i = 0; i < self->rivals->len; i++)
    if (!claim_cells (&contest, i, error))
      return FALSE;
  announce (&contest);
  return TRUE;
}

GsTerritory *
gs_territory_new (const GsScenario *scenario, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (scenario != NULL, NULL);

  GArray *found = gs_rivals_find (scenario, error);

  if (found == NULL)
    return NULL;

  g_autoptr (GsTerritory) self = g_new0 (GsTerritory, 1);

  self->is_by_turns = scenario->mover->turn_rule == GS_TURN_RULE_PER_TURN;
  self->owners = gs_layer_new ();
  self->places = gs_places_copy (scenario->map->places);
  self->rivals = found;
  self->races = g_array_new (FALSE, FALSE, sizeof (GsRace));
  return share_out (self, scenario, cancellable, error) ? g_steal_pointer (&self) : NULL;
}

void
gs_territory_free (GsTerritory *self)
{
  g_return_if_fail (self != NULL);

  gs_layer_free (self->owners);
  g_array_unref (self->rivals);
  g_array_unref (self->races);
  gs_places_free (self->places);
  g_free (self);
}

const char *
gs_territory_get_name (const GsTerritory *self, guint16 owner)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (owner == 0 || owner > self->rivals->len)
    return NULL;
  return g_array_index (self->rivals, GsRival, owner - 1).name;
}
