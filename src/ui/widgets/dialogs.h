/* The frame of Gridstep's own dialogs. */
#pragma once

#include <adwaita.h>

/* A modal window over the one of @widget that Escape closes, with a header bar, toasts and
 * @content. @action, if given, goes at the end of the bar, opposite a Cancel button. */
GtkWindow *gs_dialog_new (GtkWidget *widget, const char *title, GtkWidget *content,
                          GtkWidget *action);

/* Shows such a dialog, without an action, @width wide and as tall as a small screen allows. */
GtkWindow *gs_dialog_present (GtkWidget *widget, const char *title, GtkWidget *content, int width);
