/* Lands an area of effect where one clicks, or aims it there from the start, and drags it. */
#pragma once

#include "ui/document/answers.h"
#include "ui/tools/tool.h"

/* The signal "used", without arguments, comes when the area has been landed, aimed or moved. */
#define GS_TYPE_AREA_TOOL (gs_area_tool_get_type ())
G_DECLARE_FINAL_TYPE (GsAreaTool, gs_area_tool, GS, AREA_TOOL, GsTool)

GsTool *gs_area_tool_new (GsAnswers *answers);

/* Gives @area another shape, as if the last click had been made with that. */
void gs_area_reshape (GsArea *area, GsAreaShape shape);

/* Unless another is typed: a line or cone that is aimed from the start's piece has its altitude. */
int gs_area_find_altitude (const GsScenario *scenario, const GsArea *area);
