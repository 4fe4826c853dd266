/* The one list of keys, which both sets the accelerators and fills the window that lists them. */
#pragma once

#include <gtk/gtk.h>

void gs_shortcuts_install (GtkApplication *application);
void gs_shortcuts_present (GtkWidget *parent);
