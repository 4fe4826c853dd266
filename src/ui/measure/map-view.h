/* The map on screen. It hands clicks, drags and keys to a tool, and keeps the markers in view.
 *
 * The signal "status-changed", without arguments, comes when the status below changes.
 */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/document/answers.h"
#include "ui/tools/tool.h"

#define GS_TYPE_MAP_VIEW (gs_map_view_get_type ())
G_DECLARE_FINAL_TYPE (GsMapView, gs_map_view, GS, MAP_VIEW, GsCanvas)

GsMapView *gs_map_view_new (GsAnswers *answers);

/* With @is_for_picture, the map is drawn bare, and Fit shows just the picture. */
void gs_map_view_set_tool (GsMapView *self, GsTool *tool, gboolean is_for_picture);

/* What the tool would do next, and the cell that is pointed at, or else the tool's tip. */
char *gs_map_view_get_hint (GsMapView *self);
char *gs_map_view_get_status (GsMapView *self);
