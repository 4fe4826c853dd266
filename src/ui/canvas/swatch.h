/* A small sample of a terrain or an edge feature, as the map shows it. */
#pragma once

#include "paint/map/key.h"

#include <gtk/gtk.h>

GtkWidget *gs_swatch_new (gboolean is_edge);
void gs_swatch_show (GtkWidget *swatch, const GsTerrain *entry);

/* A team's shape and colour; see paint/map/teams.h. */
GtkWidget *gs_team_swatch_new (guint style);

/* Any line of the legend. */
GtkWidget *gs_key_swatch_new (const GsKeyEntry *entry);

/* The dot of a place. */
GtkWidget *gs_place_swatch_new (void);
