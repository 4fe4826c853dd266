#include "ui/measure/cursor.h"

#define LONG_STRIDE 10 /* cells that an arrow key goes with Ctrl */

GsToolInput
gs_cursor_get_input (const GsCursor *self, const GsMap *map, const GsViewport *viewport,
                     GdkModifierType modifiers)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const gboolean is_keyboard = self->pointing == GS_POINTING_KEYS;
  GsToolInput input = gs_tool_input_at (
      map, viewport, is_keyboard ? gs_tiling_centre_point (tiling, self->cell) : self->mouse,
      (modifiers & GDK_SHIFT_MASK) != 0);

  input.is_keyboard = is_keyboard;
  if (is_keyboard)
    input.side = self->side % tiling->n_sides;
  return input;
}

guint
gs_key_get_letter (guint key, GdkModifierType modifiers)
{
  return (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0 ? gdk_keyval_to_lower (key) : 0;
}

/* Rows and columns, unlike neighbours, reach every cell of every grid with four keys. */
gboolean
gs_cursor_steer (GsCursor *self, const GsScenario *scenario, guint key, GdkModifierType modifiers)
{
  const int stride = (modifiers & GDK_CONTROL_MASK) != 0 ? LONG_STRIDE : 1;
  const int columns = stride * ((key == GDK_KEY_Right) - (key == GDK_KEY_Left));
  const int rows = stride * ((key == GDK_KEY_Down) - (key == GDK_KEY_Up));
  const GsCell next = { self->cell.column + columns, self->cell.row + rows };

  if (gs_key_get_letter (key, modifiers) == GDK_KEY_r)
    self->side++;
  else if (key == GDK_KEY_Home)
    self->cell = gs_stops_get_start (scenario->stops);
  else if (columns == 0 && rows == 0)
    return FALSE;
  else if (gs_map_contains (scenario->map, next))
    self->cell = next;
  return TRUE;
}

static void
toggle_door (GsTool *tool, const GsToolInput *input)
{
  gs_tool_toggle_door (tool, input);
}

GsToolAction
gs_find_key_action (GsTool *tool, guint key, GdkModifierType modifiers)
{
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    return GS_TOOL_GET_CLASS (tool)->click;
  if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
    return GS_TOOL_GET_CLASS (tool)->erase;
  if (key == GDK_KEY_F2 || key == GDK_KEY_Menu)
    return gs_tool_ask_for_name;
  return gs_key_get_letter (key, modifiers) == GDK_KEY_d ? toggle_door : NULL;
}
