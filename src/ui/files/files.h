/* All that a window does with map files. It opens and saves them, keeps unsaved edits aside for
 * after a crash, and asks before the window closes on them. So quit with gtk_window_close().
 */
#pragma once

#include "ui/files/state.h"

/* @window keeps the result, and its @document and @canvas, until it is disposed. */
GsFiles *gs_files_new (GtkApplicationWindow *window, GsDocument *document, GsCanvas *canvas);
void gs_files_free (GsFiles *self);

/* Were the window to go. The last window's draft comes back at the next start, so it is not lost.
 */
gboolean gs_files_would_lose_work (const GsFiles *self, gboolean is_last_window);
