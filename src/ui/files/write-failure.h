/* Tells of a failed write, which may have outlasted the window that began it. */
#pragma once

#include <gtk/gtk.h>

/* With a NULL @window the message stands alone, and the program runs until it is closed. */
void gs_show_write_failure (GtkWidget *window, const char *heading, const GError *error);
