/* What a window leaves behind when it hides a widget, or closes under a dialog. */
#include "ui/widgets/dialogs.h"
#include "ui/widgets/focus.h"

static GtkWindow *
show_window (GtkWidget *child)
{
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", child, NULL);

  gs_watch_focus (window);
  gtk_window_present (window);
  while (gtk_widget_get_width (GTK_WIDGET (window)) == 0)
    g_main_context_iteration (NULL, TRUE);
  return window;
}

static void
test_a_hidden_widget_does_not_keep_the_keyboard (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *shown = gtk_button_new ();
  GtkWidget *hidden = gtk_button_new ();
  GtkWidget *pane = g_object_new (ADW_TYPE_BIN, "child", hidden, "visible", FALSE, NULL);

  gtk_box_append (GTK_BOX (box), shown);
  gtk_box_append (GTK_BOX (box), pane);

  GtkWindow *window = show_window (box);

  gtk_widget_grab_focus (hidden);
  g_assert_true (gtk_window_get_focus (window) != hidden);
  while (gtk_window_get_focus (window) != shown)
    g_main_context_iteration (NULL, TRUE);

  gtk_widget_set_visible (pane, TRUE);
  gtk_widget_grab_focus (hidden);
  g_assert_true (gtk_window_get_focus (window) == hidden);
  gtk_widget_set_visible (pane, FALSE);
  g_assert_null (gtk_window_get_focus (window));
  gtk_window_destroy (window);
}

static void
test_a_dialog_may_outlive_its_parent (void)
{
  GtkWindow *window = show_window (gtk_button_new ());
  g_autoptr (GtkWindow) dialog =
      g_object_ref (gs_dialog_present (GTK_WIDGET (window), "Dialog", gtk_button_new (), 400));

  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  gtk_window_destroy (window);
  while (window != NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_false (gtk_widget_get_visible (GTK_WIDGET (dialog)));
  g_assert_null (gtk_window_get_transient_for (dialog));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();
  g_test_add_func ("/focus/hidden", test_a_hidden_widget_does_not_keep_the_keyboard);
  g_test_add_func ("/dialog/outlives-parent", test_a_dialog_may_outlive_its_parent);
  return g_test_run ();
}
