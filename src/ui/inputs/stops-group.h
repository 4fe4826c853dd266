#pragma once

#include "ui/document/document.h"

#include <gtk/gtk.h>

/* The rows for the start, the waypoints and the target, with buttons to swap and to add. */
GtkWidget *gs_stops_group_new (GsDocument *document);
