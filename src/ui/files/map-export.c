/* The part of GsFileActions that writes the map for other programs. */
#include "config.h"

#include "ui/files/file-actions-private.h"

#include "io/store/safe-file.h"
#include "ui/files/choosers.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

typedef struct
{
  GsFileActions *actions;
  GApplication *application; /* held while the file is written */
  GsMap *map;
  GFile *file;
} Export;

static void
export_free (Export *export)
{
  if (export->application != NULL)
    g_application_release (export->application);
  g_clear_object (&export->application);
  g_object_unref (export->actions);
  gs_map_free (export->map);
  g_clear_object (&export->file);
  g_free (export);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Export, export_free)

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Export *export = data;
  GError *error = NULL;

  if (gs_map_save (export->map, export->file, NULL, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Export) export = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = gs_file_get_name (export->file);
  g_autofree char *news = g_strdup_printf (_ ("Exported “%s”"), name);
  GtkWidget *window = export->actions->window;

  if (window == NULL)
    return;
  if (g_task_propagate_boolean (G_TASK (result), &error))
    gs_show_toast (window, news);
  else
    gs_show_error (window, _ ("Could Not Export the Map"), error->message);
}

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Export *export = user_data;

  export->file = gs_choose_file_finish (result);
  if (export->file == NULL)
    {
      export_free (export);
      return;
    }

  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_written, export);

  if (g_set_object (&export->application, g_application_get_default ()))
    g_application_hold (export->application);
  g_task_set_task_data (task, export, NULL);
  g_task_run_in_thread (task, write_in_thread);
}

static void
on_format_answered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Export) export = user_data;
  const char *answer = gs_ask_finish (result);
  GsFileActions *self = export->actions;

  if (self->window != NULL && !g_str_equal (answer, "cancel"))
    gs_choose_map_to_write (
        self->window,
        g_str_equal (answer, "tiled") ? GS_MAP_FORMAT_TILED : GS_MAP_FORMAT_SPREADSHEET,
        gs_document_get_title (self->document), on_chosen, g_steal_pointer (&export));
}

void
gs_file_actions_export (GsFileActions *self)
{
  const GsMap *map = gs_document_get_map (self->document);
  const gboolean suits_tiled = gs_map_format_can_hold (GS_MAP_FORMAT_TILED, map);
  const GsResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "spreadsheet", _ ("_Spreadsheet") },
    { suits_tiled ? "tiled" : NULL, _ ("_Tiled") },
    { NULL },
  };
  g_autofree char *body = g_strjoin (
      "\n\n",
      suits_tiled ? _ ("Write the terrain as a CSV grid for a spreadsheet, or as a TMX map for the "
                       "Tiled editor.")
                  : _ ("Write the terrain as a CSV grid for a spreadsheet."),
      gs_map_describe_loss (map, GS_MAP_FORMAT_SPREADSHEET), NULL);
  Export *export = g_new0 (Export, 1);

  export->actions = g_object_ref (self);
  export->map = gs_map_copy (map);
  gs_ask (self->window, _ ("Export Map"), body, NULL, responses, on_format_answered, export);
}
