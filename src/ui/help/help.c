#include "config.h"

#include "ui/help/help.h"

#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

#define WIDTH 600

static void
follow_link (GtkWidget *row, const char *action)
{
  GtkWindow *help = GTK_WINDOW (gtk_widget_get_root (row));

  g_action_group_activate_action (G_ACTION_GROUP (gtk_window_get_transient_for (help)), action,
                                  NULL);
}

void
gs_help_present (GtkWidget *window)
{
  g_return_if_fail (GTK_IS_APPLICATION_WINDOW (window));

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (GS_RESOURCE_PATH "/help/help.ui");
  GtkWidget *page = GTK_WIDGET (gtk_builder_get_object (builder, "page"));

  g_signal_connect (gtk_builder_get_object (builder, "reference"), "activated",
                    G_CALLBACK (follow_link), (gpointer) "reference");
  g_signal_connect (gtk_builder_get_object (builder, "shortcuts"), "activated",
                    G_CALLBACK (follow_link), (gpointer) "shortcuts");
  gs_dialog_present_reading (window, _ ("Help"), page, WIDTH);
}
