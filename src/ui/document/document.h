/* The open map, its undo history and the file it belongs to.
 *
 * Only the document changes the map: an editor copies it, changes the copy and commits that.
 *
 * Signals, all without arguments:
 *   changed     the map, or whether it is modified, or its file, or an input's problem
 *   replaced    another map was loaded; comes just before "changed"
 */
#pragma once

#include "core/map.h"

#include <gio/gio.h>

#define GS_TYPE_DOCUMENT (gs_document_get_type ())
G_DECLARE_FINAL_TYPE (GsDocument, gs_document, GS, DOCUMENT, GObject)

GsDocument *gs_document_new (const GsMap *map);

/* Good until the next change. */
const GsMap *gs_document_get_map (GsDocument *self);

/* Copies @map, unless nothing differs. Commits in a row with the same non-NULL @gesture are one
 * undo step, until gs_document_end_gesture(). */
void gs_document_commit (GsDocument *self, const GsMap *map, const char *gesture);
void gs_document_end_gesture (GsDocument *self);

gboolean gs_document_can_undo (GsDocument *self);
gboolean gs_document_can_redo (GsDocument *self);
void gs_document_undo (GsDocument *self);
void gs_document_redo (GsDocument *self);

/* Starts afresh with a copy of @map, unmodified. @file is where Save goes, or NULL to ask.
 * @title is NULL for a map without a name. */
void gs_document_load (GsDocument *self, const GsMap *map, GFile *file, const char *title);

/* Records that @saved is what @file holds. A NULL @saved means that nothing holds the work. */
void gs_document_set_saved (GsDocument *self, const GsMap *saved, GFile *file, const char *title);

GFile *gs_document_get_file (GsDocument *self);
const char *gs_document_get_title (GsDocument *self);

/* Whether closing would lose work. Moving markers never counts, nor does changing the rules of a
 * map that has neither artwork nor a file. */
gboolean gs_document_is_modified (GsDocument *self);

/* While an input holds a bad value, no answer is current. A NULL @message says that it is mended.
 * Loading, undo and redo mend all. */
void gs_document_set_problem (GsDocument *self, const char *input, const char *message);

/* The message of @input, or with NULL of any input; NULL where there is none. */
const char *gs_document_get_problem (GsDocument *self, const char *input);
void gs_document_clear_problems (GsDocument *self);
