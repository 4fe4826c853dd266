/* Small things that any widget may need. */
#pragma once

#include <gtk/gtk.h>

/* NULL for a widget that is in none. */
GtkWindow *gs_get_window (GtkWidget *widget);

/* Keeps "4,−2" from reading "2−,4" in a right-to-left layout. */
void gs_keep_numbers_in_order (GtkWidget *widget);

/* What a screen reader calls @widget. */
void gs_set_accessible_name (GtkWidget *widget, const char *name);

/* A flat button whose @name is its tooltip too. @action may be NULL. */
GtkWidget *gs_icon_button_new (const char *icon, const char *name, const char *action);
