/* The dialogs that put a map, or blank grid paper, on paper or into a picture. */
#pragma once

#include "core/scene.h"
#include "paint/viewport.h"

#include <gtk/gtk.h>

/* Both are modal over the window of @widget, and borrow their arguments only during the call.
 * With a NULL @scene and @viewport they offer blank paper only. */
void gs_print_present (GtkWidget *widget, const GsScene *scene, const GsViewport *viewport);
void gs_save_picture_present (GtkWidget *widget, const GsScene *scene, const GsViewport *viewport);
