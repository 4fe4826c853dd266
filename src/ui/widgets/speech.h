/* What a screen reader says beyond names and states. */
#pragma once

#include <gtk/gtk.h>

/* Has @text spoken in the window of @widget, wherever the keyboard is. */
void gs_announce (GtkWidget *widget, const char *text);

/* Makes up, in @window, for what an older GTK gets wrong: it gives a class's name to what has none,
 * and does not say that a button is active. */
void gs_mend_speech (GtkWindow *window);
