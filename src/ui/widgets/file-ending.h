/* Files whose names are made from the one that was typed in a save dialog. */
#pragma once

#include <gtk/gtk.h>

/* FALSE in a sandbox, which may write the very file that was chosen and no other. */
gboolean gs_can_add_ending (void);

/* Asks before @file is replaced, which the save dialog has not. Finishes with
 * gs_choose_file_finish(). */
void gs_claim_file (GtkWidget *widget, GFile *file, GAsyncReadyCallback callback,
                    gpointer user_data);

/* Claims @file with a dot and @ending appended. */
void gs_add_ending (GtkWidget *widget, GFile *file, const char *ending,
                    GAsyncReadyCallback callback, gpointer user_data);
