#include "config.h"

#include "ui/measure/measure-tool.h"

#include <glib/gi18n.h>
#include <math.h>

struct _GsMeasureTool
{
  GsTool parent_instance;

  gboolean target_is_next;
  guint held; /* the position among the stops of the marker under the pointer */
  GsToolInput pressed;
  gboolean has_moved;
};

G_DEFINE_FINAL_TYPE (GsMeasureTool, gs_measure_tool, GS_TYPE_TOOL)

static char *
gs_measure_tool_get_hint (GsTool *tool)
{
  return g_strdup (GS_MEASURE_TOOL (tool)->target_is_next
                       ? _ ("Click a cell to set the target; Shift+click adds a waypoint")
                       : _ ("Click a cell to set the start"));
}

/* The target lies on top, so the search runs from the last stop. */
static gboolean
find_marker (const GsMap *map, const GsToolInput *input, guint *position)
{
  const double reach = gs_painter_get_marker_radius (input->viewport) / input->viewport->scale;

  for (guint i = map->stops->len; i-- > 0;)
    {
      const GsCell cell = g_array_index (map->stops, GsCell, i);
      const GsPoint centre = gs_tiling_centre_point (gs_map_get_tiling (map), cell);

      *position = i;
      if (gs_cell_equal (cell, input->cell)
          || (!input->is_keyboard && gs_point_distance (centre, input->point) <= reach))
        return TRUE;
    }
  return FALSE;
}

static void
gs_measure_tool_click (GsTool *tool, const GsToolInput *input)
{
  GsMeasureTool *self = GS_MEASURE_TOOL (tool);
  g_autoptr (GsMap) map = gs_map_copy (gs_tool_get_map (tool));
  g_autoptr (GError) error = NULL;

  if (!gs_map_contains (map, input->cell))
    return;

  if (input->is_shifted)
    gs_map_add_waypoint (map, input->cell, &error);
  else if (self->target_is_next)
    gs_map_set_target (map, input->cell);
  else
    {
      gs_map_set_start (map, input->cell);
      gs_map_clear_waypoints (map);
    }
  if (error != NULL)
    gs_tool_emit_failed (tool, error->message);
  if (!input->is_shifted)
    self->target_is_next = !self->target_is_next;
  gs_document_commit (gs_tool_get_document (tool), map, NULL);
  gs_tool_emit_changed (tool);
}

static gboolean
gs_measure_tool_press (GsTool *tool, const GsToolInput *input)
{
  GsMeasureTool *self = GS_MEASURE_TOOL (tool);

  self->pressed = *input;
  self->has_moved = FALSE;
  return find_marker (gs_tool_get_map (tool), input, &self->held);
}

static void
gs_measure_tool_drag (GsTool *tool, const GsToolInput *input)
{
  GsMeasureTool *self = GS_MEASURE_TOOL (tool);
  g_autoptr (GsMap) map = gs_map_copy (gs_tool_get_map (tool));

  self->has_moved |= !gs_cell_equal (input->cell, self->pressed.cell);

  /* An undo in mid-drag can take the marker away. */
  if (!self->has_moved || self->held >= map->stops->len)
    return;
  g_array_index (map->stops, GsCell, self->held) = gs_map_clamp (map, input->cell);
  gs_document_commit (gs_tool_get_document (tool), map, "drag-marker");
}

static void
gs_measure_tool_release (GsTool *tool)
{
  const GsMeasureTool *self = GS_MEASURE_TOOL (tool);

  gs_document_end_gesture (gs_tool_get_document (tool));
  if (!self->has_moved)
    gs_measure_tool_click (tool, &self->pressed);
}

static void
gs_measure_tool_erase (GsTool *tool, const GsToolInput *input)
{
  g_autoptr (GsMap) map = gs_map_copy (gs_tool_get_map (tool));
  guint position = 0;

  if (find_marker (map, input, &position) && gs_map_remove_waypoint (map, position))
    gs_document_commit (gs_tool_get_document (tool), map, NULL);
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
gs_measure_tool_class_init (GsMeasureToolClass *klass)
{
  GsToolClass *tool_class = GS_TOOL_CLASS (klass);

  tool_class->get_hint = gs_measure_tool_get_hint;
  tool_class->press = gs_measure_tool_press;
  tool_class->drag = gs_measure_tool_drag;
  tool_class->release = gs_measure_tool_release;
  tool_class->click = gs_measure_tool_click;
  tool_class->erase = gs_measure_tool_erase;
}

static void
gs_measure_tool_init (GsMeasureTool *self)
{
}
