/* A small window from which the file named by its argument can be dragged. */
#include <gtk/gtk.h>

int
main (int argc, char **argv)
{
  gtk_init ();

  g_autoptr (GFile) file = g_file_new_for_commandline_arg (argv[1]);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_FILE, file);
  GtkDragSource *source = gtk_drag_source_new ();
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "title", "Drag Source", "decorated", FALSE,
                                    "default-width", 100, "default-height", 100, NULL);

  gtk_drag_source_set_content (source, content);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (source));
  gtk_window_present (GTK_WINDOW (window));
  for (;;)
    g_main_context_iteration (NULL, TRUE);
}
