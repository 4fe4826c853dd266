/* The tool in hand, and what it points at: by the mouse, or by a cursor that the keys move. */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/tools/facing-tool.h"

typedef enum
{
  GS_POINTING_NONE,
  GS_POINTING_MOUSE,
  GS_POINTING_KEYS,
} GsPointing;

typedef struct
{
  GsCanvas *canvas; /* which holds this */
  GsTool *tool;
  GsFacingTool *facing_tool;
  GsTool *dragging; /* one of those, or NULL */
  gboolean drags_by_keys;
  gboolean is_acting; /* so that what a tool moves is under the pointer already */

  GsPointing pointing;
  GsPoint mouse;
  GsCell cursor;
  int cursor_side;
} GsHand;

typedef void (*GsToolAction) (GsTool *tool, const GsToolInput *input);

void gs_hand_clear (GsHand *self);

GsToolInput gs_hand_get_input_at (const GsHand *self, GsPoint point, GdkModifierType modifiers);

/* At the mouse or the cursor, whichever points. */
GsToolInput gs_hand_get_input (const GsHand *self, GdkModifierType modifiers);

/* Readies the facing tool. */
gboolean gs_hand_can_turn (GsHand *self);

/* The one that has the drag, or that would get a press at @input. */
GsTool *gs_hand_find_tool (GsHand *self, const GsToolInput *input);

/* With the tool that has the drag, or else the one in hand. The cursor goes there. */
void gs_hand_act (GsHand *self, GsToolAction action, GsToolInput input);

/* Returns whether a tool follows the drag. */
gboolean gs_hand_press (GsHand *self, const GsToolInput *input);
void gs_hand_release (GsHand *self);

/* Puts back what the keys are dragging. FALSE if that is nothing. */
gboolean gs_hand_stop_keys (GsHand *self);

/* FALSE for a key that it has no use for. */
gboolean gs_hand_press_key (GsHand *self, guint key, GdkModifierType modifiers);
