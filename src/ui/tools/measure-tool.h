/* Places and drags the markers: the first click sets the start, the second the target. */
#pragma once

#include "ui/tools/tool.h"

#define GS_TYPE_MEASURE_TOOL (gs_measure_tool_get_type ())
G_DECLARE_DERIVABLE_TYPE (GsMeasureTool, gs_measure_tool, GS, MEASURE_TOOL, GsTool)

struct _GsMeasureToolClass
{
  GsToolClass parent_class;
};
