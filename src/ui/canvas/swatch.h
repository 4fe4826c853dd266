/* A small sample of a terrain or an edge feature, as the map shows it. */
#pragma once

#include "core/map/palette.h"

#include <gtk/gtk.h>

GtkWidget *gs_swatch_new (gboolean is_edge);
void gs_swatch_show (GtkWidget *swatch, const GsTerrain *entry);

/* A team's shape and colour; see paint/map/teams.h. */
GtkWidget *gs_team_swatch_new (guint style);

GtkWidget *gs_zone_swatch_new (void);

/* The dot of a place. */
GtkWidget *gs_place_swatch_new (void);
