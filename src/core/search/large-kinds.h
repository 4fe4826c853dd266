/* Sorts the steps of a large piece into kinds, by the worst that any of its cells meets. A step of
 * each cell is then looked at once, and not once for each part of the piece that takes it. */
#pragma once

#include "core/search/step-kinds.h"
#include "core/search/steps.h"

typedef struct _GsLargeKinds GsLargeKinds;

/* Borrows @board, whose prices have a large body and GS_SHORTCUT_KINDS. */
GsLargeKinds *gs_large_kinds_new (GsBoard *board);
void gs_large_kinds_free (GsLargeKinds *self);

/* Those below this are kept. It is itself the kind of all steps that must be priced each time. */
guint32 gs_large_kinds_count (const GsLargeKinds *self);

/* As gs_step_kinds_get_rows(). */
void gs_large_kinds_get_rows (GsLargeKinds *self, const GsSlot *slots, gsize count,
                              GsStepRow *rows);

/* For a mover without a facing: gs_board_list_successors(), which it asks once for each kind. */
guint gs_large_kinds_list_successors (GsLargeKinds *self, GsSlot from, GsState state,
                                      guint directions, GsSuccessor successors[GS_MAX_SUCCESSORS]);
