#include "ui/widgets/focus.h"

#include "ui/widgets/controls.h"

static gboolean
focus_nearby (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  if (gtk_window_get_focus (gs_get_window (widget)) == NULL)
    while (widget != NULL && !gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD))
      widget = gtk_widget_get_parent (widget);
  return G_SOURCE_REMOVE;
}

static void
leave_hidden_focus (GtkWindow *window)
{
  GtkWidget *shown = gtk_window_get_focus (window);

  /* A popover gives the keyboard back by itself. */
  if (shown == NULL || gtk_widget_get_mapped (shown)
      || gtk_widget_get_native (shown) != GTK_NATIVE (window)
      || !gtk_widget_get_mapped (GTK_WIDGET (window)))
    return;
  while (!gtk_widget_get_mapped (shown))
    shown = gtk_widget_get_parent (shown);
  gtk_window_set_focus (window, NULL);
  gtk_widget_add_tick_callback (shown, focus_nearby, NULL, NULL);
}

void
gs_watch_focus (GtkWindow *window)
{
  GSignalGroup *focus = g_signal_group_new (GTK_TYPE_WIDGET);

  g_signal_group_connect_swapped (focus, "unmap", G_CALLBACK (leave_hidden_focus), window);
  g_object_bind_property (window, "focus-widget", focus, "target", G_BINDING_SYNC_CREATE);
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (leave_hidden_focus), NULL);
  g_object_set_data_full (G_OBJECT (window), "gs-focus-signals", focus, g_object_unref);
}
