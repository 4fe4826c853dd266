#include "ui/measure/hand.h"

#include "ui/measure/framing.h"
#include "ui/widgets/speech.h"

#define LONG_STRIDE 10 /* cells that an arrow key goes with Ctrl */

void
gs_hand_clear (GsHand *self)
{
  g_clear_object (&self->tool);
  g_clear_object (&self->facing_tool);
  g_clear_object (&self->dragging);
}

GsToolInput
gs_hand_get_input_at (const GsHand *self, GsPoint point, GdkModifierType modifiers)
{
  return gs_tool_input_at (gs_tool_get_map (self->tool), gs_canvas_get_viewport (self->canvas),
                           point, (modifiers & GDK_SHIFT_MASK) != 0);
}

GsToolInput
gs_hand_get_input (const GsHand *self, GdkModifierType modifiers)
{
  const GsTiling *tiling = gs_tool_get_tiling (self->tool);

  if (self->pointing != GS_POINTING_KEYS)
    return gs_hand_get_input_at (self, self->mouse, modifiers);

  GsToolInput input =
      gs_hand_get_input_at (self, gs_tiling_centre_point (tiling, self->cursor), modifiers);

  input.side = self->cursor_side % tiling->n_sides;
  input.is_keyboard = TRUE;
  return input;
}

gboolean
gs_hand_can_turn (GsHand *self)
{
  return gs_facing_tool_assist (self->facing_tool, self->tool,
                                self->pointing == GS_POINTING_KEYS ? &self->cursor : NULL)
         && !gs_document_is_moving (gs_tool_get_document (self->tool));
}

GsTool *
gs_hand_find_tool (GsHand *self, const GsToolInput *input)
{
  if (self->dragging != NULL)
    return self->dragging;
  return gs_hand_can_turn (self) && gs_facing_tool_is_on_arrow (self->facing_tool, input)
             ? GS_TOOL (self->facing_tool)
             : self->tool;
}

static GsTool *
get_busy_tool (const GsHand *self)
{
  return self->dragging != NULL ? self->dragging : self->tool;
}

static void
move_cursor (GsHand *self, GsCell cell)
{
  if (gs_map_contains (gs_tool_get_map (self->tool), cell))
    self->cursor = cell;
}

void
gs_hand_act (GsHand *self, GsToolAction action, GsToolInput input)
{
  move_cursor (self, input.cell);
  self->is_acting = TRUE;
  if (action != NULL)
    action (get_busy_tool (self), &input);
  self->is_acting = FALSE;
}

gboolean
gs_hand_press (GsHand *self, const GsToolInput *input)
{
  GsTool *tool = gs_hand_find_tool (self, input);

  if (!GS_TOOL_GET_CLASS (tool)->press (tool, input))
    return FALSE;
  move_cursor (self, input->cell);
  g_set_object (&self->dragging, tool);
  self->drags_by_keys = input->is_keyboard;
  return TRUE;
}

void
gs_hand_release (GsHand *self)
{
  g_autoptr (GsTool) tool = g_steal_pointer (&self->dragging);

  self->drags_by_keys = FALSE;
  self->is_acting = TRUE;
  GS_TOOL_GET_CLASS (tool)->release (tool);
  self->is_acting = FALSE;
}

/* A drag by the mouse lasts until the button is let go, but does nothing more. */
static gboolean
cancel (GsHand *self)
{
  GsTool *tool = get_busy_tool (self);
  const GsToolClass *tool_class = GS_TOOL_GET_CLASS (tool);
  const gboolean has_cancelled = tool_class->cancel != NULL && tool_class->cancel (tool);

  if (self->drags_by_keys)
    gs_hand_release (self);
  return has_cancelled;
}

gboolean
gs_hand_stop_keys (GsHand *self)
{
  return self->drags_by_keys && cancel (self);
}

/* Rows and columns, unlike neighbours, reach every cell of every grid with four keys. */
static gboolean
steer (GsHand *self, guint key, guint letter, int stride)
{
  const int columns = stride * ((key == GDK_KEY_Right) - (key == GDK_KEY_Left));
  const int rows = stride * ((key == GDK_KEY_Down) - (key == GDK_KEY_Up));

  if (letter == GDK_KEY_r)
    self->cursor_side++;
  else if (key == GDK_KEY_Home)
    self->cursor = gs_stops_get_start (gs_tool_get_scenario (self->tool)->stops);
  else if (columns == 0 && rows == 0)
    return FALSE;
  move_cursor (self, (GsCell){ self->cursor.column + columns, self->cursor.row + rows });
  return TRUE;
}

static void
toggle_door (GsTool *tool, const GsToolInput *input)
{
  gs_tool_toggle_door (tool, input);
}

static GsToolAction
find_action (const GsToolClass *tool_class, guint key, guint letter)
{
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    return tool_class->click;
  if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
    return tool_class->erase;
  if (key == GDK_KEY_F2 || key == GDK_KEY_Menu)
    return gs_tool_ask_for_name;
  return letter == GDK_KEY_d ? toggle_door : NULL;
}

static void
point_by_keys (GsHand *self)
{
  GsViewport viewport = *gs_canvas_get_viewport (self->canvas);

  self->pointing = GS_POINTING_KEYS;
  if (gs_frame_cursor (&viewport, gs_tool_get_map (self->tool), self->cursor))
    gs_canvas_set_viewport (self->canvas, &viewport);
}

static void
take_up_or_put_down (GsHand *self, GdkModifierType modifiers)
{
  const GsToolClass *tool_class = GS_TOOL_GET_CLASS (self->tool);
  const GsToolInput input = gs_hand_get_input (self, modifiers);
  const char *tip = NULL;

  if (self->drags_by_keys)
    gs_hand_release (self);
  else if (gs_hand_press (self, &input))
    gs_hand_act (self, tool_class->drag, input);

  g_autofree char *hint = tool_class->get_hint (self->tool, &tip);

  gs_announce (GTK_WIDGET (self->canvas), hint);
}

/* M takes up what is at the cursor, which then follows it until M or Enter puts it down. In the
 * middle of any drag, a click needs Shift. */
gboolean
gs_hand_press_key (GsHand *self, guint key, GdkModifierType modifiers)
{
  const GsToolClass *tool_class = GS_TOOL_GET_CLASS (get_busy_tool (self));
  const guint letter =
      (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0 ? gdk_keyval_to_lower (key) : 0;
  const GsToolAction action = find_action (tool_class, key, letter);
  const gboolean clicks = action != NULL && action == tool_class->click;
  const gboolean is_shifted = (modifiers & GDK_SHIFT_MASK) != 0;
  const gboolean lifts = (tool_class->carries && letter == GDK_KEY_m)
                         || (self->drags_by_keys && clicks && !is_shifted);

  if (key == GDK_KEY_Escape)
    return cancel (self);
  if (!steer (self, key, letter, (modifiers & GDK_CONTROL_MASK) != 0 ? LONG_STRIDE : 1)
      && action == NULL && !lifts)
    return FALSE;
  if (self->dragging == NULL || self->drags_by_keys)
    point_by_keys (self);
  if (lifts && self->pointing == GS_POINTING_KEYS)
    take_up_or_put_down (self, modifiers);
  else if (self->dragging == NULL || (tool_class->carries && clicks && is_shifted))
    gs_hand_act (self, action, gs_hand_get_input (self, modifiers));
  else if (self->drags_by_keys)
    gs_hand_act (self, tool_class->drag, gs_hand_get_input (self, 0));
  return TRUE;
}
