/* Moves the keyboard on when the widget that has it is hidden, or a hidden one is given it. */
#pragma once

#include <gtk/gtk.h>

/* GTK does the first too, but holds the hidden widget until the next frame, and leaks it if another
 * is hidden before then. A leaked row would keep its whole document alive. */
void gs_watch_focus (GtkWindow *window);
