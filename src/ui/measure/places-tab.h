/* The table between a map's places. It is worked out only while it shows, and is hidden where there
 * are fewer than two. "route-shown" comes when a figure has been made the start and the target.
 */
#pragma once

#include "core/answer/place-table.h"
#include "ui/document/document.h"

#include <gtk/gtk.h>

#define GS_TYPE_PLACES_TAB (gs_places_tab_get_type ())
G_DECLARE_FINAL_TYPE (GsPlacesTab, gs_places_tab, GS, PLACES_TAB, GtkBox)

/* @document must outlive it. */
GsPlacesTab *gs_places_tab_new (GsDocument *document);

/* What it shows now, or NULL. Good until the main loop next runs. */
GsPlaceTable *gs_places_tab_get_table (GsPlacesTab *self);
