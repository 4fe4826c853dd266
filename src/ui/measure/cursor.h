/* What is pointed at on the map: by the mouse, or by the cursor that the keys move. */
#pragma once

#include "ui/tools/tool.h"

#include <gtk/gtk.h>

typedef enum
{
  GS_POINTING_NONE,
  GS_POINTING_MOUSE,
  GS_POINTING_KEYS,
} GsPointing;

typedef struct
{
  GsPointing pointing;
  GsPoint mouse;
  GsCell cell; /* of the keys, like the next */
  int side;
} GsCursor;

GsToolInput gs_cursor_get_input (const GsCursor *self, const GsMap *map, const GsViewport *viewport,
                                 GdkModifierType modifiers);

/* FALSE, and nothing changes, for a key that does not move or turn it. */
gboolean gs_cursor_steer (GsCursor *self, const GsScenario *scenario, guint key,
                          GdkModifierType modifiers);

typedef void (*GsToolAction) (GsTool *tool, const GsToolInput *input);

/* What a key has @tool do at the cursor, or NULL. */
GsToolAction gs_find_key_action (GsTool *tool, guint key, GdkModifierType modifiers);

/* In lower case; 0 with Ctrl or Alt, which belong to the window. */
guint gs_key_get_letter (guint key, GdkModifierType modifiers);
