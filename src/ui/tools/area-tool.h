/* The measuring tool, and on top of it the moving and aiming of an area while one is shown. */
#pragma once

#include "ui/document/answers.h"
#include "ui/tools/measure-tool.h"

#define GS_TYPE_AREA_TOOL (gs_area_tool_get_type ())
G_DECLARE_FINAL_TYPE (GsAreaTool, gs_area_tool, GS, AREA_TOOL, GsMeasureTool)

GsTool *gs_area_tool_new (GsAnswers *answers);
