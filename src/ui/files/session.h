/* Keeps what a window shows from one start to the next: its file, import or example with the
 * markers, the overlays and the view, or else the whole of an unpainted map. Of several windows,
 * the last one used is kept.
 *
 * An import has no file of its own, and reading it again would lose the choices that were made. So
 * a copy of it is kept in the user's state folder.
 */
#pragma once

#include "ui/files/state.h"

/* What a new window starts with: the last unpainted map, or the first preset's. */
GsDocument *gs_session_create_document (void);

/* From here on, each edit is stored a moment later. */
void gs_session_start (GsFiles *self);

/* Stores at once, for when the window goes. */
void gs_session_store (GsFiles *self);

/* The first window calls one of these two: to bring back what was left, or because a file is
 * about to be opened. Rules that nothing else holds then become a backup, to be offered back. */
void gs_session_resume (GsFiles *self);
void gs_session_pass_over (GsFiles *self);

/* Deletes the copies of all imports but the last. For when no window holds any. */
void gs_session_discard_old_imports (void);
