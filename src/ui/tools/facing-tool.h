/* Turns the start and the pieces, by their arrows or by keys. It is never the tool in hand: the map
 * offers it each press before a tool that turns arrows. */
#pragma once

#include "ui/document/answers.h"
#include "ui/tools/tool.h"

#define GS_TYPE_FACING_TOOL (gs_facing_tool_get_type ())
G_DECLARE_FINAL_TYPE (GsFacingTool, gs_facing_tool, GS, FACING_TOOL, GsTool)

GsFacingTool *gs_facing_tool_new (GsAnswers *answers);

/* Chooses the subject, which has an arrow even without a facing and is what the keys turn: the
 * piece at any keyboard's @cursor, or else that of @tool, or else the start. FALSE where @tool or
 * the rules turn nothing, and then this tool must not be used. */
gboolean gs_facing_tool_assist (GsFacingTool *self, GsTool *tool, const GsCell *cursor);

gboolean gs_facing_tool_is_on_arrow (GsFacingTool *self, const GsToolInput *input);

/* Turns the subject so many @sides clockwise, or with 0 leaves it to face the best way. Returns
 * that in words. */
char *gs_facing_tool_turn (GsFacingTool *self, int sides);
