/* A column of rows that scrolls up and down. */
#pragma once

#include <gtk/gtk.h>

/* A GtkScrolledWindow that is as wide as @child needs. */
GtkWidget *gs_scroller_new (GtkWidget *child);
