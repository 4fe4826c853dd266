#include "ui/tools/carry.h"

#include "core/answer/move.h"
#include "core/map/pieces.h"
#include "ui/tools/tool.h"

struct _GsCarry
{
  GsAnswers *answers;
  GsDocument *document;
  GsScenario *before;
  GsScenario *move;
  gboolean is_tried;
  GsCell grip; /* the cell that it was taken up by */
};

GsCarry *
gs_carry_new (GsAnswers *answers, const GsScenario *before, GsCell cell)
{
  g_return_val_if_fail (GS_IS_ANSWERS (answers) && before != NULL, NULL);

  GsCarry *self = g_new0 (GsCarry, 1);

  self->answers = g_object_ref (answers);
  self->document = gs_answers_get_document (answers);
  self->before = gs_scenario_copy (before);
  self->move = gs_scenario_copy (before);
  self->grip = cell;
  gs_stops_clear_waypoints (self->move->stops);
  return self;
}

void
gs_carry_free (GsCarry *self)
{
  g_return_if_fail (self != NULL);

  gs_scenario_free (self->before);
  gs_scenario_free (self->move);
  g_object_unref (self->answers);
  g_free (self);
}

gboolean
gs_carry_is_lost (const GsCarry *self)
{
  return self->is_tried && !gs_document_is_moving (self->document);
}

void
gs_carry_hold_over (GsCarry *self, GsCell cell)
{
  const GsMap *map = self->move->map;
  const GsCell origin = gs_stops_get_start (self->move->stops);
  const GsCell own =
      gs_map_clamp (map, gs_drag_cell (gs_map_get_tiling (map), origin, self->grip, cell));

  if (self->is_tried && gs_cell_equal (own, gs_stops_get_target (self->move->stops)))
    return;
  gs_stops_set_target (self->move->stops, own);
  gs_document_try_move (self->document, self->move);
  self->is_tried = TRUE;
}

gboolean
gs_carry_add_waypoint (GsCarry *self, GError **error)
{
  return !self->is_tried
         || gs_stops_add_waypoint (self->move->stops, gs_stops_get_target (self->move->stops),
                                   error);
}

gboolean
gs_carry_put_down (GsCarry *self, GError **error)
{
  const GsRoute *route = gs_answers_get_results (self->answers)->scene.route;
  const GsCell origin = gs_stops_get_start (self->before->stops);
  g_autoptr (GsScenario) after = gs_move_make (self->move, route, error);

  if (after == NULL || gs_places_equal (after->map->places, self->before->map->places))
    {
      gs_document_forget_move (self->document);
      return after != NULL;
    }

  /* The other stops are as they were, but for a target that stood for the piece itself. */
  const GsCell end = gs_stops_get_start (after->stops);
  const GsPlace *target =
      gs_map_find_target (self->before->map, origin, gs_stops_get_target (self->before->stops));

  g_array_unref (after->stops);
  after->stops = g_array_copy (self->before->stops);
  gs_stops_set_start (after->stops, end);
  if (target == gs_map_find_piece (self->before->map, origin))
    gs_stops_set_target (after->stops, end);
  gs_document_make_move (self->document, after);
  return TRUE;
}
