#include "config.h"

#include "ui/canvas/canvas.h"

#include <math.h>

#define ZOOM_STEP 1.5
#define CLICK_SLOP 5 /* pixels that a click may wander */
#define ZOOM_PER_NOTCH 1.2
#define TOUCHPAD_PIXELS_PER_NOTCH 25
#define PIXELS_PER_NOTCH 60 /* of panning */

typedef enum
{
  DRAG_NONE,
  DRAG_UNDECIDED, /* a click so far */
  DRAG_PAN,
  DRAG_FOLLOWED, /* by the subclass */
} DragState;

typedef struct
{
  GsViewport viewport;
  double least_scale;
  double most_scale;
  gboolean is_fitted;
  gboolean was_whole; /* in view, at some time since the view was last moved */
  int window_height;
  GdkTexture *frame; /* NULL when it has to be drawn again */
  double frame_text_scale;

  DragState drag;
  GsPoint pressed; /* like the next two, in pixels */
  GsPoint panned;  /* how much of the drag has been applied */
  GsPoint pointer;
  gboolean has_pointer;
  GdkModifierType modifiers;
  double pinched; /* how much of the pinch has been applied */
} GsCanvasPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GsCanvas, gs_canvas, GTK_TYPE_WIDGET)

static guint moved_signal;

static GsCanvasPrivate *
private_of (GsCanvas *self)
{
  return gs_canvas_get_instance_private (self);
}

void
gs_canvas_invalidate (GsCanvas *self)
{
  g_return_if_fail (GS_IS_CANVAS (self));

  g_clear_object (&private_of (self)->frame);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const GsViewport *
gs_canvas_get_viewport (GsCanvas *self)
{
  g_return_val_if_fail (GS_IS_CANVAS (self), NULL);

  return &private_of (self)->viewport;
}

static void
store_viewport (GsCanvas *self, const GsViewport *viewport, gboolean is_fitted)
{
  GsCanvasPrivate *priv = private_of (self);

  priv->viewport.centre = viewport->centre;
  priv->viewport.scale = CLAMP (viewport->scale, priv->least_scale, priv->most_scale);
  priv->is_fitted = priv->was_whole = is_fitted;
  gs_canvas_invalidate (self);
}

static void
store_fitted_viewport (GsCanvas *self)
{
  GsViewport viewport = private_of (self)->viewport;

  GS_CANVAS_GET_CLASS (self)->fit (self, &viewport);
  store_viewport (self, &viewport, TRUE);
}

void
gs_canvas_set_viewport (GsCanvas *self, const GsViewport *viewport)
{
  g_return_if_fail (GS_IS_CANVAS (self));
  g_return_if_fail (viewport != NULL);

  store_viewport (self, viewport, FALSE);
  g_signal_emit (self, moved_signal, 0);
}

void
gs_canvas_set_scale_limits (GsCanvas *self, double least, double most)
{
  g_return_if_fail (GS_IS_CANVAS (self));
  g_return_if_fail (least > 0 && least <= most);

  private_of (self)->least_scale = least;
  private_of (self)->most_scale = most;
}

void
gs_canvas_fit (GsCanvas *self)
{
  g_return_if_fail (GS_IS_CANVAS (self));

  store_fitted_viewport (self);
  g_signal_emit (self, moved_signal, 0);
}

gboolean
gs_canvas_is_fitted (GsCanvas *self)
{
  g_return_val_if_fail (GS_IS_CANVAS (self), FALSE);

  return private_of (self)->is_fitted;
}

void
gs_canvas_hold_still (GsCanvas *self)
{
  g_return_if_fail (GS_IS_CANVAS (self));

  private_of (self)->is_fitted = FALSE;
}

void
gs_canvas_pan (GsCanvas *self, double dx, double dy)
{
  g_return_if_fail (GS_IS_CANVAS (self));

  GsViewport viewport = private_of (self)->viewport;

  gs_viewport_pan (&viewport, dx, dy);
  gs_canvas_set_viewport (self, &viewport);
}

void
gs_canvas_zoom (GsCanvas *self, GsPoint pixel, double factor)
{
  g_return_if_fail (GS_IS_CANVAS (self));
  g_return_if_fail (factor >= 0);

  const GsCanvasPrivate *priv = private_of (self);
  GsViewport viewport = priv->viewport;

  /* The point under @pixel stays where it is. */
  viewport.centre = gs_viewport_pixel_to_point (&viewport, pixel);
  viewport.scale = CLAMP (viewport.scale * factor, priv->least_scale, priv->most_scale);
  gs_viewport_pan (&viewport, pixel.x - viewport.width / 2, pixel.y - viewport.height / 2);
  gs_canvas_set_viewport (self, &viewport);
}

static void
on_view_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GsCanvas *self = GS_CANVAS (widget);
  const GsViewport *viewport = gs_canvas_get_viewport (self);

  if (g_str_equal (action, "canvas.fit"))
    gs_canvas_fit (self);
  else
    gs_canvas_zoom (self, (GsPoint){ viewport->width / 2, viewport->height / 2 },
                    g_str_equal (action, "canvas.zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP);
}

static GsPoint
to_point (GsCanvas *self, GsPoint pixel)
{
  return gs_viewport_pixel_to_point (&private_of (self)->viewport, pixel);
}

static void
on_motion (GsCanvas *self, double x, double y)
{
  GsCanvasPrivate *priv = private_of (self);

  /* The toolkit repeats the last motion after each frame. */
  if (priv->has_pointer && x == priv->pointer.x && y == priv->pointer.y)
    return;
  priv->has_pointer = TRUE;
  priv->pointer = (GsPoint){ x, y };

  const GsPoint point = to_point (self, priv->pointer);

  if (GS_CANVAS_GET_CLASS (self)->hover != NULL)
    GS_CANVAS_GET_CLASS (self)->hover (self, &point);
}

static void
on_leave (GsCanvas *self)
{
  private_of (self)->has_pointer = FALSE;
  if (GS_CANVAS_GET_CLASS (self)->hover != NULL)
    GS_CANVAS_GET_CLASS (self)->hover (self, NULL);
}

static void
on_drag_begin (GsCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
  const GsCanvasClass *klass = GS_CANVAS_GET_CLASS (self);
  GsCanvasPrivate *priv = private_of (self);

  priv->pressed = (GsPoint){ x, y };
  priv->panned = (GsPoint){ 0, 0 };
  priv->modifiers = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  priv->drag = DRAG_UNDECIDED;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_PRIMARY && klass->press != NULL
      && klass->press (self, to_point (self, priv->pressed), priv->modifiers))
    priv->drag = DRAG_FOLLOWED;
}

/* The toolkit merges the motions of one frame, which would cut the corners of a quick stroke. So
 * those in the history of @event come first. */
static void
follow_drag (GsCanvas *self, GdkEvent *event, GsPoint pixel)
{
  const GsCanvasClass *klass = GS_CANVAS_GET_CLASS (self);
  g_autofree GdkTimeCoord *history = NULL;
  GsPoint now = { 0, 0 };
  guint count = 0;

  if (klass->drag_through != NULL && event != NULL
      && gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY
      && gdk_event_get_position (event, &now.x, &now.y))
    history = gdk_event_get_history (event, &count);
  for (guint i = 0; i < count; i++)
    if ((history[i].flags & GDK_AXIS_FLAG_X) != 0 && (history[i].flags & GDK_AXIS_FLAG_Y) != 0)
      klass->drag_through (
          self, to_point (self, (GsPoint){ pixel.x + history[i].axes[GDK_AXIS_X] - now.x,
                                           pixel.y + history[i].axes[GDK_AXIS_Y] - now.y }));
  klass->drag (self, to_point (self, pixel));
}

static void
on_drag_update (GsCanvas *self, double dx, double dy, GtkEventController *gesture)
{
  GsCanvasPrivate *priv = private_of (self);

  if (priv->drag == DRAG_UNDECIDED && hypot (dx, dy) > CLICK_SLOP)
    priv->drag = DRAG_PAN;

  if (priv->drag == DRAG_FOLLOWED)
    follow_drag (self, gtk_event_controller_get_current_event (gesture),
                 (GsPoint){ priv->pressed.x + dx, priv->pressed.y + dy });
  else if (priv->drag == DRAG_PAN)
    {
      gs_canvas_pan (self, dx - priv->panned.x, dy - priv->panned.y);
      priv->panned = (GsPoint){ dx, dy };
    }
}

static void
finish_drag (GsCanvas *self)
{
  const gboolean was_followed = private_of (self)->drag == DRAG_FOLLOWED;

  private_of (self)->drag = DRAG_NONE;
  if (was_followed)
    GS_CANVAS_GET_CLASS (self)->release (self);
}

static void
on_drag_end (GsCanvas *self, double dx, double dy, GtkGestureSingle *gesture)
{
  const GsCanvasClass *klass = GS_CANVAS_GET_CLASS (self);
  const GsCanvasPrivate *priv = private_of (self);
  const guint button = gtk_gesture_single_get_current_button (gesture);

  on_drag_update (self, dx, dy, GTK_EVENT_CONTROLLER (gesture));
  if (priv->drag == DRAG_UNDECIDED && button == GDK_BUTTON_PRIMARY)
    klass->click (self, to_point (self, priv->pressed), priv->modifiers);
  if (priv->drag == DRAG_UNDECIDED && button == GDK_BUTTON_SECONDARY
      && klass->secondary_click != NULL)
    klass->secondary_click (self, to_point (self, priv->pressed));
  finish_drag (self);
}

void
gs_canvas_scroll (GsCanvas *self, GsPoint notches, gboolean is_touchpad, GdkModifierType modifiers)
{
  g_return_if_fail (GS_IS_CANVAS (self));

  if (notches.y == 0 || (is_touchpad && (modifiers & GDK_CONTROL_MASK) == 0))
    gs_canvas_pan (self, -notches.x * PIXELS_PER_NOTCH, -notches.y * PIXELS_PER_NOTCH);
  else
    gs_canvas_zoom (self, private_of (self)->pointer, pow (ZOOM_PER_NOTCH, -notches.y));
}

/* Wayland gives a touchpad's scrolling in pixels. X11 gives notches, but names the device. */
static gboolean
on_scroll (GsCanvas *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  GtkEventController *controller = GTK_EVENT_CONTROLLER (scroll);
  GdkDevice *device = gtk_event_controller_get_current_event_device (controller);
  const gboolean is_in_pixels =
      gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_SURFACE;
  const double unit = is_in_pixels ? TOUCHPAD_PIXELS_PER_NOTCH : 1;

  gs_canvas_scroll (
      self, (GsPoint){ dx / unit, dy / unit },
      is_in_pixels || (device != NULL && gdk_device_get_source (device) == GDK_SOURCE_TOUCHPAD),
      gtk_event_controller_get_current_event_state (controller));
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (GsCanvas *self)
{
  private_of (self)->pinched = 1;
  finish_drag (self);
}

static void
on_pinch (GsCanvas *self, double scale, GtkGesture *gesture)
{
  GsPoint centre = private_of (self)->pointer;

  gtk_gesture_get_bounding_box_center (gesture, &centre.x, &centre.y);
  gs_canvas_zoom (self, centre, scale / private_of (self)->pinched);
  private_of (self)->pinched = scale;
}

/* Drawn to an image of our own, which every renderer can reuse without replaying the drawing. */
static GdkTexture *
draw_frame (GsCanvas *self, int width, int height)
{
  const int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * scale, height * scale);

  cairo_surface_set_device_scale (image, scale, scale);

  cairo_t *cr = cairo_create (image);

  GS_CANVAS_GET_CLASS (self)->draw (self, cr);
  cairo_destroy (cr);
  return gs_image_to_texture (image);
}

static void
gs_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GsCanvas *self = GS_CANVAS (widget);
  GsCanvasPrivate *priv = private_of (self);
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  const graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height);

  if (width == 0 || height == 0)
    return;
  if (priv->frame == NULL || priv->frame_text_scale != gs_widget_get_text_scale (widget))
    {
      g_clear_object (&priv->frame);
      priv->frame = draw_frame (self, width, height);
      priv->frame_text_scale = gs_widget_get_text_scale (widget);
    }
  gtk_snapshot_append_texture (snapshot, priv->frame, &bounds);
  if (GS_CANVAS_GET_CLASS (self)->draw_on_top == NULL)
    return;

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  GS_CANVAS_GET_CLASS (self)->draw_on_top (self, cr);
  cairo_destroy (cr);
}

static gboolean
emit_moved_on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  g_signal_emit (widget, moved_signal, 0);
  return G_SOURCE_REMOVE;
}

static gboolean
is_cut_off (GsCanvas *self)
{
  const GsCanvasClass *klass = GS_CANVAS_GET_CLASS (self);

  return klass->shows_all != NULL && !klass->shows_all (self);
}

static void
gs_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GsCanvas *self = GS_CANVAS (widget);
  GsCanvasPrivate *priv = private_of (self);

  if (priv->viewport.width == width && priv->viewport.height == height)
    return;

  /* A card that gains a line is no reason to move the view, but a smaller window is. */
  GtkRoot *window = gtk_widget_get_root (widget);
  const int window_height = window != NULL ? gtk_widget_get_height (GTK_WIDGET (window)) : height;
  const gboolean may_move =
      priv->drag == DRAG_NONE
      && (width != priv->viewport.width || window_height != priv->window_height);

  priv->window_height = window_height;
  priv->was_whole |= !is_cut_off (self);

  /* The top left corner holds still, so that a legend which appears moves nothing under the hand.
   */
  if (priv->viewport.width > 0)
    gs_viewport_pan (&priv->viewport, (priv->viewport.width - width) / 2,
                     (priv->viewport.height - height) / 2);
  priv->viewport.width = width;
  priv->viewport.height = height;
  if (priv->is_fitted || (may_move && priv->was_whole && is_cut_off (self)))
    store_fitted_viewport (self);
  gs_canvas_invalidate (self);

  /* Listeners may change other widgets, which must not happen in the middle of a layout. */
  gtk_widget_add_tick_callback (widget, emit_moved_on_tick, NULL, NULL);
}

static void
gs_canvas_finalize (GObject *object)
{
  g_clear_object (&private_of (GS_CANVAS (object))->frame);
  G_OBJECT_CLASS (gs_canvas_parent_class)->finalize (object);
}

static void
gs_canvas_class_init (GsCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_canvas_finalize;
  widget_class->snapshot = gs_canvas_snapshot;
  widget_class->size_allocate = gs_canvas_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  gtk_widget_class_install_action (widget_class, "canvas.zoom-in", NULL, on_view_action);
  gtk_widget_class_install_action (widget_class, "canvas.zoom-out", NULL, on_view_action);
  gtk_widget_class_install_action (widget_class, "canvas.fit", NULL, on_view_action);
  moved_signal = g_signal_new ("moved", GS_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, GS_RESOURCE_PATH "/canvas/canvas.ui");
  gtk_widget_class_bind_template_callback (widget_class, gs_canvas_invalidate);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, finish_drag);
  gtk_widget_class_bind_template_callback (widget_class, on_pinch_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_pinch);
}

static void
gs_canvas_init (GsCanvas *self)
{
  *private_of (self) = (GsCanvasPrivate){
    .viewport.scale = 1, .least_scale = G_MINDOUBLE, .most_scale = G_MAXDOUBLE, .is_fitted = TRUE
  };
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gs_canvas_invalidate), self, G_CONNECT_SWAPPED);
}
