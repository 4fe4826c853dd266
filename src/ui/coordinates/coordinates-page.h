/* The Coordinates page: the inputs of a grid, its plot, and a table of its points. */
#pragma once

#include "core/points/point-grid.h"
#include "ui/widgets/split-view.h"

#define GS_TYPE_COORDINATES_PAGE (gs_coordinates_page_get_type ())
G_DECLARE_FINAL_TYPE (GsCoordinatesPage, gs_coordinates_page, GS, COORDINATES_PAGE, GsSplitView)

GtkWidget *gs_coordinates_page_new (void);

void gs_coordinates_page_export (GsCoordinatesPage *self);
