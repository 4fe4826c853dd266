#include "config.h"

#include "ui/files/recovery.h"

#include "ui/files/autosave.h"
#include "ui/files/saver.h"
#include "ui/widgets/questions.h"

#include <glib/gi18n.h>

typedef struct
{
  GsFiles *files; /* of the window that asks, to which this holds a reference */
  GsNewWindowFunc new_window;
  GPtrArray *waiting; /* of GsBackup, all claimed at the start so that none is offered twice */
  GsBackup *backup;   /* the one on offer */
} Recovery;

typedef struct
{
  GsBackup *backup;
  GsScenario *scenario;
} Reading;

static void offer_next (Recovery *recovery);

/* Whether the window is unused, or shows no more than the saved state of the same map. */
static gboolean
has_room (const GsFiles *files, const GsBackupOrigin *origin)
{
  GFile *file = gs_document_get_file (files->document);
  const char *title = gs_document_get_title (files->document);
  const gboolean is_same = file != NULL && origin->file != NULL
                               ? g_file_equal (file, origin->file)
                               : g_strcmp0 (title, origin->title) == 0;

  return (title == NULL || is_same) && !gs_saver_has_work (files);
}

static void
restore (Recovery *recovery, const GsScenario *scenario)
{
  const GsBackupOrigin *origin = &recovery->backup->origin;

  if (!has_room (recovery->files, origin))
    {
      g_object_unref (recovery->files->window);
      recovery->files = recovery->new_window ();
      g_object_ref (recovery->files->window);
    }

  GsFiles *files = recovery->files;

  gs_document_load (files->document, scenario, origin->file, origin->title);
  gs_files_set_stamp (files, origin->stamp);
  gs_autosave_adopt (files, recovery->backup);
  gs_document_set_saved (files->document, NULL, origin->file, origin->title);
}

static void
read_backup (gpointer data, GCancellable *cancellable, GError **error)
{
  Reading *reading = data;

  reading->scenario = gs_backup_read (reading->backup, error);
}

static void
on_failure_seen (GObject *source, GAsyncResult *result, gpointer recovery)
{
  offer_next (recovery);
}

static void
on_read (gpointer owner, gpointer data, const GError *error)
{
  Recovery *recovery = owner;
  const Reading *reading = data;
  g_autoptr (GsScenario) scenario = reading->scenario;

  if (!gs_files_is_open (recovery->files))
    offer_next (recovery);
  else if (error != NULL)
    gs_ask (recovery->files->window, _ ("Could Not Recover the Map"), error->message, NULL,
            (const GsResponse[]){ { "close", _ ("_Close") }, { NULL } }, on_failure_seen, recovery);
  else
    {
      restore (recovery, scenario);
      offer_next (recovery);
    }
}

static void
on_answered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  static const GsJobType job = { sizeof (Reading), read_backup, on_read };
  Recovery *recovery = user_data;
  const char *answer = gs_ask_finish (result);

  if (g_str_equal (answer, "recover"))
    {
      gs_job_run_to_end (&job, &(Reading){ recovery->backup }, recovery);
      return;
    }
  if (g_str_equal (answer, "discard"))
    gs_backup_discard (recovery->backup);
  offer_next (recovery);
}

static char *
describe (const GsBackup *backup)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (backup->time);
  /* Translators: a date and a time, as for g_date_time_format(). */
  g_autofree char *when = time != NULL ? g_date_time_format (time, _ ("%x, %H:%M")) : g_strdup ("");

  if (backup->origin.title == NULL)
    /* Translators: %s is a date and a time. */
    return g_strdup_printf (_ ("Gridstep stopped before a new map was saved. It was last changed "
                               "on %s."),
                            when);
  /* Translators: a map's name, and then a date and a time. */
  return g_strdup_printf (_ ("Gridstep stopped before “%s” was saved. It was last changed on %s."),
                          backup->origin.title, when);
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
  GtkWidget *window = recovery->files->window;

  g_clear_pointer (&recovery->backup, gs_backup_unref);
  if (!gtk_widget_get_visible (window) || recovery->waiting->len == 0)
    {
      g_object_unref (window);
      g_ptr_array_unref (recovery->waiting);
      g_free (recovery);
      return;
    }
  recovery->backup = g_ptr_array_steal_index (recovery->waiting, 0);

  g_autofree char *body = describe (recovery->backup);

  gs_ask (window, _ ("Recover Unsaved Changes?"), body, NULL, responses, on_answered, recovery);
}

void
gs_offer_recovery (GsFiles *files, GsNewWindowFunc new_window)
{
  g_return_if_fail (files != NULL && new_window != NULL);

  Recovery *recovery = g_new0 (Recovery, 1);

  g_object_ref (files->window);
  recovery->files = files;
  recovery->new_window = new_window;
  recovery->waiting = gs_backup_claim_orphans ();
  offer_next (recovery);
}
