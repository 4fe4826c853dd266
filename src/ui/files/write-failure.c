#include "config.h"

#include "ui/files/write-failure.h"

#include "ui/widgets/questions.h"

#include <glib/gi18n.h>

void
gs_show_write_failure (GtkWidget *window, const char *heading, const GError *error)
{
  g_return_if_fail (heading != NULL && error != NULL);

  if (window != NULL)
    {
      gs_show_error (window, heading, error->message);
      return;
    }

  AdwMessageDialog *dialog =
      g_object_new (ADW_TYPE_MESSAGE_DIALOG, "application", g_application_get_default (), "title",
                    heading, "heading", heading, "body", error->message, "modal", FALSE, NULL);

  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  gtk_window_present (GTK_WINDOW (dialog));
}
