/* All that a window does with map files. It adds these actions to the window:
 *
 *   new, open, save, save-as
 *   open-recent (s)    by URI
 *   open-example (s)   by id
 *
 * It also takes dropped files, keeps unsaved edits aside for after a crash, and asks before the
 * window closes on them. So quit with gtk_window_close().
 */
#pragma once

#include "ui/files/opener.h"

#define GS_TYPE_FILE_ACTIONS (gs_file_actions_get_type ())
G_DECLARE_FINAL_TYPE (GsFileActions, gs_file_actions, GS, FILE_ACTIONS, GObject)

/* The window should keep the result until it is disposed. */
GsFileActions *gs_file_actions_new (GtkApplicationWindow *window, GsDocument *document);

/* Recent files and examples. Borrowed. */
GMenuModel *gs_file_actions_get_open_menu (GsFileActions *self);

GsSaver *gs_file_actions_get_saver (GsFileActions *self);
GsOpener *gs_file_actions_get_opener (GsFileActions *self);
