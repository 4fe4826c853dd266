#include "ui/widgets/toasts.h"

#include "ui/widgets/controls.h"

#include <adwaita.h>

#define SECONDS_TO_ACT 20 /* on a toast with a button */

static AdwToastOverlay *
find_toast_overlay (GtkWidget *widget)
{
  for (GtkWindow *window = gs_get_window (widget); window != NULL;
       window = gtk_window_get_transient_for (window))
    {
      g_autoptr (GtkWidget) content = NULL;

      if (ADW_IS_APPLICATION_WINDOW (window) || ADW_IS_WINDOW (window))
        g_object_get (window, "content", &content, NULL);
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
gs_withdraw_undo_offer (GtkWidget *widget)
{
  AdwToastOverlay *overlay = find_toast_overlay (widget);
  AdwToast *toast = overlay != NULL ? g_object_get_data (G_OBJECT (overlay), "last-toast") : NULL;

  if (toast != NULL && g_strcmp0 (adw_toast_get_action_name (toast), "win.undo") == 0)
    adw_toast_dismiss (toast);
}

void
gs_show_toast (GtkWidget *widget, const char *text)
{
  gs_show_toast_with_action (widget, text, NULL, NULL);
}
