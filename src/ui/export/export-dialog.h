/* The one export flow of both pages: a small dialog, the save dialog, progress, and a toast. */
#pragma once

#include "core/points/point-grid.h"
#include "core/scene.h"
#include "paint/viewport.h"

#include <adwaita.h>

/* All is borrowed during the call only. A route, reach or area that is NULL is not on offer. */
void gs_export_map (GtkWidget *widget, const GsScene *scene, const GsViewport *viewport);
void gs_export_points (GtkWidget *widget, const GsPointGrid *grid);
