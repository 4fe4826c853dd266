#include "ui/widgets/questions.h"

#include "ui/widgets/controls.h"

#include <glib/gi18n.h>

static void
on_response (AdwMessageDialog *dialog, const char *response, gpointer user_data)
{
  g_autoptr (GTask) task = g_object_steal_data (G_OBJECT (dialog), "task");

  /* The callback may destroy the window that asked. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);

  /* Closing the dialog after a response gives a second one. */
  if (task != NULL)
    g_task_return_pointer (task, (gpointer) g_intern_string (response), NULL);
}

void
gs_ask (GtkWidget *widget, const char *heading, const char *body, GtkWidget *extra,
        const GsResponse *responses, GAsyncReadyCallback callback, gpointer user_data)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (gs_get_window (widget), heading, body));
  GTask *task = g_task_new (widget, NULL, callback, user_data);

  adw_message_dialog_set_extra_child (dialog, extra);
  adw_message_dialog_set_close_response (dialog, responses->id);
  adw_message_dialog_set_default_response (dialog, responses->id);
  for (const GsResponse *response = responses; response->id != NULL; response++)
    {
      adw_message_dialog_add_response (dialog, response->id, response->label);
      adw_message_dialog_set_response_appearance (dialog, response->id, response->appearance);
      if (response->appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, response->id);
    }
  if (extra != NULL)
    g_task_set_task_data (task, g_object_ref (extra), g_object_unref);
  g_object_set_data_full (G_OBJECT (dialog), "task", task, g_object_unref);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), NULL);

  /* The task keeps the window that asked alive, so destroy-with-parent would never come to pass. */
  g_signal_connect_object (gs_get_window (widget), "unrealize", G_CALLBACK (gtk_window_close),
                           dialog, G_CONNECT_SWAPPED);
  gtk_window_set_title (GTK_WINDOW (dialog), heading);
  gtk_window_present (GTK_WINDOW (dialog));
  if (extra != NULL)
    gtk_widget_grab_focus (extra);
}

const char *
gs_ask_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
gs_show_error (GtkWidget *widget, const char *heading, const char *body)
{
  gs_ask (widget, heading, body, NULL, (const GsResponse[]){ { "close", _ ("_Close") }, { NULL } },
          NULL, NULL);
}

static char *
read_name (GtkEditable *entry)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (entry)));
}

static void
require_name (GtkEditable *entry)
{
  g_autofree char *name = read_name (entry);

  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (gs_get_window (GTK_WIDGET (entry))),
                                           "accept", *name != '\0');
}

void
gs_ask_name (GtkWidget *widget, const char *heading, const char *body, const char *name,
             GAsyncReadyCallback callback, gpointer user_data)
{
  const GsResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "accept", _ ("_OK"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", name, "activates-default", TRUE, NULL);

  gs_set_accessible_name (entry, _ ("Name"));
  gs_ask (widget, heading, body, entry, responses, callback, user_data);
  g_signal_connect (entry, "changed", G_CALLBACK (require_name), NULL);
  require_name (GTK_EDITABLE (entry));
}

char *
gs_ask_name_finish (GAsyncResult *result)
{
  return g_str_equal (gs_ask_finish (result), "accept")
             ? read_name (g_task_get_task_data (G_TASK (result)))
             : NULL;
}
