/* The shell of Gridstep's own dialogs: a modal window that Escape closes, with a header bar and
 * toasts.
 *
 * Properties, for a subclass's template: "body"; and "action", a button that goes at the end of the
 * bar, opposite Cancel, and is the default.
 */
#pragma once

#include <adwaita.h>

#define GS_TYPE_DIALOG (gs_dialog_get_type ())
G_DECLARE_DERIVABLE_TYPE (GsDialog, gs_dialog, GS, DIALOG, AdwWindow)

struct _GsDialogClass
{
  AdwWindowClass parent_class;
};

/* Over the window of @widget. @action may be NULL. */
GtkWindow *gs_dialog_new (GtkWidget *widget, const char *title, GtkWidget *body, GtkWidget *action);

/* Shows @dialog @width wide and tall enough for a long form, but no larger than its parent. */
void gs_dialog_show (GtkWindow *dialog, int width);

/* Makes and shows one without an action. */
GtkWindow *gs_dialog_present (GtkWidget *widget, const char *title, GtkWidget *body, int width);

/* The same for a text that is read beside the map: it is not modal, and keys scroll it. */
void gs_dialog_present_reading (GtkWidget *widget, const char *title, GtkWidget *text, int width);
