/* The part of GsFileActions that opens files. The file is read before anything is asked, so that
 * a failure changes nothing and a picture, which replaces nothing, asks nothing.
 */
#include "config.h"

#include "ui/files/file-actions-private.h"

#include "io/store/safe-file.h"
#include "ui/files/choosers.h"
#include "ui/files/recent-files.h"
#include "ui/import/import-dialog.h"
#include "ui/picture/picture-actions.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/questions.h"

#include <glib/gi18n.h>

typedef struct
{
  GFile *file;
  GsMap *base;
  GBytes *bytes;
  char *stamp;
  GsOpenedMap *opened;
  gboolean was_modified;
} Reading;

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  g_object_unref (reading->file);
  gs_map_free (reading->base);
  g_bytes_unref (reading->bytes);
  g_free (reading->stamp);
  g_clear_pointer (&reading->opened, gs_opened_map_free);
  g_free (reading);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Reading *reading = data;
  GError *error = NULL;

  /* Taken first, so that a change made while reading counts as one made later. */
  reading->stamp = gs_file_query_stamp (reading->file);
  reading->bytes = gs_file_read (reading->file, cancellable, &error);
  if (reading->bytes != NULL)
    reading->opened = gs_map_read (
        &(GsMapSource){ reading->bytes, reading->file, reading->base, cancellable }, &error);

  if (reading->opened != NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* Whether the question about changes was answered by saving over the very file that was read. */
static gboolean
is_outdated (GsFileActions *self, const Reading *reading)
{
  GFile *own = gs_document_get_file (self->document);

  return reading->was_modified && !gs_document_is_modified (self->document) && own != NULL
         && g_file_equal (own, reading->file);
}

static void
show_map (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsFileActions *self = GS_FILE_ACTIONS (source);
  g_autoptr (GTask) task = user_data;
  const Reading *reading = g_task_get_task_data (task);
  g_autofree char *title = gs_file_to_title (reading->file);

  if (!gs_file_actions_finish (self, result) || is_outdated (self, reading))
    return;

  gs_recent_files_add (reading->file);
  if (reading->opened->format == GS_MAP_FORMAT_GRIDSTEP)
    {
      gs_file_actions_load (self, reading->opened->map, reading->file, title);
      gs_file_actions_set_stamp (self, reading->stamp);
    }
  else
    gs_import_dialog_present (self->window, self->document,
                              &(GsMapSource){ reading->bytes, reading->file, reading->base },
                              reading->opened);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsFileActions *self = GS_FILE_ACTIONS (source);
  Reading *reading = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  if (self->window == NULL || g_task_get_cancellable (G_TASK (result)) != self->opening)
    return;

  gtk_widget_set_cursor (self->window, NULL);
  reading->was_modified = gs_document_is_modified (self->document);
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        gs_recent_files_remove (reading->file);
      if (!g_cancellable_is_cancelled (self->opening))
        gs_show_error (self->window, _ ("Could Not Open the File"), error->message);
    }
  else if (reading->opened->format == GS_MAP_FORMAT_PICTURE)
    gs_picture_place (self->window, self->document, &reading->opened->map->picture);
  else
    gs_file_actions_settle_changes (self, show_map, g_object_ref (result));
}

void
gs_file_actions_open (GsFileActions *self, GFile *file)
{
  if (self->window == NULL)
    return;

  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
  self->opening = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (self, self->opening, on_read, NULL);
  Reading *reading = g_new0 (Reading, 1);

  reading->file = g_object_ref (file);
  reading->base = gs_map_copy (gs_document_get_map (self->document));
  gtk_widget_set_cursor_from_name (self->window, "progress");
  g_task_set_task_data (task, reading, reading_free);
  g_task_run_in_thread (task, read_in_thread);
}

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GsFileActions) self = user_data;
  g_autoptr (GFile) file = gs_choose_file_finish (result);

  if (file != NULL)
    gs_file_actions_open (self, file);
}

void
gs_file_actions_choose_and_open (GsFileActions *self)
{
  gs_choose_map_to_open (self->window, on_chosen, g_object_ref (self));
}
