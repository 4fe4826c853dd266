/* The bar above the map: the tools, the choice of overlay, and under those the overlay's options.
 *
 * Properties: "overlay", a GsOverlay; "offers-overlay"; and the read-only "narrow".
 */
#pragma once

#include <adwaita.h>

#define GS_TYPE_MAP_BAR (gs_map_bar_get_type ())
G_DECLARE_FINAL_TYPE (GsMapBar, gs_map_bar, GS, MAP_BAR, GtkBox)

/* Returns the new button, which activates win.tool with @word. */
GtkWidget *gs_map_bar_add_tool (GsMapBar *self, const char *word, const char *icon,
                                const char *title, const char *tooltip);
