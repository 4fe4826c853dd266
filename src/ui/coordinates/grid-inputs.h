/* The sidebar of the Coordinates page. A row shows only while it applies. */
#pragma once

#include "ui/coordinates/pattern-model.h"

#include <gtk/gtk.h>

GtkWidget *gs_grid_inputs_new (GsPatternModel *model);
