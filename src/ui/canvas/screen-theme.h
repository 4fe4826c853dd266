/* What a widget needs to show a drawing of ours: its colours, its size of text and its pixels. */
#pragma once

#include "paint/base/theme.h"

#include <gtk/gtk.h>

/* The theme that goes with the window's style. */
const GsTheme *gs_get_screen_theme (void);
void gs_widget_redraw_with_theme (GtkWidget *widget);
GdkRGBA gs_colour_to_rgba (GsColour colour, double alpha);

/* 1 for text of the usual size, and 1.5 at 150%. */
double gs_widget_get_text_scale (GtkWidget *widget);

/* Takes @image, which is ARGB32, without copying its pixels. */
GdkTexture *gs_image_to_texture (cairo_surface_t *image);
