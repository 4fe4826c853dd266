/* The map on screen. It hands clicks, drags and keys to a tool, and keeps the markers in view.
 *
 * The signal "status-changed" has two strings: what the tool would do next; and the cell that is
 * pointed at, or else the tool's tip.
 */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/document/answers.h"
#include "ui/tools/tool.h"

#define GS_TYPE_MAP_VIEW (gs_map_view_get_type ())
G_DECLARE_FINAL_TYPE (GsMapView, gs_map_view, GS, MAP_VIEW, GsCanvas)

GsMapView *gs_map_view_new (GsAnswers *answers);
void gs_map_view_set_tool (GsMapView *self, GsTool *tool);

/* At the pointer or the keyboard's cursor. FALSE while the map has neither. */
gboolean gs_map_view_find_pointer (GsMapView *self, GsToolInput *input);

/* Turns the piece at the keyboard's cursor, or the one being edited, or else the start: so many
 * @sides clockwise, or with 0 to face the best way. */
void gs_map_view_turn (GsMapView *self, int sides);
