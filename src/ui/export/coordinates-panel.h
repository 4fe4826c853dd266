/* Exports the points of a grid or the cells of a map, to a file or the clipboard. */
#pragma once

#include "ui/export/output-panel.h"

GsOutputPanel *gs_coordinates_panel_new (const GsPageContents *contents);
