/* Places and drags the markers: the first click sets the start, the second the target. A piece
 * that is dragged has its move measured. */
#pragma once

#include "ui/document/answers.h"
#include "ui/tools/tool.h"

#define GS_TYPE_MEASURE_TOOL (gs_measure_tool_get_type ())
G_DECLARE_FINAL_TYPE (GsMeasureTool, gs_measure_tool, GS, MEASURE_TOOL, GsTool)

GsTool *gs_measure_tool_new (GsAnswers *answers);
