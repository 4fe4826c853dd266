/* A GtkBox whose children flow on to further lines, like words. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *gs_wrap_box_new (void);

/* Makes the children of @box, such as a box from a template, flow in that way. */
void gs_box_wrap (GtkWidget *box);
