/* Brief news at the foot of a window. */
#pragma once

#include <gtk/gtk.h>

/* Plain text, shown in the nearest window above @widget whose content is a toast overlay. */
void gs_show_toast (GtkWidget *widget, const char *text);

/* The same with a button that activates @action. */
void gs_show_toast_with_action (GtkWidget *widget, const char *text, const char *label,
                                const char *action);

/* Takes away the toast that shows, if its button would activate win.undo. */
void gs_withdraw_undo_offer (GtkWidget *widget);
