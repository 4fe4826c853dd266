/* A drawing that pans and zooms: drag, wheel, pinch, and the keys + - and 0.
 *
 * It keeps the last frame, so that what follows the pointer costs no redraw. It installs the
 * actions canvas.zoom-in, canvas.zoom-out and canvas.fit. The signal "moved", without arguments,
 * comes when the viewport changes.
 */
#pragma once

#include "paint/theme.h"
#include "paint/viewport.h"

#include <adwaita.h>

#define GS_TYPE_CANVAS (gs_canvas_get_type ())
G_DECLARE_DERIVABLE_TYPE (GsCanvas, gs_canvas, GS, CANVAS, GtkWidget)

/* Points are in map units. All but draw and fit are optional. */
struct _GsCanvasClass
{
  GtkWidgetClass parent_class;

  void (*draw) (GsCanvas *self, cairo_t *cr);
  void (*draw_on_top) (GsCanvas *self, cairo_t *cr); /* on every frame */
  void (*fit) (GsCanvas *self, GsViewport *viewport);

  /* Returns TRUE to follow the drag with drag and release; otherwise it pans, or ends in click. */
  gboolean (*press) (GsCanvas *self, GsPoint point, GdkModifierType modifiers);
  void (*drag) (GsCanvas *self, GsPoint point);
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

/* Ends that, without moving the view. */
void gs_canvas_hold_still (GsCanvas *self);

/* Scales by @factor about @pixel, within the limits. */
void gs_canvas_zoom (GsCanvas *self, GsPoint pixel, double factor);

/* Drops the kept frame. gtk_widget_queue_draw() redraws only what is on top. */
void gs_canvas_invalidate (GsCanvas *self);

/* The theme that goes with the window's style. */
const GsTheme *gs_get_screen_theme (void);

/* A rounded card that holds @self, with buttons to zoom and fit. More can be laid over it. */
GtkOverlay *gs_canvas_new_frame (GsCanvas *self);
