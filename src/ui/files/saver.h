/* Saves a window's map, and asks before any work in it is dropped. Both show their own errors. */
#pragma once

#include "ui/files/state.h"

/* Changes whenever the file does. NULL if there is no such file. Blocks. */
char *gs_file_query_stamp (GFile *file);

/* Adds the actions "save" and "save-as" to the window. */
void gs_saver_start (GsFiles *self);

/* Whether putting another map in its place would lose anything but markers. */
gboolean gs_saver_has_work (const GsFiles *self);

/* Asks what is to become of any work. The window lasts until @callback has returned. */
void gs_saver_settle_changes (GsFiles *self, GAsyncReadyCallback callback, gpointer user_data);

/* The window's files if the caller may go on, and otherwise NULL. */
GsFiles *gs_saver_settle_changes_finish (GAsyncResult *result);
