/* Which marker or piece is pointed at. A piece is good until the map next changes. */
#pragma once

#include "ui/tools/tool.h"

#define GS_NO_MARKER G_MAXUINT

/* Its position among the stops. On a piece, the pointer must be on the marker itself. */
guint gs_pick_marker (const GsScene *scene, const GsToolInput *input);

/* Of the pieces that cover the cell, the one whose token is under the pointer; or else the start's,
 * or any. NULL if there is none. */
const GsPlace *gs_pick_piece (const GsScenario *scenario, const GsToolInput *input);

/* The same, or else the place in the cell. */
const GsPlace *gs_pick_place (const GsScenario *scenario, const GsToolInput *input);

/* Of those that cover @cell, the one whose name follows that of the start's, or else the first. */
const GsPlace *gs_pick_next_piece (const GsScenario *scenario, GsCell cell);
