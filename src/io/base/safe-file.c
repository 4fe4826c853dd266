#include "config.h"

#include "io/base/safe-file.h"

#include "core/base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#define BLOCK_BYTES 65536
#define MAX_LINKS 40
#define NEW_FILE_MODE 0666
#define PERMISSION_BITS 07777

typedef struct
{
  GsWriteFunc write;
  gpointer user_data;
  GCancellable *cancellable;
} Writer;

char *
gs_file_get_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name != NULL ? name : "");
}

char *
gs_file_to_title (GFile *file)
{
  char *name = gs_file_get_name (file);
  char *ending = strrchr (name, '.');

  if (ending != NULL && ending != name)
    *ending = '\0';
  return name;
}

gboolean
gs_file_has_ending (GFile *file, const char *ending)
{
  g_autofree char *name = gs_file_get_name (file);
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return g_str_has_suffix (lower, ending);
}

/* The same for every name of a file. NULL for what writing cannot destroy, such as a terminal. */
static char *
identify (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
                         G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    return NULL;
  if (!g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_ID_FILE))
    return g_file_get_uri (file);
  return g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ID_FILE);
}

gboolean
gs_file_check_not_input (GFile *target, GFile *input, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (target), FALSE);

  g_autofree char *target_id = identify (target);
  g_autofree char *input_id = target_id != NULL && input != NULL ? identify (input) : NULL;

  if (input_id == NULL || !g_str_equal (input_id, target_id))
    return TRUE;

  g_autofree char *name = gs_file_get_name (input);

  return gs_fail (error, GS_ERROR_VALUE,
                  _ ("The map was made from “%s”, which is never overwritten: choose another name"),
                  name);
}

gboolean
gs_file_check_not_among (GFile *target, const GPtrArray *inputs, GError **error)
{
  g_return_val_if_fail (inputs != NULL, FALSE);

  for (guint i = 0; i < inputs->len; i++)
    if (!gs_file_check_not_input (target, inputs->pdata[i], error))
      return FALSE;
  return TRUE;
}

gboolean
gs_file_check_size (guint64 size, GError **error)
{
  return size <= (guint64) GS_MAX_FILE_BYTES
         || gs_fail (error, GS_ERROR_FORMAT, _ ("The file is past the limit of 256 MB"));
}

/* A pipe has no size to ask for, so the limit is checked again as the bytes come in. */
static GBytes *
read_stream (GInputStream *stream, guint64 size, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_sized_new ((guint) size);
  g_autofree guint8 *block = g_malloc (BLOCK_BYTES);

  for (;;)
    {
      const gssize count = g_input_stream_read (stream, block, BLOCK_BYTES, cancellable, error);

      if (count < 0 || !gs_file_check_size (contents->len + (guint64) count, error))
        return NULL;
      if (count == 0)
        return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
      g_byte_array_append (contents, block, (guint) count);
    }
}

static GBytes *
read_all (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream == NULL)
    return NULL;

  g_autoptr (GFileInfo) info =
      g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  const guint64 size =
      info != NULL ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;

  if (!gs_file_check_size (size, error))
    return NULL;

  return read_stream (G_INPUT_STREAM (stream), size, cancellable, error);
}

GBytes *
gs_read_standard_input (GError **error)
{
  g_autoptr (GInputStream) stream = g_unix_input_stream_new (STDIN_FILENO, FALSE);

  return read_stream (stream, 0, NULL, error);
}

/* GIO words its errors "Error opening file /a/b: cause". */
static const char *
find_cause (const GError *error)
{
  const char *colon = error->domain == G_IO_ERROR ? g_strrstr (error->message, ": ") : NULL;

  return colon != NULL ? colon + strlen (": ") : error->message;
}

GBytes *
gs_file_read (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autofree char *name = gs_file_get_name (file);
  GBytes *bytes = read_all (file, cancellable, &failure);

  if (failure != NULL)
    g_set_error (error, failure->domain, failure->code, _ ("Could not read “%s”: %s"), name,
                 find_cause (failure));
  return bytes;
}

static gboolean
run_writer (const Writer *writer, GOutputStream *stream, GError **error)
{
  g_autoptr (GOutputStream) buffered = g_buffered_output_stream_new_sized (stream, BLOCK_BYTES);

  g_filter_output_stream_set_close_base_stream (G_FILTER_OUTPUT_STREAM (buffered), FALSE);
  return writer->write (buffered, writer->user_data, writer->cancellable, error)
         && g_output_stream_flush (buffered, writer->cancellable, error)
         && !g_cancellable_set_error_if_cancelled (writer->cancellable, error);
}

static gboolean
fail_with_errno (GError **error)
{
  const int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

/* Where @path leads, whether or not a file is there yet. NULL for a descriptor that is open
 * already, such as /dev/stdout. */
static char *
follow_links (const char *path)
{
  g_autofree char *current = g_strdup (path);

  for (int i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (current, NULL);
      g_autofree char *folder = g_path_get_dirname (current);

      if (target == NULL)
        break;
      if (g_str_equal (folder, "/dev/fd") || g_pattern_match_simple ("/proc/*/fd", folder))
        return NULL;
      g_free (current);
      current = g_build_filename (g_path_is_absolute (target) ? "/" : folder, target, NULL);
    }
  return g_steal_pointer (&current);
}

/* Not every file system has owners and permissions, and that is no reason to refuse a save. */
static void
copy_permissions (int descriptor, const GStatBuf *old)
{
  if (fchown (descriptor, old->st_uid, old->st_gid) != 0
      && fchown (descriptor, (uid_t) -1, old->st_gid) != 0)
    g_debug ("Could not keep the owner of a file");
  if (fchmod (descriptor, old->st_mode & PERMISSION_BITS) != 0)
    g_debug ("Could not keep the permissions of a file");
}

/* Writes a draft beside @path, and renames it once it is on the disk. @old is NULL for a new file.
 * g_file_replace() would write in place when the file is new, has a second link or lies in a
 * read-only folder. */
static gboolean
replace_file (const char *path, const GStatBuf *old, const Writer *writer, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *draft = g_build_filename (folder, ".gridstep-XXXXXX", NULL);
  const int descriptor =
      g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC,
                      old != NULL ? (int) old->st_mode & NEW_FILE_MODE : NEW_FILE_MODE);

  if (descriptor < 0)
    return fail_with_errno (error);

  g_autoptr (GOutputStream) stream = g_unix_output_stream_new (descriptor, TRUE);

  if (old != NULL)
    copy_permissions (descriptor, old);
  if (run_writer (writer, stream, error))
    {
      if ((g_fsync (descriptor) == 0 || errno == EINVAL) && g_rename (draft, path) == 0)
        return TRUE;
      fail_with_errno (error);
    }
  g_unlink (draft);
  return FALSE;
}

/* For a pipe, a device or an open descriptor. */
static gboolean
write_through (const char *path, const Writer *writer, GError **error)
{
  const int descriptor = open (path, O_WRONLY | O_APPEND | O_CLOEXEC);

  if (descriptor < 0)
    return fail_with_errno (error);

  g_autoptr (GOutputStream) stream = g_unix_output_stream_new (descriptor, TRUE);

  return run_writer (writer, stream, error);
}

static gboolean
write_local (const char *path, const Writer *writer, GError **error)
{
  GStatBuf old = { 0 };
  const gboolean exists = g_stat (path, &old) == 0;

  /* Renaming would succeed over a read-only file, so that is asked about first. */
  if (exists ? g_access (path, W_OK) != 0 : errno != ENOENT)
    return fail_with_errno (error);

  g_autofree char *destination = !exists || S_ISREG (old.st_mode) ? follow_links (path) : NULL;

  if (destination == NULL)
    return write_through (path, writer, error);
  return replace_file (destination, exists ? &old : NULL, writer, error);
}

static gboolean
write_remote (GFile *file, const Writer *writer, GError **error)
{
  const gboolean existed = g_file_query_exists (file, writer->cancellable);
  g_autoptr (GOutputStream) stream = G_OUTPUT_STREAM (
      g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, writer->cancellable, error));
  g_autoptr (GCancellable) abandon = g_cancellable_new ();

  if (stream == NULL)
    return FALSE;
  if (run_writer (writer, stream, error) && g_output_stream_close (stream, NULL, error))
    return TRUE;

  /* A cancelled close is how GIO is told to keep the old file. */
  g_cancellable_cancel (abandon);
  g_output_stream_close (stream, abandon, NULL);
  if (!existed)
    g_file_delete (file, NULL, NULL);
  return FALSE;
}

gboolean
gs_file_write (GFile *file, GsWriteFunc write, gpointer user_data, GCancellable *cancellable,
               GError **error)
{
  const Writer writer = { write, user_data, cancellable };
  g_autofree char *name = gs_file_get_name (file);
  g_autoptr (GError) failure = NULL;
  const gboolean is_written = g_file_is_native (file)
                                  ? write_local (g_file_peek_path (file), &writer, &failure)
                                  : write_remote (file, &writer, &failure);

  if (failure != NULL)
    g_set_error (error, failure->domain, failure->code, _ ("Could not write “%s”: %s"), name,
                 g_file_is_native (file) ? find_cause (failure) : failure->message);
  return is_written;
}

static gboolean
write_bytes (GOutputStream *stream, gpointer bytes, GCancellable *cancellable, GError **error)
{
  gsize size = 0;
  const void *data = g_bytes_get_data (bytes, &size);

  return size == 0 || g_output_stream_write_all (stream, data, size, NULL, cancellable, error);
}

gboolean
gs_file_write_bytes (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  return gs_file_write (file, write_bytes, bytes, cancellable, error);
}
