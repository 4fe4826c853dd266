#pragma once

#include "ui/document/document.h"

#include <gtk/gtk.h>

/* The other pieces, as the start's piece finds them. Activating one makes it the target. */
GtkWidget *gs_roster_group_new (GsDocument *document);
