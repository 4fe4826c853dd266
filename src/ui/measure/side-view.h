/* The line of sight from the side. It hides itself while there is nothing to see. */
#pragma once

#include "ui/document/answers.h"

#include <gtk/gtk.h>

GtkWidget *gs_side_view_new (GsAnswers *answers);
