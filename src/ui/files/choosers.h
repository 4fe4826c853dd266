/* The file dialogs for maps. Both finish with gs_choose_file_finish(). */
#pragma once

#include "io/map-file.h"

#include <gtk/gtk.h>

void gs_choose_map_to_open (GtkWidget *window, GAsyncReadyCallback callback, gpointer user_data);

/* Suggests @folder, and a name after @title; both may be NULL. The result has an ending of @format,
 * which is Gridstep's, a spreadsheet or Tiled's, and the user has agreed to replace it if it
 * exists. */
void gs_choose_map_to_write (GtkWidget *window, GsMapFormat format, GFile *folder,
                             const char *title, GAsyncReadyCallback callback, gpointer user_data);
