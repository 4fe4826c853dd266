/* The part of GsFileActions that offers a crashed window's backup back. */
#include "config.h"

#include "ui/files/file-actions-private.h"

#include "ui/widgets/questions.h"

#include <glib/gi18n.h>

typedef struct
{
  GsFileActions *actions;
  GsBackup *backup;
  GsBackupOrigin origin;
  GsMap *map;
} Recovery;

static void
recovery_free (Recovery *recovery)
{
  g_object_unref (recovery->actions);
  gs_backup_unref (recovery->backup);
  gs_backup_origin_clear (&recovery->origin);
  g_clear_pointer (&recovery->map, gs_map_free);
  g_free (recovery);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Recovery, recovery_free)

static void
restore (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Recovery) recovery = user_data;
  GsFileActions *self = recovery->actions;
  const GsBackupOrigin *origin = &recovery->origin;

  if (!gs_file_actions_finish (self, result))
    return;
  gs_file_actions_load (self, recovery->map, origin->file, origin->title);
  gs_file_actions_set_stamp (self, origin->stamp);
  gs_autosave_adopt (self->autosave, recovery->backup);
  gs_document_set_saved (self->document, NULL, origin->file, origin->title);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer backup, GCancellable *cancellable)
{
  GError *error = NULL;
  GsMap *map = gs_backup_read (backup, &error);

  if (map != NULL)
    g_task_return_pointer (task, map, (GDestroyNotify) gs_map_free);
  else
    g_task_return_error (task, error);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Recovery) recovery = user_data;
  g_autoptr (GError) error = NULL;
  GsFileActions *self = recovery->actions;

  recovery->map = g_task_propagate_pointer (G_TASK (result), &error);
  if (self->window == NULL)
    return;
  if (recovery->map == NULL)
    gs_show_error (self->window, _ ("Could Not Recover the Map"), error->message);
  else
    gs_file_actions_settle_changes (self, restore, g_steal_pointer (&recovery));
}

static void
on_answered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Recovery) recovery = user_data;
  const char *answer = gs_ask_finish (result);

  if (g_str_equal (answer, "discard"))
    {
      gs_backup_discard (recovery->backup);
      gs_file_actions_offer_recovery (recovery->actions);
    }
  else if (g_str_equal (answer, "recover"))
    {
      GsBackup *backup = recovery->backup;
      g_autoptr (GTask) task = g_task_new (NULL, NULL, on_read, g_steal_pointer (&recovery));

      g_task_set_task_data (task, backup, NULL);
      g_task_run_in_thread (task, read_in_thread);
    }
}

static char *
describe (const Recovery *recovery)
{
  g_autoptr (GDateTime) time = gs_backup_get_time (recovery->backup);
  /* Translators: a date and a time, as for g_date_time_format(). */
  g_autofree char *when = time != NULL ? g_date_time_format (time, _ ("%x, %H:%M")) : g_strdup ("");

  if (recovery->origin.title == NULL)
    /* Translators: %s is a date and a time. */
    return g_strdup_printf (_ ("Gridstep stopped before a new map was saved. It was last changed "
                               "on %s."),
                            when);
  /* Translators: a map's name, and then a date and a time. */
  return g_strdup_printf (_ ("Gridstep stopped before “%s” was saved. It was last changed on %s."),
                          recovery->origin.title, when);
}

void
gs_file_actions_offer_recovery (GsFileActions *self)
{
  const GsResponse responses[] = {
    { "later", _ ("_Not Now") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "recover", _ ("_Recover"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  GsBackup *backup = self->window != NULL ? gs_backup_claim_orphan () : NULL;

  if (backup == NULL)
    return;

  Recovery *recovery = g_new0 (Recovery, 1);

  recovery->actions = g_object_ref (self);
  recovery->backup = backup;
  gs_backup_get_origin (backup, &recovery->origin);

  g_autofree char *body = describe (recovery);

  gs_ask (self->window, _ ("Recover Unsaved Changes?"), body, NULL, responses, on_answered,
          recovery);
}
