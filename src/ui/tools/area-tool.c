#include "config.h"

#include "ui/tools/area-tool.h"

#include "ui/tools/measure-tool.h"

#include <glib/gi18n.h>

/* In pixels: a grip is easier to hit than it is large, and a hand shakes a little in a click. */
#define GRIP_REACH (GS_GRIP_RADIUS + 4)
#define DRAG_THRESHOLD 4

typedef enum
{
  HELD_MARKER, /* the measuring tool has the drag */
  HELD_ORIGIN,
  HELD_AIM,
} Held;

struct _GsAreaTool
{
  GsTool parent_instance;

  GsAnswers *answers;
  GsTool *measure;

  Held held;
  GsToolInput pressed;
  GsArea pressed_area;
  GsPoint grip_offset; /* from the pointer to the origin */
  gboolean has_moved;
};

G_DEFINE_FINAL_TYPE (GsAreaTool, gs_area_tool, GS_TYPE_TOOL)

#define MEASURE_CLASS(self) GS_TOOL_GET_CLASS ((self)->measure)

/* FALSE while none is shown. */
static gboolean
get_area (GsAreaTool *self, GsArea *area)
{
  const GsScenario *scenario = gs_tool_get_scenario (GS_TOOL (self));

  *area = gs_scenario_get_area (scenario);
  return scenario->overlays.shown == GS_OVERLAY_AREA;
}

static void
set_area (GsAreaTool *self, const GsArea *area)
{
  GsDocument *document = gs_tool_get_document (GS_TOOL (self));
  GsOverlays overlays = *gs_document_get_overlays (document);

  overlays.area.place = area->place;
  overlays.area.own = area->own;
  gs_document_set_overlays (document, &overlays);
}

static GsAreaPose
get_pose (GsAreaTool *self, const GsArea *area)
{
  const GsScenario *scenario = gs_tool_get_scenario (GS_TOOL (self));

  return gs_area_get_pose (area, scenario->map, scenario->stops);
}

static char *
gs_area_tool_get_hint (GsTool *tool)
{
  GsAreaTool *self = GS_AREA_TOOL (tool);
  GsArea area;

  if (!get_area (self, &area) || area.place != GS_AREA_ON_CELL)
    return MEASURE_CLASS (self)->get_hint (self->measure);
  if (gs_area_is_aimed (&area))
    return g_strdup (_ ("Click to place the area; Shift+click aims it"));
  return g_strdup (gs_area_is_on_corner (&area, gs_tool_get_map (tool))
                       ? _ ("Click a corner to place the area")
                       : _ ("Click a cell to place the area"));
}

static const char *
gs_area_tool_get_tip (GsTool *tool)
{
  GsAreaTool *self = GS_AREA_TOOL (tool);
  GsArea area;

  if (!get_area (self, &area))
    return MEASURE_CLASS (self)->get_tip (self->measure);
  if (area.place == GS_AREA_ON_CELL)
    return _ ("Right-click puts the area back on the start");
  return gs_area_is_aimed (&area) ? _ ("Drag the area to move it, or its ring to aim it")
                                  : _ ("Drag the area to move it");
}

/* The keyboard has no point within a cell, but goes round its sides. */
static GsAreaCorner
find_corner (const GsMap *map, const GsToolInput *input)
{
  static const GsAreaCorner clockwise[] = { GS_CORNER_TOP_LEFT, GS_CORNER_TOP_RIGHT,
                                            GS_CORNER_BOTTOM_RIGHT, GS_CORNER_BOTTOM_LEFT };
  const GsPoint centre = gs_tiling_centre_point (gs_map_get_tiling (map), input->cell);

  if (input->is_keyboard)
    return clockwise[input->side % G_N_ELEMENTS (clockwise)];
  return (input->point.x > centre.x ? GS_CORNER_TOP_RIGHT : 0)
         | (input->point.y > centre.y ? GS_CORNER_BOTTOM_LEFT : 0);
}

/* It goes on pointing the same way. */
static GsArea
move_area (GsAreaTool *self, GsArea area, const GsToolInput *input)
{
  const GsMap *map = gs_tool_get_map (GS_TOOL (self));
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsCell cell = gs_map_clamp (map, input->cell);
  const GsPoint before = gs_tiling_centre_point (tiling, get_pose (self, &area).cell);
  const GsPoint after = gs_tiling_centre_point (tiling, cell);
  const GsPoint aim = gs_tiling_centre_point (tiling, area.own.aim);

  area.place = GS_AREA_ON_CELL;
  area.own.has_cell = TRUE;
  area.own.cell = cell;
  if (gs_area_is_on_corner (&area, map))
    area.own.corner = find_corner (
        map, &(GsToolInput){ input->point, cell, input->side, .is_keyboard = input->is_keyboard });
  if (area.own.has_aim)
    area.own.aim = gs_tiling_pick (
        tiling, (GsPoint){ aim.x + after.x - before.x, aim.y + after.y - before.y });
  return area;
}

static void
aim_area (GsAreaTool *self, GsArea area, GsCell cell)
{
  area.own.has_aim = TRUE;
  area.own.aim = cell;
  if (!gs_cell_equal (cell, get_pose (self, &area).cell))
    set_area (self, &area);
}

static void
gs_area_tool_click (GsTool *tool, const GsToolInput *input)
{
  GsAreaTool *self = GS_AREA_TOOL (tool);
  GsArea area;

  if (!get_area (self, &area) || area.place != GS_AREA_ON_CELL)
    MEASURE_CLASS (self)->click (self->measure, input);
  else if (input->is_shifted && gs_area_is_aimed (&area))
    aim_area (self, area, input->cell);
  else if (gs_map_contains (gs_tool_get_map (tool), input->cell))
    {
      area = move_area (self, area, input);
      set_area (self, &area);
    }
}

static gboolean
is_near (const GsToolInput *input, GsPoint point, double pixels)
{
  return gs_point_distance (input->point, point) * input->viewport->scale <= pixels;
}

/* One that the start or the target carries in its middle is that marker's to move. */
static gboolean
has_origin_grip (GsAreaTool *self, const GsArea *area, const GsAreaPose *pose)
{
  const GsTiling *tiling = gs_map_get_tiling (gs_tool_get_map (GS_TOOL (self)));
  const GsLatticePoint centre = tiling->centre (tiling, pose->cell);

  return (area->place == GS_AREA_ON_CELL && area->own.has_cell) || pose->point.x != centre.x
         || pose->point.y != centre.y;
}

/* Grips lie on top, then the markers, then the rest of the area. */
static gboolean
gs_area_tool_press (GsTool *tool, const GsToolInput *input)
{
  GsAreaTool *self = GS_AREA_TOOL (tool);

  self->held = HELD_MARKER;
  if (!get_area (self, &self->pressed_area))
    return MEASURE_CLASS (self)->press (self->measure, input);

  const GsAreaPose pose = get_pose (self, &self->pressed_area);
  const GsLayer *cells = gs_answers_get_scene (self->answers).area;
  const GsPoint centre =
      gs_tiling_centre_point (gs_map_get_tiling (gs_tool_get_map (tool)), pose.cell);

  /* On small cells, the marker that carries the area keeps the half that is nearer to it. */
  const double reach =
      self->pressed_area.place == GS_AREA_ON_CELL
          ? GRIP_REACH
          : fmin (GRIP_REACH, gs_point_distance (input->point, centre) * input->viewport->scale);

  self->pressed = *input;
  self->has_moved = FALSE;
  self->grip_offset = (GsPoint){ 0, 0 };
  if (pose.is_aimed && is_near (input, pose.aim, GRIP_REACH))
    self->held = HELD_AIM;
  else if (has_origin_grip (self, &self->pressed_area, &pose)
           && is_near (input, pose.origin, reach))
    self->held = HELD_ORIGIN;
  else if (MEASURE_CLASS (self)->press (self->measure, input))
    return TRUE;
  else if (cells != NULL && gs_layer_get (cells, input->cell) != 0)
    {
      const GsPoint within = gs_point_between (
          centre, pose.origin,
          gs_area_is_on_corner (&self->pressed_area, gs_tool_get_map (tool)) ? 0.9 : 0);

      self->held = HELD_ORIGIN;
      self->grip_offset = (GsPoint){ within.x - input->point.x, within.y - input->point.y };
    }
  return self->held != HELD_MARKER;
}

static void
gs_area_tool_drag (GsTool *tool, const GsToolInput *input)
{
  GsAreaTool *self = GS_AREA_TOOL (tool);

  if (self->held == HELD_MARKER)
    {
      MEASURE_CLASS (self)->drag (self->measure, input);
      return;
    }

  const GsPoint point = { input->point.x + self->grip_offset.x,
                          input->point.y + self->grip_offset.y };
  const GsToolInput at = gs_tool_input_at (gs_tool_get_map (tool), input->viewport, point, FALSE);
  const GsArea moved = move_area (self, self->pressed_area, &at);

  self->has_moved |= !is_near (input, self->pressed.point, DRAG_THRESHOLD);
  if (self->has_moved && self->held == HELD_AIM)
    aim_area (self, self->pressed_area, input->cell);
  else if (self->has_moved)
    set_area (self, &moved);
}

static void
gs_area_tool_release (GsTool *tool)
{
  GsAreaTool *self = GS_AREA_TOOL (tool);

  if (self->held == HELD_MARKER)
    MEASURE_CLASS (self)->release (self->measure);
  else if (!self->has_moved)
    gs_area_tool_click (tool, &self->pressed);
}

static void
gs_area_tool_erase (GsTool *tool, const GsToolInput *input)
{
  GsAreaTool *self = GS_AREA_TOOL (tool);
  GsArea area;

  if (get_area (self, &area) && gs_area_put_back (&area))
    set_area (self, &area);
  else
    MEASURE_CLASS (self)->erase (self->measure, input);
}

static void
gs_area_tool_draw (GsTool *tool, cairo_t *cr, const GsViewport *viewport, const GsTheme *theme)
{
  GsAreaTool *self = GS_AREA_TOOL (tool);
  const GsTiling *tiling = gs_map_get_tiling (gs_tool_get_map (tool));
  GsArea area;

  if (!get_area (self, &area))
    return;

  const GsAreaPose pose = get_pose (self, &area);

  if (has_origin_grip (self, &area, &pose))
    gs_paint_area_grip (cr, tiling, viewport, theme, pose.origin, TRUE);
  if (pose.is_aimed)
    gs_paint_area_grip (cr, tiling, viewport, theme, pose.aim, FALSE);
}

/* Also shows the corner that the keyboard is on. */
static void
gs_area_tool_draw_pointer (GsTool *tool, cairo_t *cr, const GsToolInput *input,
                           const GsTheme *theme)
{
  GsAreaTool *self = GS_AREA_TOOL (tool);
  const GsMap *map = gs_tool_get_map (tool);
  GsArea area;

  MEASURE_CLASS (self)->draw_pointer (self->measure, cr, input, theme);
  if (!input->is_keyboard || !get_area (self, &area) || area.place != GS_AREA_ON_CELL
      || !gs_area_is_on_corner (&area, map))
    return;
  area = move_area (self, area, input);
  gs_paint_area_grip (cr, gs_map_get_tiling (map), input->viewport, theme,
                      get_pose (self, &area).origin, FALSE);
}

GsTool *
gs_area_tool_new (GsAnswers *answers)
{
  g_return_val_if_fail (GS_IS_ANSWERS (answers), NULL);

  GsDocument *document = gs_answers_get_document (answers);
  GsAreaTool *self = g_object_new (GS_TYPE_AREA_TOOL, "document", document, NULL);

  self->answers = g_object_ref (answers);
  self->measure = gs_measure_tool_new (document);
  g_signal_connect_object (self->measure, "changed", G_CALLBACK (gs_tool_emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->measure, "failed", G_CALLBACK (gs_tool_emit_failed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->measure, "name-wanted", G_CALLBACK (gs_tool_emit_name_wanted),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (answers, "changed", G_CALLBACK (gs_tool_emit_changed), self,
                           G_CONNECT_SWAPPED);
  return GS_TOOL (self);
}

static void
gs_area_tool_finalize (GObject *object)
{
  GsAreaTool *self = GS_AREA_TOOL (object);

  g_object_unref (self->answers);
  g_object_unref (self->measure);
  G_OBJECT_CLASS (gs_area_tool_parent_class)->finalize (object);
}

static void
gs_area_tool_class_init (GsAreaToolClass *klass)
{
  GsToolClass *tool_class = GS_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_area_tool_finalize;
  tool_class->get_hint = gs_area_tool_get_hint;
  tool_class->get_tip = gs_area_tool_get_tip;
  tool_class->press = gs_area_tool_press;
  tool_class->drag = gs_area_tool_drag;
  tool_class->release = gs_area_tool_release;
  tool_class->click = gs_area_tool_click;
  tool_class->erase = gs_area_tool_erase;
  tool_class->draw = gs_area_tool_draw;
  tool_class->draw_pointer = gs_area_tool_draw_pointer;
}

static void
gs_area_tool_init (GsAreaTool *self)
{
}
