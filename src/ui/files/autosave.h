/* For as long as a document has unsaved edits, keeps a backup of it and holds up logging out. */
#pragma once

#include "ui/files/state.h"

void gs_autosave_start (GsFiles *self);

/* Carries on in the backup that the document was just recovered from. */
void gs_autosave_adopt (GsFiles *self, GsBackup *backup);

/* Brings the backup up to date before it returns, for when the program is about to be ended. It
 * writes whatever the document holds, modified or not. */
void gs_autosave_flush (GsFiles *self);

/* For a window that closes in good order: deletes the backup and writes no more. */
void gs_autosave_stop (GsFiles *self);
