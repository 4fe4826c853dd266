/* A card that holds a drawing between two bars, so that no control covers it.
 *
 * Properties, all write-only: "top-bar" and "child", two widgets; "canvas", which the buttons in
 * the bottom bar zoom; "action", a widget to end that bar; and its two lines of text, "hint" and
 * "status".
 */
#pragma once

#include "ui/canvas/canvas.h"

#define GS_TYPE_CANVAS_FRAME (gs_canvas_frame_get_type ())
G_DECLARE_FINAL_TYPE (GsCanvasFrame, gs_canvas_frame, GS, CANVAS_FRAME, GtkBox)
