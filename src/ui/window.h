/* The main window: one document, and the two pages. */
#pragma once

#include "ui/document/document.h"
#include "ui/files/files.h"

#include <adwaita.h>

#define GS_TYPE_WINDOW (gs_window_get_type ())
G_DECLARE_FINAL_TYPE (GsWindow, gs_window, GS, WINDOW, AdwApplicationWindow)

GsWindow *gs_window_new (GtkApplication *application);

GsFiles *gs_window_get_files (GsWindow *self);

/* Remembers its size, its page and its map for the next start, as closing it does. */
void gs_window_store_state (GsWindow *self);
