/* Which input on screen holds text that was refused, so that nothing goes ahead without a word. */
#pragma once

#include <gtk/gtk.h>

/* Records why the text of @widget, which users know as @title, is refused. NULL mends it. */
void gs_set_refusal (GtkWidget *widget, const char *title, const char *cause);

/* "Columns: Must be at least 1" for the first refused input that shows in @widget, or NULL. */
const char *gs_find_refusal (GtkWidget *widget);

/* If there is one, says so in a toast and returns TRUE. */
gboolean gs_report_refusal (GtkWidget *widget);

/* When @dialog closes on refused text, the window behind it says what was left as it was. */
void gs_report_refusal_on_close (GtkWindow *dialog);
