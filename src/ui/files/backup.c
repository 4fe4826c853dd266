#include "ui/files/backup.h"

#include "io/base/safe-file.h"
#include "io/map-file.h"
#include "io/native/map-json.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define MAP_ENDING ".gridstep"
#define NOTE_ENDING ".ini"
#define GROUP "Origin"
#define PRIVATE_FOLDER_MODE 0700
#define PRIVATE_FILE_MODE 0600

void
gs_backup_origin_clear (GsBackupOrigin *origin)
{
  g_clear_object (&origin->file);
  g_clear_pointer (&origin->title, g_free);
  g_clear_pointer (&origin->stamp, g_free);
}

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "gridstep", "backups", NULL);
}

static GsBackup *
backup_new_for_id (const char *id)
{
  GsBackup *self = g_atomic_rc_box_new0 (GsBackup);
  g_autofree char *folder = get_folder ();

  self->map_path = g_strconcat (folder, "/", id, MAP_ENDING, NULL);
  self->note_path = g_strconcat (folder, "/", id, NOTE_ENDING, NULL);
  self->lock = -1;
  self->discarded = g_cancellable_new ();
  return self;
}

GsBackup *
gs_backup_new (void)
{
  g_autofree char *id = g_uuid_string_random ();

  return backup_new_for_id (id);
}

GsBackup *
gs_backup_ref (GsBackup *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
gs_backup_discard (GsBackup *self)
{
  g_cancellable_cancel (self->discarded);
  g_unlink (self->map_path);
  g_unlink (self->note_path);
}

static void
backup_clear (gpointer data)
{
  GsBackup *self = data;

  /* A write may have been past stopping when the backup was discarded. */
  if (g_cancellable_is_cancelled (self->discarded))
    gs_backup_discard (self);
  if (self->lock >= 0)
    close (self->lock);
  gs_backup_origin_clear (&self->origin);
  g_free (self->map_path);
  g_free (self->note_path);
  g_object_unref (self->discarded);
}

void
gs_backup_unref (GsBackup *self)
{
  g_atomic_rc_box_release_full (self, backup_clear);
}

/* On a file system without locks, a backup offered twice is better than none. */
static gboolean
take_lock (GsBackup *self)
{
  if (self->lock < 0)
    self->lock = open (self->note_path, O_RDWR | O_CREAT | O_CLOEXEC, PRIVATE_FILE_MODE);
  return self->lock >= 0 && (flock (self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK);
}

/* FALSE if somebody holds it, or has deleted it meanwhile. */
static gboolean
claim (GsBackup *self)
{
  g_autoptr (GKeyFile) note = g_key_file_new ();
  GStatBuf status;

  if (!take_lock (self) || g_stat (self->map_path, &status) != 0)
    return FALSE;

  /* Without its note, the map comes back with no name. */
  g_key_file_load_from_file (note, self->note_path, G_KEY_FILE_NONE, NULL);

  g_autofree char *uri = g_key_file_get_string (note, GROUP, "uri", NULL);

  self->origin.file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  self->origin.title = g_key_file_get_string (note, GROUP, "title", NULL);
  self->origin.stamp = g_key_file_get_string (note, GROUP, "stamp", NULL);
  self->time = status.st_mtime;
  return TRUE;
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const gint64 first = (*(GsBackup *const *) a)->time;
  const gint64 second = (*(GsBackup *const *) b)->time;

  return (first < second) - (first > second);
}

GPtrArray *
gs_backup_claim_orphans (void)
{
  g_autofree char *folder = get_folder ();
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  GPtrArray *orphans = g_ptr_array_new_with_free_func ((GDestroyNotify) gs_backup_unref);
  const char *name = NULL;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (g_str_has_suffix (name, MAP_ENDING))
      {
        g_autofree char *id = g_strndup (name, strlen (name) - strlen (MAP_ENDING));
        g_autoptr (GsBackup) backup = backup_new_for_id (id);

        if (claim (backup))
          g_ptr_array_add (orphans, g_steal_pointer (&backup));
      }
  g_ptr_array_sort (orphans, compare_newest_first);
  return orphans;
}

static gboolean
write_note (const GsBackup *self, const GsBackupOrigin *origin, GError **error)
{
  g_autoptr (GKeyFile) note = g_key_file_new ();
  g_autofree char *uri = origin->file != NULL ? g_file_get_uri (origin->file) : NULL;

  if (uri != NULL)
    g_key_file_set_string (note, GROUP, "uri", uri);
  if (origin->title != NULL)
    g_key_file_set_string (note, GROUP, "title", origin->title);
  if (origin->stamp != NULL)
    g_key_file_set_string (note, GROUP, "stamp", origin->stamp);

  g_autofree char *text = g_key_file_to_data (note, NULL, NULL);

  /* In place, as a new file would not carry the lock. */
  return g_file_set_contents_full (self->note_path, text, -1, G_FILE_SET_CONTENTS_NONE,
                                   PRIVATE_FILE_MODE, error);
}

gboolean
gs_backup_write (GsBackup *self, const GsScenario *scenario, const GsBackupOrigin *origin,
                 GError **error)
{
  g_autofree char *folder = get_folder ();
  g_autoptr (GFile) file = g_file_new_for_path (self->map_path);

  /* If either of these fails, so does writing the note, which gives the cause. */
  g_mkdir_with_parents (folder, PRIVATE_FOLDER_MODE);
  take_lock (self);
  return write_note (self, origin, error)
         && gs_map_save_native (scenario, file, self->discarded, error);
}

GsScenario *
gs_backup_read (GsBackup *self, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (self->map_path);
  g_autoptr (GBytes) json = gs_file_read (file, NULL, error);

  return json != NULL ? gs_scenario_from_json (json, error) : NULL;
}
