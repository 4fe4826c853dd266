/* An import has no file of its own, and reading it again would lose the choices that were made. So
 * that it can come back after a restart, a copy of it is kept in the user's state folder.
 */
#pragma once

#include "ui/document/document.h"

/* Keeps a copy of the document's map in the background. Returns the copy's name. */
char *gs_last_import_keep (GsDocument *document);

/* Notes the copy called @name as the one to come back, with the title and the sources of
 * @document; or with NULL, none. */
void gs_last_import_store (const char *name, GsDocument *document);

/* The copy that was noted, or NULL. */
GFile *gs_last_import_find (void);

/* Once that is open in @document, makes it the import again, with no file. */
void gs_last_import_restore (GsDocument *document);

void gs_last_import_discard (const char *name);

/* Deletes all copies but the one that was noted. For when no window holds any. */
void gs_last_import_discard_others (void);
