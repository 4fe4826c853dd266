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
  GsCell held; /* and the one that this is over, once it is tried */
  gboolean stays_level;
};

GsCarry *
gs_carry_new (GsAnswers *answers, const GsScenario *before, GsCell cell, gboolean stays_level)
{
  g_return_val_if_fail (GS_IS_ANSWERS (answers) && before != NULL, NULL);

  GsCarry *self = g_new0 (GsCarry, 1);

  self->answers = g_object_ref (answers);
  self->document = gs_answers_get_document (answers);
  self->before = gs_scenario_copy (before);
  self->move = gs_scenario_copy (before);
  self->grip = cell;
  self->stays_level = stays_level;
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

/* The foe on @cell, if it leaves the piece no room or the piece flies at it. */
static const GsPlace *
find_foe (const GsCarry *self, GsCell cell)
{
  const GsMap *map = self->before->map;
  const GsPlace *piece = gs_scenario_find_start_piece (self->before);
  const GsPlace *other = gs_map_find_piece (map, cell);
  const GsMover mover = gs_mover_for_piece (self->before->mover, piece);

  if (other == NULL || gs_places_are_allies (piece, other) || gs_cell_equal (cell, self->grip))
    return NULL;
  return gs_map_pieces_meet (map, piece, other) || (gs_mover_flies (&mover) && !self->stays_level)
             ? other
             : NULL;
}

void
gs_carry_hold_over (GsCarry *self, GsCell cell)
{
  if (self->is_tried && gs_cell_equal (cell, self->held))
    return;

  const GsMap *map = self->before->map;
  const GsPlace *piece = gs_scenario_find_start_piece (self->move);
  const GsPlace *foe = find_foe (self, cell);
  g_autoptr (GsScenario) before = gs_scenario_copy (self->before);

  if (foe != NULL)
    {
      gs_scenario_choose (before, before->stops->len - 1, foe);
      gs_scenario_choose (self->move, self->move->stops->len - 1, foe);
    }
  else
    gs_stops_set_target (self->move->stops,
                         gs_map_clamp (map, gs_drag_place (map, piece, self->grip, cell)));

  g_autoptr (GsScenario) move =
      foe != NULL ? gs_scenario_copy (self->move) : gs_move_prepare (self->move);

  gs_document_try_move (self->document, before, move);
  self->held = cell;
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
  g_autoptr (GsScenario) after = gs_move_make (self->move, route, error);

  if (after == NULL || !self->is_tried
      || (gs_cell_equal (self->held, self->grip) && self->move->stops->len == 2))
    {
      gs_document_forget_move (self->document);
      return after != NULL;
    }

  const GsPlace *from = gs_scenario_find_start_piece (self->before);
  const GsPlace *to = gs_scenario_find_start_piece (after);
  const gboolean stays = gs_place_is (from, to) && gs_settings_equal (gs_place_fields, from, to);

  gs_move_keep_target (after, gs_document_get_scenario (self->document));
  if (stays)
    gs_document_commit (self->document, after, NULL);
  else
    gs_document_make_move (self->document, after);
  return TRUE;
}
