#include "config.h"

#include "ui/forms/refusal.h"

#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

#define REFUSAL_KEY "gs-refusal"

void
gs_set_refusal (GtkWidget *widget, const char *title, const char *cause)
{
  g_return_if_fail (GTK_IS_WIDGET (widget) && title != NULL);

  g_object_set_data_full (G_OBJECT (widget), REFUSAL_KEY,
                          cause != NULL ? g_strdup_printf ("%s: %s", title, cause) : NULL, g_free);
}

const char *
gs_find_refusal (GtkWidget *widget)
{
  g_return_val_if_fail (GTK_IS_WIDGET (widget), NULL);

  if (!gtk_widget_get_mapped (widget))
    return NULL;

  const char *refusal = g_object_get_data (G_OBJECT (widget), REFUSAL_KEY);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && refusal == NULL;
       child = gtk_widget_get_next_sibling (child))
    refusal = gs_find_refusal (child);
  return refusal;
}

gboolean
gs_report_refusal (GtkWidget *widget)
{
  const char *refusal = gs_find_refusal (widget);

  if (refusal != NULL)
    gs_show_toast (widget, refusal);
  return refusal != NULL;
}

static gboolean
on_close_request (GtkWindow *dialog)
{
  const char *refusal = gs_find_refusal (GTK_WIDGET (dialog));

  if (refusal != NULL)
    {
      /* Translators: "One value was left as it was. Columns: Must be at least 1". */
      g_autofree char *text = g_strdup_printf (_ ("One value was left as it was. %s"), refusal);

      gs_show_toast (GTK_WIDGET (gtk_window_get_transient_for (dialog)), text);
    }
  return GDK_EVENT_PROPAGATE;
}

void
gs_report_refusal_on_close (GtkWindow *dialog)
{
  g_return_if_fail (GTK_IS_WINDOW (dialog));

  g_signal_connect (dialog, "close-request", G_CALLBACK (on_close_request), NULL);
}
