#pragma once

#include "paint/base/theme.h"

#include <gtk/gtk.h>

/* The theme that goes with the window's style. */
const GsTheme *gs_get_screen_theme (void);

/* 1 for text of the usual size, and 1.5 at 150%. */
double gs_widget_get_text_scale (GtkWidget *widget);
