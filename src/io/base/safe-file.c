#include "config.h"

#include "io/base/safe-file.h"

#include "core/base/error.h"
#include "io/base/staged-file.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <string.h>
#include <unistd.h>

#define BLOCK_BYTES 65536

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
write_local (const char *path, const Writer *writer, GError **error)
{
  g_autoptr (GsStagedFile) staged = gs_staged_file_new (path, error);

  return staged != NULL && run_writer (writer, G_OUTPUT_STREAM (staged), error)
         && gs_staged_file_commit (staged, error);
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
                 failure->message);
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
