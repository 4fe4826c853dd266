/* Rows that nudge, scale and turn the picture by small steps, and set its opacity. */
#pragma once

#include "ui/document/document.h"

#include <adwaita.h>

/* An AdwPreferencesGroup. */
GtkWidget *gs_adjust_group_new (GsDocument *document);
