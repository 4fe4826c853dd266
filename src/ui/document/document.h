/* The open map, its undo history and the file it belongs to.
 *
 * Only the document changes the map: an editor copies it, changes the copy and commits that.
 * Rows do so through GsFormModel, whose owner here is the scenario.
 *
 * Signals, all without arguments:
 *   changed     the map, its overlays, whether it is modified, its file, or an input's problem
 *   stepped     Undo would now take back something else; comes before "changed"
 *   replaced    another map was loaded; comes just before "changed"
 */
#pragma once

#include "core/map/scenario.h"
#include "ui/forms/form-model.h"

#include <gio/gio.h>

#define GS_TYPE_DOCUMENT (gs_document_get_type ())
G_DECLARE_FINAL_TYPE (GsDocument, gs_document, GS, DOCUMENT, GsFormModel)

GsDocument *gs_document_new (const GsScenario *scenario);

/* Good until the next change. */
const GsScenario *gs_document_get_scenario (GsDocument *self);
const GsMap *gs_document_get_map (GsDocument *self);

/* What is to be saved: the same, but for the stops of a move that is only tried. */
const GsScenario *gs_document_get_committed (GsDocument *self);

/* Copies @scenario, unless nothing differs. Commits in a row with the same non-NULL @gesture are
 * one undo step, until gs_document_end_gesture(). Among pieces, a change of markers is no step. */
void gs_document_commit (GsDocument *self, const GsScenario *scenario, const char *gesture);
void gs_document_end_gesture (GsDocument *self);

/* The same, for an edit of the world alone. */
void gs_document_commit_map (GsDocument *self, const GsMap *map, const char *gesture);

/* A move is a scenario whose start is a piece on its way to the target. While one is tried, @before
 * stands in for the document's own, outside the history: it has the same start, and what the piece
 * is measured against as its target. Making the move commits what comes @after as one step. It is
 * then kept, for the answers to tell, until the next commit, undo or change of overlay. */
void gs_document_try_move (GsDocument *self, const GsScenario *before, const GsScenario *move);
void gs_document_make_move (GsDocument *self, const GsScenario *after);

/* FALSE if there is none. */
gboolean gs_document_forget_move (GsDocument *self);

/* The one that is tried or was just made, or NULL; and whether it is still tried. */
const GsScenario *gs_document_get_move (GsDocument *self);
gboolean gs_document_is_moving (GsDocument *self);

/* The overlays are saved with the map, but are no edit: commits and Undo leave them as they are,
 * and they do not make it modified. */
const GsOverlays *gs_document_get_overlays (GsDocument *self);
void gs_document_set_overlays (GsDocument *self, const GsOverlays *overlays);

gboolean gs_document_can_undo (GsDocument *self);
gboolean gs_document_can_redo (GsDocument *self);
void gs_document_undo (GsDocument *self);
void gs_document_redo (GsDocument *self);

/* Starts afresh with a copy of @scenario, unmodified. @file is where Save goes, or NULL to ask.
 * @title is NULL for a map without a name. One without overlays of its own keeps the last map's. */
void gs_document_load (GsDocument *self, const GsScenario *scenario, GFile *file,
                       const char *title);

/* Records that @saved is what @file holds. A NULL @saved means that nothing holds the work. */
void gs_document_set_saved (GsDocument *self, const GsScenario *saved, GFile *file,
                            const char *title);

GFile *gs_document_get_file (GsDocument *self);
const char *gs_document_get_title (GsDocument *self);

/* The files that the open map was made from. Gridstep keeps only part of what they hold, so it
 * never writes over them. Loading another map forgets them. */
void gs_document_add_source (GsDocument *self, GFile *file);
GStrv gs_document_list_source_uris (GsDocument *self);

/* Where the map's own file lies, or else its first source. NULL if it has neither. */
GFile *gs_document_dup_folder (GsDocument *self);

/* Refuses a source and the file of the map's preset, and the map's own file unless the write
 * @saves_map. */
gboolean gs_document_check_output (GsDocument *self, GFile *output, gboolean saves_map,
                                   GError **error);

/* Whether more than markers has changed since the map was loaded or saved. */
gboolean gs_document_differs_from_saved (GsDocument *self);

/* Whether the map has a picture that it did not open with. */
gboolean gs_document_has_added_picture (GsDocument *self);

/* A draft has neither artwork nor a file. It is small enough to be kept in the settings. */
gboolean gs_document_is_draft (GsDocument *self);

/* Whether it differs, and needs a file to keep that. */
gboolean gs_document_is_modified (GsDocument *self);

/* gs_form_model_get_problem(). While an input has one, no answer is current. Loading, undo and
 * redo mend all. */
const char *gs_document_get_problem (GsDocument *self, const char *input);
