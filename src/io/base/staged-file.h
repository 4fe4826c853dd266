/* A stream whose bytes take the place of a local file all at once, or not at all.
 *
 * g_file_replace() does not go that far: it writes in place when the file is new, has a second
 * link or lies in a read-only folder.
 */
#pragma once

#include <gio/gio.h>

#define GS_TYPE_STAGED_FILE (gs_staged_file_get_type ())
G_DECLARE_FINAL_TYPE (GsStagedFile, gs_staged_file, GS, STAGED_FILE, GOutputStream)

/* Errors, also those of writing, give the cause alone. */
GsStagedFile *gs_staged_file_new (const char *path, GError **error);

/* Without this call, what was written is thrown away with the stream. */
gboolean gs_staged_file_commit (GsStagedFile *self, GError **error);
