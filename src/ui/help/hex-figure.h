/* A drawing of three hexagons, with their side, widths and spacings marked. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *gs_hex_figure_new (void);
