/* Undo and redo, as a line of whole maps that share what they have in common. */
#pragma once

#include "core/map/scenario.h"

typedef struct _GsHistory GsHistory;

/* Once the steps take more than @budget bytes the oldest go, but never the last one. */
GsHistory *gs_history_new (const GsScenario *first, gsize budget);
void gs_history_free (GsHistory *self);

const GsScenario *gs_history_get_current (const GsHistory *self);

/* Changes the current scenario in place, as these are no step. */
void gs_history_set_overlays (GsHistory *self, const GsOverlays *overlays);

/* Copies @scenario and drops what could be redone. With @merge it replaces the last step, or
 * drops it and returns FALSE if that leaves nothing to undo in it. On a map with pieces, other
 * markers are no step either: they go into the current scenario, and the result is FALSE. */
gboolean gs_history_record (GsHistory *self, const GsScenario *scenario, gboolean merge);

gboolean gs_history_can_move (const GsHistory *self, int direction);
void gs_history_move (GsHistory *self, int direction);

/* Whether the two have the same artwork, rules and pattern. The markers do not count, nor does the
 * order of the pieces in a cell, which only tells whom the markers stand for. */
gboolean gs_history_same_work (const GsScenario *a, const GsScenario *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsHistory, gs_history_free)
