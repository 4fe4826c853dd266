#include "ui/canvas/gestures.h"

#include <math.h>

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
  GsCanvas *canvas;
  const GsPointerFuncs *funcs;
  DragState drag;
  GsPoint pressed;
  GsPoint panned; /* how much of the drag has been applied */
  GsPoint pointer;
  gboolean has_pointer;
  GdkModifierType modifiers;
  double pinched; /* how much of the pinch has been applied */
} Gestures;

static GsPoint
to_point (const Gestures *self, GsPoint pixel)
{
  return gs_viewport_pixel_to_point (gs_canvas_get_viewport (self->canvas), pixel);
}

static void
on_motion (Gestures *self, double x, double y)
{
  /* The toolkit repeats the last motion after each frame. */
  if (self->has_pointer && x == self->pointer.x && y == self->pointer.y)
    return;
  self->has_pointer = TRUE;
  self->pointer = (GsPoint){ x, y };

  const GsPoint point = to_point (self, self->pointer);

  if (self->funcs->hover != NULL)
    self->funcs->hover (self->canvas, &point);
}

static void
on_leave (Gestures *self)
{
  self->has_pointer = FALSE;
  if (self->funcs->hover != NULL)
    self->funcs->hover (self->canvas, NULL);
}

static void
on_drag_begin (Gestures *self, double x, double y, GtkGestureSingle *gesture)
{
  self->pressed = (GsPoint){ x, y };
  self->panned = (GsPoint){ 0, 0 };
  self->modifiers = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  self->drag = DRAG_UNDECIDED;
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  if (gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_PRIMARY
      && self->funcs->press != NULL
      && self->funcs->press (self->canvas, to_point (self, self->pressed), self->modifiers))
    self->drag = DRAG_FOLLOWED;
}

static void
follow (Gestures *self, GsPoint pixel)
{
  self->funcs->drag (self->canvas, to_point (self, pixel));
}

/* The toolkit merges the motions of one frame, which would cut the corners of a quick stroke. */
static void
follow_merged_motions (Gestures *self, GdkEvent *event, GsPoint pixel)
{
  GsPoint now;
  guint count = 0;

  if (event == NULL || gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY
      || !gdk_event_get_position (event, &now.x, &now.y))
    return;

  g_autofree GdkTimeCoord *history = gdk_event_get_history (event, &count);

  for (guint i = 0; i < count; i++)
    if ((history[i].flags & GDK_AXIS_FLAG_X) != 0 && (history[i].flags & GDK_AXIS_FLAG_Y) != 0)
      follow (self, (GsPoint){ pixel.x + history[i].axes[GDK_AXIS_X] - now.x,
                               pixel.y + history[i].axes[GDK_AXIS_Y] - now.y });
}

static void
pan (const Gestures *self, double dx, double dy)
{
  GsViewport viewport = *gs_canvas_get_viewport (self->canvas);

  gs_viewport_pan (&viewport, dx, dy);
  gs_canvas_set_viewport (self->canvas, &viewport);
}

static void
on_drag_update (Gestures *self, double dx, double dy, GtkEventController *gesture)
{
  const GsPoint pixel = { self->pressed.x + dx, self->pressed.y + dy };

  if (self->drag == DRAG_UNDECIDED && hypot (dx, dy) > CLICK_SLOP)
    self->drag = DRAG_PAN;

  if (self->drag == DRAG_FOLLOWED)
    {
      follow_merged_motions (self, gtk_event_controller_get_current_event (gesture), pixel);
      follow (self, pixel);
    }
  else if (self->drag == DRAG_PAN)
    {
      pan (self, dx - self->panned.x, dy - self->panned.y);
      self->panned = (GsPoint){ dx, dy };
    }
}

static void
finish_drag (Gestures *self)
{
  const gboolean was_followed = self->drag == DRAG_FOLLOWED;

  self->drag = DRAG_NONE;
  if (was_followed)
    self->funcs->release (self->canvas);
}

static void
on_drag_end (Gestures *self, double dx, double dy, GtkGestureSingle *gesture)
{
  const guint button = gtk_gesture_single_get_current_button (gesture);

  on_drag_update (self, dx, dy, GTK_EVENT_CONTROLLER (gesture));
  if (self->drag == DRAG_UNDECIDED && button == GDK_BUTTON_PRIMARY && self->funcs->click != NULL)
    self->funcs->click (self->canvas, to_point (self, self->pressed), self->modifiers);
  if (self->drag == DRAG_UNDECIDED && button == GDK_BUTTON_SECONDARY
      && self->funcs->secondary_click != NULL)
    self->funcs->secondary_click (self->canvas, to_point (self, self->pressed));
  finish_drag (self);
}

void
gs_canvas_scroll (GsCanvas *canvas, GsPoint notches, gboolean is_touchpad,
                  GdkModifierType modifiers)
{
  g_return_if_fail (GS_IS_CANVAS (canvas));

  const Gestures *self = g_object_get_data (G_OBJECT (canvas), "gestures");

  if (notches.y == 0 || (is_touchpad && (modifiers & GDK_CONTROL_MASK) == 0))
    pan (self, -notches.x * PIXELS_PER_NOTCH, -notches.y * PIXELS_PER_NOTCH);
  else
    gs_canvas_zoom (canvas, self->pointer, pow (ZOOM_PER_NOTCH, -notches.y));
}

/* Wayland gives a touchpad's scrolling in pixels. X11 gives notches, but names the device. */
static gboolean
on_scroll (Gestures *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  GtkEventController *controller = GTK_EVENT_CONTROLLER (scroll);
  GdkDevice *device = gtk_event_controller_get_current_event_device (controller);
  const gboolean is_in_pixels =
      gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_SURFACE;
  const double unit = is_in_pixels ? TOUCHPAD_PIXELS_PER_NOTCH : 1;

  gs_canvas_scroll (
      self->canvas, (GsPoint){ dx / unit, dy / unit },
      is_in_pixels || (device != NULL && gdk_device_get_source (device) == GDK_SOURCE_TOUCHPAD),
      gtk_event_controller_get_current_event_state (controller));
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (Gestures *self)
{
  self->pinched = 1;
  finish_drag (self);
}

static void
on_pinch (Gestures *self, double scale, GtkGesture *gesture)
{
  GsPoint centre = self->pointer;

  gtk_gesture_get_bounding_box_center (gesture, &centre.x, &centre.y);
  gs_canvas_zoom (self->canvas, centre, scale / self->pinched);
  self->pinched = scale;
}

void
gs_canvas_add_gestures (GsCanvas *canvas, const GsPointerFuncs *funcs)
{
  g_return_if_fail (GS_IS_CANVAS (canvas));
  g_return_if_fail (funcs != NULL);
  g_return_if_fail (funcs->press == NULL || (funcs->drag != NULL && funcs->release != NULL));

  GtkWidget *widget = GTK_WIDGET (canvas);
  Gestures *self = g_new0 (Gestures, 1);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  self->canvas = canvas;
  self->funcs = funcs;
  g_object_set_data_full (G_OBJECT (canvas), "gestures", self, g_free);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (finish_drag), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);

  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, scroll);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));
}

const GsPointerFuncs *
gs_canvas_get_pointer_funcs (GsCanvas *canvas)
{
  const Gestures *self = g_object_get_data (G_OBJECT (canvas), "gestures");

  g_return_val_if_fail (self != NULL, NULL);

  return self->funcs;
}
