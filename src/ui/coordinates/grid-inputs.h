/* The sidebar of the Coordinates page: a preset to start from, and the rows that apply. */
#pragma once

#include "ui/coordinates/pattern-model.h"

#include <gtk/gtk.h>

/* For a GsPatternModel. */
GtkWidget *gs_grid_inputs_new (GsFormModel *model);
