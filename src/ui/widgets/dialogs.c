#include "config.h"

#include "ui/widgets/dialogs.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/focus.h"

#include <glib/gi18n.h>

#define DIALOG_MARGIN 60
#define LEAST_DIALOG_HEIGHT 400
#define MOST_DIALOG_HEIGHT 700

static GtkWidget *
header_bar_new (GtkWidget *action)
{
  AdwHeaderBar *bar = ADW_HEADER_BAR (adw_header_bar_new ());

  if (action != NULL)
    {
      GtkWidget *cancel = gtk_button_new_with_mnemonic (_ ("_Cancel"));

      gtk_actionable_set_action_name (GTK_ACTIONABLE (cancel), "window.close");
      gtk_widget_add_css_class (action, "suggested-action");
      adw_header_bar_set_show_start_title_buttons (bar, FALSE);
      adw_header_bar_set_show_end_title_buttons (bar, FALSE);
      adw_header_bar_pack_start (bar, cancel);
      adw_header_bar_pack_end (bar, action);
    }
  return GTK_WIDGET (bar);
}

GtkWindow *
gs_dialog_new (GtkWidget *widget, const char *title, GtkWidget *content, GtkWidget *action)
{
  GtkWindow *dialog = g_object_new (ADW_TYPE_WINDOW, "title", title, "modal", TRUE, "transient-for",
                                    gs_get_window (widget), "destroy-with-parent", TRUE, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (dialog), keys);
  gs_watch_focus (dialog);
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (box), header_bar_new (action));
  gtk_box_append (GTK_BOX (box), content);
  adw_window_set_content (ADW_WINDOW (dialog),
                          g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", box, NULL));
  if (GTK_IS_BUTTON (action))
    gtk_window_set_default_widget (dialog, action);
  return dialog;
}

GtkWindow *
gs_dialog_present (GtkWidget *widget, const char *title, GtkWidget *content, int width)
{
  GtkWindow *dialog = gs_dialog_new (widget, title, content, NULL);
  const int room = gtk_widget_get_height (GTK_WIDGET (gs_get_window (widget))) - DIALOG_MARGIN;

  gtk_window_set_default_size (dialog, width,
                               CLAMP (room, LEAST_DIALOG_HEIGHT, MOST_DIALOG_HEIGHT));
  gtk_window_present (dialog);
  return dialog;
}
