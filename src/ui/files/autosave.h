/* For as long as a document has unsaved edits, keeps a backup of it and holds up logging out. */
#pragma once

#include "ui/document/document.h"
#include "ui/files/backup.h"

#include <gtk/gtk.h>

#define GS_TYPE_AUTOSAVE (gs_autosave_get_type ())
G_DECLARE_FINAL_TYPE (GsAutosave, gs_autosave, GS, AUTOSAVE, GObject)

/* @window shows a toast if backups cannot be written. */
GsAutosave *gs_autosave_new (GtkWidget *window, GsDocument *document);

/* See GsBackupOrigin. */
void gs_autosave_set_stamp (GsAutosave *self, const char *stamp);

/* Carries on in the backup that the document was just recovered from. */
void gs_autosave_adopt (GsAutosave *self, GsBackup *backup);

/* Brings the backup up to date before it returns, for when the program is about to be ended. It
 * writes whatever the document holds, modified or not. */
void gs_autosave_flush (GsAutosave *self);

/* For a window that closes in good order: deletes the backup and writes no more. */
void gs_autosave_stop (GsAutosave *self);
