/* Reading and writing whole files, so that a failure loses nothing. */
#pragma once

#include <gio/gio.h>

/* Refuses a file past GS_MAX_FILE_BYTES before it reads it. */
GBytes *gs_file_read (GFile *file, GCancellable *cancellable, GError **error);

typedef gboolean (*GsWriteFunc) (GOutputStream *stream, gpointer user_data,
                                 GCancellable *cancellable, GError **error);

/* @file gets all that @write puts out, or stays as it was: no partial file is left. */
gboolean gs_file_write (GFile *file, GsWriteFunc write, gpointer user_data,
                        GCancellable *cancellable, GError **error);
gboolean gs_file_write_bytes (GFile *file, GBytes *bytes, GCancellable *cancellable,
                              GError **error);
