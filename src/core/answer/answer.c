#include "core/answer/answer.h"

#include "core/answer/working-text.h"
#include "core/map/control.h"
#include "core/map/doors.h"
#include "core/map/map-compare.h"
#include "core/map/pieces.h"

#define MAX_IDLE_LINE 10000

gboolean
gs_map_hinders_sight (const GsMap *map)
{
  return gs_map_blocks_sight (map) || gs_map_gives_cover (map);
}

GsQuestion
gs_question_for_results (const GsScenario *scenario)
{
  g_return_val_if_fail (scenario != NULL, (GsQuestion){ 0 });

  const gint64 moves = gs_tiling_moves_between (gs_map_get_tiling (scenario->map),
                                                gs_stops_get_start (scenario->stops),
                                                gs_stops_get_target (scenario->stops));
  const gboolean wants_sight = moves <= MAX_IDLE_LINE || gs_map_hinders_sight (scenario->map);

  return (GsQuestion){ GS_SHOW_ROUTE | GS_SHOW_JOURNEYS | (wants_sight ? GS_SHOW_LINE : 0) };
}

static GsAnswer *
answer_new (const GsScene *scene)
{
  GsAnswer *self = g_atomic_rc_box_new0 (GsAnswer);

  self->scenario = gs_scenario_copy (scene->scenario);
  self->scene = *scene;
  self->scene.scenario = self->scenario;
  self->scene.map = self->scenario->map;
  self->overlay_box = GS_BOX_EMPTY;
  return self;
}

GsMover
gs_answer_get_mover (const GsAnswer *self)
{
  const GsScenario *scenario = self->scenario;
  GsMover mover =
      gs_mover_for_start (scenario->mover, scenario->map, gs_stops_get_start (scenario->stops));

  if (self->needed_route != NULL)
    mover.pace = self->needed_pace;
  return mover;
}

/* NULL past a limit. */
static GsRoute *
find_other_route (const GsAnswer *self, const GsMover *mover, GCancellable *cancellable)
{
  g_autoptr (GsRouter) router = gs_router_new ();

  return gs_router_find (router, self->scenario->map, mover, self->scenario->stops, cancellable,
                         NULL);
}

/* Whether one turn's points fall short: the route takes more, or has no halt within them. */
static gboolean
lacks_quicker_pace (const GsAnswer *self)
{
  const GsRoute *route = self->route;

  return route != NULL && self->scenario->mover->shown != GS_MOVEMENT_SHOWN_TURNS
         && (route->turns > 1 || route->outcome == GS_ROUTE_NO_HALT
             || route->outcome == GS_ROUTE_STEP_TOO_DEAR);
}

/* Nobody is taken to have wings who is not flying, and has no speed of its own for that. */
static gboolean
lacks_pace (const GsMover *mover, guint position)
{
  return g_array_index (mover->paces, GsPace, position).flies && !gs_mover_flies (mover)
         && mover->own_points[position].numerator == 0;
}

/* A multiple counts where the pace in force is its base, or is one itself. */
GsStandIn
gs_mover_judge_stand_in (const GsMover *self, guint position)
{
  g_return_val_if_fail (self != NULL && position < self->paces->len, GS_STAND_IN_NEVER);

  const GsPace *pace = &g_array_index (self->paces, GsPace, position);
  const gboolean has_multiples =
      self->pace == self->base_pace || gs_pace_is_multiple (gs_mover_get_pace (self));

  if (position == self->pace || self->shown == GS_MOVEMENT_SHOWN_TURNS
      || lacks_pace (self, position))
    return GS_STAND_IN_NEVER;
  if (pace->flies && !gs_mover_flies (self))
    return GS_STAND_IN_FIRST;
  return pace->leaps || (has_multiples && gs_pace_is_multiple (pace)) ? GS_STAND_IN_ALWAYS
                                                                      : GS_STAND_IN_AT_SAME_COST;
}

/* The first pace that makes the move in one turn, and can stand in, is needed. */
static void
compare_paces (GsAnswer *self, GsMover mover, GsRouter *router, GCancellable *cancellable)
{
  const GsMover in_force = mover;
  const GsPlace *piece = gs_scenario_find_start_piece (self->scenario);
  GsStandIn to_beat = GS_STAND_IN_NEVER;

  self->paces = g_array_new (FALSE, FALSE, sizeof (GsJourney));
  for (mover.pace = 0; mover.pace < mover.paces->len; mover.pace++)
    {
      const gboolean is_in_force = mover.pace == in_force.pace;
      g_autoptr (GsRoute) route = is_in_force
                                      ? NULL
                                      : gs_router_find_aside (router, self->scenario->map, &mover,
                                                              self->scenario->stops, cancellable);
      const GsJourney journey = gs_route_summarise (is_in_force ? self->route : route);
      const GsStandIn stand_in = gs_mover_judge_stand_in (&in_force, mover.pace);

      g_array_append_val (self->paces, journey);
      if (gs_route_ends_under (is_in_force ? self->route : route))
        self->paces_under |= 1U << mover.pace;
      if (piece != NULL && piece->altitude == 0 && lacks_pace (&in_force, mover.pace))
        self->paces_lacked |= 1U << mover.pace;
      if (lacks_quicker_pace (self) && stand_in > to_beat && journey.is_found && journey.turns == 1
          && (stand_in >= GS_STAND_IN_ALWAYS
              || (self->route->turns > 1 && gs_amount_equal (journey.cost, self->route->cost))))
        {
          to_beat = MAX (stand_in, GS_STAND_IN_ALWAYS);
          g_clear_pointer (&self->needed_route, gs_route_free);
          self->needed_route = g_steal_pointer (&route);
          self->needed_pace = mover.pace;
        }
    }
}

static gboolean
has_avoided_terrain (const GsMap *map, const GsMover *mover)
{
  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    if (gs_mover_avoids (mover, gs_palette_get (map->terrains, id))
        && gs_map_uses_terrain (map, id))
      return TRUE;
  return FALSE;
}

/* Keeps the route that avoids nothing, where that is better or is the only one. */
static void
compare_unavoided (GsAnswer *self, GsMover mover, GCancellable *cancellable)
{
  const GsJourney avoiding = gs_route_summarise (self->route);

  if (avoiding.is_refused || (avoiding.is_found && avoiding.turns <= 1)
      || self->needed_route != NULL
      || (mover.turn_rule == GS_TURN_RULE_POOLED && !self->route->is_leap)
      || !has_avoided_terrain (self->scenario->map, &mover))
    return;
  mover.avoided = (char *[]){ NULL };

  g_autoptr (GsRoute) route = find_other_route (self, &mover, cancellable);
  const GsJourney journey = gs_route_summarise (route);

  if (journey.is_found
      && (!avoiding.is_found || journey.turns < avoiding.turns
          || (mover.shown != GS_MOVEMENT_SHOWN_TURNS
              && gs_amount_compare (journey.cost, avoiding.cost) < 0)))
    self->unavoided_route = g_steal_pointer (&route);
}

static void
compare_unlocked (GsAnswer *self, GsMover mover, GCancellable *cancellable)
{
  if (!mover.control_locks || self->route == NULL || self->route->outcome == GS_ROUTE_FOUND)
    return;
  mover.control_locks = FALSE;

  g_autoptr (GsRoute) route = find_other_route (self, &mover, cancellable);

  self->is_locked_out = gs_route_summarise (route).is_found;
}

static void
find_route (GsAnswer *self, GsRouter *router, GCancellable *cancellable)
{
  const GsScenario *scenario = self->scenario;
  const GsMover mover = gs_answer_get_mover (self);
  g_autoptr (GsRouter) own_router = router == NULL ? gs_router_new () : NULL;

  router = router != NULL ? router : own_router;
  self->route = gs_router_find (router, scenario->map, &mover, scenario->stops, cancellable,
                                &self->route_error);
  if (self->scene.shown & GS_SHOW_JOURNEYS || lacks_quicker_pace (self))
    compare_paces (self, mover, router, cancellable);
  compare_unavoided (self, mover, cancellable);
  compare_unlocked (self, mover, cancellable);
  if (self->route == NULL)
    self->scene.shown &= ~GS_SHOW_ROUTE;
  else if (self->needed_route != NULL)
    self->scene.route = self->needed_route;
  else if (self->route->outcome == GS_ROUTE_FOUND)
    self->scene.route = self->route;
}

/* The shut doors of @map that @route goes through; NULL for none. With @into, also those between
 * its end and that piece. */
static GArray *
list_doors (const GsMap *map, const GsRoute *route, const GsPlace *into)
{
  if (route->cells == NULL || gs_map_count_edges (map, 0) == 0)
    return NULL;

  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsCell *cells = (const GsCell *) route->cells->data;
  const GsCell end = cells[route->cells->len - 1];
  const GsFootprint last = gs_footprint_make (tiling, end, gs_route_get_size_at (route, map, end));
  const GsFootprint goal =
      into != NULL ? gs_map_get_piece_footprint (map, into, into->cell) : (GsFootprint){ 0 };
  g_autoptr (GArray) doors = g_array_new (FALSE, FALSE, sizeof (GsEdge));

  for (guint step = 1; step < route->cells->len; step++)
    {
      const int size = MIN (gs_route_get_size_at (route, map, cells[step - 1]),
                            gs_route_get_size_at (route, map, cells[step]));
      const GsFootprint from = gs_footprint_make (tiling, cells[step - 1], size);
      const GsFootprint to = gs_footprint_make (tiling, cells[step], size);

      for (guint i = 0; i < to.count; i++)
        gs_map_add_doors_between (map, from.cells[i], to.cells[i], doors);
    }
  for (guint i = 0; i < last.count * goal.count; i++)
    gs_map_add_doors_between (map, last.cells[i / goal.count], goal.cells[i % goal.count], doors);
  return doors->len > 0 ? g_steal_pointer (&doors) : NULL;
}

/* The move with @doors open, or with NULL all; NULL if there is none even then. */
static GsAnswer *
try_open (const GsAnswer *self, const GArray *doors, GCancellable *cancellable)
{
  g_autoptr (GsMap) map = gs_map_open_doors (self->scenario->map, doors);
  GsScenario scenario = *self->scenario;

  if (map == NULL)
    return NULL;
  scenario.map = map;

  g_autoptr (GsAnswer) opened =
      answer_new (&(GsScene){ .scenario = &scenario, .shown = GS_SHOW_ROUTE });

  find_route (opened, NULL, cancellable);
  return opened->scene.route != NULL ? g_steal_pointer (&opened) : NULL;
}

/* The doors are named only once a search has shown that to open those alone is enough. */
static void
find_doors (GsAnswer *self, GCancellable *cancellable)
{
  const GsMap *map = self->scenario->map;

  if (self->scene.route != NULL)
    self->doors = list_doors (map, self->scene.route, NULL);
  else if (self->route != NULL)
    self->opened = try_open (self, NULL, cancellable);
  if (self->opened == NULL)
    return;

  const GsRoute *route = self->opened->scene.route;
  const GsPlace *foe = gs_scenario_find_target_piece (self->scenario);
  g_autoptr (GArray) doors = list_doors (map, route, route->ends_beside ? foe : NULL);
  GsAnswer *opened = doors != NULL ? try_open (self, doors, cancellable) : NULL;

  if (opened == NULL)
    return;
  gs_answer_unref (self->opened);
  self->opened = opened;
  self->doors = g_steal_pointer (&doors);
}

static void
find_line (GsAnswer *self, GCancellable *cancellable)
{
  const GsMap *map = self->scenario->map;
  const GsCell start = gs_stops_get_start (self->scenario->stops);
  const GsCell target = gs_stops_get_target (self->scenario->stops);

  self->sight = gs_sight_new (map, start, target, cancellable, &self->sight_error);
  if (self->sight != NULL && map->cover_rule != GS_COVER_RULE_NONE)
    self->cover = gs_cover_new (map, start, target, cancellable, &self->sight_error);
  self->scene.sight = self->sight;
  self->scene.cover = gs_map_gives_cover (map) ? self->cover : NULL;
}

/* Of the overlays that are asked for, those that fill @box, or else those that widen it. */
static void
find_overlays (GsAnswer *self, gboolean fills_box, GsBox *box, GCancellable *cancellable)
{
  for (GsOverlay overlay = 0; overlay < GS_N_OVERLAYS; overlay++)
    {
      const GsOverlayKind *kind = &gs_overlay_table[overlay];

      if (!(self->scene.shown & GS_SHOW (overlay)) || kind->find == NULL
          || kind->fills_box != fills_box)
        continue;
      if (fills_box && gs_box_is_empty (*box))
        *box = gs_answer_get_extent (self);
      if (self->overlay_error == NULL)
        self->found[overlay] = kind->find (&self->scene, box, cancellable, &self->overlay_error);
      if (self->overlay_error != NULL)
        self->scene.shown &= ~GS_SHOW (overlay);
    }
}

static void
find_control (GsAnswer *self)
{
  const GsScenario *scenario = self->scenario;
  const GsPlace *piece = gs_scenario_find_start_piece (scenario);
  const gboolean is_heeded = gs_mover_heeds_control (scenario->mover);

  if (is_heeded || scenario->mover->control_stops)
    self->control = gs_map_find_control (scenario->map, piece);
  if (is_heeded && piece != NULL && self->scene.reach != NULL)
    self->scene.control = self->control;
}

/* Mere places come first. */
static int
compare_teams (gconstpointer first, gconstpointer second)
{
  const GsPlace *a = first, *b = second;
  g_autofree char *of_a = g_utf8_casefold (a->team != NULL ? a->team : "", -1);
  g_autofree char *of_b = g_utf8_casefold (b->team != NULL ? b->team : "", -1);

  return strcmp (of_a, of_b);
}

static void
find_table (GsAnswer *self, const GsQuestion *question, GCancellable *cancellable)
{
  const GsScenario *scenario = self->scenario;
  const GsMover *mover = scenario->overlays.figure != GS_FIGURE_DISTANCE ? scenario->mover : NULL;
  g_autoptr (GArray) places = gs_scenario_list_table_places (scenario);

  if (question->groups_teams)
    g_array_sort (places, compare_teams);
  self->table = gs_place_table_new (scenario->map, mover, places, cancellable, question->progress,
                                    question->progress_data, &self->overlay_error);
}

GsAnswer *
gs_answer_new (const GsScenario *scenario, const GsQuestion *question, GsRouter *router,
               GCancellable *cancellable)
{
  g_return_val_if_fail (scenario != NULL && question != NULL, NULL);

  GsAnswer *self = answer_new (&(GsScene){ .scenario = scenario, .shown = question->shown });
  GsBox block = question->block;

  if (question->shown & GS_SHOW_ROUTE)
    {
      find_route (self, router, cancellable);
      find_doors (self, cancellable);
    }
  if (question->shown & GS_SHOW_LINE)
    find_line (self, cancellable);
  find_overlays (self, FALSE, &self->overlay_box, cancellable);
  find_overlays (self, TRUE, &block, cancellable);
  if (self->scene.reach != NULL || self->scene.route != NULL)
    find_control (self);
  if (question->shown & GS_SHOW_TABLE && self->overlay_error == NULL)
    find_table (self, question, cancellable);
  return self;
}

GsAnswer *
gs_answer_new_for_scene (const GsScene *scene, GsAnswer *results, GsAnswer *overlay)
{
  g_return_val_if_fail (scene != NULL, NULL);

  GsAnswer *self = answer_new (scene);

  self->results = results != NULL ? gs_answer_ref (results) : NULL;
  self->overlay = overlay != NULL ? gs_answer_ref (overlay) : NULL;
  return self;
}

GsAnswer *
gs_answer_ref (GsAnswer *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  GsAnswer *self = data;

  g_clear_pointer (&self->route, gs_route_free);
  g_clear_pointer (&self->needed_route, gs_route_free);
  g_clear_pointer (&self->unavoided_route, gs_route_free);
  g_clear_pointer (&self->paces, g_array_unref);
  g_clear_pointer (&self->doors, g_array_unref);
  g_clear_pointer (&self->opened, gs_answer_unref);
  g_clear_pointer (&self->sight, gs_sight_free);
  g_clear_pointer (&self->cover, gs_cover_free);
  g_clear_pointer (&self->table, gs_place_table_unref);
  for (GsOverlay overlay = 0; overlay < GS_N_OVERLAYS; overlay++)
    g_clear_pointer (&self->found[overlay], gs_overlay_table[overlay].free);
  g_clear_pointer (&self->control, gs_layer_free);
  g_clear_pointer (&self->results, gs_answer_unref);
  g_clear_pointer (&self->overlay, gs_answer_unref);
  gs_scenario_free (self->scenario);
  g_clear_error (&self->route_error);
  g_clear_error (&self->sight_error);
  g_clear_error (&self->overlay_error);
}

void
gs_answer_unref (GsAnswer *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
gs_answer_check (const GsAnswer *self, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  const GError *errors[] = { self->route_error, self->sight_error, self->overlay_error };

  for (gsize i = 0; i < G_N_ELEMENTS (errors); i++)
    if (errors[i] != NULL)
      {
        g_propagate_error (error, g_error_copy (errors[i]));
        return FALSE;
      }
  return TRUE;
}

gboolean
gs_answer_is_same (const GsScenario *a, const GsQuestion *of_a, const GsScenario *b,
                   const GsQuestion *of_b)
{
  g_return_val_if_fail (a != NULL && of_a != NULL && b != NULL && of_b != NULL, FALSE);

  gboolean ignores_target = !(of_a->shown & GS_SHOW_LINE);
  gboolean has_settings = (of_a->shown & GS_SHOW_TABLE) != 0;

  for (GsOverlay overlay = 0; overlay < GS_N_OVERLAYS; overlay++)
    if (of_a->shown & GS_SHOW (overlay))
      {
        ignores_target &= gs_overlay_table[overlay].ignores_target;
        has_settings |= gs_overlay_table[overlay].find != NULL;
      }
  return of_a->shown == of_b->shown && gs_box_equal (of_a->block, of_b->block)
         && (!has_settings || gs_overlays_equal (&a->overlays, &b->overlays))
         && (ignores_target
                 ? gs_cell_equal (gs_stops_get_start (a->stops), gs_stops_get_start (b->stops))
                 : gs_stops_equal (a->stops, b->stops))
         && gs_map_equal (a->map, b->map) && gs_mover_equal (a->mover, b->mover);
}

/* The cells that a picture lies under, short of those that it barely touches. */
static GsBox
cover_picture (const GsMap *map)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const double slack = 0.25;
  GsPoint min;
  GsPoint max;

  if (!gs_picture_measure (&map->picture, &min, &max))
    return GS_BOX_EMPTY;
  return (GsBox){ gs_tiling_pick (tiling, (GsPoint){ min.x + slack, min.y + slack }),
                  gs_tiling_pick (tiling, (GsPoint){ max.x - slack, max.y - slack }) };
}

GsBox
gs_answer_get_extent (const GsAnswer *self)
{
  g_return_val_if_fail (self != NULL, GS_BOX_EMPTY);

  const GsMap *map = self->scenario->map;
  const GArray *route = self->scene.route != NULL ? self->scene.route->cells : NULL;
  GsBox box = gs_scenario_get_extent (self->scenario);

  if (gs_map_is_bounded (map))
    return box;
  for (guint i = 0; route != NULL && i < route->len; i++)
    box = gs_box_include (box, g_array_index (route, GsCell, i));
  box = gs_box_union (box, self->overlay_box);
  box = map->picture.file != NULL ? gs_box_union (box, cover_picture (map)) : gs_box_grow (box, 1);
  return gs_map_include_pieces (map, box);
}
