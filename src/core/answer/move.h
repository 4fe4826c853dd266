/* A piece that is moved by hand, from the start to the target, and the label that measures it. */
#pragma once

#include "core/answer/answer.h"

/* A copy of @move to be answered. Where its piece has room on the target, the route ends exactly
 * there; elsewhere it ends as any route does, such as within reach of the piece in the way. */
GsScenario *gs_move_prepare (const GsScenario *move);

/* A copy of @move with its piece, and the start, where @route ends, at the height and facing that
 * it has there. Without a route it is put on the target; NULL if it has no room there. */
GsScenario *gs_move_make (const GsScenario *move, const GsRoute *route, GError **error);

/* Gives @after, as gs_move_make() left it, the waypoints and the target of @before. */
void gs_move_keep_target (GsScenario *after, const GsScenario *before);

/* Of an answer with the reach of all paces, the GsPaceReach that the start may go at this turn
 * without changing its way of travel: at its own pace, a multiple of that, or a leap. */
GArray *gs_move_list_reaches (const GsAnswer *answer);

/* "40 ft · Dash", or why there is no way. @answer is NULL while it is being worked out. */
char *gs_move_to_label (const GsScenario *scenario, const GsAnswer *answer);
