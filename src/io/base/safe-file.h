/* Reading and writing whole files, so that a failure loses nothing. Errors name the file. */
#pragma once

#include <gio/gio.h>

/* The last part of the file's path, as valid UTF-8. */
char *gs_file_get_name (GFile *file);

/* The same without its ending. */
char *gs_file_to_title (GFile *file);

/* Whether the name ends in @ending, such as ".csv", in any letter case. */
gboolean gs_file_has_ending (GFile *file, const char *ending);

/* Refuses to write @target if it is the same file as @input, under whatever name or link.
 * @input may be NULL. */
gboolean gs_file_check_not_input (GFile *target, GFile *input, GError **error);

/* The same for an array of GFiles. */
gboolean gs_file_check_not_among (GFile *target, const GPtrArray *inputs, GError **error);

gboolean gs_file_check_size (guint64 size, GError **error);

/* Refuses a file past GS_MAX_FILE_BYTES before it reads it. */
GBytes *gs_file_read (GFile *file, GCancellable *cancellable, GError **error);

/* The same for all that is piped in. Its errors name nothing. */
GBytes *gs_read_standard_input (GError **error);

/* @stream is buffered. Do not close it. */
typedef gboolean (*GsWriteFunc) (GOutputStream *stream, gpointer user_data,
                                 GCancellable *cancellable, GError **error);

/* @file gets all that @write puts out, or stays as it was. It keeps its permissions, and a
 * symbolic link stays one. A pipe, a device or /dev/stdout is written to. A process that is killed
 * meanwhile leaves a hidden draft in the folder. */
gboolean gs_file_write (GFile *file, GsWriteFunc write, gpointer user_data,
                        GCancellable *cancellable, GError **error);
gboolean gs_file_write_bytes (GFile *file, GBytes *bytes, GCancellable *cancellable,
                              GError **error);
