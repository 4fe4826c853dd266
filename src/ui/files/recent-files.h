/* The maps last opened or saved, which all windows share through the settings. */
#pragma once

#include <gio/gio.h>

void gs_recent_files_add (GFile *file);
void gs_recent_files_remove (GFile *file);

/* Keeps itself up to date. Each item activates win.open-recent. */
GMenuModel *gs_recent_files_menu_new (void);
