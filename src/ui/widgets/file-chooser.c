#include "config.h"

#include "ui/widgets/file-chooser.h"

#include "io/base/safe-file.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/questions.h"

#include <glib/gi18n.h>

#define GUARD_KEY "output-guard"

void
gs_guard_outputs (GtkWindow *window, GsOutputCheck check)
{
  g_return_if_fail (GTK_IS_WINDOW (window) && check != NULL);

  g_object_set_data_full (G_OBJECT (window), GUARD_KEY, g_memdup2 (&check, sizeof check), g_free);
}

/* Applies the guard. @intended is a name with the ending of what is to be written. */
static gboolean
admit_output (GtkWidget *widget, GFile *output, const char *intended)
{
  g_autoptr (GError) error = NULL;

  for (GtkWindow *window = gs_get_window (widget); window != NULL;
       window = gtk_window_get_transient_for (window))
    {
      const GsOutputCheck *check = g_object_get_data (G_OBJECT (window), GUARD_KEY);

      if (check != NULL && gtk_widget_get_realized (GTK_WIDGET (window))
          && !(*check) (window, output, g_str_has_suffix (intended, ".gridstep"), &error))
        {
          gs_show_error (widget, _ ("Could Not Replace the File"), error->message);
          return FALSE;
        }
    }
  return TRUE;
}

static void
on_file_chosen (GtkNativeDialog *chooser, int response, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  const char *name = g_task_get_task_data (task);
  GFile *file = response == GTK_RESPONSE_ACCEPT
                    ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                    : NULL;

  if (file != NULL && name != NULL && !admit_output (g_task_get_source_object (task), file, name))
    g_clear_object (&file);
  g_task_return_pointer (task, file, file != NULL ? g_object_unref : NULL);
  gtk_native_dialog_destroy (chooser);
  g_object_unref (chooser);
}

void
gs_choose_file (GtkWidget *widget, GFile *folder, const char *title, const char *name,
                GtkFileFilter *const *filters, GAsyncReadyCallback callback, gpointer user_data)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, gs_get_window (widget),
      name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  GTask *task = g_task_new (widget, NULL, callback, user_data);

  g_task_set_task_data (task, g_strdup (name), g_free);
  for (; filters != NULL && *filters != NULL; filters++)
    gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), *filters);
  if (folder != NULL)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), folder, NULL);
  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  g_signal_connect (chooser, "response", G_CALLBACK (on_file_chosen), task);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

GFile *
gs_choose_file_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

gboolean
gs_can_add_ending (void)
{
  return !g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS);
}

static void
on_replace_answered (GObject *source, GAsyncResult *result, gpointer user_data)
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
  if (!admit_output (widget, file, name))
    g_task_return_pointer (task, NULL, NULL);
  else if (!g_file_query_exists (file, NULL))
    g_task_return_pointer (task, g_object_ref (file), g_object_unref);
  else
    gs_ask (widget, _ ("Replace File?"), body, NULL, responses, on_replace_answered,
            g_steal_pointer (&task));
}
