/* The main window: one document, and the two pages. */
#pragma once

#include "ui/document/document.h"
#include "ui/files/file-actions.h"
#include "ui/files/session.h"

#include <adwaita.h>

#define GS_TYPE_WINDOW (gs_window_get_type ())
G_DECLARE_FINAL_TYPE (GsWindow, gs_window, GS, WINDOW, AdwApplicationWindow)

GsWindow *gs_window_new (GtkApplication *application);

GsDocument *gs_window_get_document (GsWindow *self);
GsFileActions *gs_window_get_file_actions (GsWindow *self);
GsSession *gs_window_get_session (GsWindow *self);

/* Remembers its size, its page and its map for the next start, as closing it does. */
void gs_window_store_state (GsWindow *self);
