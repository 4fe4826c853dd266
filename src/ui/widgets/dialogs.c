#include "config.h"

#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

#define SECONDS_TO_ACT 20 /* on a toast with a button */
#define DIALOG_MARGIN 60
#define LEAST_DIALOG_HEIGHT 400
#define MOST_DIALOG_HEIGHT 700

static GtkWindow *
window_of (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

void
gs_set_accessible_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
gs_keep_numbers_in_order (GtkWidget *widget)
{
  if (GTK_IS_ENTRY (widget))
    widget = GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (widget)));
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
}

static AdwToastOverlay *
find_toast_overlay (GtkWidget *widget)
{
  for (GtkWindow *window = window_of (widget); window != NULL;
       window = gtk_window_get_transient_for (window))
    {
      GtkWidget *content = NULL;

      if (ADW_IS_APPLICATION_WINDOW (window) || ADW_IS_WINDOW (window))
        g_object_get (window, "content", &content, NULL);
      if (content != NULL)
        g_object_unref (content);
      if (ADW_IS_TOAST_OVERLAY (content))
        return ADW_TOAST_OVERLAY (content);
    }
  return NULL;
}

void
gs_show_toast_with_action (GtkWidget *widget, const char *text, const char *label,
                           const char *action)
{
  AdwToastOverlay *overlay = find_toast_overlay (widget);
  g_autofree char *markup = g_markup_escape_text (text, -1);

  if (overlay == NULL)
    return;

  /* The newest news matters most, so it replaces the toast before instead of queueing. */
  AdwToast *before = g_object_get_data (G_OBJECT (overlay), "last-toast");
  AdwToast *toast = adw_toast_new (markup);

  if (before != NULL)
    adw_toast_dismiss (before);
  adw_toast_set_button_label (toast, label);
  adw_toast_set_action_name (toast, action);
  if (action != NULL)
    adw_toast_set_timeout (toast, SECONDS_TO_ACT);
  g_object_set_data_full (G_OBJECT (overlay), "last-toast", g_object_ref (toast), g_object_unref);
  adw_toast_overlay_add_toast (overlay, toast);
}

void
gs_show_toast (GtkWidget *widget, const char *text)
{
  gs_show_toast_with_action (widget, text, NULL, NULL);
}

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
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (window_of (widget), heading, body));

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
  if (callback != NULL)
    g_object_set_data_full (G_OBJECT (dialog), "task",
                            g_task_new (widget, NULL, callback, user_data), g_object_unref);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), NULL);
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
on_name_answered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  const gboolean is_accepted = g_str_equal (gs_ask_finish (result), "accept");

  g_task_return_pointer (task, is_accepted ? read_name (g_task_get_task_data (task)) : NULL,
                         g_free);
}

static void
require_name (GtkEditable *entry)
{
  g_autofree char *name = read_name (entry);

  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (window_of (GTK_WIDGET (entry))),
                                           "accept", *name != '\0');
}

void
gs_ask_name (GtkWidget *widget, const char *heading, const char *body, const char *name,
             gboolean may_be_empty, GAsyncReadyCallback callback, gpointer user_data)
{
  const GsResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "accept", _ ("_OK"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", name, "activates-default", TRUE, NULL);
  GTask *task = g_task_new (widget, NULL, callback, user_data);

  gs_set_accessible_name (entry, _ ("Name"));
  g_task_set_task_data (task, g_object_ref_sink (entry), g_object_unref);
  gs_ask (widget, heading, body, entry, responses, on_name_answered, task);
  if (!may_be_empty)
    {
      g_signal_connect (entry, "changed", G_CALLBACK (require_name), NULL);
      require_name (GTK_EDITABLE (entry));
    }
}

char *
gs_ask_name_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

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
      title, window_of (widget),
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
                                    window_of (widget), "destroy-with-parent", TRUE, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (dialog), keys);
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
  const int room = gtk_widget_get_height (GTK_WIDGET (window_of (widget))) - DIALOG_MARGIN;

  gtk_window_set_default_size (dialog, width,
                               CLAMP (room, LEAST_DIALOG_HEIGHT, MOST_DIALOG_HEIGHT));
  gtk_window_present (dialog);
  return dialog;
}

GtkWidget *
gs_icon_button_new (const char *icon, const char *name, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                    "action-name", action, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (button, "flat");
  gs_set_accessible_name (button, name);
  return button;
}
