/* The system's file dialog. The toolkit's calls for it age fast, so they stay in here. */
#pragma once

#include <gtk/gtk.h>

/* @filters is NULL or ends with NULL. @name is NULL to open a file, and a suggestion to save one.
 * The result is NULL when the user cancels. Both callbacks get @widget as their source. */
void gs_choose_file (GtkWidget *widget, const char *title, const char *name,
                     GtkFileFilter *const *filters, GAsyncReadyCallback callback,
                     gpointer user_data);
GFile *gs_choose_file_finish (GAsyncResult *result);
