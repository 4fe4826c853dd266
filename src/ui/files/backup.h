/* Unsaved edits, written aside in the user's state folder.
 *
 * A backup is a map file and a note on where the map belongs. Whoever holds the backup holds a lock
 * on the note. The system lifts it when the process dies, which is how a crash is told from
 * another window at work.
 */
#pragma once

#include "core/map/scenario.h"

#include <gio/gio.h>

typedef struct
{
  GFile *file; /* where Save goes; this and the others may be NULL */
  char *title;
  char *stamp; /* of the file that the edits were made to */
} GsBackupOrigin;

void gs_backup_origin_clear (GsBackupOrigin *origin);

typedef struct
{
  /* Of a claimed backup, as it was found. */
  GsBackupOrigin origin;
  gint64 time; /* in seconds since 1970 */

  /*< private >*/
  char *map_path;
  char *note_path;
  int lock;
  GCancellable *discarded;
} GsBackup;

/* Touches no file yet. References may go to other threads. */
GsBackup *gs_backup_new (void);
GsBackup *gs_backup_ref (GsBackup *self);
void gs_backup_unref (GsBackup *self);

/* Takes hold of every GsBackup that nobody holds, newest first. */
GPtrArray *gs_backup_claim_orphans (void);

/* These two block. Only one thread at a time may write. */
gboolean gs_backup_write (GsBackup *self, const GsScenario *scenario, const GsBackupOrigin *origin,
                          GError **error);
GsScenario *gs_backup_read (GsBackup *self, GError **error);

/* Deletes its files, and stops a write that is under way. */
void gs_backup_discard (GsBackup *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsBackup, gs_backup_unref)
