#pragma once

#include "ui/tools/paint-tool.h"

#include <gtk/gtk.h>

/* The sidebar of a paint tool: its modes, the brush size, and the palette, which is the legend. */
GtkWidget *gs_paint_panel_new (GsPaintTool *tool);
