#include "config.h"

#include "ui/tools/area-tool.h"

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
  GsMeasureTool parent_instance;

  GsAnswers *answers;
  Held held;
  GsToolInput pressed;
  GsArea pressed_area;
  GsPoint grip_offset; /* from the pointer to the origin */
  gboolean has_moved;
};

G_DEFINE_FINAL_TYPE (GsAreaTool, gs_area_tool, GS_TYPE_MEASURE_TOOL)

/* FALSE while none is shown. */
static gboolean
get_area (GsTool *tool, GsArea *area)
{
  const GsScenario *scenario = gs_tool_get_scenario (tool);

  *area = gs_scenario_get_area (scenario);
  return scenario->overlays.shown == GS_OVERLAY_AREA;
}

static void
set_area (GsTool *tool, const GsArea *area)
{
  GsDocument *document = gs_tool_get_document (tool);
  GsOverlays overlays = *gs_document_get_overlays (document);

  overlays.area.place = area->place;
  overlays.area.own = area->own;
  gs_document_set_overlays (document, &overlays);
}

static GsAreaPose
get_pose (GsTool *tool, const GsArea *area)
{
  const GsScenario *scenario = gs_tool_get_scenario (tool);

  return gs_area_get_pose (area, scenario->map, scenario->stops);
}

static char *
gs_area_tool_get_hint (GsTool *tool, const char **tip)
{
  g_autofree char *measuring = GS_TOOL_CLASS (gs_area_tool_parent_class)->get_hint (tool, tip);
  GsArea area;

  if (!get_area (tool, &area))
    return g_steal_pointer (&measuring);
  if (area.place != GS_AREA_ON_CELL)
    {
      *tip = gs_area_is_aimed (&area) ? _ ("Drag the area to move it, or its ring to aim it")
                                      : _ ("Drag the area to move it");
      return g_steal_pointer (&measuring);
    }
  *tip = _ ("Right-click puts the area back on the start");
  if (gs_area_is_aimed (&area))
    return g_strdup (_ ("Click to place the area; Shift+click aims it"));
  return g_strdup (gs_area_is_on_corner (&area, gs_tool_get_map (tool))
                       ? _ ("Click a corner to place the area")
                       : _ ("Click a cell to place the area"));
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
    area.own.corner = find_corner (
        map, &(GsToolInput){ input->point, cell, input->side, .is_keyboard = input->is_keyboard });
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
    set_area (tool, &area);
}

static void
gs_area_tool_click (GsTool *tool, const GsToolInput *input)
{
  GsArea area;

  if (!get_area (tool, &area) || area.place != GS_AREA_ON_CELL)
    GS_TOOL_CLASS (gs_area_tool_parent_class)->click (tool, input);
  else if (input->is_shifted && gs_area_is_aimed (&area))
    aim_area (tool, area, input->cell);
  else if (gs_map_contains (gs_tool_get_map (tool), input->cell))
    {
      area = move_area (tool, area, input);
      set_area (tool, &area);
    }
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

/* Grips lie on top, then the markers, then the rest of the area. */
static gboolean
gs_area_tool_press (GsTool *tool, const GsToolInput *input)
{
  GsAreaTool *self = GS_AREA_TOOL (tool);

  self->held = HELD_MARKER;
  if (!get_area (tool, &self->pressed_area))
    return GS_TOOL_CLASS (gs_area_tool_parent_class)->press (tool, input);

  const GsAreaPose pose = get_pose (tool, &self->pressed_area);
  const GsLayer *cells = gs_answers_get_scene (self->answers).cells[GS_OVERLAY_AREA];
  const GsPoint centre = gs_tiling_centre_point (gs_tool_get_tiling (tool), pose.cell);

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
  else if (has_origin_grip (tool, &self->pressed_area, &pose)
           && is_near (input, pose.origin, reach))
    self->held = HELD_ORIGIN;
  else if (GS_TOOL_CLASS (gs_area_tool_parent_class)->press (tool, input))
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
      GS_TOOL_CLASS (gs_area_tool_parent_class)->drag (tool, input);
      return;
    }

  const GsPoint point = { input->point.x + self->grip_offset.x,
                          input->point.y + self->grip_offset.y };
  const GsToolInput at = gs_tool_input_at (gs_tool_get_map (tool), input->viewport, point, FALSE);
  const GsArea moved = move_area (tool, self->pressed_area, &at);

  self->has_moved |= !is_near (input, self->pressed.point, DRAG_THRESHOLD);
  if (self->has_moved && self->held == HELD_AIM)
    aim_area (tool, self->pressed_area, input->cell);
  else if (self->has_moved)
    set_area (tool, &moved);
}

static void
gs_area_tool_release (GsTool *tool)
{
  GsAreaTool *self = GS_AREA_TOOL (tool);

  if (self->held == HELD_MARKER)
    GS_TOOL_CLASS (gs_area_tool_parent_class)->release (tool);
  else if (!self->has_moved)
    gs_area_tool_click (tool, &self->pressed);
}

static void
gs_area_tool_erase (GsTool *tool, const GsToolInput *input)
{
  GsArea area;

  if (get_area (tool, &area) && gs_area_put_back (&area))
    set_area (tool, &area);
  else
    GS_TOOL_CLASS (gs_area_tool_parent_class)->erase (tool, input);
}

static void
gs_area_tool_draw (GsTool *tool, cairo_t *cr, const GsViewport *viewport, const GsTheme *theme)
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
gs_area_tool_draw_pointer (GsTool *tool, cairo_t *cr, const GsToolInput *input,
                           const GsTheme *theme)
{
  const GsMap *map = gs_tool_get_map (tool);
  GsArea area;

  GS_TOOL_CLASS (gs_area_tool_parent_class)->draw_pointer (tool, cr, input, theme);
  if (!input->is_keyboard || !get_area (tool, &area) || area.place != GS_AREA_ON_CELL
      || !gs_area_is_on_corner (&area, map))
    return;
  area = move_area (tool, area, input);
  gs_paint_area_grip (cr, gs_map_get_tiling (map), input->viewport, theme,
                      get_pose (tool, &area).origin, FALSE);
}

GsTool *
gs_area_tool_new (GsAnswers *answers)
{
  g_return_val_if_fail (GS_IS_ANSWERS (answers), NULL);

  GsAreaTool *self =
      g_object_new (GS_TYPE_AREA_TOOL, "document", gs_answers_get_document (answers), NULL);

  self->answers = g_object_ref (answers);
  g_signal_connect_object (answers, "changed", G_CALLBACK (gs_tool_emit_changed), self,
                           G_CONNECT_SWAPPED);
  return GS_TOOL (self);
}

static void
gs_area_tool_finalize (GObject *object)
{
  g_object_unref (GS_AREA_TOOL (object)->answers);
  G_OBJECT_CLASS (gs_area_tool_parent_class)->finalize (object);
}

static void
gs_area_tool_class_init (GsAreaToolClass *klass)
{
  GsToolClass *tool_class = GS_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_area_tool_finalize;
  tool_class->get_hint = gs_area_tool_get_hint;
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
