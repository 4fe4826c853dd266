/* A short help for the window. */
#pragma once

#include <gtk/gtk.h>

/* @window has the actions that the help links to. */
void gs_help_present (GtkWidget *window);
