#include "config.h"

#include "ui/files/file-actions.h"

#include "ui/files/recent-files.h"

#include <glib/gi18n.h>

struct _GsFileActions
{
  GObject parent_instance;

  GsSaver *saver;
  GsOpener *opener;
  GMenuModel *open_menu;
  gboolean is_asking_to_close;
  gboolean may_close;
};

G_DEFINE_FINAL_TYPE (GsFileActions, gs_file_actions, G_TYPE_OBJECT)

static void
activate_new (GSimpleAction *action, GVariant *parameter, gpointer opener)
{
  gs_opener_start_blank (opener);
}

static void
activate_open (GSimpleAction *action, GVariant *parameter, gpointer opener)
{
  gs_opener_choose_and_open (opener);
}

static void
activate_open_recent (GSimpleAction *action, GVariant *uri, gpointer opener)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  gs_opener_open (opener, file);
}

static void
activate_open_example (GSimpleAction *action, GVariant *id, gpointer opener)
{
  const GsExample *example = gs_example_find (g_variant_get_string (id, NULL));

  if (example != NULL)
    gs_opener_open_example (opener, example);
}

static void
activate_save (GSimpleAction *action, GVariant *parameter, gpointer saver)
{
  gs_saver_save (saver, FALSE, NULL, NULL);
}

static void
activate_save_as (GSimpleAction *action, GVariant *parameter, gpointer saver)
{
  gs_saver_save (saver, TRUE, NULL, NULL);
}

static gboolean
on_drop (GsOpener *opener, const GValue *value)
{
  if (G_VALUE_HOLDS (value, GDK_TYPE_TEXTURE))
    gs_opener_open_texture (opener, g_value_get_object (value));
  else
    gs_opener_open (opener, g_value_get_object (value));
  return TRUE;
}

static gboolean
close_window (gpointer saver)
{
  if (gs_saver_get_window (saver) != NULL)
    gtk_window_close (GTK_WINDOW (gs_saver_get_window (saver)));
  return G_SOURCE_REMOVE;
}

static void
on_closing_settled (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GsFileActions) self = user_data;
  GsDocument *document = gs_saver_get_document (self->saver);

  self->is_asking_to_close = FALSE;
  self->may_close = gs_saver_finish (self->saver, result);
  if (!self->may_close)
    return;

  /* Or the next start would guard the rules that were just discarded. */
  if (gs_document_is_draft (document))
    gs_document_set_saved (document, gs_document_get_scenario (document), NULL, NULL);

  /* The dialog that asked lives until its click is over, and must not outlive its parent. */
  g_idle_add_full (G_PRIORITY_DEFAULT, close_window, g_object_ref (self->saver), g_object_unref);
}

/* The last window's draft comes back at the next start, so it needs no question. */
static gboolean
would_lose_work (GsFileActions *self, GtkWindow *window)
{
  const gboolean is_last =
      g_list_length (gtk_application_get_windows (gtk_window_get_application (window))) == 1;

  return is_last ? gs_document_is_modified (gs_saver_get_document (self->saver))
                 : gs_saver_has_work (self->saver);
}

static gboolean
on_close_request (GtkWindow *window, GsFileActions *self)
{
  if (self->may_close || !would_lose_work (self, window))
    {
      gs_autosave_stop (gs_saver_get_autosave (self->saver));
      return GDK_EVENT_PROPAGATE;
    }
  if (!self->is_asking_to_close)
    {
      self->is_asking_to_close = TRUE;
      gs_saver_settle_changes (self->saver, on_closing_settled, g_object_ref (self));
    }
  return GDK_EVENT_STOP;
}

static void
add_actions (GsFileActions *self, GActionMap *window)
{
  static const GActionEntry opening[] = {
    { "new", activate_new },
    { "open", activate_open },
    { "open-recent", activate_open_recent, "s" },
    { "open-example", activate_open_example, "s" },
  };
  static const GActionEntry saving[] = {
    { "save", activate_save },
    { "save-as", activate_save_as },
  };

  g_action_map_add_action_entries (window, opening, G_N_ELEMENTS (opening), self->opener);
  g_action_map_add_action_entries (window, saving, G_N_ELEMENTS (saving), self->saver);
}

static GMenuModel *
open_menu_new (void)
{
  g_autoptr (GMenuModel) recent = gs_recent_files_menu_new ("win.open-recent");
  g_autoptr (GMenuModel) examples = gs_examples_menu_new ("win.open-example");
  GMenu *menu = g_menu_new ();

  g_menu_append_section (menu, NULL, recent);
  g_menu_append_section (menu, _ ("Examples"), examples);
  return G_MENU_MODEL (menu);
}

GsFileActions *
gs_file_actions_new (GtkApplicationWindow *window, GsDocument *document)
{
  g_return_val_if_fail (GTK_IS_APPLICATION_WINDOW (window) && GS_IS_DOCUMENT (document), NULL);

  GsFileActions *self = g_object_new (GS_TYPE_FILE_ACTIONS, NULL);
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  /* A browser offers a picture's pixels beside its address, which may be out of reach. */
  GType dropped[] = { GDK_TYPE_TEXTURE, G_TYPE_FILE };

  self->saver = gs_saver_new (GTK_WIDGET (window), document);
  self->opener = gs_opener_new (self->saver);
  self->open_menu = open_menu_new ();
  add_actions (self, G_ACTION_MAP (window));
  gtk_drop_target_set_gtypes (drop, dropped, G_N_ELEMENTS (dropped));
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (drop));

  g_signal_connect_object (drop, "drop", G_CALLBACK (on_drop), self->opener, G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "close-request", G_CALLBACK (on_close_request), self, 0);
  return self;
}

GMenuModel *
gs_file_actions_get_open_menu (GsFileActions *self)
{
  g_return_val_if_fail (GS_IS_FILE_ACTIONS (self), NULL);

  return self->open_menu;
}

GsSaver *
gs_file_actions_get_saver (GsFileActions *self)
{
  g_return_val_if_fail (GS_IS_FILE_ACTIONS (self), NULL);

  return self->saver;
}

GsOpener *
gs_file_actions_get_opener (GsFileActions *self)
{
  g_return_val_if_fail (GS_IS_FILE_ACTIONS (self), NULL);

  return self->opener;
}

static void
gs_file_actions_finalize (GObject *object)
{
  GsFileActions *self = GS_FILE_ACTIONS (object);

  g_object_unref (self->opener);
  g_object_unref (self->saver);
  g_object_unref (self->open_menu);
  G_OBJECT_CLASS (gs_file_actions_parent_class)->finalize (object);
}

static void
gs_file_actions_class_init (GsFileActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_file_actions_finalize;
}

static void
gs_file_actions_init (GsFileActions *self)
{
}
