#include "config.h"

#include "ui/tools/measure-tool.h"

#include "core/map/pieces.h"
#include "paint/map/tokens.h"

#include <glib/gi18n.h>

#define NO_MARKER G_MAXUINT

typedef enum
{
  HELD_NOTHING,
  HELD_MARKER,
  HELD_PIECE,
} Held;

struct _GsMeasureTool
{
  GsTool parent_instance;

  GsAnswers *answers;
  gboolean target_is_next;

  /* Of the drag under way. */
  Held held;
  GsToolInput pressed;
  gboolean has_moved;
  guint marker; /* its position among the stops */
};

G_DEFINE_FINAL_TYPE (GsMeasureTool, gs_measure_tool, GS_TYPE_TOOL)

/* A click anywhere on a piece means its own cell. */
static GsCell
get_stop_cell (const GsMap *map, GsCell cell)
{
  return gs_map_get_footprint (map, cell).cells[0];
}

/* The target lies on top, so the search runs from the last stop. On a piece, the pointer must be on
 * the marker itself. */
static guint
find_marker (const GsMeasureTool *self, const GsToolInput *input)
{
  const GsScene scene = gs_answers_get_scene (self->answers);
  const GsPass pass = gs_pass_for_scene (NULL, &scene, input->viewport, NULL);
  const GsScenario *scenario = scene.scenario;
  const GsMap *map = scenario->map;
  const GsPoint pixel = gs_viewport_point_to_pixel (input->viewport, input->point);
  const gboolean takes_cell = input->is_keyboard || gs_map_find_piece (map, input->cell) == NULL;

  for (guint i = scenario->stops->len; i-- > 0;)
    {
      const GsCell cell = g_array_index (scenario->stops, GsCell, i);
      const GsDisc marker = gs_marker_locate (&pass, cell);

      if ((takes_cell
           && gs_cell_equal (get_stop_cell (map, cell), get_stop_cell (map, input->cell)))
          || (!input->is_keyboard && gs_point_distance (marker.centre, pixel) <= marker.radius))
        return i;
    }
  return NO_MARKER;
}

/* The start, then the target; or with Shift a waypoint. A door that is clicked opens or shuts. */
static void
place_marker (GsTool *tool, const GsToolInput *input)
{
  GsMeasureTool *self = GS_MEASURE_TOOL (tool);
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_tool_get_scenario (tool));
  g_autoptr (GError) error = NULL;

  if (!gs_map_contains (scenario->map, input->cell)
      || (!input->is_keyboard && !input->is_shifted && gs_tool_toggle_door (tool, input)))
    return;

  const GsCell cell = gs_map_clamp (scenario->map, get_stop_cell (scenario->map, input->cell));

  if (input->is_shifted)
    gs_stops_add_waypoint (scenario->stops, cell, &error);
  else if (self->target_is_next)
    gs_stops_set_target (scenario->stops, cell);
  else
    {
      gs_stops_set_start (scenario->stops, cell);
      gs_stops_clear_waypoints (scenario->stops);
    }
  if (error != NULL)
    gs_tool_emit_failed (tool, error->message);
  if (!input->is_shifted)
    self->target_is_next = !self->target_is_next;
  gs_document_commit (gs_tool_get_document (tool), scenario, NULL);
  gs_tool_emit_changed (tool);
}

static void
move_marker (GsTool *tool, guint marker, GsCell cell)
{
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_tool_get_scenario (tool));

  /* An undo in mid-drag can take the marker away. */
  if (marker >= scenario->stops->len)
    return;
  g_array_index (scenario->stops, GsCell, marker) =
      gs_map_clamp (scenario->map, get_stop_cell (scenario->map, cell));
  gs_document_commit (gs_tool_get_document (tool), scenario, "drag-marker");
}

static char *
gs_measure_tool_get_hint (GsTool *tool, const char **tip)
{
  *tip = gs_mover_has_facing (gs_tool_get_scenario (tool)->mover, gs_tool_get_map (tool))
             ? _ ("Drag a marker to move it, or an arrow to turn it")
             : _ ("Drag a marker to move it; Shift+click adds a waypoint");
  return g_strdup (GS_MEASURE_TOOL (tool)->target_is_next ? _ ("Click a cell to set the target")
                                                          : _ ("Click a cell to set the start"));
}

/* The markers lie on top of the pieces. */
static gboolean
gs_measure_tool_press (GsTool *tool, const GsToolInput *input)
{
  GsMeasureTool *self = GS_MEASURE_TOOL (tool);
  const GsPlace *piece = gs_map_find_piece (gs_tool_get_map (tool), input->cell);

  self->pressed = *input;
  self->has_moved = FALSE;
  self->marker = find_marker (self, input);
  self->held = self->marker != NO_MARKER ? HELD_MARKER : piece != NULL ? HELD_PIECE : HELD_NOTHING;
  if (self->held == HELD_PIECE)
    gs_tool_hold_place (tool, input, piece);
  return self->held != HELD_NOTHING;
}

static void
gs_measure_tool_drag (GsTool *tool, const GsToolInput *input)
{
  GsMeasureTool *self = GS_MEASURE_TOOL (tool);

  self->has_moved |= !gs_cell_equal (input->cell, self->pressed.cell);
  if (!self->has_moved)
    return;
  if (self->held == HELD_MARKER)
    move_marker (tool, self->marker, input->cell);
  else
    gs_tool_drag_place (tool, input);
}

static void
gs_measure_tool_release (GsTool *tool)
{
  const GsMeasureTool *self = GS_MEASURE_TOOL (tool);

  gs_tool_end_drag (tool);
  if (!self->has_moved)
    place_marker (tool, &self->pressed);
}

static void
gs_measure_tool_erase (GsTool *tool, const GsToolInput *input)
{
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_tool_get_scenario (tool));
  const guint marker = find_marker (GS_MEASURE_TOOL (tool), input);

  if (marker != NO_MARKER && gs_stops_remove_waypoint (scenario->stops, marker))
    gs_document_commit (gs_tool_get_document (tool), scenario, NULL);
  else if (!input->is_keyboard)
    gs_tool_ask_for_name (tool, input);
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
  g_signal_connect_object (answers, "changed", G_CALLBACK (gs_tool_emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "replaced", G_CALLBACK (on_document_replaced), self,
                           G_CONNECT_SWAPPED);
  return GS_TOOL (self);
}

static void
gs_measure_tool_finalize (GObject *object)
{
  g_object_unref (GS_MEASURE_TOOL (object)->answers);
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
  tool_class->click = place_marker;
  tool_class->erase = gs_measure_tool_erase;
  tool_class->draw_pointer = gs_tool_draw_door_or_piece;
  tool_class->turns_arrows = TRUE;
}

static void
gs_measure_tool_init (GsMeasureTool *self)
{
}
