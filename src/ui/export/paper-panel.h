/* Puts a map, or blank grid paper, on paper or into a picture. */
#pragma once

#include "ui/export/output-panel.h"

/* A page without a map gets blank paper. */
GsOutputPanel *gs_paper_panel_new (const GsPageContents *contents, gboolean is_for_printer);
