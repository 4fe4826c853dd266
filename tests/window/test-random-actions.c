/* Thousands of random actions on the real window must end with no warning, leak or crash.
 *
 * Meson gives it a fixed seed. This takes a new one, and lists what it does:
 *
 *   python3 tests/window/on_desktop.py _build/tests/window/test-random-actions
 *
 * Only the toolkit's file and print dialogs are stood in for, by the linker's --wrap.
 */
#include "random-controls.h"

#include "core/base/language.h"
#include "ui/application.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/questions.h"
#include "ui/window.h"

#define ACTIONS 5000
#define GESTURES_PER_FRAME 10
#define PATIENCE_MS 30000

static GPtrArray *written; /* the paths that may be opened */
static guint openings;

void __wrap_gs_choose_file (GtkWidget *widget, GFile *folder, const char *title, const char *name,
                            GtkFileFilter *const *filters, GAsyncReadyCallback callback,
                            gpointer user_data);
GtkPrintOperationResult __wrap_gtk_print_operation_run (GtkPrintOperation *operation,
                                                        GtkPrintOperationAction action,
                                                        GtkWindow *parent, GError **error);

void
__wrap_gs_choose_file (GtkWidget *widget, GFile *folder, const char *title, const char *name,
                       GtkFileFilter *const *filters, GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (widget, NULL, callback, user_data);
  const char *path;

  /* The real dialog takes these over. */
  for (; filters != NULL && *filters != NULL; filters++)
    g_object_unref (g_object_ref_sink (*filters));

  if (name != NULL)
    {
      const char *ending = strrchr (name, '.');

      g_ptr_array_add (written, g_strdup_printf ("%s/%u%s", g_get_home_dir (), written->len,
                                                 ending != NULL ? ending : ""));
      path = written->pdata[written->len - 1];
    }
  else
    {
      path = written->pdata[g_test_rand_int_range (0, (int) written->len)];
      openings++;
    }
  g_test_message ("%s: %s", title, path);
  g_task_return_pointer (task, g_file_new_for_path (path), g_object_unref);
}

GtkPrintOperationResult
__wrap_gtk_print_operation_run (GtkPrintOperation *operation, GtkPrintOperationAction action,
                                GtkWindow *parent, GError **error)
{
  return GTK_PRINT_OPERATION_RESULT_CANCEL;
}

static void
write_picture (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 300, 200);
  char *path = g_build_filename (g_get_home_dir (), "picture.png", NULL);

  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (surface);
  g_ptr_array_add (written, path);
}

/* Runs what is waiting, but a spinner must not keep it for ever. */
static void
let_the_window_work (void)
{
  for (int i = 0; i < 20 && g_main_context_iteration (NULL, FALSE); i++)
    continue;
}

static GtkWindow *
find_top_dialog (GtkWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *each = windows; each != NULL; each = each->next)
    if (gtk_window_get_transient_for (each->data) == window && gtk_widget_get_visible (each->data))
      return find_top_dialog (each->data);
  return window;
}

/* Returns TRUE if other controls may be due. */
static gboolean
act (GtkWindow *window)
{
  GtkWindow *top = find_top_dialog (window);
  const int dice = g_test_rand_int_range (0, 100);

  if (top != window && dice < 12)
    gtk_window_close (top);
  else if (top != window || dice < 30)
    use_random_control (top);
  else if (dice < 45)
    use_random_action (GTK_APPLICATION_WINDOW (window));
  else
    use_random_canvas (window);
  return top != window || dice < 45;
}

static void
count (guint *times)
{
  ++*times;
}

static GtkWindow *
show_window (void)
{
  GtkWindow *window = GTK_WINDOW (gs_window_new (GTK_APPLICATION (g_application_get_default ())));

  gtk_window_set_default_size (window, 1024, 600);
  gtk_window_present (window);
  while (gtk_widget_get_width (GTK_WIDGET (window)) == 0)
    g_main_context_iteration (NULL, TRUE);
  return window;
}

static void
give_up (gpointer has_waited)
{
  *(gboolean *) has_waited = TRUE;
}

/* LeakSanitizer misses objects that something still points to, such as a signal handler. */
static void
destroy_and_expect_freed (GtkWindow *window)
{
  GsDocument *document = gs_window_get_files (GS_WINDOW (window))->document;
  gboolean has_waited = FALSE;
  const guint timer = g_timeout_add_once (PATIENCE_MS, give_up, &has_waited);

  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  g_object_add_weak_pointer (G_OBJECT (document), (gpointer *) &document);
  gtk_window_destroy (window);
  while ((window != NULL || document != NULL) && !has_waited)
    g_main_context_iteration (NULL, TRUE);
  g_assert_null (window);
  g_assert_null (document);
  g_source_remove (timer);
}

static void
test_random_actions (void)
{
  guint changes = 0, loads = 0;

  written = g_ptr_array_new_with_free_func (g_free);
  write_picture ();

  GtkWindow *window = show_window ();
  GsDocument *document = gs_window_get_files (GS_WINDOW (window))->document;

  g_signal_connect_swapped (document, "changed", G_CALLBACK (count), &changes);
  g_signal_connect_swapped (document, "replaced", G_CALLBACK (count), &loads);

  for (int i = 1; i <= ACTIONS; i++)
    if (act (window) || i % GESTURES_PER_FRAME == 0)
      let_the_window_work ();

  g_test_message ("%u changes, %u loads, %u files", changes, loads, written->len);
  g_assert_cmpuint (changes, >, ACTIONS / 10);
  g_assert_cmpuint (loads, >, 5);
  g_assert_cmpuint (openings, >, 5);
  g_assert_cmpuint (written->len, >, 5);

  destroy_and_expect_freed (window);
  g_ptr_array_unref (written);
}

static void
test_closing_ends_a_question (void)
{
  GtkWindow *window = show_window ();

  gs_ask_name (GTK_WIDGET (window), "Name", NULL, "", NULL, NULL);
  g_assert_true (ADW_IS_MESSAGE_DIALOG (find_top_dialog (window)));
  destroy_and_expect_freed (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gs_language_init ();

  g_autoptr (GsApplication) application = gs_application_new ();

  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_test_add_func ("/window/closing", test_closing_ends_a_question);
  g_test_add_func ("/window/random-actions", test_random_actions);
  return g_test_run ();
}
