#include "config.h"

#include "ui/files/file-actions-private.h"

#include "core/regrid.h"
#include "io/store/safe-file.h"
#include "ui/files/examples.h"
#include "ui/files/recent-files.h"

#include <glib/gi18n.h>
#include <string.h>

G_DEFINE_FINAL_TYPE (GsFileActions, gs_file_actions, G_TYPE_OBJECT)

char *
gs_file_query_stamp (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL)
    return NULL;

  const char *tag = g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE);

  return g_strdup_printf ("%s %" G_GUINT64_FORMAT, tag != NULL ? tag : "",
                          g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE));
}

void
gs_file_actions_set_stamp (GsFileActions *self, const char *stamp)
{
  g_free (self->stamp);
  self->stamp = g_strdup (stamp);
  gs_autosave_set_stamp (self->autosave, stamp);
}

void
gs_file_actions_load (GsFileActions *self, const GsMap *map, GFile *file, const char *title)
{
  g_cancellable_cancel (self->opening);
  gs_document_load (self->document, map, file, title);
}

gboolean
gs_file_actions_finish (GsFileActions *self, GAsyncResult *result)
{
  return g_task_propagate_boolean (G_TASK (result), NULL) && self->window != NULL;
}

static void
on_replaced (GsFileActions *self)
{
  self->generation++;
  gs_file_actions_set_stamp (self, NULL);
}

static void
start_new_map (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsFileActions *self = GS_FILE_ACTIONS (source);
  g_autoptr (GsMap) blank = gs_map_copy_rules (gs_document_get_map (self->document));

  if (gs_file_actions_finish (self, result))
    gs_file_actions_load (self, blank, NULL, NULL);
}

static void
activate_new (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gs_file_actions_settle_changes (self, start_new_map, NULL);
}

static void
activate_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gs_file_actions_choose_and_open (self);
}

static void
activate_save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gs_file_actions_save (self, FALSE, NULL, NULL);
}

static void
activate_save_as (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gs_file_actions_save (self, TRUE, NULL, NULL);
}

static void
activate_export_map (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gs_file_actions_export (self);
}

static void
activate_open_recent (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  gs_file_actions_open (self, file);
}

static void
show_example (GObject *source, GAsyncResult *result, gpointer example)
{
  GsFileActions *self = GS_FILE_ACTIONS (source);

  if (!gs_file_actions_finish (self, result))
    return;

  g_autoptr (GsMap) map = gs_example_load (example);

  gs_file_actions_load (self, map, NULL, gs_example_get_title (example));
}

static void
activate_open_example (GSimpleAction *action, GVariant *id, gpointer self)
{
  const GsExample *example = gs_example_find (g_variant_get_string (id, NULL));

  if (example != NULL)
    gs_file_actions_settle_changes (self, show_example, (gpointer) example);
}

static gboolean
on_drop (GsFileActions *self, const GValue *value)
{
  gs_file_actions_open (self, g_value_get_object (value));
  return TRUE;
}

static gboolean
close_window (gpointer user_data)
{
  GsFileActions *self = user_data;

  if (self->window != NULL)
    gtk_window_close (GTK_WINDOW (self->window));
  return G_SOURCE_REMOVE;
}

static void
on_closing_settled (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsFileActions *self = GS_FILE_ACTIONS (source);

  self->is_asking_to_close = FALSE;
  self->may_close = gs_file_actions_finish (self, result);

  /* The dialog that asked lives until its click is over, and must not outlive its parent. */
  if (self->may_close)
    g_idle_add_full (G_PRIORITY_DEFAULT, close_window, g_object_ref (self), g_object_unref);
}

static gboolean
on_close_request (GsFileActions *self)
{
  if (self->may_close || !gs_document_is_modified (self->document))
    {
      gs_autosave_stop (self->autosave);
      return GDK_EVENT_PROPAGATE;
    }
  if (!self->is_asking_to_close)
    {
      self->is_asking_to_close = TRUE;
      gs_file_actions_settle_changes (self, on_closing_settled, NULL);
    }
  return GDK_EVENT_STOP;
}

static void
forget_window (GsFileActions *self)
{
  g_clear_weak_pointer (&self->window);
  g_cancellable_cancel (self->opening);
}

static void
add_actions (GsFileActions *self)
{
  static const GActionEntry entries[] = {
    { "new", activate_new },
    { "open", activate_open },
    { "save", activate_save },
    { "save-as", activate_save_as },
    { "export-map", activate_export_map },
    { "open-recent", activate_open_recent, "s" },
    { "open-example", activate_open_example, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->window), entries, G_N_ELEMENTS (entries),
                                   self);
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
  GsFileActions *self = g_object_new (GS_TYPE_FILE_ACTIONS, NULL);
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_set_weak_pointer (&self->window, GTK_WIDGET (window));
  self->document = g_object_ref (document);
  self->autosave = gs_autosave_new (self->window, document);
  self->open_menu = open_menu_new ();
  add_actions (self);
  gtk_widget_add_controller (self->window, GTK_EVENT_CONTROLLER (drop));

  g_signal_connect_object (drop, "drop", G_CALLBACK (on_drop), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "replaced", G_CALLBACK (on_replaced), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "close-request", G_CALLBACK (on_close_request), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (forget_window), self,
                           G_CONNECT_SWAPPED);
  return self;
}

GMenuModel *
gs_file_actions_get_open_menu (GsFileActions *self)
{
  return self->open_menu;
}

static void
gs_file_actions_finalize (GObject *object)
{
  GsFileActions *self = GS_FILE_ACTIONS (object);

  forget_window (self);
  g_clear_object (&self->autosave);
  g_clear_object (&self->document);
  g_clear_object (&self->open_menu);
  g_clear_object (&self->opening);
  g_free (self->stamp);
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
  g_queue_init (&self->saves);
}
