#pragma once

#include <gtk/gtk.h>

/* The window of tables and formulas. The core works out every number in it. */
void gs_reference_present (GtkWidget *parent);
