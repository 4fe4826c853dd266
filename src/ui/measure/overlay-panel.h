#pragma once

#include "ui/document/answers.h"

#include <gtk/gtk.h>

/* The inputs of the overlay that is shown, and what it comes to. Empty for one that has none. */
GtkWidget *gs_overlay_panel_new (GsAnswers *answers);
