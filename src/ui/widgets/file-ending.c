#include "ui/widgets/file-ending.h"

#include "io/base/safe-file.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/questions.h"

#include <glib/gi18n.h>

gboolean
gs_can_add_ending (void)
{
  return !g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS);
}

static void
on_answered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;

  if (g_str_equal (gs_ask_finish (result), "replace"))
    g_task_return_pointer (task, g_object_ref (g_task_get_task_data (task)), g_object_unref);
  else
    g_task_return_pointer (task, NULL, NULL);
}

void
gs_claim_file (GtkWidget *widget, GFile *file, GAsyncReadyCallback callback, gpointer user_data)
{
  const GsResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  g_autoptr (GTask) task = g_task_new (widget, NULL, callback, user_data);
  g_autofree char *name = gs_file_get_name (file);
  g_autofree char *body = g_strdup_printf (_ ("A file named “%s” already exists."), name);

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  if (!gs_admit_output (widget, file, name))
    g_task_return_pointer (task, NULL, NULL);
  else if (!g_file_query_exists (file, NULL))
    g_task_return_pointer (task, g_object_ref (file), g_object_unref);
  else
    gs_ask (widget, _ ("Replace File?"), body, NULL, responses, on_answered,
            g_steal_pointer (&task));
}

void
gs_add_ending (GtkWidget *widget, GFile *file, const char *ending, GAsyncReadyCallback callback,
               gpointer user_data)
{
  g_autofree char *typed = g_file_get_uri (file);
  g_autofree char *uri = g_strconcat (typed, ".", ending, NULL);
  g_autoptr (GFile) completed = g_file_new_for_uri (uri);

  gs_claim_file (widget, completed, callback, user_data);
}
