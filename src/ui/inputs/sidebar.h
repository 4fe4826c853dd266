#pragma once

#include "ui/document/document.h"

#include <gtk/gtk.h>

/* The inputs that a newcomer sees on the Measure page, under @preset_row. */
GtkWidget *gs_sidebar_new (GsDocument *document, GtkWidget *preset_row);
