/* Exports the map for other programs. The document keeps its own file. */
#pragma once

#include "ui/export/output-panel.h"

/* @contents must have a map. The write may outlast the window. */
GsOutputPanel *gs_map_file_panel_new (const GsPageContents *contents);
