/* The system's file dialog. The toolkit's calls for it age fast, so they stay in here. */
#pragma once

#include <gtk/gtk.h>

/* @filters is NULL or ends with NULL. @name is NULL to open a file, and a suggestion to save one.
 * It starts in @folder, unless that is NULL.
 * The result is NULL when the user cancels. Both callbacks get @widget as their source. */
void gs_choose_file (GtkWidget *widget, GFile *folder, const char *title, const char *name,
                     GtkFileFilter *const *filters, GAsyncReadyCallback callback,
                     gpointer user_data);
GFile *gs_choose_file_finish (GAsyncResult *result);

/* @saves_map tells a .gridstep file that is being saved from every other output. */
typedef gboolean (*GsOutputCheck) (GtkWindow *window, GFile *output, gboolean saves_map,
                                   GError **error);

/* A file chosen for writing, in @window or a dialog of it, must pass @check. If it does not, the
 * user is told why and the choice counts as cancelled. */
void gs_guard_outputs (GtkWindow *window, GsOutputCheck check);

/* FALSE in a sandbox, which may write the very file that was chosen and no other. */
gboolean gs_can_add_ending (void);

/* For a name that is made from the one typed: asks before @file is replaced, which the save dialog
 * has not. Finishes with gs_choose_file_finish(). */
void gs_claim_file (GtkWidget *widget, GFile *file, GAsyncReadyCallback callback,
                    gpointer user_data);
