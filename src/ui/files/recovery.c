#include "config.h"

#include "ui/files/recovery.h"

#include "ui/widgets/questions.h"

#include <glib/gi18n.h>

typedef struct
{
  GsSaver *saver; /* of the window that asks */
  GsNewWindowFunc new_window;
  GPtrArray *waiting; /* of GsBackup, all claimed at the start so that none is offered twice */
  GsBackup *backup;   /* the one on offer */
  GsBackupOrigin origin;
} Recovery;

static void offer_next (Recovery *recovery);

static void
recovery_free (Recovery *recovery)
{
  g_object_unref (recovery->saver);
  g_ptr_array_unref (recovery->waiting);
  g_free (recovery);
}

/* Whether the window is unused, or shows no more than the saved state of the same map. */
static gboolean
has_room (GsSaver *saver, const GsBackupOrigin *origin)
{
  GsDocument *document = gs_saver_get_document (saver);
  GFile *file = gs_document_get_file (document);
  const char *title = gs_document_get_title (document);
  const gboolean is_same = file != NULL && origin->file != NULL
                               ? g_file_equal (file, origin->file)
                               : g_strcmp0 (title, origin->title) == 0;

  return (title == NULL || is_same) && !gs_saver_has_work (saver);
}

static void
restore (Recovery *recovery, const GsScenario *scenario)
{
  const GsBackupOrigin *origin = &recovery->origin;

  if (!has_room (recovery->saver, origin))
    g_set_object (&recovery->saver, recovery->new_window ());

  GsDocument *document = gs_saver_get_document (recovery->saver);

  gs_document_load (document, scenario, origin->file, origin->title);
  gs_saver_set_stamp (recovery->saver, origin->stamp);
  gs_autosave_adopt (gs_saver_get_autosave (recovery->saver), recovery->backup);
  gs_document_set_saved (document, NULL, origin->file, origin->title);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer backup, GCancellable *cancellable)
{
  GError *error = NULL;
  GsScenario *scenario = gs_backup_read (backup, &error);

  if (scenario != NULL)
    g_task_return_pointer (task, scenario, (GDestroyNotify) gs_scenario_free);
  else
    g_task_return_error (task, error);
}

static void
on_failure_seen (GObject *source, GAsyncResult *result, gpointer recovery)
{
  offer_next (recovery);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Recovery *recovery = user_data;
  GtkWidget *window = gs_saver_get_window (recovery->saver);
  g_autoptr (GError) error = NULL;
  g_autoptr (GsScenario) scenario = g_task_propagate_pointer (G_TASK (result), &error);

  if (window != NULL && scenario == NULL)
    {
      gs_ask (window, _ ("Could Not Recover the Map"), error->message, NULL,
              (const GsResponse[]){ { "close", _ ("_Close") }, { NULL } }, on_failure_seen,
              recovery);
      return;
    }
  if (window != NULL)
    restore (recovery, scenario);
  offer_next (recovery);
}

static void
on_answered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Recovery *recovery = user_data;
  const char *answer = gs_ask_finish (result);

  if (g_str_equal (answer, "recover"))
    {
      g_autoptr (GTask) task = g_task_new (NULL, NULL, on_read, recovery);

      g_task_set_task_data (task, recovery->backup, NULL);
      g_task_run_in_thread (task, read_in_thread);
      return;
    }
  if (g_str_equal (answer, "discard"))
    gs_backup_discard (recovery->backup);
  offer_next (recovery);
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

static void
offer_next (Recovery *recovery)
{
  const GsResponse responses[] = {
    { "later", _ ("_Not Now") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "recover", _ ("_Recover"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  GtkWidget *window = gs_saver_get_window (recovery->saver);

  g_clear_pointer (&recovery->backup, gs_backup_unref);
  gs_backup_origin_clear (&recovery->origin);
  if (window == NULL || !gtk_widget_get_visible (window) || recovery->waiting->len == 0)
    {
      recovery_free (recovery);
      return;
    }
  recovery->backup = g_ptr_array_steal_index (recovery->waiting, 0);
  gs_backup_get_origin (recovery->backup, &recovery->origin);

  g_autofree char *body = describe (recovery);

  gs_ask (window, _ ("Recover Unsaved Changes?"), body, NULL, responses, on_answered, recovery);
}

void
gs_offer_recovery (GsSaver *saver, GsNewWindowFunc new_window)
{
  g_return_if_fail (GS_IS_SAVER (saver) && new_window != NULL);

  Recovery *recovery = g_new0 (Recovery, 1);

  recovery->saver = g_object_ref (saver);
  recovery->new_window = new_window;
  recovery->waiting = gs_backup_claim_orphans ();
  offer_next (recovery);
}
