#include "config.h"

#include "ui/tools/measure-tool.h"

#include "core/map/pieces.h"
#include "paint/map/tokens.h"
#include "ui/tools/door-handle.h"
#include "ui/tools/place-drag.h"

#include <glib/gi18n.h>
#include <math.h>

struct _GsMeasureTool
{
  GsTool parent_instance;

  gboolean target_is_next;
  guint held;        /* the position among the stops of the marker under the pointer */
  GsPlaceDrag piece; /* what is dragged instead, if anything */
  GsToolInput pressed;
  gboolean has_moved;
};

G_DEFINE_FINAL_TYPE (GsMeasureTool, gs_measure_tool, GS_TYPE_TOOL)

static char *
gs_measure_tool_get_hint (GsTool *tool)
{
  return g_strdup (GS_MEASURE_TOOL (tool)->target_is_next ? _ ("Click a cell to set the target")
                                                          : _ ("Click a cell to set the start"));
}

static const char *
gs_measure_tool_get_tip (GsTool *tool)
{
  return _ ("Drag a marker to move it; Shift+click adds a waypoint");
}

/* A click anywhere on a piece means its own cell. */
static GsCell
get_stop_cell (const GsMap *map, GsCell cell)
{
  return gs_map_get_footprint (map, cell).cells[0];
}

/* The target lies on top, so the search runs from the last stop. On a piece, the pointer must be on
 * the marker itself. */
static gboolean
find_marker (const GsScenario *scenario, const GsToolInput *input, guint *position)
{
  const GsMap *map = scenario->map;
  const GsPoint pixel = gs_viewport_point_to_pixel (input->viewport, input->point);
  const gboolean takes_cell = input->is_keyboard || gs_map_find_piece (map, input->cell) == NULL;

  for (guint i = scenario->stops->len; i-- > 0;)
    {
      const GsCell cell = g_array_index (scenario->stops, GsCell, i);
      const GsDisc marker = gs_marker_locate_on (map, input->viewport, cell);

      *position = i;
      if ((takes_cell
           && gs_cell_equal (get_stop_cell (map, cell), get_stop_cell (map, input->cell)))
          || (!input->is_keyboard && gs_point_distance (marker.centre, pixel) <= marker.radius))
        return TRUE;
    }
  return FALSE;
}

static void
gs_measure_tool_click (GsTool *tool, const GsToolInput *input)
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

static gboolean
gs_measure_tool_press (GsTool *tool, const GsToolInput *input)
{
  GsMeasureTool *self = GS_MEASURE_TOOL (tool);
  const GsPlace *piece = gs_map_find_piece (gs_tool_get_map (tool), input->cell);

  self->pressed = *input;
  self->has_moved = FALSE;
  if (find_marker (gs_tool_get_scenario (tool), input, &self->held))
    return TRUE;
  if (piece != NULL)
    gs_place_drag_begin (&self->piece, tool, input, piece);
  return piece != NULL;
}

static void
gs_measure_tool_drag (GsTool *tool, const GsToolInput *input)
{
  GsMeasureTool *self = GS_MEASURE_TOOL (tool);
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_tool_get_scenario (tool));

  self->has_moved |= !gs_cell_equal (input->cell, self->pressed.cell);
  if (self->piece.before != NULL)
    {
      gs_place_drag_follow (&self->piece, tool, input);
      return;
    }

  /* An undo in mid-drag can take the marker away. */
  if (!self->has_moved || self->held >= scenario->stops->len)
    return;
  g_array_index (scenario->stops, GsCell, self->held) =
      gs_map_clamp (scenario->map, get_stop_cell (scenario->map, input->cell));
  gs_document_commit (gs_tool_get_document (tool), scenario, "drag-marker");
}

static void
gs_measure_tool_release (GsTool *tool)
{
  GsMeasureTool *self = GS_MEASURE_TOOL (tool);

  gs_place_drag_clear (&self->piece);
  gs_document_end_gesture (gs_tool_get_document (tool));
  if (!self->has_moved)
    gs_measure_tool_click (tool, &self->pressed);
}

static void
gs_measure_tool_erase (GsTool *tool, const GsToolInput *input)
{
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_tool_get_scenario (tool));
  guint position = 0;

  if (find_marker (scenario, input, &position)
      && gs_stops_remove_waypoint (scenario->stops, position))
    gs_document_commit (gs_tool_get_document (tool), scenario, NULL);
  else if (!input->is_keyboard)
    gs_tool_ask_for_name (tool, input);
}

static void
start_again (GsMeasureTool *self)
{
  self->target_is_next = FALSE;
  gs_tool_emit_changed (GS_TOOL (self));
}

GsTool *
gs_measure_tool_new (GsDocument *document)
{
  GsTool *self = g_object_new (GS_TYPE_MEASURE_TOOL, "document", document, NULL);

  g_signal_connect_object (document, "replaced", G_CALLBACK (start_again), self, G_CONNECT_SWAPPED);
  return self;
}

static void
gs_measure_tool_finalize (GObject *object)
{
  gs_place_drag_clear (&GS_MEASURE_TOOL (object)->piece);
  G_OBJECT_CLASS (gs_measure_tool_parent_class)->finalize (object);
}

static void
gs_measure_tool_class_init (GsMeasureToolClass *klass)
{
  GsToolClass *tool_class = GS_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_measure_tool_finalize;
  tool_class->get_hint = gs_measure_tool_get_hint;
  tool_class->get_tip = gs_measure_tool_get_tip;
  tool_class->press = gs_measure_tool_press;
  tool_class->drag = gs_measure_tool_drag;
  tool_class->release = gs_measure_tool_release;
  tool_class->click = gs_measure_tool_click;
  tool_class->erase = gs_measure_tool_erase;
  tool_class->draw_pointer = gs_tool_draw_door_or_piece;
}

static void
gs_measure_tool_init (GsMeasureTool *self)
{
}
