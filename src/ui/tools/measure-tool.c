#include "config.h"

#include "ui/tools/measure-tool.h"

#include "core/map/pieces.h"
#include "paint/map/tokens.h"

#include <glib/gi18n.h>

#define NO_MARKER G_MAXUINT

/* In pixels: a grip is easier to hit than it is large, and a hand shakes a little in a click. */
#define GRIP_REACH (GS_GRIP_RADIUS + 4)
#define DRAG_THRESHOLD 4

typedef enum
{
  HELD_NOTHING,
  HELD_MARKER,
  HELD_PIECE,
  HELD_ORIGIN, /* of the area, like the next */
  HELD_AIM,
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
  guint marker;        /* its position among the stops */
  GsArea area;         /* as it was at the press */
  GsPoint grip_offset; /* from the pointer to the area's origin */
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

/* FALSE while none is shown. */
static gboolean
get_area (GsTool *tool, GsArea *area)
{
  const GsScenario *scenario = gs_tool_get_scenario (tool);

  *area = gs_scenario_get_area (scenario);
  return scenario->overlays.shown == GS_OVERLAY_AREA;
}

static void
set_area (GsTool *tool, GsArea area)
{
  GsDocument *document = gs_tool_get_document (tool);
  GsOverlays overlays = *gs_document_get_overlays (document);

  overlays.area.place = area.place;
  overlays.area.own = area.own;
  gs_document_set_overlays (document, &overlays);
}

static GsAreaPose
get_pose (GsTool *tool, const GsArea *area)
{
  const GsScenario *scenario = gs_tool_get_scenario (tool);

  return gs_area_get_pose (area, scenario->map, scenario->stops);
}

static char *
gs_measure_tool_get_hint (GsTool *tool, const char **tip)
{
  GsArea area;

  if (!get_area (tool, &area))
    *tip = gs_mover_has_facing (gs_tool_get_scenario (tool)->mover, gs_tool_get_map (tool))
               ? _ ("Drag a marker to move it, or an arrow to turn it")
               : _ ("Drag a marker to move it; Shift+click adds a waypoint");
  else if (area.place != GS_AREA_ON_CELL)
    *tip = gs_area_is_aimed (&area) ? _ ("Drag the area to move it, or its ring to aim it")
                                    : _ ("Drag the area to move it");
  else
    {
      *tip = _ ("Right-click puts the area back on the start");
      if (gs_area_is_aimed (&area))
        return g_strdup (_ ("Click to place the area; Shift+click aims it"));
      return g_strdup (gs_area_is_on_corner (&area, gs_tool_get_map (tool))
                           ? _ ("Click a corner to place the area")
                           : _ ("Click a cell to place the area"));
    }
  return g_strdup (GS_MEASURE_TOOL (tool)->target_is_next ? _ ("Click a cell to set the target")
                                                          : _ ("Click a cell to set the start"));
}

/* The keyboard has no point within a cell, but goes round its sides. */
static GsAreaCorner
find_corner (GsPoint centre, const GsToolInput *input)
{
  static const GsAreaCorner clockwise[] = { GS_CORNER_TOP_LEFT, GS_CORNER_TOP_RIGHT,
                                            GS_CORNER_BOTTOM_RIGHT, GS_CORNER_BOTTOM_LEFT };

  if (input->is_keyboard)
    return clockwise[input->side % G_N_ELEMENTS (clockwise)];
  return (input->point.x > centre.x ? GS_CORNER_TOP_RIGHT : 0)
         | (input->point.y > centre.y ? GS_CORNER_BOTTOM_LEFT : 0);
}

/* It goes on pointing the same way. */
static GsArea
move_area (GsTool *tool, GsArea area, const GsToolInput *input)
{
  const GsMap *map = gs_tool_get_map (tool);
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsCell cell = gs_map_clamp (map, input->cell);
  const GsPoint before = gs_tiling_centre_point (tiling, get_pose (tool, &area).cell);
  const GsPoint after = gs_tiling_centre_point (tiling, cell);
  const GsPoint aim = gs_tiling_centre_point (tiling, area.own.aim);

  area.place = GS_AREA_ON_CELL;
  area.own.has_cell = TRUE;
  area.own.cell = cell;
  if (gs_area_is_on_corner (&area, map))
    area.own.corner = find_corner (after, input);
  if (area.own.has_aim)
    area.own.aim = gs_tiling_pick (
        tiling, (GsPoint){ aim.x + after.x - before.x, aim.y + after.y - before.y });
  return area;
}

static void
aim_area (GsTool *tool, GsArea area, GsCell cell)
{
  area.own.has_aim = TRUE;
  area.own.aim = cell;
  if (!gs_cell_equal (cell, get_pose (tool, &area).cell))
    set_area (tool, area);
}

static void
gs_measure_tool_click (GsTool *tool, const GsToolInput *input)
{
  GsArea area;

  if (!get_area (tool, &area) || area.place != GS_AREA_ON_CELL)
    place_marker (tool, input);
  else if (input->is_shifted && gs_area_is_aimed (&area))
    aim_area (tool, area, input->cell);
  else if (gs_map_contains (gs_tool_get_map (tool), input->cell))
    set_area (tool, move_area (tool, area, input));
}

static gboolean
is_near (const GsToolInput *input, GsPoint point, double pixels)
{
  return gs_point_distance (input->point, point) * input->viewport->scale <= pixels;
}

/* One that the start or the target carries in its middle is that marker's to move. */
static gboolean
has_origin_grip (GsTool *tool, const GsArea *area, const GsAreaPose *pose)
{
  const GsTiling *tiling = gs_tool_get_tiling (tool);
  const GsLatticePoint centre = tiling->centre (tiling, pose->cell);

  return (area->place == GS_AREA_ON_CELL && area->own.has_cell) || pose->point.x != centre.x
         || pose->point.y != centre.y;
}

static Held
find_grip (GsTool *tool, const GsArea *area, const GsToolInput *input)
{
  const GsAreaPose pose = get_pose (tool, area);
  const GsPoint centre = gs_tiling_centre_point (gs_tool_get_tiling (tool), pose.cell);
  double reach = GRIP_REACH;

  if (pose.is_aimed && is_near (input, pose.aim, reach))
    return HELD_AIM;

  /* On small cells, the marker that carries the area keeps the half that is nearer to it. */
  if (area->place != GS_AREA_ON_CELL)
    reach = fmin (reach, gs_point_distance (input->point, centre) * input->viewport->scale);
  return has_origin_grip (tool, area, &pose) && is_near (input, pose.origin, reach) ? HELD_ORIGIN
                                                                                    : HELD_NOTHING;
}

/* The area's grips lie on top, then the markers, the pieces and the rest of the area. */
static gboolean
gs_measure_tool_press (GsTool *tool, const GsToolInput *input)
{
  GsMeasureTool *self = GS_MEASURE_TOOL (tool);
  const GsMap *map = gs_tool_get_map (tool);
  const GsPlace *piece = gs_map_find_piece (map, input->cell);
  const GsLayer *cells = gs_answers_get_scene (self->answers).cells[GS_OVERLAY_AREA];
  const gboolean has_area = get_area (tool, &self->area);

  self->pressed = *input;
  self->has_moved = FALSE;
  self->marker = find_marker (self, input);
  self->grip_offset = (GsPoint){ 0, 0 };
  self->held = has_area ? find_grip (tool, &self->area, input) : HELD_NOTHING;
  if (self->held != HELD_NOTHING)
    return TRUE;

  if (self->marker != NO_MARKER)
    self->held = HELD_MARKER;
  else if (piece != NULL)
    {
      self->held = HELD_PIECE;
      gs_tool_hold_place (tool, input, piece);
    }
  else if (has_area && cells != NULL && gs_layer_get (cells, input->cell) != 0)
    {
      const GsAreaPose pose = get_pose (tool, &self->area);
      const GsPoint within =
          gs_point_between (gs_tiling_centre_point (gs_map_get_tiling (map), pose.cell),
                            pose.origin, gs_area_is_on_corner (&self->area, map) ? 0.9 : 0);

      self->held = HELD_ORIGIN;
      self->grip_offset = (GsPoint){ within.x - input->point.x, within.y - input->point.y };
    }
  return self->held != HELD_NOTHING;
}

static gboolean
holds_area (const GsMeasureTool *self)
{
  return self->held == HELD_ORIGIN || self->held == HELD_AIM;
}

static void
gs_measure_tool_drag (GsTool *tool, const GsToolInput *input)
{
  GsMeasureTool *self = GS_MEASURE_TOOL (tool);
  const GsPoint origin = { input->point.x + self->grip_offset.x,
                           input->point.y + self->grip_offset.y };
  const GsToolInput at = gs_tool_input_at (gs_tool_get_map (tool), input->viewport, origin, FALSE);

  self->has_moved |= holds_area (self) ? !is_near (input, self->pressed.point, DRAG_THRESHOLD)
                                       : !gs_cell_equal (input->cell, self->pressed.cell);
  if (!self->has_moved)
    return;
  if (self->held == HELD_MARKER)
    move_marker (tool, self->marker, input->cell);
  else if (self->held == HELD_PIECE)
    gs_tool_drag_place (tool, input);
  else if (self->held == HELD_AIM)
    aim_area (tool, self->area, input->cell);
  else
    set_area (tool, move_area (tool, self->area, &at));
}

static void
gs_measure_tool_release (GsTool *tool)
{
  const GsMeasureTool *self = GS_MEASURE_TOOL (tool);

  if (!holds_area (self))
    gs_tool_end_drag (tool);
  if (self->has_moved)
    return;
  if (holds_area (self))
    gs_measure_tool_click (tool, &self->pressed);
  else
    place_marker (tool, &self->pressed);
}

static void
gs_measure_tool_erase (GsTool *tool, const GsToolInput *input)
{
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_tool_get_scenario (tool));
  const guint marker = find_marker (GS_MEASURE_TOOL (tool), input);
  GsArea area;

  if (get_area (tool, &area) && gs_area_put_back (&area))
    set_area (tool, area);
  else if (marker != NO_MARKER && gs_stops_remove_waypoint (scenario->stops, marker))
    gs_document_commit (gs_tool_get_document (tool), scenario, NULL);
  else if (!input->is_keyboard)
    gs_tool_ask_for_name (tool, input);
}

static void
gs_measure_tool_draw (GsTool *tool, cairo_t *cr, const GsViewport *viewport, const GsTheme *theme)
{
  const GsTiling *tiling = gs_tool_get_tiling (tool);
  GsArea area;

  if (!get_area (tool, &area))
    return;

  const GsAreaPose pose = get_pose (tool, &area);

  if (has_origin_grip (tool, &area, &pose))
    gs_paint_area_grip (cr, tiling, viewport, theme, pose.origin, TRUE);
  if (pose.is_aimed)
    gs_paint_area_grip (cr, tiling, viewport, theme, pose.aim, FALSE);
}

/* Also shows the corner that the keyboard is on. */
static void
gs_measure_tool_draw_pointer (GsTool *tool, cairo_t *cr, const GsToolInput *input,
                              const GsTheme *theme)
{
  const GsMap *map = gs_tool_get_map (tool);
  GsArea area;

  gs_tool_draw_door_or_piece (tool, cr, input, theme);
  if (!input->is_keyboard || !get_area (tool, &area) || area.place != GS_AREA_ON_CELL
      || !gs_area_is_on_corner (&area, map))
    return;
  area = move_area (tool, area, input);
  gs_paint_area_grip (cr, gs_map_get_tiling (map), input->viewport, theme,
                      get_pose (tool, &area).origin, FALSE);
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
  tool_class->click = gs_measure_tool_click;
  tool_class->erase = gs_measure_tool_erase;
  tool_class->draw = gs_measure_tool_draw;
  tool_class->draw_pointer = gs_measure_tool_draw_pointer;
  tool_class->turns_arrows = TRUE;
}

static void
gs_measure_tool_init (GsMeasureTool *self)
{
}
