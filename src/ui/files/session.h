/* Keeps what a window shows from one start to the next: its file, import or example with the
 * markers, the overlays and the view, or else the whole of an unpainted map. Of several windows,
 * the last one used is kept.
 */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/files/opener.h"

#define GS_TYPE_SESSION (gs_session_get_type ())
G_DECLARE_FINAL_TYPE (GsSession, gs_session, GS, SESSION, GObject)

/* What a new window starts with: the last unpainted map, or the first preset's. */
GsDocument *gs_session_create_document (void);

GsSession *gs_session_new (GsSaver *saver, GsOpener *opener, GsCanvas *canvas);

/* The first window calls one of these two: to bring back what was left, or because a file is
 * about to be opened. Rules that nothing else holds then become a backup, to be offered back. */
void gs_session_resume (GsSession *self);
void gs_session_pass_over (GsSession *self);

/* Whether the map that was left is still on its way. */
gboolean gs_session_is_resuming (GsSession *self);

/* Edits are stored by themselves a moment later. This is for when the window goes. */
void gs_session_store (GsSession *self);
