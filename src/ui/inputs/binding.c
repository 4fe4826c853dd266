#include "config.h"

#include "ui/inputs/binding.h"

#include "ui/widgets/rows.h"
#include "ui/widgets/text-row.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

#define BINDING_KEY "gs-binding"
#define TEST_KEY "gs-visible-test"

typedef struct
{
  GsDocument *document;
  const GsTextAccess *text;
  const GsChoiceAccess *choice;
  guint item;
  gboolean is_busy; /* the row itself is the cause of what happens */
  guint refresh_source;

  char *name;  /* of the input, for problems and undo */
  char *value; /* that the row last stood for; NULL while it holds a bad one */
  char *value_at_problem;
  GsMap *before_typing; /* each keystroke applies to this, so that the 1 of 16 leaves no trace */
} Binding;

static void
binding_free (gpointer data)
{
  Binding *binding = data;

  g_clear_handle_id (&binding->refresh_source, g_source_remove);
  g_object_unref (binding->document);
  g_free (binding->name);
  g_free (binding->value);
  g_free (binding->value_at_problem);
  g_clear_pointer (&binding->before_typing, gs_map_free);
  g_free (binding);
}

static Binding *
binding_new (GtkWidget *row, GsDocument *document, guint item, void (*refresh) (GtkWidget *row))
{
  static guint serial;
  Binding *binding = g_new0 (Binding, 1);

  binding->document = g_object_ref (document);
  binding->item = item;
  binding->name = g_strdup_printf ("input-%u", serial++);
  g_object_set_data_full (G_OBJECT (row), BINDING_KEY, binding, binding_free);
  g_signal_connect_object (document, "changed", G_CALLBACK (refresh), row, G_CONNECT_SWAPPED);
  return binding;
}

static Binding *
binding_of (GtkWidget *row)
{
  return g_object_get_data (G_OBJECT (row), BINDING_KEY);
}

static char *
read_value (const Binding *binding)
{
  return binding->text->get (gs_document_get_map (binding->document), binding->item);
}

static void
refresh_text (GtkWidget *row)
{
  Binding *binding = binding_of (row);

  if (binding->is_busy)
    return;

  g_autofree char *value = read_value (binding);
  const gboolean has_problem = gs_document_get_problem (binding->document, binding->name) != NULL;

  g_clear_pointer (&binding->before_typing, gs_map_free);

  /* What the user typed stays, good or bad, until the value changes in some other way. */
  if (g_strcmp0 (value, has_problem ? binding->value_at_problem : binding->value) == 0)
    return;

  gs_text_row_set_text (GS_TEXT_ROW (row), value);
  gs_text_row_set_problem (GS_TEXT_ROW (row), NULL);
  g_free (binding->value);
  binding->value = g_steal_pointer (&value);
  gs_document_set_problem (binding->document, binding->name, NULL);
}

static void
report_problem (GtkWidget *row, const GError *error)
{
  Binding *binding = binding_of (row);
  g_autofree char *message = g_strdup_printf (
      "%s: %s", adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)), error->message);

  g_free (binding->value_at_problem);
  binding->value_at_problem = read_value (binding);
  gs_document_set_problem (binding->document, binding->name, message);
}

static void
on_text_edited (GtkWidget *row)
{
  Binding *binding = binding_of (row);
  g_autoptr (GError) error = NULL;

  if (binding->before_typing == NULL)
    binding->before_typing = gs_map_copy (gs_document_get_map (binding->document));

  g_autoptr (GsMap) map = gs_map_copy (binding->before_typing);

  binding->is_busy = TRUE;
  g_clear_pointer (&binding->value, g_free);
  if (binding->text->set (map, binding->item, gs_text_row_get_text (GS_TEXT_ROW (row)), &error))
    {
      gs_document_commit (binding->document, map, binding->name);
      gs_document_set_problem (binding->document, binding->name, NULL);
      binding->value = read_value (binding);
    }
  else
    report_problem (row, error);
  gs_text_row_set_problem (GS_TEXT_ROW (row), error != NULL ? error->message : NULL);
  binding->is_busy = FALSE;
}

static void
withdraw_problem (gpointer data)
{
  g_autoptr (GtkWidget) row = data;
  const Binding *binding = binding_of (row);

  gs_document_set_problem (binding->document, binding->name, NULL);
}

/* A bad value that can no longer be seen must not keep the cards dim. The document hears of it
 * later, because a row is hidden in the middle of a layout, or of another change. */
static void
on_text_unmapped (GtkWidget *row)
{
  const Binding *binding = binding_of (row);

  if (gs_document_get_problem (binding->document, binding->name) != NULL)
    g_idle_add_once (withdraw_problem, g_object_ref (row));
}

GtkWidget *
gs_bind_text (GtkWidget *row, GsDocument *document, const GsTextAccess *access, guint item)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  binding_new (row, document, item, refresh_text)->text = access;
  g_signal_connect (row, "edited", G_CALLBACK (on_text_edited), NULL);
  g_signal_connect (row, "unmap", G_CALLBACK (on_text_unmapped), NULL);
  g_signal_connect_object (focus, "enter", G_CALLBACK (gs_document_end_gesture), document,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (row, focus);
  refresh_text (row);
  return row;
}

static void
refresh_choice (GtkWidget *chooser)
{
  Binding *binding = binding_of (chooser);

  if (binding->is_busy)
    return;

  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  const guint selected =
      binding->choice->list (gs_document_get_map (binding->document), binding->item, builder);
  g_auto (GStrv) titles = g_strv_builder_end (builder);

  binding->is_busy = TRUE;
  gs_chooser_show (chooser, (const char *const *) titles, selected);
  binding->is_busy = FALSE;
}

static void
refresh_choice_later (gpointer chooser)
{
  binding_of (chooser)->refresh_source = 0;
  refresh_choice (chooser);
}

void
gs_commit_with_care (GtkWidget *widget, GsDocument *document, const GsMap *map)
{
  const gint64 lost =
      gs_map_count_edges (gs_document_get_map (document), 0) - gs_map_count_edges (map, 0);

  gs_document_commit (document, map, NULL);
  if (lost > 0)
    {
      g_autofree char *text =
          g_strdup_printf (ngettext ("%d edge has no place on this grid",
                                     "%d edges have no place on this grid", (gulong) lost),
                           (int) lost);

      gs_show_toast_with_action (widget, text, _ ("_Undo"), "win.undo");
    }
}

static void
on_chosen (GtkWidget *chooser)
{
  Binding *binding = binding_of (chooser);
  guint position = 0;

  g_object_get (chooser, "selected", &position, NULL);
  if (binding->is_busy || position == GTK_INVALID_LIST_POSITION)
    return;

  g_autoptr (GsMap) map = gs_map_copy (gs_document_get_map (binding->document));
  g_autoptr (GError) error = NULL;

  binding->is_busy = TRUE;
  if (binding->choice->choose (map, binding->item, position, &error))
    gs_commit_with_care (chooser, binding->document, map);
  else
    gs_show_toast (chooser, error->message);
  binding->is_busy = FALSE;

  /* The list may have changed too, and cannot be swapped from inside its own signal. */
  if (binding->refresh_source == 0)
    binding->refresh_source = g_idle_add_once (refresh_choice_later, chooser);
}

GtkWidget *
gs_bind_choice (GtkWidget *chooser, GsDocument *document, const GsChoiceAccess *access, guint item)
{
  binding_new (chooser, document, item, refresh_choice)->choice = access;
  refresh_choice (chooser);
  g_signal_connect (chooser, "notify::selected", G_CALLBACK (on_chosen), NULL);
  return chooser;
}

static void
refresh_visible (GtkWidget *widget, GsDocument *document)
{
  const GsMapTest *test = g_object_get_data (G_OBJECT (widget), TEST_KEY);

  gtk_widget_set_visible (widget, (*test) (gs_document_get_map (document)));
}

GtkWidget *
gs_bind_visible (GtkWidget *widget, GsDocument *document, GsMapTest test)
{
  g_object_set_data_full (G_OBJECT (widget), TEST_KEY, g_memdup2 (&test, sizeof test), g_free);
  g_signal_connect_object (document, "changed", G_CALLBACK (refresh_visible), widget,
                           G_CONNECT_SWAPPED);
  refresh_visible (widget, document);
  return widget;
}
