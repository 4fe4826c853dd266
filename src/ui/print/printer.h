/* Hands pages to the system's print dialog. */
#pragma once

#include "paint/paper/layout.h"

#include <gtk/gtk.h>

/* The result is FALSE without an error when the user cancels. @parent is the callback's source. */
void gs_print_pages (GtkWindow *parent, GsSubject *subject, const GsLayout *layout,
                     GAsyncReadyCallback callback, gpointer user_data);
gboolean gs_print_pages_finish (GAsyncResult *result, GError **error);
