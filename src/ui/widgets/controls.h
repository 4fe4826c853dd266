/* Small things that any widget may need. */
#pragma once

#include <gtk/gtk.h>

/* NULL for a widget that is in none. */
GtkWindow *gs_get_window (GtkWidget *widget);

/* Keeps "4,−2" from reading "2−,4" in a right-to-left layout. */
void gs_keep_numbers_in_order (GtkWidget *widget);

/* What a screen reader calls @widget. */
void gs_set_accessible_name (GtkWidget *widget, const char *name);

/* Newer GTK names a drop-down after its choice, whatever name its template gives it. */
void gs_drop_down_use_own_name (GtkDropDown *drop_down);

/* A flat button whose @name is its tooltip too. @action may be NULL. */
GtkWidget *gs_icon_button_new (const char *icon, const char *name, const char *action);

/* Without @text it takes no room. */
void gs_label_show (GtkLabel *label, const char *text);

/* The size of its text in pixels, for widths that must grow with the text. */
double gs_get_em (GtkWidget *widget);

/* Gives @widget the style class @name, or takes it away. */
void gs_set_style (GtkWidget *widget, const char *name, gboolean is_set);

/* For a tooltip that is refreshed often: each time that GTK sets one, it asks the display where the
 * pointer is. @text may be NULL. */
void gs_set_tooltip (GtkWidget *widget, const char *text);

/* The request mode of a layout whose height depends on its width. */
GtkSizeRequestMode gs_request_height_for_width (GtkWidget *widget);
