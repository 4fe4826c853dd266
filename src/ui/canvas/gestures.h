/* Turns pointer and touch events on a canvas into panning and zooming, clicks and drags. */
#pragma once

#include "ui/canvas/canvas.h"

/* Points are in map units. All are optional, but press needs drag and release. */
typedef struct
{
  /* Returns TRUE to follow the drag with drag and release; otherwise it pans, or ends in click. */
  gboolean (*press) (GsCanvas *canvas, GsPoint point, GdkModifierType modifiers);
  void (*drag) (GsCanvas *canvas, GsPoint point);
  void (*release) (GsCanvas *canvas);
  void (*click) (GsCanvas *canvas, GsPoint point, GdkModifierType modifiers);
  void (*secondary_click) (GsCanvas *canvas, GsPoint point);
  void (*hover) (GsCanvas *canvas, const GsPoint *point); /* NULL when the pointer leaves */
} GsPointerFuncs;

/* @funcs must outlive @canvas. */
void gs_canvas_add_gestures (GsCanvas *canvas, const GsPointerFuncs *funcs);

/* The functions that were added, for acting as the pointer would. */
const GsPointerFuncs *gs_canvas_get_pointer_funcs (GsCanvas *canvas);

/* What scrolling does. A wheel zooms, and pans when it is tilted. Two fingers on a touchpad pan,
 * and zoom with Ctrl. */
void gs_canvas_scroll (GsCanvas *canvas, GsPoint notches, gboolean is_touchpad,
                       GdkModifierType modifiers);
