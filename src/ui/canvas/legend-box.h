/* Lists the terrains, edge features and teams in use. It takes no room while there is only plain
 * ground. */
#pragma once

#include "core/map/scenario.h"

#include <gtk/gtk.h>

#define GS_TYPE_LEGEND_BOX (gs_legend_box_get_type ())
G_DECLARE_FINAL_TYPE (GsLegendBox, gs_legend_box, GS, LEGEND_BOX, GtkBox)

GtkWidget *gs_legend_box_new (void);

/* Cheap when the list has not changed. */
void gs_legend_box_set_scenario (GsLegendBox *self, const GsScenario *scenario);
