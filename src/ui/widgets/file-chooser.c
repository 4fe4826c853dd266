#include "ui/widgets/file-chooser.h"

#include "ui/widgets/controls.h"

static void
on_file_chosen (GtkNativeDialog *chooser, int response, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  GFile *file = response == GTK_RESPONSE_ACCEPT
                    ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                    : NULL;

  g_task_return_pointer (task, file, file != NULL ? g_object_unref : NULL);
  gtk_native_dialog_destroy (chooser);
  g_object_unref (chooser);
}

void
gs_choose_file (GtkWidget *widget, const char *title, const char *name,
                GtkFileFilter *const *filters, GAsyncReadyCallback callback, gpointer user_data)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, gs_get_window (widget),
      name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  for (; filters != NULL && *filters != NULL; filters++)
    gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), *filters);
  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  g_signal_connect (chooser, "response", G_CALLBACK (on_file_chosen),
                    g_task_new (widget, NULL, callback, user_data));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

GFile *
gs_choose_file_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
