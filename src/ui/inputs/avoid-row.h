/* The row that ticks what a journey avoids, among the terrains that are on the map. */
#pragma once

#include "ui/document/document.h"

#include <gtk/gtk.h>

/* It shows where turns end somewhere. One that @is_discreet also waits for a map whose rules avoid
 * something, or whose ground cannot be halted on. */
GtkWidget *gs_avoid_row_new (GsDocument *document, gboolean is_discreet);
