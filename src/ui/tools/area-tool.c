#include "config.h"

#include "ui/tools/area-tool.h"

#include "core/map/pieces.h"
#include "paint/map/tokens.h"

#include <glib/gi18n.h>

/* In pixels: a grip is easier to hit than it is large. */
#define GRIP_REACH (GS_GRIP_RADIUS + 4)

struct _GsAreaTool
{
  GsTool parent_instance;

  GsAnswers *answers;
  int altitude; /* that it last gave the area. One that was typed instead stays */

  /* Of the drag under way. */
  gboolean is_aiming;
  gboolean has_moved;
  GsToolInput pressed;
  GsArea area;         /* as it was at the press */
  GsPoint grip_offset; /* from the pointer to the area's origin */
};

G_DEFINE_FINAL_TYPE (GsAreaTool, gs_area_tool, GS_TYPE_TOOL)

static guint used_signal;

void
gs_area_reshape (GsArea *area, GsAreaShape shape)
{
  g_return_if_fail (area != NULL);

  const GsArea before = *area;
  const GsAreaPlacement *own = &before.own;

  area->shape = shape;
  if (gs_area_is_aimed (area) == gs_area_is_aimed (&before) || !(own->has_aim || own->has_cell))
    return;

  const GsCell clicked = own->has_aim ? own->aim : own->cell;

  area->place = gs_area_is_aimed (area) ? GS_AREA_ON_START : GS_AREA_ON_CELL;
  area->own = gs_area_is_aimed (area)
                  ? (GsAreaPlacement){ .corner = own->corner, .has_aim = TRUE, .aim = clicked }
                  : (GsAreaPlacement){ .has_cell = TRUE, .cell = clicked, .corner = own->corner };
}

static GsArea
get_area (GsTool *tool)
{
  return gs_scenario_get_area (gs_tool_get_scenario (tool));
}

int
gs_area_find_altitude (const GsScenario *scenario, const GsArea *area)
{
  const GsPlace *piece = gs_scenario_find_start_piece (scenario);

  return piece != NULL && gs_area_is_aimed (area) && area->place == GS_AREA_ON_START
                 && scenario->map->height_distance != GS_HEIGHT_DISTANCE_IGNORED
             ? piece->altitude
             : 0;
}

static void
set_area (GsTool *tool, GsArea area)
{
  GsAreaTool *self = GS_AREA_TOOL (tool);
  GsDocument *document = gs_tool_get_document (tool);
  GsOverlays overlays = *gs_document_get_overlays (document);

  overlays.area.place = area.place;
  overlays.area.own = area.own;
  if (overlays.area.altitude == self->altitude)
    overlays.area.altitude = self->altitude =
        gs_area_find_altitude (gs_tool_get_scenario (tool), &area);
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
  const GsArea area = get_area (tool);

  if (gs_area_is_aimed (&area))
    {
      *tip = _ ("Shift+click sets where it begins; right-click takes it away");
      return g_strdup (_ ("Click a cell to aim the area"));
    }
  *tip = _ ("Drag the area to move it; right-click takes it away");
  return g_strdup (gs_area_is_on_corner (&area, gs_tool_get_map (tool))
                       ? _ ("Click a corner to place the area")
                       : _ ("Click a cell to place the area"));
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
  const GsCell before = get_pose (tool, &area).cell;

  area.place = GS_AREA_ON_CELL;
  area.own.has_cell = TRUE;
  area.own.cell = cell;
  if (gs_area_is_on_corner (&area, map))
    area.own.corner = find_corner (gs_tiling_centre_point (tiling, cell), input);
  if (area.own.has_aim)
    area.own.aim = gs_drag_cell (tiling, area.own.aim, before, cell);
  return area;
}

static void
aim_area (GsTool *tool, GsArea area, GsCell cell)
{
  if (gs_area_is_lifted (&area))
    area.place = GS_AREA_ON_START;
  area.own.has_aim = TRUE;
  area.own.aim = cell;
  if (get_pose (tool, &area).is_aimed)
    set_area (tool, area);
}

static void
gs_area_tool_click (GsTool *tool, const GsToolInput *input)
{
  const GsArea area = get_area (tool);

  if (gs_area_is_aimed (&area) && !input->is_shifted)
    aim_area (tool, area, input->cell);
  else if (gs_map_contains (gs_tool_get_map (tool), input->cell))
    set_area (tool, move_area (tool, area, input));
  g_signal_emit (tool, used_signal, 0);
}

/* The grips lie on top. Held by its cells, a line or cone is aimed, and any other is moved. */
static gboolean
gs_area_tool_press (GsTool *tool, const GsToolInput *input)
{
  GsAreaTool *self = GS_AREA_TOOL (tool);
  const GsMap *map = gs_tool_get_map (tool);
  const GsLayer *cells = gs_answers_get_scene (self->answers).cells[GS_OVERLAY_AREA];
  const GsArea area = get_area (tool);
  const GsAreaPose pose = get_pose (tool, &area);
  const gboolean holds_origin = gs_tool_input_is_near (input, pose.origin, GRIP_REACH);
  const GsPoint held =
      holds_origin ? input->point
                   : gs_point_between (gs_tiling_centre_point (gs_map_get_tiling (map), pose.cell),
                                       pose.origin, gs_area_is_on_corner (&area, map) ? 0.9 : 0);

  self->area = area;
  self->pressed = *input;
  self->has_moved = FALSE;
  self->is_aiming = pose.is_aimed && !holds_origin;
  self->grip_offset = (GsPoint){ held.x - input->point.x, held.y - input->point.y };
  return !gs_area_is_lifted (&area)
         && (holds_origin || gs_tool_input_is_near (input, pose.aim, GRIP_REACH)
             || (cells != NULL && gs_layer_get (cells, input->cell) != 0));
}

static void
gs_area_tool_drag (GsTool *tool, const GsToolInput *input)
{
  GsAreaTool *self = GS_AREA_TOOL (tool);
  const GsPoint origin = { input->point.x + self->grip_offset.x,
                           input->point.y + self->grip_offset.y };
  const GsToolInput at = gs_tool_input_at (gs_tool_get_map (tool), input->viewport, origin, FALSE);

  self->has_moved |= !gs_tool_input_is_near (input, self->pressed.point, GS_CLICK_SHAKE);
  if (self->has_moved && self->is_aiming)
    aim_area (tool, self->area, input->cell);
  else if (self->has_moved)
    set_area (tool, move_area (tool, self->area, &at));
}

static void
gs_area_tool_release (GsTool *tool)
{
  const GsAreaTool *self = GS_AREA_TOOL (tool);

  if (self->has_moved)
    g_signal_emit (tool, used_signal, 0);
  else
    gs_area_tool_click (tool, &self->pressed);
}

static void
gs_area_tool_erase (GsTool *tool, const GsToolInput *input)
{
  GsArea area = get_area (tool);

  gs_area_lift (&area);
  set_area (tool, area);
}

static void
gs_area_tool_draw (GsTool *tool, cairo_t *cr, const GsViewport *viewport, const GsTheme *theme)
{
  const GsTiling *tiling = gs_tool_get_tiling (tool);
  const GsArea area = get_area (tool);
  const GsAreaPose pose = get_pose (tool, &area);
  const GsScene scene = gs_answers_get_scene (GS_AREA_TOOL (tool)->answers);
  const GsPass pass = gs_pass_for_scene (cr, &scene, viewport, theme);

  if (gs_area_is_lifted (&area))
    return;
  if (!gs_token_is_centred_on (&pass, pose.origin))
    gs_paint_area_grip (cr, tiling, viewport, theme, pose.origin, TRUE);
  if (pose.is_aimed && !gs_token_is_centred_on (&pass, pose.aim))
    gs_paint_area_grip (cr, tiling, viewport, theme, pose.aim, FALSE);
}

/* The cell, and the corner of it that a click would take. */
static void
gs_area_tool_draw_pointer (GsTool *tool, cairo_t *cr, const GsToolInput *input,
                           const GsTheme *theme)
{
  const GsMap *map = gs_tool_get_map (tool);
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsArea landed = move_area (tool, get_area (tool), input);

  if (!gs_map_contains (map, input->cell))
    return;
  gs_paint_cell_highlight (cr, tiling, input->viewport, theme, &input->cell, 1,
                           gs_tool_input_get_highlight (input));
  if (gs_area_is_on_corner (&landed, map))
    gs_paint_area_grip (cr, tiling, input->viewport, theme, get_pose (tool, &landed).origin, FALSE);
}

/* The altitude that the area would be given anyway does not count as typed. */
static void
on_answers_changed (GsAreaTool *self)
{
  const GsScenario *scenario = gs_tool_get_scenario (GS_TOOL (self));
  const GsArea *area = &scenario->overlays.area;

  if (area->altitude == gs_area_find_altitude (scenario, area))
    self->altitude = area->altitude;
  gs_tool_emit_changed (GS_TOOL (self));
}

GsTool *
gs_area_tool_new (GsAnswers *answers)
{
  g_return_val_if_fail (GS_IS_ANSWERS (answers), NULL);

  GsAreaTool *self = gs_tool_new (GS_TYPE_AREA_TOOL, gs_answers_get_document (answers));

  self->answers = g_object_ref (answers);
  g_signal_connect_object (answers, "changed", G_CALLBACK (on_answers_changed), self,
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
  used_signal = g_signal_new ("used", GS_TYPE_AREA_TOOL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
}

static void
gs_area_tool_init (GsAreaTool *self)
{
}
