/* A GtkBox whose children flow on to further lines, like words. */
#pragma once

#include <gtk/gtk.h>

/* Makes the children of @box flow in that way. */
void gs_box_wrap (GtkWidget *box);
