#include "config.h"

#include "ui/tools/measure-tool.h"

#include "core/map/pieces.h"
#include "paint/map/tokens.h"

#include <glib/gi18n.h>

#define NO_MARKER G_MAXUINT

typedef struct
{
  gboolean target_is_next;
  guint held; /* the position among the stops of the marker that is dragged */
  GsToolInput pressed;
  gboolean has_moved;
} GsMeasureToolPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (GsMeasureTool, gs_measure_tool, GS_TYPE_TOOL)

static GsMeasureToolPrivate *
private_of (GsTool *tool)
{
  return gs_measure_tool_get_instance_private (GS_MEASURE_TOOL (tool));
}

static char *
gs_measure_tool_get_hint (GsTool *tool, const char **tip)
{
  *tip = _ ("Drag a marker to move it; Shift+click adds a waypoint");
  return g_strdup (private_of (tool)->target_is_next ? _ ("Click a cell to set the target")
                                                     : _ ("Click a cell to set the start"));
}

/* A click anywhere on a piece means its own cell. */
static GsCell
get_stop_cell (const GsMap *map, GsCell cell)
{
  return gs_map_get_footprint (map, cell).cells[0];
}

/* The target lies on top, so the search runs from the last stop. On a piece, the pointer must be on
 * the marker itself. */
static guint
find_marker (const GsScenario *scenario, const GsToolInput *input)
{
  const GsMap *map = scenario->map;
  const GsPoint pixel = gs_viewport_point_to_pixel (input->viewport, input->point);
  const gboolean takes_cell = input->is_keyboard || gs_map_find_piece (map, input->cell) == NULL;

  for (guint i = scenario->stops->len; i-- > 0;)
    {
      const GsCell cell = g_array_index (scenario->stops, GsCell, i);
      const GsDisc marker = gs_marker_locate_on (map, input->viewport, cell);

      if ((takes_cell
           && gs_cell_equal (get_stop_cell (map, cell), get_stop_cell (map, input->cell)))
          || (!input->is_keyboard && gs_point_distance (marker.centre, pixel) <= marker.radius))
        return i;
    }
  return NO_MARKER;
}

static void
gs_measure_tool_click (GsTool *tool, const GsToolInput *input)
{
  GsMeasureToolPrivate *priv = private_of (tool);
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_tool_get_scenario (tool));
  g_autoptr (GError) error = NULL;

  if (!gs_map_contains (scenario->map, input->cell)
      || (!input->is_keyboard && !input->is_shifted && gs_tool_toggle_door (tool, input)))
    return;

  const GsCell cell = gs_map_clamp (scenario->map, get_stop_cell (scenario->map, input->cell));

  if (input->is_shifted)
    gs_stops_add_waypoint (scenario->stops, cell, &error);
  else if (priv->target_is_next)
    gs_stops_set_target (scenario->stops, cell);
  else
    {
      gs_stops_set_start (scenario->stops, cell);
      gs_stops_clear_waypoints (scenario->stops);
    }
  if (error != NULL)
    gs_tool_emit_failed (tool, error->message);
  if (!input->is_shifted)
    priv->target_is_next = !priv->target_is_next;
  gs_document_commit (gs_tool_get_document (tool), scenario, NULL);
  gs_tool_emit_changed (tool);
}

static gboolean
gs_measure_tool_press (GsTool *tool, const GsToolInput *input)
{
  GsMeasureToolPrivate *priv = private_of (tool);
  const GsPlace *piece = gs_map_find_piece (gs_tool_get_map (tool), input->cell);

  priv->pressed = *input;
  priv->has_moved = FALSE;
  priv->held = find_marker (gs_tool_get_scenario (tool), input);
  if (priv->held == NO_MARKER && piece != NULL)
    gs_tool_hold_place (tool, input, piece);
  return priv->held != NO_MARKER || piece != NULL;
}

static void
gs_measure_tool_drag (GsTool *tool, const GsToolInput *input)
{
  GsMeasureToolPrivate *priv = private_of (tool);
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_tool_get_scenario (tool));

  priv->has_moved |= !gs_cell_equal (input->cell, priv->pressed.cell);
  if (priv->held == NO_MARKER)
    gs_tool_drag_place (tool, input);

  /* An undo in mid-drag can take the marker away. */
  if (!priv->has_moved || priv->held >= scenario->stops->len)
    return;
  g_array_index (scenario->stops, GsCell, priv->held) =
      gs_map_clamp (scenario->map, get_stop_cell (scenario->map, input->cell));
  gs_document_commit (gs_tool_get_document (tool), scenario, "drag-marker");
}

static void
gs_measure_tool_release (GsTool *tool)
{
  GsMeasureToolPrivate *priv = private_of (tool);

  gs_tool_end_drag (tool);
  if (!priv->has_moved)
    gs_measure_tool_click (tool, &priv->pressed);
}

static void
gs_measure_tool_erase (GsTool *tool, const GsToolInput *input)
{
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_tool_get_scenario (tool));
  const guint position = find_marker (scenario, input);

  if (position != NO_MARKER && gs_stops_remove_waypoint (scenario->stops, position))
    gs_document_commit (gs_tool_get_document (tool), scenario, NULL);
  else if (!input->is_keyboard)
    gs_tool_ask_for_name (tool, input);
}

static void
gs_measure_tool_reset (GsTool *tool)
{
  private_of (tool)->target_is_next = FALSE;
  gs_tool_emit_changed (tool);
}

static void
gs_measure_tool_class_init (GsMeasureToolClass *klass)
{
  GsToolClass *tool_class = GS_TOOL_CLASS (klass);

  tool_class->get_hint = gs_measure_tool_get_hint;
  tool_class->press = gs_measure_tool_press;
  tool_class->drag = gs_measure_tool_drag;
  tool_class->release = gs_measure_tool_release;
  tool_class->click = gs_measure_tool_click;
  tool_class->erase = gs_measure_tool_erase;
  tool_class->draw_pointer = gs_tool_draw_door_or_piece;
  tool_class->reset = gs_measure_tool_reset;
}

static void
gs_measure_tool_init (GsMeasureTool *self)
{
}
