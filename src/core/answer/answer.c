#include "core/answer/answer.h"

#include "core/map/map-compare.h"

#define MAX_IDLE_LINE 10000

GsQuestion
gs_question_for_results (const GsScenario *scenario)
{
  g_return_val_if_fail (scenario != NULL, (GsQuestion){ 0 });

  const gint64 moves = gs_tiling_moves_between (gs_map_get_tiling (scenario->map),
                                                gs_stops_get_start (scenario->stops),
                                                gs_stops_get_target (scenario->stops));
  const gboolean wants_sight = moves <= MAX_IDLE_LINE || gs_map_blocks_sight (scenario->map)
                               || gs_map_gives_cover (scenario->map);

  return (GsQuestion){ .asked = GS_ASK_ROUTE | GS_ASK_PACES | (wants_sight ? GS_ASK_SIGHT : 0) };
}

static GsMover
get_mover (const GsScenario *scenario)
{
  return gs_mover_for_start (scenario->mover, scenario->map, gs_stops_get_start (scenario->stops));
}

static void
compare_paces (GsAnswer *self, GCancellable *cancellable)
{
  const GsScenario *scenario = self->scenario;
  GsMover mover = *scenario->mover;

  self->paces = g_array_new (FALSE, FALSE, sizeof (GsJourney));
  for (mover.pace = 0; mover.pace < mover.paces->len; mover.pace++)
    {
      const gboolean is_in_force = mover.pace == get_mover (scenario).pace;
      g_autoptr (GsRouter) router = gs_router_new ();
      g_autoptr (GsRoute) route = is_in_force ? NULL
                                              : gs_router_find (router, scenario->map, &mover,
                                                                scenario->stops, cancellable, NULL);
      const GsJourney result = gs_route_summarise (is_in_force ? self->route : route);

      g_array_append_val (self->paces, result);
    }
}

static void
find_pace_reaches (GsAnswer *self, GCancellable *cancellable, GError **error)
{
  const GsScenario *scenario = self->scenario;
  GsMover mover = *scenario->mover;

  self->pace_reaches = g_array_new (FALSE, FALSE, sizeof (GsPaceReach));
  for (mover.pace = 0; mover.pace < mover.paces->len && *error == NULL; mover.pace++)
    {
      const GsPaceReach each = {
        gs_mover_get_pace (&mover)->name,
        mover.pace == get_mover (scenario).pace
            ? self->reach
            : gs_reach_new (scenario->map, &mover, gs_stops_get_start (scenario->stops),
                            self->question.turns, cancellable, error),
      };

      if (each.reach != NULL)
        g_array_append_val (self->pace_reaches, each);
    }
}

static void
find_overlays (GsAnswer *self, GCancellable *cancellable)
{
  const GsScenario *scenario = self->scenario;
  const GsQuestion *question = &self->question;
  const GsCell start = gs_stops_get_start (scenario->stops);
  const GsMover mover = get_mover (scenario);
  GError **error = &self->overlay_error;

  if (question->asked & GS_ASK_REACH)
    self->reach = gs_reach_new (scenario->map, &mover, start, question->turns, cancellable, error);
  if (question->asked & GS_ASK_PACE_REACHES && self->reach != NULL
      && get_mover (scenario).paces->len > 1)
    find_pace_reaches (self, cancellable, error);
  if (question->asked & GS_ASK_AREA && *error == NULL)
    {
      self->area_pose = gs_area_get_pose (&question->area, scenario->map, scenario->stops);
      self->area =
          gs_area_find_cells (scenario->map, scenario->stops, &question->area, cancellable, error);
    }
  if (question->asked & GS_ASK_TERRITORY && *error == NULL)
    self->territory = gs_territory_new (scenario, &question->rivals, cancellable, error);
  if (question->asked & GS_ASK_HIDDEN && *error == NULL)
    self->hidden = gs_sight_find_hidden (
        scenario->map, start,
        gs_box_is_empty (question->block) ? gs_answer_get_extent (self) : question->block,
        cancellable, error);
}

GsAnswer *
gs_answer_new (const GsScenario *scenario, const GsQuestion *question, GsRouter *router,
               GCancellable *cancellable)
{
  g_return_val_if_fail (scenario != NULL && question != NULL, NULL);

  const GsMover mover = get_mover (scenario);
  GsAnswer *self = g_atomic_rc_box_new0 (GsAnswer);
  g_autoptr (GsRouter) own_router = router == NULL ? gs_router_new () : NULL;

  self->scenario = gs_scenario_copy (scenario);
  self->question = *question;
  if (question->asked & GS_ASK_ROUTE)
    self->route = gs_router_find (router != NULL ? router : own_router, scenario->map, &mover,
                                  scenario->stops, cancellable, &self->route_error);
  if (question->asked & GS_ASK_ROUTE && question->asked & GS_ASK_PACES)
    compare_paces (self, cancellable);
  if (question->asked & GS_ASK_SIGHT)
    self->sight =
        gs_sight_new (scenario->map, gs_stops_get_start (scenario->stops),
                      gs_stops_get_target (scenario->stops), cancellable, &self->sight_error);
  if (self->sight != NULL && scenario->map->cover_rule != GS_COVER_RULE_NONE)
    self->cover =
        gs_cover_new (scenario->map, gs_stops_get_start (scenario->stops),
                      gs_stops_get_target (scenario->stops), cancellable, &self->sight_error);
  find_overlays (self, cancellable);
  return self;
}

GsAnswer *
gs_answer_join (const GsScenario *scenario, GsAnswer *results, GsAsked wanted, GsAnswer *overlay)
{
  g_return_val_if_fail (scenario != NULL, NULL);

  GsAnswer *self = g_atomic_rc_box_new0 (GsAnswer);
  const GsAsked taken = results != NULL ? results->question.asked & wanted : 0;

  if (overlay != NULL)
    *self = *overlay;
  self->scenario = gs_scenario_copy (scenario);
  self->question.asked |= taken;
  self->lenders = g_ptr_array_new_with_free_func ((GDestroyNotify) gs_answer_unref);
  if (overlay != NULL)
    g_ptr_array_add (self->lenders, gs_answer_ref (overlay));
  if (results != NULL)
    g_ptr_array_add (self->lenders, gs_answer_ref (results));
  if (taken & GS_ASK_ROUTE)
    {
      self->route = results->route;
      self->route_error = results->route_error;
    }
  if (taken & GS_ASK_SIGHT)
    {
      self->sight = results->sight;
      self->cover = results->cover;
      self->sight_error = results->sight_error;
    }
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

  gs_scenario_free (self->scenario);
  if (self->lenders != NULL)
    {
      g_ptr_array_unref (self->lenders);
      return;
    }
  for (guint i = 0; self->pace_reaches != NULL && i < self->pace_reaches->len; i++)
    if (g_array_index (self->pace_reaches, GsPaceReach, i).reach != self->reach)
      gs_reach_free ((GsReach *) g_array_index (self->pace_reaches, GsPaceReach, i).reach);
  g_clear_pointer (&self->pace_reaches, g_array_unref);
  g_clear_pointer (&self->paces, g_array_unref);
  g_clear_pointer (&self->route, gs_route_free);
  g_clear_pointer (&self->sight, gs_sight_free);
  g_clear_pointer (&self->cover, gs_cover_free);
  g_clear_pointer (&self->reach, gs_reach_free);
  g_clear_pointer (&self->hidden, gs_layer_free);
  g_clear_pointer (&self->area, gs_layer_free);
  g_clear_pointer (&self->territory, gs_territory_free);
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

static gboolean
same_question (const GsQuestion *a, const GsQuestion *b)
{
  return a->asked == b->asked && (!(a->asked & GS_ASK_REACH) || a->turns == b->turns)
         && (!(a->asked & GS_ASK_AREA) || gs_area_equal (&a->area, &b->area))
         && (!(a->asked & GS_ASK_TERRITORY) || gs_rivals_equal (&a->rivals, &b->rivals))
         && (!(a->asked & GS_ASK_HIDDEN) || gs_box_equal (a->block, b->block));
}

gboolean
gs_answer_is_same (const GsScenario *a, const GsQuestion *of_a, const GsScenario *b,
                   const GsQuestion *of_b)
{
  g_return_val_if_fail (a != NULL && of_a != NULL && b != NULL && of_b != NULL, FALSE);

  /* These are given the start alone, so a dragged target leaves them be. */
  const gboolean is_about_start =
      (of_a->asked & ~(GS_ASK_REACH | GS_ASK_PACE_REACHES | GS_ASK_HIDDEN)) == 0;

  return same_question (of_a, of_b)
         && (is_about_start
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
  const GArray *route = self->route != NULL ? self->route->cells : NULL;
  GsBox box = gs_scenario_get_extent (self->scenario);

  if (gs_map_is_bounded (map))
    return box;
  for (guint i = 0; route != NULL && i < route->len; i++)
    box = gs_box_include (box, g_array_index (route, GsCell, i));
  if (self->reach != NULL)
    box = gs_box_union (box, gs_layer_get_extent (gs_reach_get_cells (self->reach)));
  for (guint i = 0; self->pace_reaches != NULL && i < self->pace_reaches->len; i++)
    {
      const GsReach *reach = g_array_index (self->pace_reaches, GsPaceReach, i).reach;

      box = gs_box_union (box, gs_layer_get_extent (gs_reach_get_cells (reach)));
    }
  if (self->territory != NULL)
    box = gs_box_union (box, self->territory->box);
  if (self->area != NULL)
    box = gs_box_union (box, gs_layer_get_extent (self->area));
  return map->picture.file != NULL ? gs_box_union (box, cover_picture (map)) : gs_box_grow (box, 1);
}

void
gs_answer_add_to_scene (const GsAnswer *self, GsAsked shown, GsScene *scene)
{
  g_return_if_fail (self != NULL && scene != NULL);

  shown &= self->question.asked;
  if (shown & GS_ASK_ROUTE && self->route != NULL && self->route->outcome == GS_ROUTE_FOUND)
    scene->route = self->route;
  if (shown & GS_ASK_SIGHT)
    scene->sight = self->sight;
  if (shown & GS_ASK_SIGHT && gs_map_gives_cover (self->scenario->map))
    scene->cover = self->cover;
  if (shown & GS_ASK_REACH)
    scene->reach = self->reach;
  if (shown & GS_ASK_REACH && self->pace_reaches != NULL)
    {
      scene->paces = (const GsPaceReach *) self->pace_reaches->data;
      scene->n_paces = self->pace_reaches->len;
    }
  if (shown & GS_ASK_TERRITORY)
    scene->territory = self->territory;
  if (shown & GS_ASK_HIDDEN)
    scene->hidden = self->hidden;
  if (shown & GS_ASK_AREA && self->area != NULL)
    {
      scene->area = self->area;
      scene->area_shape = &self->question.area;
      scene->area_pose = &self->area_pose;
    }
}
