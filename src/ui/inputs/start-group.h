#pragma once

#include "ui/document/document.h"

#include <gtk/gtk.h>

/* The speed, pace, reach and range of the start's piece. It shows while the start is one. */
GtkWidget *gs_start_group_new (GsDocument *document);
