#include "config.h"

#include "ui/tools/measure-tool.h"

#include "core/answer/move.h"
#include "core/answer/roster.h"
#include "core/base/words.h"
#include "core/map/pieces.h"
#include "ui/tools/carry.h"
#include "ui/tools/picking.h"

#include <glib/gi18n.h>

struct _GsMeasureTool
{
  GsTool parent_instance;

  GsAnswers *answers;
  gboolean target_is_next;
  GsPoint clicked; /* last */

  /* The search from the start to what is pointed at, which changes nothing. */
  GsJob *probe;
  GsRouter *router;

  /* Of the drag under way, which holds a marker or a piece. */
  GsToolInput pressed;
  gboolean has_moved;
  guint marker; /* its position among the stops */
  GsCell marker_origin;
  GsCarry *carry;
  gboolean is_let_go; /* and the piece waits for its route */
};

G_DEFINE_FINAL_TYPE (GsMeasureTool, gs_measure_tool, GS_TYPE_TOOL)

/* A piece is the start whenever it is clicked, so that one can go from each to the next. Only a
 * measurement that was just begun on a bare cell may end on one. */
static gboolean
takes_piece_as_target (GsMeasureTool *self)
{
  return self->target_is_next
         && gs_scenario_find_start_piece (gs_tool_get_scenario (GS_TOOL (self))) == NULL;
}

/* If it was the target, the two change places. */
static void
start_from (GsScenario *scenario, const GsPlace *piece)
{
  const guint last = scenario->stops->len - 1;

  if (gs_place_is (piece, gs_scenario_find_start_piece (scenario)))
    {
      gs_stops_set_start (scenario->stops, piece->cell);
      return;
    }
  if (gs_place_is (piece, gs_scenario_find_place (scenario, last)))
    gs_stops_reverse (scenario->stops);
  gs_stops_clear_waypoints (scenario->stops);
  gs_scenario_choose (scenario, 0, piece);
}

/* A piece that is taken up does not inherit an ally as its target, nor itself. */
static void
take_up (GsMeasureTool *self, const GsPlace *piece, const GsToolInput *input)
{
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_tool_get_scenario (GS_TOOL (self)));
  const gboolean was_start = gs_place_is (piece, gs_scenario_find_start_piece (scenario));

  start_from (scenario, piece);

  const GsPlace *target = gs_scenario_find_target_piece (scenario);

  if (was_start ? gs_place_is (piece, target) : gs_places_are_allies (piece, target))
    gs_roster_target_nearest_foe (scenario);
  self->carry = gs_carry_new (self->answers, scenario, input->cell, input->is_shifted);
}

/* A click on the very spot of the last takes the next piece there. */
static void
click_piece (GsMeasureTool *self, GsScenario *scenario, const GsToolInput *input)
{
  const GsScenario *present = gs_tool_get_scenario (GS_TOOL (self));
  const GsPlace *piece = gs_pick_piece (present, input);

  if (input->is_shifted || takes_piece_as_target (self))
    {
      gs_scenario_choose (scenario, scenario->stops->len - 1, piece);
      self->target_is_next = FALSE;
      return;
    }
  if (self->target_is_next && gs_tool_input_is_near (input, self->clicked, GS_CLICK_SHAKE))
    piece = gs_pick_next_piece (present, input->cell);
  start_from (scenario, piece);
  self->target_is_next = TRUE;
}

/* The start, then the target; or with Shift a waypoint. */
static gboolean
click_cell (GsMeasureTool *self, GsScenario *scenario, const GsToolInput *input, GError **error)
{
  if (input->is_shifted)
    return gs_stops_add_waypoint (scenario->stops, input->cell, error);
  if (self->target_is_next)
    gs_stops_set_target (scenario->stops, input->cell);
  else
    {
      gs_stops_set_start (scenario->stops, input->cell);
      gs_stops_clear_waypoints (scenario->stops);
    }
  self->target_is_next = !self->target_is_next;
  return TRUE;
}

/* Ends the drag, and forgets any move. */
static gboolean
drop_all (GsMeasureTool *self)
{
  g_clear_pointer (&self->carry, gs_carry_free);
  self->is_let_go = FALSE;
  self->marker = GS_NO_MARKER;
  return gs_document_forget_move (gs_tool_get_document (GS_TOOL (self)));
}

/* A door that is clicked opens or shuts. A key can click in the middle of a drag, for a waypoint.
 */
static void
gs_measure_tool_click (GsTool *tool, const GsToolInput *input)
{
  GsMeasureTool *self = GS_MEASURE_TOOL (tool);
  g_autoptr (GError) error = NULL;

  if (self->carry != NULL && !self->is_let_go)
    {
      if (!gs_carry_add_waypoint (self->carry, &error))
        gs_tool_emit_failed (tool, error->message);
      return;
    }
  drop_all (self);
  if (!gs_map_contains (gs_tool_get_map (tool), input->cell)
      || (!input->is_keyboard && !input->is_shifted && gs_tool_toggle_door (tool, input)))
    return;

  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_tool_get_scenario (tool));

  if (gs_map_find_piece (scenario->map, input->cell) != NULL)
    click_piece (self, scenario, input);
  else if (!click_cell (self, scenario, input, &error))
    gs_tool_emit_failed (tool, error->message);
  self->clicked = input->point;
  gs_document_commit (gs_tool_get_document (tool), scenario, NULL);
  gs_tool_emit_changed (tool);
}

/* On any cell of a piece it stands for the piece. */
static void
move_marker (GsTool *tool, guint marker, GsCell cell)
{
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_tool_get_scenario (tool));

  /* An undo in mid-drag can take the marker away. */
  if (marker >= scenario->stops->len)
    return;
  g_array_index (scenario->stops, GsCell, marker) =
      gs_map_clamp (scenario->map, gs_map_get_footprint (scenario->map, cell).cells[0]);
  gs_document_commit (gs_tool_get_document (tool), scenario, "drag-marker");
}

/* A piece is taken before any marker on it. */
static gboolean
gs_measure_tool_press (GsTool *tool, const GsToolInput *input)
{
  GsMeasureTool *self = GS_MEASURE_TOOL (tool);
  const GsScene scene = gs_answers_get_scene (self->answers);
  const guint marker = gs_pick_marker (&scene, input);

  if (marker == GS_NO_MARKER && gs_map_find_piece (scene.map, input->cell) == NULL)
    return FALSE;
  drop_all (self);
  self->pressed = *input;
  self->has_moved = input->is_keyboard;

  const GsScenario *scenario = gs_tool_get_scenario (tool);
  const GsPlace *piece = gs_pick_piece (scenario, input);

  if (piece != NULL)
    take_up (self, piece, input);
  else if (marker < scenario->stops->len)
    {
      self->marker = marker;
      self->marker_origin = g_array_index (scenario->stops, GsCell, marker);
    }
  return TRUE;
}

static void
gs_measure_tool_drag (GsTool *tool, const GsToolInput *input)
{
  GsMeasureTool *self = GS_MEASURE_TOOL (tool);

  self->has_moved |= !gs_cell_equal (input->cell, self->pressed.cell)
                     && !gs_tool_input_is_near (input, self->pressed.point, GS_CLICK_SHAKE);
  if (self->has_moved && self->carry != NULL)
    gs_carry_hold_over (self->carry, input->cell);
  else if (self->has_moved)
    move_marker (tool, self->marker, input->cell);
}

/* A piece that was let go is put down as soon as its route is known. */
static void
settle (GsMeasureTool *self)
{
  g_autoptr (GError) error = NULL;

  if (self->carry != NULL && gs_carry_is_lost (self->carry))
    g_clear_pointer (&self->carry, gs_carry_free);
  if (self->carry != NULL && self->is_let_go && gs_answers_get_results (self->answers) != NULL)
    {
      g_autoptr (GsCarry) carry = g_steal_pointer (&self->carry);

      self->target_is_next = FALSE;
      if (!gs_carry_put_down (carry, &error))
        gs_tool_emit_failed (GS_TOOL (self), error->message);
    }
  gs_tool_emit_changed (GS_TOOL (self));
}

static void
gs_measure_tool_release (GsTool *tool)
{
  GsMeasureTool *self = GS_MEASURE_TOOL (tool);

  gs_tool_end_drag (tool);
  self->marker = GS_NO_MARKER;
  self->is_let_go = TRUE;
  if (self->has_moved)
    settle (self);
  else
    gs_measure_tool_click (tool, &self->pressed);
}

/* Takes back one thing: the drag, the move that is told, or the first of two clicks. */
static gboolean
gs_measure_tool_cancel (GsTool *tool)
{
  GsMeasureTool *self = GS_MEASURE_TOOL (tool);
  const gboolean is_dragging = self->carry != NULL || self->marker != GS_NO_MARKER;
  const gboolean was_waiting = self->target_is_next;

  if (self->has_moved)
    move_marker (tool, self->marker, self->marker_origin);
  self->has_moved = TRUE;
  if (drop_all (self) || is_dragging)
    return TRUE;
  self->target_is_next = FALSE;
  gs_tool_emit_changed (tool);
  return was_waiting;
}

static void
gs_measure_tool_erase (GsTool *tool, const GsToolInput *input)
{
  const GsScene scene = gs_answers_get_scene (GS_MEASURE_TOOL (tool)->answers);
  g_autoptr (GsScenario) scenario = gs_scenario_copy (scene.scenario);
  const guint marker = gs_pick_marker (&scene, input);

  if (marker != GS_NO_MARKER && gs_stops_remove_waypoint (scenario->stops, marker))
    gs_document_commit (gs_tool_get_document (tool), scenario, NULL);
  else if (!input->is_keyboard)
    gs_tool_ask_for_name (tool, input);
}

/* A piece that has no room stays on its origin. */
static char *
label_move (GsMeasureTool *self, const GsScenario *move, GsCell *cell)
{
  const GsAnswer *results = gs_answers_get_results (self->answers);
  g_autoptr (GError) error = NULL;
  g_autoptr (GsScenario) after =
      gs_move_make (move, results != NULL ? results->scene.route : NULL, &error);

  *cell = after != NULL ? gs_stops_get_start (after->stops) : gs_stops_get_target (move->stops);
  return after != NULL || results == NULL ? gs_move_to_label (move, results)
                                          : g_strdup (error->message);
}

static void
on_probed (gpointer tool, gpointer job, const GError *error)
{
  gs_tool_emit_changed (tool);
}

/* With the target on @piece, or on @cell if that is NULL. */
static char *
label_probe (GsMeasureTool *self, GsCell cell, const GsPlace *piece)
{
  static const GsJobType type = { sizeof (GsAnswering), gs_answering_run, on_probed,
                                  gs_answering_clear, .takes_turns = TRUE };
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_tool_get_scenario (GS_TOOL (self)));

  if (piece != NULL)
    gs_scenario_choose (scenario, scenario->stops->len - 1, piece);
  else
    gs_stops_set_target (scenario->stops, cell);
  gs_answering_ask (&self->probe, &type, scenario, (GsQuestion){ GS_SHOW_ROUTE }, self->router,
                    self);
  return gs_move_to_label (scenario, gs_answering_get_answer (self->probe));
}

/* That of the move, or else of what would be measured with the target at the pointer. */
static char *
gs_measure_tool_get_label (GsTool *tool, const GsToolInput *input, GsCell *cell)
{
  GsMeasureTool *self = GS_MEASURE_TOOL (tool);
  const GsScenario *move = gs_document_get_move (gs_tool_get_document (tool));
  const GsScenario *present = gs_tool_get_scenario (tool);

  /* The label is spoken with the cursor's cell, so that of a move that is made stays with its
   * piece. */
  if (move != NULL)
    return self->carry != NULL || input == NULL || !input->is_keyboard
                   || gs_map_find_piece (present->map, input->cell)
                          == gs_scenario_find_start_piece (present)
               ? label_move (self, move, cell)
               : NULL;
  if (!self->target_is_next || input == NULL || !gs_map_contains (present->map, input->cell)
      || self->marker != GS_NO_MARKER)
    return NULL;

  const GsPlace *piece = gs_pick_piece (present, input);

  if (piece != NULL ? gs_place_is (piece, gs_scenario_find_start_piece (present))
                    : gs_cell_equal (input->cell, gs_stops_get_start (present->stops)))
    return NULL;
  *cell = input->cell;
  return label_probe (self, input->cell, piece);
}

static char *
describe_move (GsMeasureTool *self, const GsScenario *move, const char **tip)
{
  const char *name = gs_name_shorten (gs_scenario_find_start_piece (move)->name);

  if (gs_document_is_moving (gs_tool_get_document (GS_TOOL (self))))
    return g_strdup_printf (self->pressed.is_keyboard ? _ ("Enter moves %s; Esc puts it back")
                                                      : _ ("Let go to move %s; Esc puts it back"),
                            name);

  const GsAnswer *results = gs_answers_get_results (self->answers);
  g_autofree char *label = gs_move_to_label (move, results);

  *tip = _ ("Esc measures to the target again");
  if (results != NULL && results->route != NULL && results->scene.route == NULL)
    return g_strdup_printf (_ ("Put %s down, though no route leads there"), name);
  /* Translators: a piece, and what its move took, such as "40 ft · Dash". */
  return g_strdup_printf (_ ("Moved %s: %s"), name, label);
}

static char *
gs_measure_tool_get_hint (GsTool *tool, const char **tip)
{
  GsMeasureTool *self = GS_MEASURE_TOOL (tool);
  const GsScenario *scenario = gs_tool_get_scenario (tool);
  const GsScenario *move = gs_document_get_move (gs_tool_get_document (tool));
  const gboolean has_pieces = gs_places_count_pieces (scenario->map->places) > 0;

  *tip = gs_mover_has_facing (scenario->mover, scenario->map)
             ? _ ("Drag a marker to move it, or an arrow to turn it")
         : has_pieces ? _ ("Drag a piece to measure its move")
                      : _ ("Drag a marker to move it; Shift+click adds a waypoint");
  if (move != NULL)
    return describe_move (self, move, tip);
  if (!self->target_is_next)
    return g_strdup (has_pieces ? _ ("Click a piece or a cell to set the start")
                                : _ ("Click a cell to set the start"));
  return g_strdup (takes_piece_as_target (self)
                       ? _ ("Click a cell to set the target")
                       : _ ("Click a cell to set the target, or Shift+click a piece"));
}

/* What was taken up before an undo or an edit is no longer what the map has. */
static void
on_document_stepped (GsMeasureTool *self)
{
  g_clear_pointer (&self->carry, gs_carry_free);
}

static void
on_document_replaced (GsMeasureTool *self)
{
  self->target_is_next = FALSE;
  gs_tool_emit_changed (GS_TOOL (self));
}

GsTool *
gs_measure_tool_new (GsAnswers *answers)
{
  g_return_val_if_fail (GS_IS_ANSWERS (answers), NULL);

  GsDocument *document = gs_answers_get_document (answers);
  GsMeasureTool *self = gs_tool_new (GS_TYPE_MEASURE_TOOL, document);

  self->answers = g_object_ref (answers);
  g_signal_connect_object (answers, "changed", G_CALLBACK (settle), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "stepped", G_CALLBACK (on_document_stepped), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "replaced", G_CALLBACK (on_document_replaced), self,
                           G_CONNECT_SWAPPED);
  return GS_TOOL (self);
}

static void
gs_measure_tool_finalize (GObject *object)
{
  GsMeasureTool *self = GS_MEASURE_TOOL (object);

  g_clear_pointer (&self->carry, gs_carry_free);
  gs_job_drop_and_join (&self->probe);
  gs_router_free (self->router);
  g_object_unref (self->answers);
  G_OBJECT_CLASS (gs_measure_tool_parent_class)->finalize (object);
}

static void
gs_measure_tool_class_init (GsMeasureToolClass *klass)
{
  GsToolClass *tool_class = GS_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_measure_tool_finalize;
  tool_class->get_hint = gs_measure_tool_get_hint;
  tool_class->press = gs_measure_tool_press;
  tool_class->drag = gs_measure_tool_drag;
  tool_class->release = gs_measure_tool_release;
  tool_class->click = gs_measure_tool_click;
  tool_class->erase = gs_measure_tool_erase;
  tool_class->draw_pointer = gs_tool_draw_door_or_piece;
  tool_class->get_label = gs_measure_tool_get_label;
  tool_class->cancel = gs_measure_tool_cancel;
  tool_class->carries = TRUE;
  tool_class->turns_arrows = TRUE;
}

static void
gs_measure_tool_init (GsMeasureTool *self)
{
  self->marker = GS_NO_MARKER;
  self->router = gs_router_new ();
}
