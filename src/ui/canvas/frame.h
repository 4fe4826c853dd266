/* A card that holds a drawing between two bars, so that no control covers it.
 *
 * A template fills it through its internal children:
 *   top_bar      a GtkBox, hidden at first
 *   holder       an AdwBin for a GsCanvas
 *   bottom_bar   a GtkBox that has the hint and the buttons that zoom the canvas
 *   hint         a GtkLabel
 */
#pragma once

#include "ui/canvas/canvas.h"

#define GS_TYPE_CANVAS_FRAME (gs_canvas_frame_get_type ())
G_DECLARE_FINAL_TYPE (GsCanvasFrame, gs_canvas_frame, GS, CANVAS_FRAME, AdwBin)

/* @status goes under @hint, where there is room. */
void gs_canvas_frame_set_status (GsCanvasFrame *self, const char *hint, const char *status);
