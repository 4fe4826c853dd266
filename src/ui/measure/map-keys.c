#include "ui/measure/map-keys.h"

#include "ui/tools/door-handle.h"

#define LONG_STRIDE 10

static void
toggle_door (GsTool *tool, const GsToolInput *input)
{
  gs_tool_toggle_door (tool, input);
}

gboolean
gs_map_key_decode (GsMapKey *self, GsTool *tool, guint key, GdkModifierType modifiers)
{
  g_return_val_if_fail (self != NULL && GS_IS_TOOL (tool), FALSE);

  const gboolean has_control = (modifiers & GDK_CONTROL_MASK) != 0;
  const int stride = has_control ? LONG_STRIDE : 1;

  *self = (GsMapKey){
    .columns = stride * ((key == GDK_KEY_Right) - (key == GDK_KEY_Left)),
    .rows = stride * ((key == GDK_KEY_Down) - (key == GDK_KEY_Up)),
  };
  switch (gdk_keyval_to_lower (key))
    {
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_space:
      self->act = GS_TOOL_GET_CLASS (tool)->click;
      return TRUE;
    case GDK_KEY_Delete:
    case GDK_KEY_BackSpace:
      self->act = GS_TOOL_GET_CLASS (tool)->erase;
      return TRUE;
    case GDK_KEY_F2:
    case GDK_KEY_Menu:
      self->act = gs_tool_ask_for_name;
      return TRUE;
    case GDK_KEY_Home:
      self->goes_home = TRUE;
      return TRUE;
    case GDK_KEY_r:
      self->turns = TRUE;
      return !has_control;
    case GDK_KEY_d:
      self->act = toggle_door;
      return !has_control && (modifiers & GDK_ALT_MASK) == 0;
    default:
      return self->columns != 0 || self->rows != 0;
    }
}
