/* All that a window does with map files. It adds these actions to the window:
 *
 *   new, open, save, save-as
 *   export-map         a spreadsheet or a Tiled map; the document keeps its own file
 *   open-recent (s)    by URI
 *   open-example (s)   by id
 *
 * It also takes dropped files, keeps unsaved edits aside for after a crash, and asks before the
 * window closes on them. So quit with gtk_window_close().
 */
#pragma once

#include "ui/document/document.h"

#include <gtk/gtk.h>

#define GS_TYPE_FILE_ACTIONS (gs_file_actions_get_type ())
G_DECLARE_FINAL_TYPE (GsFileActions, gs_file_actions, GS, FILE_ACTIONS, GObject)

/* The window should keep the result until it is disposed. */
GsFileActions *gs_file_actions_new (GtkApplicationWindow *window, GsDocument *document);

/* Recent files and examples. Borrowed. */
GMenuModel *gs_file_actions_get_open_menu (GsFileActions *self);

/* Reads in the background. A failure is shown, and changes nothing. */
void gs_file_actions_open (GsFileActions *self, GFile *file);

/* Offers the edits that a crashed window left behind, if there are any. */
void gs_file_actions_offer_recovery (GsFileActions *self);
