/* What the sidebar shows while a picture is being lined up with the grid. */
#pragma once

#include "ui/picture/calibrate-tool.h"

#include <adwaita.h>

#define GS_TYPE_PICTURE_PANEL (gs_picture_panel_get_type ())
G_DECLARE_FINAL_TYPE (GsPicturePanel, gs_picture_panel, GS, PICTURE_PANEL, GtkBox)

/* @calibrate_tool comes from gs_calibrate_tool_new(). */
GtkWidget *gs_picture_panel_new (GsTool *calibrate_tool);
