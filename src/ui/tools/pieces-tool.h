/* Adds places and pieces, selects them for @form, and moves them. */
#pragma once

#include "ui/tools/place-form.h"
#include "ui/tools/tool.h"

#define GS_TYPE_PIECES_TOOL (gs_pieces_tool_get_type ())
G_DECLARE_FINAL_TYPE (GsPiecesTool, gs_pieces_tool, GS, PIECES_TOOL, GsTool)

GsTool *gs_pieces_tool_new (GsPlaceForm *form);
