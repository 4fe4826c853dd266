/* The choice of a pace, and the editor of the one in force. */
#pragma once

#include "ui/document/document.h"

#include <gtk/gtk.h>

/* A drop-down with a button to the editor. It shows where there are paces. */
GtkWidget *gs_pace_row_new (GsDocument *document);

/* A row that leads to the editor, for a map that has none yet. */
GtkWidget *gs_paces_link_row_new (GsDocument *document);

/* The subtitle of a row for the points of a GsScenario, which tells when they are a multiple. */
char *gs_describe_points (gconstpointer scenario);
