/* Sees to it that a document's edits are not lost: saves them, keeps a backup until then, and asks
 * before they are dropped.
 */
#pragma once

#include "ui/files/autosave.h"

#define GS_TYPE_SAVER (gs_saver_get_type ())
G_DECLARE_FINAL_TYPE (GsSaver, gs_saver, GS, SAVER, GObject)

GsSaver *gs_saver_new (GtkWidget *window, GsDocument *document);

/* NULL once it has closed, which work in the background may outlast. */
GtkWidget *gs_saver_get_window (GsSaver *self);
GsDocument *gs_saver_get_document (GsSaver *self);
GsAutosave *gs_saver_get_autosave (GsSaver *self);

/* Changes whenever the file does. NULL if there is no such file. Blocks. */
char *gs_file_query_stamp (GFile *file);

/* Records how the document's file stood when it was read. */
void gs_saver_set_stamp (GsSaver *self, const char *stamp);

/* Whether putting another map in its place would lose anything but markers. */
gboolean gs_saver_has_work (GsSaver *self);

/* These two show their own errors, and finish with whether the caller may go on. The second asks
 * what is to become of any work. */
void gs_saver_save (GsSaver *self, gboolean asks_where, GAsyncReadyCallback callback,
                    gpointer user_data);
void gs_saver_settle_changes (GsSaver *self, GAsyncReadyCallback callback, gpointer user_data);
gboolean gs_saver_finish (GsSaver *self, GAsyncResult *result);
