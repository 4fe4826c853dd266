#pragma once

#include "ui/document/answers.h"

#include <gtk/gtk.h>

/* The inputs of the reach, sight or area overlay, and what it comes to. Hidden with the others. */
GtkWidget *gs_overlay_panel_new (GsAnswers *answers);
