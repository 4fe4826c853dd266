/* Puts a map, or blank grid paper, on paper or into a picture. */
#pragma once

#include "ui/output/output-panel.h"
#include "ui/output/page-contents.h"

/* Both borrow @contents during the call only. A page without a map gets blank paper. */
GsOutputPanel *gs_paper_panel_new_for_file (const GsPageContents *contents);
void gs_print_present (GtkWidget *widget, const GsPageContents *contents);
