/* What a key means while the map has the keyboard. */
#pragma once

#include "ui/tools/tool.h"

#include <gtk/gtk.h>

typedef struct
{
  int columns; /* that the cursor moves by */
  int rows;
  gboolean goes_home;
  gboolean turns;                                       /* to the cell's next edge */
  void (*act) (GsTool *tool, const GsToolInput *input); /* or NULL */
} GsMapKey;

/* FALSE for a key that is not the map's. */
gboolean gs_map_key_decode (GsMapKey *self, GsTool *tool, guint key, GdkModifierType modifiers);
