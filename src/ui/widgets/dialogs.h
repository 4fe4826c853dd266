/* Toasts, questions and file choosers. The toolkit calls that age fastest stay in here. */
#pragma once

#include <adwaita.h>

/* Plain text, shown in the nearest window above @widget whose content is a toast overlay. */
void gs_show_toast (GtkWidget *widget, const char *text);

/* The same with a button that activates @action. */
void gs_show_toast_with_action (GtkWidget *widget, const char *text, const char *label,
                                const char *action);

void gs_show_error (GtkWidget *widget, const char *heading, const char *body);

typedef struct
{
  const char *id;
  const char *label; /* translated, with a mnemonic */
  AdwResponseAppearance appearance;
} GsResponse;

/* @responses end with a NULL id. The first is also what Escape gives; a suggested one is the
 * default. @extra, if given, goes under the body. */
void gs_ask (GtkWidget *widget, const char *heading, const char *body, GtkWidget *extra,
             const GsResponse *responses, GAsyncReadyCallback callback, gpointer user_data);
const char *gs_ask_finish (GAsyncResult *result);

/* Asks for a name, which must not be empty unless it @may_be_empty. The result is NULL when the
 * user cancels. */
void gs_ask_name (GtkWidget *widget, const char *heading, const char *body, const char *name,
                  gboolean may_be_empty, GAsyncReadyCallback callback, gpointer user_data);
char *gs_ask_name_finish (GAsyncResult *result);

/* @filters is NULL or ends with NULL. @name is NULL to open a file, and a suggestion to save one.
 * The result is NULL when the user cancels. Both callbacks get @widget as their source. */
void gs_choose_file (GtkWidget *widget, const char *title, const char *name,
                     GtkFileFilter *const *filters, GAsyncReadyCallback callback,
                     gpointer user_data);
GFile *gs_choose_file_finish (GAsyncResult *result);

/* A modal window over the one of @widget that Escape closes, with a header bar, toasts and
 * @content. @action, if given, goes at the end of the bar, opposite a Cancel button. */
GtkWindow *gs_dialog_new (GtkWidget *widget, const char *title, GtkWidget *content,
                          GtkWidget *action);

/* Shows such a dialog, without an action, @width wide and as tall as a small screen allows. */
GtkWindow *gs_dialog_present (GtkWidget *widget, const char *title, GtkWidget *content, int width);

/* Keeps "4,−2" from reading "2−,4" in a right-to-left layout.  */
void gs_keep_numbers_in_order (GtkWidget *widget);

/* What a screen reader calls @widget. */
void gs_set_accessible_name (GtkWidget *widget, const char *name);

/* A flat button whose @name is its tooltip too. @action may be NULL. */
GtkWidget *gs_icon_button_new (const char *icon, const char *name, const char *action);
