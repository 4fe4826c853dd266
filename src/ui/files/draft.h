/* Unsaved edits, written aside in the user's state folder.
 *
 * A draft is a map file and a note on where the map belongs. Whoever holds the draft holds a lock
 * on the note. The system lifts it when the process dies, which is how a crash is told from
 * another window at work.
 */
#pragma once

#include "core/map.h"

#include <gio/gio.h>

typedef struct _GsDraft GsDraft;

typedef struct
{
  GFile *file; /* where Save goes; this and the others may be NULL */
  char *title;
  char *stamp; /* of the file that the edits were made to */
} GsDraftOrigin;

void gs_draft_origin_clear (GsDraftOrigin *origin);

/* Touches no file yet. References may go to other threads. */
GsDraft *gs_draft_new (void);
GsDraft *gs_draft_ref (GsDraft *self);
void gs_draft_unref (GsDraft *self);

/* Takes hold of the newest draft that nobody holds, or gives NULL. */
GsDraft *gs_draft_claim_orphan (void);

/* These two block. Only one thread at a time may write. */
gboolean gs_draft_write (GsDraft *self, const GsMap *map, const GsDraftOrigin *origin,
                         GError **error);
GsMap *gs_draft_read (GsDraft *self, GError **error);

/* Of a claimed draft. */
void gs_draft_get_origin (GsDraft *self, GsDraftOrigin *origin);
GDateTime *gs_draft_get_time (GsDraft *self);

/* Deletes its files, and stops a write that is under way. */
void gs_draft_discard (GsDraft *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsDraft, gs_draft_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsDraftOrigin, gs_draft_origin_clear)
