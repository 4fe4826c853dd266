/* The Coordinates page: the inputs of the document's pattern, its figures, its plot and its points.
 */
#pragma once

#include "ui/document/document.h"
#include "ui/widgets/split-view.h"

#define GS_TYPE_COORDINATES_PAGE (gs_coordinates_page_get_type ())
G_DECLARE_FINAL_TYPE (GsCoordinatesPage, gs_coordinates_page, GS, COORDINATES_PAGE, GsSplitView)

GtkWidget *gs_coordinates_page_new (GsDocument *document);
