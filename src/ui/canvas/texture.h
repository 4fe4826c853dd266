/* From what cairo has drawn to what GTK shows. */
#pragma once

#include <gtk/gtk.h>

/* Takes @image, which is ARGB32, without copying its pixels. */
GdkTexture *gs_image_to_texture (cairo_surface_t *image);
