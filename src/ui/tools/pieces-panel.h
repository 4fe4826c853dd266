/* The sidebar of the Pieces tool: the rows of the selected one, over the list of all. */
#pragma once

#include "ui/tools/place-form.h"

#include <gtk/gtk.h>

GtkWidget *gs_pieces_panel_new (GsPlaceForm *form);
