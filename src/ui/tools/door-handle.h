/* What tools share to open and shut doors. */
#pragma once

#include "ui/tools/tool.h"

/* The side of the cell whose door the pointer is on, or -1. The keyboard takes the first door
 * round the cell, from the side that it is turned to. */
int gs_tool_find_door (GsTool *self, const GsToolInput *input);

/* FALSE if there is none. */
gboolean gs_tool_toggle_door (GsTool *self, const GsToolInput *input);

/* Outlines the door that is pointed at, or else the piece or the cell. */
void gs_tool_draw_door_or_piece (GsTool *self, cairo_t *cr, const GsToolInput *input,
                                 const GsTheme *theme);
