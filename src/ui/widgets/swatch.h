/* A small sample of a terrain or an edge feature, as the map shows it. */
#pragma once

#include "core/palette.h"

#include <gtk/gtk.h>

GtkWidget *gs_swatch_new (gboolean is_edge);
void gs_swatch_show (GtkWidget *swatch, const GsTerrain *entry);
