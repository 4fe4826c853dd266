#include "ui/widgets/list-editor.h"

typedef struct
{
  GtkListBox *list;
  GsListEditor *editor;
  int n_rows; /* that have been made and not yet freed */
} Fixture;

static void
on_row_freed (gpointer data, GObject *row)
{
  Fixture *fixture = data;

  fixture->n_rows--;
}

static GtkWidget *
create_row (Fixture *fixture)
{
  GtkWidget *row = gtk_list_box_row_new ();

  fixture->n_rows++;
  g_object_weak_ref (G_OBJECT (row), on_row_freed, fixture);
  return row;
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->list = GTK_LIST_BOX (gtk_list_box_new ());
  fixture->editor = g_object_ref_sink (g_object_new (
      GS_TYPE_LIST_EDITOR, "list", g_object_ref_sink (fixture->list), "page-size", 3, NULL));
  g_signal_connect_swapped (fixture->editor, "create-row", G_CALLBACK (create_row), fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->editor);
  g_assert_finalize_object (fixture->list);
  g_assert_cmpint (fixture->n_rows, ==, 0);
}

/* Returns the model, which only the editor holds. */
static GtkStringList *
show (Fixture *fixture, const char *text)
{
  g_auto (GStrv) keys = g_strsplit (text, " ", -1);
  g_autoptr (GtkStringList) model = gtk_string_list_new ((const char *const *) keys);

  gs_list_editor_set_model (fixture->editor, G_LIST_MODEL (model));
  return model;
}

static void
test_rows_stay_with_their_items (Fixture *fixture, gconstpointer data)
{
  show (fixture, "a b c");

  GtkListBoxRow *row = gs_list_editor_get_row (fixture->editor, 2);

  show (fixture, "c d");
  g_assert_true (gs_list_editor_get_row (fixture->editor, 0) == row);
  g_assert_cmpint (fixture->n_rows, ==, 2);

  show (fixture, "e c d");
  g_assert_cmpuint (gs_list_editor_get_position (fixture->editor, GTK_WIDGET (row)), ==, 1);

  show (fixture, "");
  g_assert_cmpint (fixture->n_rows, ==, 0);
}

static void
test_pages (Fixture *fixture, gconstpointer data)
{
  GtkStringList *model = show (fixture, "a b c d");

  gs_list_editor_turn_to (fixture->editor, 3);
  g_assert_true (gtk_widget_get_visible (GTK_WIDGET (fixture->editor)));
  g_assert_null (gs_list_editor_get_row (fixture->editor, 0));
  g_assert_cmpint (fixture->n_rows, ==, 1);

  gtk_string_list_remove (model, 3);
  g_assert_false (gtk_widget_get_visible (GTK_WIDGET (fixture->editor)));
  g_assert_nonnull (gs_list_editor_get_row (fixture->editor, 0));
  g_assert_cmpint (fixture->n_rows, ==, 3);
}

static void
test_a_replaced_model_is_let_go (Fixture *fixture, gconstpointer data)
{
  GtkStringList *before = g_object_ref (show (fixture, "a"));

  show (fixture, "b");
  gtk_string_list_append (before, "c");
  g_assert_cmpint (fixture->n_rows, ==, 1);
  g_assert_finalize_object (before);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gtk_init ();
  g_test_add ("/list-editor/rows-stay", Fixture, NULL, set_up, test_rows_stay_with_their_items,
              tear_down);
  g_test_add ("/list-editor/pages", Fixture, NULL, set_up, test_pages, tear_down);
  g_test_add ("/list-editor/replaced-model", Fixture, NULL, set_up, test_a_replaced_model_is_let_go,
              tear_down);
  return g_test_run ();
}
