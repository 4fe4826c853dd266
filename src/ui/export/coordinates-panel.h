/* Exports the points of a grid or the cells of a map, to a file or the clipboard. */
#pragma once

#include "ui/output/output-panel.h"
#include "ui/output/page-contents.h"

GsOutputPanel *gs_coordinates_panel_new (const GsPageContents *contents);
