/* A drawing that pans and zooms, by the keys + - and 0 and by what gestures.h adds.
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

/* Only draw_on_top is optional. */
struct _GsCanvasClass
{
  GtkWidgetClass parent_class;

  void (*draw) (GsCanvas *self, cairo_t *cr);
  void (*draw_on_top) (GsCanvas *self, cairo_t *cr); /* on every frame */
  void (*fit) (GsCanvas *self, GsViewport *viewport);
};

const GsViewport *gs_canvas_get_viewport (GsCanvas *self);
void gs_canvas_set_viewport (GsCanvas *self, const GsViewport *viewport);
void gs_canvas_set_scale_limits (GsCanvas *self, double least, double most);

/* Fits now, and again on each resize until the view is moved. */
void gs_canvas_fit (GsCanvas *self);
gboolean gs_canvas_is_fitted (GsCanvas *self);

/* Ends that, without moving the view. */
void gs_canvas_hold_still (GsCanvas *self);

/* Scales by @factor about @pixel, within the limits. */
void gs_canvas_zoom (GsCanvas *self, GsPoint pixel, double factor);

/* Drops the kept frame. gtk_widget_queue_draw() redraws only what is on top. */
void gs_canvas_invalidate (GsCanvas *self);

/* Buttons to zoom and fit, for a bar beside @self. */
GtkWidget *gs_canvas_new_zoom_bar (GsCanvas *self);
