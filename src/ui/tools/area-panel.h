/* The Area tool's part of the sidebar: the area's settings, and the few that were last used. */
#pragma once

#include "ui/tools/area-tool.h"

#include <gtk/gtk.h>

GtkWidget *gs_area_panel_new (GsAreaTool *tool);
