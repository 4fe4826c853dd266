/* A card that holds a drawing between two bars, so that no control covers it.
 *
 * Properties, all write-only: "top-bar" and "child", two widgets; "canvas", which the buttons in
 * the bottom bar zoom; "action", a widget to end that bar; and "hint", its line of text.
 */
#pragma once

#include "ui/canvas/canvas.h"

#define GS_TYPE_CANVAS_FRAME (gs_canvas_frame_get_type ())
G_DECLARE_FINAL_TYPE (GsCanvasFrame, gs_canvas_frame, GS, CANVAS_FRAME, GtkBox)

/* @status goes under @hint, where there is room. */
void gs_canvas_frame_set_status (GsCanvasFrame *self, const char *hint, const char *status);
