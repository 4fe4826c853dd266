#include "ui/files/files.h"

#include "ui/files/autosave.h"
#include "ui/files/opener.h"
#include "ui/files/saver.h"
#include "ui/files/session.h"

static void
activate_new (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gs_opener_start_blank (self);
}

static void
activate_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gs_opener_choose_and_open (self);
}

static void
activate_open_recent (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  gs_opener_open (self, file);
}

static void
activate_open_example (GSimpleAction *action, GVariant *id, gpointer self)
{
  const GsExample *example = gs_example_find (g_variant_get_string (id, NULL));

  if (example != NULL)
    gs_opener_open_example (self, example);
}

static void
activate_save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gs_saver_save (self, FALSE);
}

static void
activate_save_as (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gs_saver_save (self, TRUE);
}

static gboolean
on_drop (GsFiles *self, const GValue *value)
{
  gs_opener_open (self, g_value_get_object (value));
  return TRUE;
}

static gboolean
close_window (gpointer window)
{
  gtk_window_close (window);
  return G_SOURCE_REMOVE;
}

static void
on_closing_settled (GObject *window, GAsyncResult *result, gpointer user_data)
{
  GsFiles *self = user_data;

  self->is_asking_to_close = FALSE;
  self->may_close = gs_saver_settle_changes_finish (result) != NULL;
  if (!self->may_close)
    return;

  /* Or the next start would guard the rules that were just discarded. */
  if (gs_document_is_draft (self->document))
    gs_document_set_saved (self->document, gs_document_get_scenario (self->document), NULL, NULL);

  /* The dialog that asked lives until its click is over, and must not outlive its parent. */
  g_idle_add_full (G_PRIORITY_DEFAULT, close_window, g_object_ref (window), g_object_unref);
}

gboolean
gs_files_would_lose_work (const GsFiles *self, gboolean is_last_window)
{
  return is_last_window ? gs_document_is_modified (self->document) : gs_saver_has_work (self);
}

static gboolean
on_close_request (GtkWindow *window, GsFiles *self)
{
  const gboolean is_last =
      g_list_length (gtk_application_get_windows (gtk_window_get_application (window))) == 1;

  if (self->may_close || !gs_files_would_lose_work (self, is_last))
    {
      gs_autosave_stop (self);
      return GDK_EVENT_PROPAGATE;
    }
  if (!self->is_asking_to_close)
    {
      self->is_asking_to_close = TRUE;
      gs_saver_settle_changes (self, on_closing_settled, self);
    }
  return GDK_EVENT_STOP;
}

static void
on_replaced (GsFiles *self)
{
  self->generation++;
  self->example = NULL;
  gs_files_set_stamp (self, NULL);
  gs_opener_stop (self);
}

GsFiles *
gs_files_new (GtkApplicationWindow *window, GsDocument *document, GsCanvas *canvas)
{
  g_return_val_if_fail (GTK_IS_APPLICATION_WINDOW (window) && GS_IS_DOCUMENT (document), NULL);
  g_return_val_if_fail (GS_IS_CANVAS (canvas), NULL);

  static const GActionEntry entries[] = {
    { "new", activate_new },
    { "open", activate_open },
    { "open-recent", activate_open_recent, "s" },
    { "open-example", activate_open_example, "s" },
    { "save", activate_save },
    { "save-as", activate_save_as },
  };
  GsFiles *self = g_new (GsFiles, 1);
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  /* A browser offers a picture's pixels beside its address, which may be out of reach. */
  GType dropped[] = { GDK_TYPE_TEXTURE, G_TYPE_FILE };

  *self = (GsFiles){ GTK_WIDGET (window), document, canvas };
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  gtk_drop_target_set_gtypes (drop, dropped, G_N_ELEMENTS (dropped));
  gtk_widget_add_controller (self->window, GTK_EVENT_CONTROLLER (drop));
  gs_autosave_start (self);
  gs_session_start (self);

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), self);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (gs_opener_stop), self);
  g_signal_connect_data (document, "replaced", G_CALLBACK (on_replaced), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}

void
gs_files_free (GsFiles *self)
{
  g_signal_handlers_disconnect_by_data (self->document, self);
  g_signal_handlers_disconnect_by_data (self->window, self);
  gs_job_drop (&self->autosave.writing);
  g_clear_handle_id (&self->autosave.timer, g_source_remove);
  g_clear_pointer (&self->autosave.backup, gs_backup_unref);
  g_clear_handle_id (&self->session.timer, g_source_remove);
  g_free (self->session.import);
  g_free (self->stamp);
  g_free (self);
}
