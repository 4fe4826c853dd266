/* A drawing that pans and zooms, by the pointer, by touch and by the keys + - and 0.
 *
 * It keeps the last frame, so that what follows the pointer costs no redraw. It installs the
 * actions canvas.zoom-in, canvas.zoom-out and canvas.fit. The signal "moved", without arguments,
 * comes when the viewport changes.
 */
#pragma once

#include "paint/base/viewport.h"
#include "ui/canvas/screen-theme.h"

#include <adwaita.h>

#define GS_TYPE_CANVAS (gs_canvas_get_type ())
G_DECLARE_DERIVABLE_TYPE (GsCanvas, gs_canvas, GS, CANVAS, GtkWidget)

/* Points are in map units. Only draw, fit and click are required; press needs drag and release. */
struct _GsCanvasClass
{
  GtkWidgetClass parent_class;

  void (*draw) (GsCanvas *self, cairo_t *cr);
  void (*draw_on_top) (GsCanvas *self, cairo_t *cr); /* on every frame */
  void (*fit) (GsCanvas *self, GsViewport *viewport);
  gboolean (*shows_all) (GsCanvas *self); /* if so, it is fitted rather than cut off by a resize */

  /* Returns TRUE to follow the drag with drag and release; otherwise it pans, or ends in click. */
  gboolean (*press) (GsCanvas *self, GsPoint point, GdkModifierType modifiers);
  void (*drag) (GsCanvas *self, GsPoint point);
  void (*drag_through) (GsCanvas *self, GsPoint point); /* one that it passed within a frame */
  void (*release) (GsCanvas *self);
  void (*click) (GsCanvas *self, GsPoint point, GdkModifierType modifiers);
  void (*secondary_click) (GsCanvas *self, GsPoint point);
  void (*hover) (GsCanvas *self, const GsPoint *point); /* NULL when the pointer leaves */
};

const GsViewport *gs_canvas_get_viewport (GsCanvas *self);
void gs_canvas_set_viewport (GsCanvas *self, const GsViewport *viewport);
void gs_canvas_set_scale_limits (GsCanvas *self, double least, double most);

/* Fits now, and again on each resize until the view is moved. */
void gs_canvas_fit (GsCanvas *self);
gboolean gs_canvas_is_fitted (GsCanvas *self);

/* Ends that, without moving the view. */
void gs_canvas_hold_still (GsCanvas *self);

/* Moves the drawing by so many pixels. */
void gs_canvas_pan (GsCanvas *self, double dx, double dy);

/* Scales by @factor about @pixel, within the limits. */
void gs_canvas_zoom (GsCanvas *self, GsPoint pixel, double factor);

/* A wheel zooms, and pans when it is tilted. Two fingers on a touchpad pan, and zoom with Ctrl. */
void gs_canvas_scroll (GsCanvas *self, GsPoint notches, gboolean is_touchpad,
                       GdkModifierType modifiers);

/* Drops the kept frame. gtk_widget_queue_draw() redraws only what is on top. */
void gs_canvas_invalidate (GsCanvas *self);
