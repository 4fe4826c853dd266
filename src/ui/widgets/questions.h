/* Message dialogs. The toolkit's calls for them age fast, so they stay in here. */
#pragma once

#include <adwaita.h>

void gs_show_error (GtkWidget *widget, const char *heading, const char *body);

typedef struct
{
  const char *id;
  const char *label; /* translated, with a mnemonic */
  AdwResponseAppearance appearance;
} GsResponse;

/* @responses end with a NULL id. The first is also what Escape gives, or the closing of the
 * window that asked; a suggested one is the default. @extra, if given, goes under the body. */
void gs_ask (GtkWidget *widget, const char *heading, const char *body, GtkWidget *extra,
             const GsResponse *responses, GAsyncReadyCallback callback, gpointer user_data);
const char *gs_ask_finish (GAsyncResult *result);

/* Asks for a name, which must not be empty. The result is NULL when the user cancels. */
void gs_ask_name (GtkWidget *widget, const char *heading, const char *body, const char *name,
                  GAsyncReadyCallback callback, gpointer user_data);
char *gs_ask_name_finish (GAsyncResult *result);
