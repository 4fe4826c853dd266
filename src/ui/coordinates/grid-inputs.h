/* The sidebar of the Coordinates page. A row shows only while it applies. */
#pragma once

#include "ui/coordinates/pattern-model.h"

#include <gtk/gtk.h>

/* For a GsPatternModel. The caller owns the result, which is not floating. */
GtkWidget *gs_grid_inputs_build (GsFormModel *model);
